"""Who wins a round of a duel, and who wins the duel."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Margin(StrEnum):
    """What decided a round. The margins are tried in this order."""

    FOUND = "found"
    ATTEMPTS = "attempts"
    ACCURACY = "accuracy"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Effort:
    found: bool
    attempts: int
    accuracy: float
    seconds: int

    def merits(self) -> tuple[float, ...]:
        return self.found, -self.attempts, round(self.accuracy, 1), -self.seconds


def round_winner(first: Effort, second: Effort) -> tuple[int, Margin] | None:
    """Return the winning side, 0 or 1, and the margin. Two failures are a draw."""
    if not (first.found or second.found):
        return None
    for margin, one, other in zip(Margin, first.merits(), second.merits(), strict=True):
        if one != other:
            return int(other > one), margin
    return None


def leader(winners: Sequence[int | None]) -> int | None:
    """Return the side that has won more of these rounds, or None in a tie."""
    lead = winners.count(1) - winners.count(0)
    return int(lead > 0) if lead else None


def is_decided(winners: Sequence[int | None], best_of: int) -> bool:
    """Return whether the duel is over. A drawn round counts as one of the `best_of`."""
    left = best_of - len(winners)
    return left == 0 or abs(winners.count(0) - winners.count(1)) > left
