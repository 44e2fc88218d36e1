"""A player's record."""

from dataclasses import dataclass

from hunch.competition.rating import Skill
from hunch.services.backend import Caller
from hunch.services.calendar import Period
from hunch.services.leaderboards import Measure
from hunch.services.modes.daily import current_streak
from hunch.store import careers, duels, members, scores
from hunch.store.database import Tx
from hunch.store.duels import Stage

RECENT_GAMES = 30


@dataclass(frozen=True, slots=True)
class Profile:
    games: int
    wins_by_attempts: dict[int, int]
    streak: int
    best_streak: int
    daily_streak: int
    rating: int | None
    duels: tuple[int, int, int]
    """Won, drawn and lost."""
    accuracies: list[float]
    achievements: set[str]


async def profile(tx: Tx, caller: Caller, player: int) -> Profile:
    best = await scores.standing(tx, player, Measure.STREAK, Period.ALL)
    skill = await duels.skill(tx, player)
    fought = [duel for duel in await duels.of(tx, player) if duel.stage is Stage.FINISHED]
    won = sum(duel.winner == duel.players.index(player) for duel in fought)
    drawn = sum(duel.winner is None for duel in fought)
    return Profile(
        await careers.games_played(tx, player),
        await careers.wins_by_attempts(tx, player),
        (await members.get(tx, player)).streak,
        best.value if best else 0,
        await current_streak(tx, player),
        Skill(*skill).rating if skill else None,
        (won, drawn, len(fought) - won - drawn),
        await careers.recent_accuracy(tx, player, RECENT_GAMES),
        await careers.achievements(tx, player),
    )
