"""Store each day's counts of players and games, and the days on which each member was counted."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from hunch.database.base import Tx


class Figure(StrEnum):
    PLAYERS = "players"
    """Members who played that day. The subject says whether they were new."""
    LAST_SEEN = "last seen"
    """Those of them who have not played since. A sum over days counts each member once."""
    GAMES = "games"
    """Games played that day. The subject is their mode."""
    TIMES = "times"
    """The same games. The subject is the quarter of an hour in which they began."""


class Key(NamedTuple):
    day: date
    figure: Figure
    subject: str


async def add(tx: Tx, amounts: Mapping[Key, int]) -> None:
    """Add to any number of counts, in one statement."""
    if not amounts:
        return
    values: list[str | int] = []
    for (day, figure, subject), amount in amounts.items():
        values += (day.isoformat(), figure.value, subject, amount)
    rows = (f"($1, ${n}, ${n + 1}, ${n + 2}, ${n + 3})" for n in range(2, 2 + len(values), 4))
    await tx.run(
        f"""INSERT INTO insight VALUES {", ".join(rows)}
            ON CONFLICT (guild_id, day, figure, subject)
            DO UPDATE SET total = insight.total + excluded.total""",
        *(tx.guild, *values),
    )


async def between(tx: Tx, first: date, last: date) -> dict[Key, int]:
    """Return the counts of these two days, and of those between them."""
    rows = await tx.all(
        """SELECT day, figure, subject, total FROM insight
           WHERE guild_id = $1 AND day BETWEEN $2 AND $3""",
        *(tx.guild, first.isoformat(), last.isoformat()),
    )
    return {
        Key(date.fromisoformat(day), Figure(figure), subject): total
        for day, figure, subject, total in rows
    }


async def remove_before(tx: Tx, day: date) -> None:
    await tx.run("DELETE FROM insight WHERE guild_id = $1 AND day < $2", tx.guild, day.isoformat())
