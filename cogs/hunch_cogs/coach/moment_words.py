"""Why a guess at a number mattered, in plain words."""

from hunch.engine.board import Board, Hint
from hunch.solver.grades import Review
from hunch.solver.numbers.moments import Advantage, Moment, Slip
from hunch_cogs.coach import commentary as say
from hunch_cogs.coach.commentary import Commentary
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import Message, _, number

_HINT = {
    (Slip.TRUSTED, Hint.HIGHER): Message(
        "The guess trusted “{guess} Higher”, but it deserved doubt: the chance that the number"
        " was below {guess} was {chance}."
    ),
    (Slip.TRUSTED, Hint.LOWER): Message(
        "The guess trusted “{guess} Lower”, but it deserved doubt: the chance that the number"
        " was above {guess} was {chance}."
    ),
    (Slip.DOUBTED, Hint.HIGHER): Message(
        "The guess went against “{guess} Higher”, but the chance that the number was below"
        " {guess} was only {chance}."
    ),
    (Slip.DOUBTED, Hint.LOWER): Message(
        "The guess went against “{guess} Lower”, but the chance that the number was above"
        " {guess} was only {chance}."
    ),
}


def commentary(board: Board, review: Review, moments: list[Moment]) -> Commentary:
    return Commentary({moment.row: explained(moment) for moment in moments}, notes={})


def explained(moment: Moment) -> str:
    title = say.title(moment.row, number(moment.played.guess), number(moment.better.guess))
    if moment.slip is Slip.LAST_ATTEMPT:
        return words.lines(title, say.ONLY_A_HIT(), _hits(moment))
    return words.lines(title, _slip(moment), _advantage(moment), _chances(moment))


def _slip(moment: Moment) -> str | None:
    if moment.hint and isinstance(moment.hint.hint, Hint):
        said = _HINT[moment.slip, moment.hint.hint]
        return said(guess=moment.hint.guess or 0, chance=words.percent(moment.against))
    if moment.slip is Slip.RULED_OUT:
        return _("The hints had already ruled {guess} out.", guess=moment.played.guess)
    return None


def _advantage(moment: Moment) -> str:
    """Compare the two guesses only by a measure that favours the better one."""
    played, better = moment.played, moment.better
    match moment.advantage:
        case Advantage.EVENER_SPLIT:
            return _(
                "Guessing {played} left {below} of the chance below it and {above} above."
                " Guessing {better} splits it more evenly: {better_below} below and"
                " {better_above} above.",
                played=played.guess,
                below=words.percent(played.below),
                above=words.percent(played.above),
                better=better.guess,
                better_below=words.percent(better.below),
                better_above=words.percent(better.above),
            )
        case Advantage.LIKELIER_HIT:
            return _hits(moment)
        case Advantage.LOOKAHEAD:
            return say.SHOWS_LATER(better=better.guess)


def _hits(moment: Moment) -> str:
    played, better = moment.played, moment.better
    return say.hits(number(played.guess), played.hit, number(better.guess), better.hit)


def _chances(moment: Moment) -> str | None:
    played, better = moment.played, moment.better
    if played.win is None or better.win is None:
        return None
    if words.percent(played.win) == words.percent(better.win):
        return _(
            "With good play the chance of winning was {chance} after either.",
            chance=words.percent(played.win),
        )
    return _(
        "With good play the chance of winning was {chance} after {played}, and {better_chance}"
        " after {better}.",
        chance=words.percent(played.win),
        played=played.guess,
        better_chance=words.percent(better.win),
        better=better.guess,
    )
