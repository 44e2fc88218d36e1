"""Store each player's last known name, streaks and adaptive level."""

from collections.abc import Collection
from typing import NamedTuple

from hunch.database.base import Tx, Value
from hunch.store.core import sources
from hunch.store.core.sources import Source


class Member(NamedTuple):
    name: str = ""
    streak: int = 0
    level: int = 0
    bonus_day: str | None = None
    bonus_streak: int = 0
    bonus_at: int = 0
    absent: bool = False
    checked_at: int = 0
    """This is when Discord was last asked whether the member is still on the server."""
    last_game: int = 0
    played_day: str | None = None
    played_days: int = 0
    played_at: int = 0
    played_late: bool = False
    most_played_days: int = 0
    freezes: int = 0
    pinged_since: int = 0
    looks: str = "[]"
    title: str | None = None
    style: str | None = None
    first_day: str | None = None
    last_day: str | None = None
    """These are days on which the member played. `played_day` may be one that a freeze covered."""
    active_days: int = 0
    """Bit n is set if the member played n days before `last_day`."""


_ROW = f"SELECT {', '.join(Member._fields)} FROM member WHERE guild_id = $1 AND player_id = $2"


async def remember(tx: Tx, player: int, name: str) -> None:
    known = await find(tx, player)
    if known is None or known.name != name or known.absent:
        if known is not None:
            sources.written(tx, Source.MEMBERS)
        await tx.run(
            """INSERT INTO member (guild_id, player_id, name) VALUES ($1, $2, $3)
               ON CONFLICT (guild_id, player_id) DO UPDATE SET name = excluded.name, absent = 0""",
            *(tx.guild, player, name),
        )


async def get(tx: Tx, player: int) -> Member:
    sources.read(tx, Source.MEMBERS)
    return await find(tx, player) or Member()


async def names(tx: Tx, players: Collection[int]) -> dict[int, str]:
    sources.read(tx, Source.MEMBERS)
    listed = ", ".join(f"${number}" for number in range(2, 2 + len(players)))
    sql = f"SELECT player_id, name FROM member WHERE guild_id = $1 AND player_id IN ({listed})"
    return dict(await tx.all(sql, tx.guild, *players)) if players else {}


async def find(tx: Tx, player: int) -> Member | None:
    return await tx.cached_row("member", Member, _ROW, tx.guild, player)


async def _update(tx: Tx, player: int, **columns: Value) -> None:
    each = ", ".join(f"{column} = ${number}" for number, column in enumerate(columns, 3))
    sql = f"UPDATE member SET {each} WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player, *columns.values())


async def set_streak(tx: Tx, player: int, streak: int) -> None:
    await _update(tx, player, streak=streak)


async def set_level(tx: Tx, player: int, level: int) -> None:
    await _update(tx, player, level=level)


async def set_bonus(tx: Tx, player: int, day: str, streak: int) -> None:
    await _update(tx, player, bonus_day=day, bonus_streak=streak, bonus_at=tx.now)


async def set_active_days(tx: Tx, player: int, new: Member) -> None:
    await _update(
        tx, player, first_day=new.first_day, last_day=new.last_day, active_days=new.active_days
    )


async def note_visit(tx: Tx, player: int, today: str) -> None:
    """Set the time of the member's bonus to now, if they have had it today."""
    if (await get(tx, player)).bonus_day == today:
        await _update(tx, player, bonus_at=tx.now)


async def set_presence(tx: Tx, player: int, name: str | None) -> None:
    """Store the member's name or, if it is None, that they have left the server."""
    known = await get(tx, player)
    if (known.name, known.absent) != (name or known.name, name is None):
        sources.written(tx, Source.MEMBERS)
    await tx.run(
        """UPDATE member SET name = coalesce($3, name), absent = $4, checked_at = $5
           WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player, name, int(name is None), tx.now),
    )


async def last_game(tx: Tx, player: int) -> int:
    """Return the game that the player touched last, or 0."""
    return (await get(tx, player)).last_game


async def set_last_game(tx: Tx, player: int, game_id: int) -> None:
    if await last_game(tx, player) != game_id:
        await _update(tx, player, last_game=game_id)
