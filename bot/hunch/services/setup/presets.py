"""The styles that a server can be set up in, each with its race and its weekly cup."""

from calendar import FRIDAY
from dataclasses import dataclass
from enum import StrEnum

from hunch.services.games.race_terms import Options
from hunch.services.tournaments.planning import PlanChanges

CUP_OPENS = (FRIDAY, 9)
"""A new cup opens on this day of the week, at this hour."""
CUP_HOURS = 61
"""It then closes on Sunday at 22:00."""


class ServerStyle(StrEnum):
    RELAXED = "relaxed"
    LIVELY = "lively"
    COMPETITIVE = "competitive"


@dataclass(frozen=True, slots=True)
class Programme:
    race: Options
    cup: PlanChanges
    """These are the cup's rules and prize. A change of style leaves its format and times alone."""


PROGRAMMES = {
    ServerStyle.RELAXED: Programme(
        Options(1, 100, prize=10, cooldown=3, clue_minutes=60),
        PlanChanges(difficulty="easy", twists="none", escalate=False, rounds=3, budget=100),
    ),
    ServerStyle.LIVELY: Programme(
        Options(1, 1_000, prize=25, cooldown=5, clue_minutes=30),
        PlanChanges(difficulty="classic", twists="none", escalate=True, rounds=5, budget=250),
    ),
    ServerStyle.COMPETITIVE: Programme(
        Options(1, 10_000, prize=50, cooldown=15, clue_minutes=120),
        PlanChanges(difficulty="classic", twists="liar", escalate=False, rounds=7, budget=500),
    ),
}
