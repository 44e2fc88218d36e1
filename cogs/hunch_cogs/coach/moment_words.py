"""Why a guess mattered, in plain words."""

from hunch.engine.board import Hint
from hunch.solver.moments import Moment, Slip
from hunch_cogs.ui import words

_HINT = {
    (
        Slip.TRUSTED,
        Hint.HIGHER,
    ): "The guess trusted “{guess:,} Higher”, but it deserved doubt: the chance that the number was below {guess:,} was {chance}.",
    (
        Slip.TRUSTED,
        Hint.LOWER,
    ): "The guess trusted “{guess:,} Lower”, but it deserved doubt: the chance that the number was above {guess:,} was {chance}.",
    (
        Slip.DOUBTED,
        Hint.HIGHER,
    ): "The guess went against “{guess:,} Higher”, but the chance that the number was below {guess:,} was only {chance}.",
    (
        Slip.DOUBTED,
        Hint.LOWER,
    ): "The guess went against “{guess:,} Lower”, but the chance that the number was above {guess:,} was only {chance}.",
}


def explained(moment: Moment) -> str:
    played, better = moment.played, moment.better
    title = f"**Attempt {moment.row + 1}: {better.guess:,} was better than {played.guess:,}.**"
    if moment.slip is Slip.LAST_ATTEMPT:
        return words.lines(
            title,
            f"On the last attempt only a hit counts. The chance of one was {words.percent(played.hit)}"
            f" with {played.guess:,}, and {words.percent(better.hit)} with {better.guess:,}.",
        )
    return words.lines(title, _slip(moment), _tested(moment), _chances(moment))


def _slip(moment: Moment) -> str:
    played = moment.played
    if moment.hint and moment.hint.hint:
        said = _HINT[moment.slip, moment.hint.hint]
        return said.format(guess=moment.hint.guess, chance=words.percent(moment.against))
    if moment.slip is Slip.RULED_OUT:
        return f"The hints had already ruled {played.guess:,} out."
    return (
        f"Guessing {played.guess:,} left {words.percent(played.below)} of the chance below it and"
        f" {words.percent(played.above)} above."
    )


def _tested(moment: Moment) -> str:
    better = moment.better
    if better.hit >= max(better.below, better.above):
        return f"The chance that it was {better.guess:,} was {words.percent(better.hit)}."
    return (
        f"Guessing {better.guess:,} would have tested {words.percent(better.below)} below against"
        f" {words.percent(better.above)} above."
    )


def _chances(moment: Moment) -> str | None:
    played, better = moment.played, moment.better
    if played.win is None or better.win is None:
        return None
    if words.percent(played.win) == words.percent(better.win):
        return f"With good play the chance of winning was {words.percent(played.win)} after either."
    return (
        f"With good play the chance of winning was {words.percent(played.win)} after"
        f" {played.guess:,}, and {words.percent(better.win)} after {better.guess:,}."
    )
