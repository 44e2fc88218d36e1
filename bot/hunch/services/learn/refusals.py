"""Why an answer to a puzzle was turned down."""

from hunch.services.core.refusals import Refusal


class PuzzleAnswered(Refusal):
    pass


class PuzzleGone(Refusal):
    pass
