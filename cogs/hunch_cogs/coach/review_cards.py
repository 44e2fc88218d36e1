"""A finished game, graded or proved."""

import json

from hunch.services.coach.review import Proof
from hunch.services.games.views import Finished
from hunch.solver.moments import Moment
from hunch.solver.review import Grade, Graded, Review
from hunch_cogs.coach.moment_words import explained
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Attachment, Beside, Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import _

_GRADES = {
    Grade.BEST: "⭐ best",
    Grade.GOOD: "good",
    Grade.INACCURACY: "inaccurate",
    Grade.MISTAKE: "❓ mistake",
    Grade.BLUNDER: "❌ blunder",
}


def review_card(view: Finished, review: Review, moments: list[Moment], chart: bytes) -> Card:
    game, heading = view.game, view.heading
    whose = (
        f"{words.name(heading.name)}'s game {heading.id}" if heading.name else f"Game {heading.id}"
    )
    title = words.lines(
        f"## Accuracy {int(review.accuracy + 1e-9)} of 100",
        words.small(
            words.dotted(
                whose,
                "assisted" if heading.terms.assisted else None,
                f"the number was {game.truth.secret:,}",
            )
        ),
    )
    lessons = [
        Beside(explained(moment), Button("Retry", actions.Retry(heading.id, moment.row)))
        for moment in moments
    ]
    faultless = "No guess could have been better." if game.board.guesses and not moments else None
    verdict = words.lines(faultless, _luck(review.luck))
    footer = words.small(
        "⭐ best means that no guess was more useful. Good is nearly as useful. Inaccurate,"
        " ❓ mistake and ❌ blunder are less and less so.",
        "Each guess is graded on what could be known then, so luck does not count.",
        "Attempts that were left unused score zero." if game.forfeited else None,
    )
    entries = transcript.entries(game.board, game.events, [_verdict(g) for g in review.grades])
    room = room_beside(title, verdict, footer, *(lesson.text for lesson in lessons))
    return card(
        title,
        *lessons,
        verdict,
        transcript.fitted(entries, room),
        Attachment("review.png", chart, "How the possible numbers narrowed with each attempt"),
        [Button("Verify", actions.Verify(heading.id))],
        footer,
    )


def unplayed_card(view: Finished) -> Card:
    game = view.heading.id
    return card(
        words.lines(
            "## " + _("Review of game {game}", game=str(game)),
            _("It was stopped before any guess, so there is nothing to grade."),
            _("The number was **{secret}**.", secret=view.game.truth.secret),
        ),
        [Button(_("Verify"), actions.Verify(game))],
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
    if not (guesses := round(abs(bits))):
        return "Luck was about even."
    if bits > 0:
        return f"🍀 Lucky: the answers saved about {words.count(guesses, 'guess', 'guesses')}."
    return f"Unlucky: the answers cost about {words.count(guesses, 'guess', 'guesses')}."
