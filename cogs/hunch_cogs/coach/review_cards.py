"""A finished game, graded or proved."""

import json

from hunch.services.coach.review import Proof
from hunch.services.games.views import Finished
from hunch.solver.review import Grade, Graded, Review
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript

_GRADES = {
    Grade.BEST: "⭐ best",
    Grade.GOOD: "good",
    Grade.INACCURACY: "inaccurate",
    Grade.MISTAKE: "❓ mistake",
    Grade.BLUNDER: "❌ blunder",
}
_EVEN_LUCK_BITS = 0.25


def review_card(view: Finished, review: Review, chart: bytes) -> Card:
    game, heading = view.game, view.heading
    title = words.lines(
        f"## Accuracy {int(review.accuracy + 1e-9)} of 100",
        _luck(review.luck),
        words.small(
            words.dotted(
                f"{words.name(heading.name)}'s game {heading.id}"
                if heading.name
                else f"Game {heading.id}",
                "assisted" if heading.terms.assisted else None,
                f"the number was {game.truth.secret:,}",
            )
        ),
    )
    footer = words.small(
        "Each guess is graded on what could be known then, so luck does not count.",
        "Attempts that were left unused score zero." if game.forfeited else None,
    )
    entries = transcript.entries(game.board, game.events, [_verdict(g) for g in review.grades])
    return card(
        title,
        transcript.fitted(entries, room_beside(title, footer)),
        Attachment("review.png", chart, "How the possible numbers narrowed with each attempt"),
        [Button("Verify", actions.Verify(heading.id))],
        footer,
    )


def proof_card(proof: Proof) -> Card:
    game = proof.view.heading.id
    filename = f"hunch-game-{game}.json"
    verdict = (
        f"### ❌ Game {game} does not verify\nIts record fails the check. Tell the bot's host."
        if not proof.fair
        else f"### ✅ Game {game} was fair\nIts seed and rules give the hash on its first board,"
        " and replaying the seed gives the same number and every hint."
    )
    return card(
        verdict,
        Attachment(filename, json.dumps(proof.record, indent=1).encode(), "The game's record"),
        f"Check it without the bot: `hunch verify {filename}`",
        words.small(
            f"Hash {proof.record['commitment']}",
            f"Seed {proof.view.game.draws.seed.hex()}",
            f"Checksum {proof.record['checksum']}",
        ),
        tone=Tone.BAD if not proof.fair else Tone.GOOD,
    )


def _verdict(graded: Graded) -> str | None:
    if graded.grade is Grade.TIMED_OUT:
        return None
    better = "" if graded.grade is Grade.BEST else f" (best {graded.best:,})"
    return _GRADES[graded.grade] + better


def _luck(bits: float) -> str:
    """A bit is one halving, so it is worth about one well-chosen, honestly answered guess."""
    if abs(bits) < _EVEN_LUCK_BITS:
        return "Luck was about even."
    kind, more = ("🍀 Lucky", "more") if bits > 0 else ("Unlucky", "less")
    return f"{kind}: the answers told {abs(bits):.1f} halvings {more} than expected."
