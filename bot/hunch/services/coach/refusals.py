"""Why the coach could not help."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


class NoHintsHere(Refusal):
    pass


class NoFinishedGame(Refusal):
    pass


@dataclass
class StillOpen(Refusal):
    game: int


@dataclass
class OthersStillPlaying(Refusal):
    """The game is over, but other players are still looking for the same number."""

    game: int


class ReverseOver(Refusal):
    pass
