"""Store streaks of days played, in the rows of the member and the server."""

from dataclasses import dataclass
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import members, servers


class Streak(NamedTuple):
    day: str | None
    """This is the latest day that was played, or that a freeze was spent on."""
    days: int
    best: int = 0
    freezes: int = 0
    at: int = 0
    """This is the time of the latest guess that was counted."""
    late: bool = False
    """A date was skipped during a short gap, so one later date may count twice."""


@dataclass(frozen=True, slots=True)
class DayCounted:
    """This records what a member's first guess of a day did for their streak."""

    days: int
    server_days: int
    freezes_used: int


async def of_member(tx: Tx, player: int) -> Streak | None:
    """Return the streak, or None for a computer player or a member who has been erased."""
    if (found := await members.find(tx, player)) is None:
        return None
    return Streak(
        found.played_day,
        found.played_days,
        found.most_played_days,
        found.freezes,
        found.played_at,
        bool(found.played_late),
    )


async def save(tx: Tx, player: int, streak: Streak) -> None:
    await tx.run(
        """UPDATE member SET played_day = $3, played_days = $4, most_played_days = $5, freezes = $6,
           played_at = $7, played_late = $8 WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player, streak.day, streak.days, streak.best, streak.freezes),
        *(streak.at, int(streak.late)),
    )


async def of_server(tx: Tx) -> Streak:
    found = await servers.stored(tx)
    return Streak(found.played_day, found.played_days, at=found.played_at)


async def save_for_server(tx: Tx, streak: Streak) -> None:
    sql = "UPDATE guild SET played_day = $2, played_days = $3, played_at = $4 WHERE id = $1"
    await tx.run(sql, tx.guild, streak.day, streak.days, streak.at)
