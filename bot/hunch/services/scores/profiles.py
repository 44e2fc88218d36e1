"""A player's record."""

from dataclasses import dataclass

from hunch.competition.rating import Skill
from hunch.database.base import Tx
from hunch.services import streaks
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import Period
from hunch.services.scores.leaderboards import Measure
from hunch.services.streaks import DaysPlayed
from hunch.store import duels, traps
from hunch.store.core import looks, unranked
from hunch.store.core.looks import Title
from hunch.store.games import racers
from hunch.store.scores import leaderboards as stored_scores
from hunch.store.scores import profiles as stored
from hunch.store.traps import Score

RECENT_GAMES = 30


@dataclass(frozen=True, slots=True)
class Profile:
    games: int
    wins_by_attempts: dict[int, int]
    rating: int | None
    duels: tuple[int, int, int]
    """The numbers of duels won, drawn and lost."""
    race_finds: int
    race_points: int
    accuracies: list[float]
    achievements: set[str]
    best_trap: Score | None
    played: DaysPlayed
    title: Title | None
    unranked: bool


async def profile(tx: Tx, caller: Caller, player: int) -> Profile:
    race_points, _ = await stored_scores.own(tx, player, Measure.RACES, Period.ALL)
    skill = await duels.skill(tx, player)
    return Profile(
        await stored.games_played(tx, player),
        await stored.wins_by_attempts(tx, player),
        Skill(*skill).rating if skill else None,
        await duels.record(tx, player),
        await racers.finds(tx, player),
        race_points,
        await stored.recent_accuracy(tx, player, RECENT_GAMES),
        await stored.achievements(tx, player),
        await traps.best(tx, player),
        await streaks.days_played(tx, player),
        (await looks.worn(tx, player)).title,
        await unranked.has(tx, player),
    )
