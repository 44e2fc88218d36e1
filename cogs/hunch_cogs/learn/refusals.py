"""The wording of refusals of a puzzle's answer."""

from hunch.services.learn.refusals import PuzzleAnswered, PuzzleGone
from hunch_cogs.learn.practice_cards import puzzle_button
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> Card | None:
    match error:
        case PuzzleAnswered():
            return warning(
                _("You have answered that puzzle already, so nothing changed."), puzzle_button()
            )
        case PuzzleGone():
            return warning(_("That puzzle of the day is over."), puzzle_button())
    return None
