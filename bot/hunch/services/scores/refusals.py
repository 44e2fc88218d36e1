"""Why a request about scores was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


class NoSuchBoardHere(Refusal):
    """The board ranks by something that this place does not have."""


@dataclass
class NoSuchSeason(Refusal):
    current: int


@dataclass
class SeasonOver(Refusal):
    season: int


@dataclass
class SharedEnough(Refusal):
    most: int
    until: int
