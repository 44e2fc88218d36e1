"""Why an answer to a puzzle was turned down, in words."""

from hunch.services.learn.refusals import PuzzleAnswered, PuzzleGone
from hunch_cogs.learn.practice_cards import PUZZLE_BUTTON
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.refusals import warning


def cause(error: Exception) -> Card | None:
    match error:
        case PuzzleAnswered():
            return warning(
                "You have answered that puzzle already, so nothing changed.", PUZZLE_BUTTON
            )
        case PuzzleGone():
            return warning("That puzzle of the day is over.", PUZZLE_BUTTON)
    return None
