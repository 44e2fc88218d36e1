"""Why a game for one, a stake or a step on the ladder was turned down."""

from dataclasses import dataclass

from hunch.engine.kinds import Kind
from hunch.services.core.refusals import Refusal


class RulesLocked(Refusal):
    pass


class FinishFirst(Refusal):
    pass


@dataclass
class NoStakeOffered(Refusal):
    best_return: float | None
    """The most that a coin staked can return on average, or None if no limit could be proved."""
    kind: Kind


class LadderMovedOn(Refusal):
    pass


class CapReached(Refusal):
    pass


@dataclass
class OnlyPartFits(Refusal):
    prize: int
    room: int
