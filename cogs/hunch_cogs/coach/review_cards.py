"""The cards that review a finished game, and that show its proof of fairness."""

from collections.abc import Callable
from typing import Any

from hunch.engine.board import Board
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.services.coach.proof import Proof
from hunch.services.games.views import Finished
from hunch.solver.grades import Grade, Graded, Review
from hunch_cogs.coach import code_words, moment_words
from hunch_cogs.coach.commentary import Commentary
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Attachment, Beside, Button, Card, Tone, card, room_beside
from hunch_cogs.ui.game import result, transcript, twists
from hunch_cogs.ui.game.wording import revealed, secret_of, wording
from hunch_cogs.ui.translation import Message, _, ngettext

_GRADES = {
    Grade.BEST: Message("⭐ best"),
    Grade.GOOD: Message("good"),
    Grade.INACCURACY: Message("inaccurate"),
    Grade.MISTAKE: Message("❓ mistake"),
    Grade.BLUNDER: Message("❌ blunder"),
}
_COMMENTATORS: dict[type[Kind], Callable[[Board, Review, list[Any]], Commentary]] = {
    HigherLower: moment_words.commentary,
    Code: code_words.commentary,
}
"""Each puts into words the facts that its kind adds to a review."""


def review_card(view: Finished, review: Review, facts: list[Any], chart: bytes | None) -> Card:
    game, heading = view.game, view.heading
    moments, notes = (
        _COMMENTATORS[type(game.rules.kind)](game.board, review, facts)
        if facts
        else Commentary({}, {})
    )
    whose = (
        _("{name}'s game {game}", name=words.name(heading.name), game=str(heading.id))
        if heading.name
        else _("Game {game}", game=str(heading.id))
    )
    title = words.lines(
        "## " + _("Accuracy {score} of 100", score=words.decimal(review.accuracy, fixed=False)),
        words.small(
            words.dotted(
                whose,
                _("assisted") if heading.terms.assisted else None,
                _("it was {secret}", secret=secret_of(game)),
            )
        ),
    )
    lessons = [
        said if view.is_sealed else Beside(said, Button(_("Retry"), actions.Retry(heading.id, row)))
        for row, said in sorted(moments.items())
    ]
    grades = {graded.grade for graded in review.grades} - {Grade.TIMED_OUT}
    faultless = _("No guess could have been better.") if grades == {Grade.BEST} else None
    verdict = words.lines(faultless, _luck(review.luck), words.small(twists.afterword(game)))
    footer = words.small(
        _(
            "⭐ Best means that no guess was more useful. Good is nearly as useful. Inaccurate, ❓"
            " mistake and ❌ blunder are less and less so."
        ),
        _("Each guess is graded on what could be known then, so luck does not count."),
        _("Skill in the daily is this score, but a find by pure luck lowers it.")
        if heading.terms.may_be_spoiled
        else None,
        _("Attempts that were left unused score zero.") if game.forfeited else None,
        result.NO_SPOILERS() if view.is_sealed else None,
    )
    entries = transcript.entries(
        game.board, game.events, [_verdict(g, game.rules.kind) for g in review.grades]
    )
    entries = [words.lines(entry, notes.get(row)) for row, entry in enumerate(entries)]
    room = room_beside(title, verdict, footer, *moments.values())
    return card(
        title,
        *lessons,
        verdict,
        transcript.fitted(entries, room),
        Attachment("review.png", chart, _("How the possible numbers narrowed with each attempt"))
        if chart
        else None,
        [Button(_("Verify"), actions.Verify(heading.id)), home_button()],
        footer,
    )


def unplayed_card(view: Finished) -> Card:
    game = view.heading.id
    return card(
        words.lines(
            "## " + _("Review of game {game}", game=str(game)),
            _("It was stopped before any guess, so there is nothing to grade."),
            revealed(view.game),
        ),
        [Button(_("Verify"), actions.Verify(game)), home_button()],
    )


def proof_card(view: Finished, proof: Proof) -> Card:
    game = view.heading.id
    filename = f"hunch-game-{game}.json"
    verdict = (
        "### ❌ "
        + _(
            "Game {game} does not verify\nIts record fails the check. Tell the bot's host.",
            game=str(game),
        )
        if proof.fault
        else "### ✅ "
        + _(
            "Game {game} was fair\nIts seed and rules give the hash that was fixed before the"
            " first guess, and replaying the seed gives the same secret and every hint.",
            game=str(game),
        )
    )
    return card(
        verdict,
        Attachment(filename, proof.file, _("The game's record")),
        _("Check it without the bot: `hunch verify {filename}`", filename=filename),
        [home_button()],
        words.small(
            _("Hash {hash}", hash=view.heading.commitment),
            _("Seed {seed}", seed=view.game.draws.seed.hex()),
            _("Checksum {checksum}", checksum=proof.checksum),
            result.NO_SPOILERS() if view.is_sealed else None,
        ),
        tone=Tone.BAD if proof.fault else Tone.GOOD,
    )


def _verdict(graded: Graded, kind: Kind) -> str | None:
    if graded.grade is Grade.TIMED_OUT:
        return None
    grade = _GRADES[graded.grade]()
    return (
        grade
        if graded.grade is Grade.BEST
        else _("{grade} (best {guess})", grade=grade, guess=wording(kind).text(graded.best))
    )


def _luck(luck: float) -> str:
    if not (guesses := round(abs(luck))):
        return _("Luck was about even.")
    if luck > 0:
        return "🍀 " + ngettext(
            "Lucky: the answers saved about {n} guess.",
            "Lucky: the answers saved about {n} guesses.",
            guesses,
        )
    return ngettext(
        "Unlucky: the answers cost about {n} guess.",
        "Unlucky: the answers cost about {n} guesses.",
        guesses,
    )
