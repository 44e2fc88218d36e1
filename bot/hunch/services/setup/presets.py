"""The styles that a server can be set up in, each with its race and its weekly cup."""

from calendar import FRIDAY, SATURDAY, SUNDAY
from dataclasses import dataclass
from enum import StrEnum

from hunch.services.games.modes.race import Options
from hunch.services.tournaments.planning import PlanChanges


class ServerStyle(StrEnum):
    RELAXED = "relaxed"
    LIVELY = "lively"
    COMPETITIVE = "competitive"


@dataclass(frozen=True, slots=True)
class Programme:
    race: Options
    cup: PlanChanges
    """The cup is always an arena, since a change of style cannot edit a scheduled cup's format."""
    weekday: int
    hour: int


PROGRAMMES = {
    ServerStyle.RELAXED: Programme(
        Options(1, 100, prize=10, cooldown=3, clue_minutes=60),
        PlanChanges(
            difficulty="easy", twists="none", escalate=False, rounds=3, minutes=10, budget=100
        ),
        SUNDAY,
        17,
    ),
    ServerStyle.LIVELY: Programme(
        Options(1, 1_000, prize=25, cooldown=5, clue_minutes=30),
        PlanChanges(
            difficulty="classic", twists="none", escalate=True, rounds=5, minutes=5, budget=250
        ),
        SATURDAY,
        19,
    ),
    ServerStyle.COMPETITIVE: Programme(
        Options(1, 10_000, prize=50, cooldown=15, clue_minutes=120),
        PlanChanges(
            difficulty="classic", twists="liar", escalate=False, rounds=7, minutes=3, budget=500
        ),
        FRIDAY,
        20,
    ),
}
