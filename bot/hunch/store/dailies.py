"""Store each day's shared seed, and find the games that members have played on it."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.engine.rules import Rules

_EARLIEST_START = timedelta(days=3)
"""No time zone, or change of one, lets a daily begin this long before its date does in UTC."""


@dataclass(frozen=True, slots=True)
class Daily:
    day: date
    rules: Rules
    seed: bytes
    closes_at: int
    """Nobody can start it from then on. A change of time zone does not move this."""


class Try(NamedTuple):
    game: int
    ending: Ending | None


async def add(tx: Tx, daily: Daily) -> None:
    await tx.run(
        "INSERT INTO daily VALUES ($1, $2, $3, $4, $5)",
        *(tx.guild, daily.day.isoformat(), json.dumps(daily.rules.to_json())),
        *(daily.seed, daily.closes_at),
    )


async def load(tx: Tx, day: date) -> Daily | None:
    sql = "SELECT rules, seed, closes_at FROM daily WHERE guild_id = $1 AND day = $2"
    if (row := await tx.one(sql, tx.guild, day.isoformat())) is None:
        return None
    rules, seed, closes_at = row
    return Daily(day, Rules.from_json(json.loads(rules), any_kind=True), seed, closes_at)


async def still_open(tx: Tx) -> list[date]:
    sql = "SELECT day FROM daily WHERE guild_id = $1 AND closes_at > $2 ORDER BY day"
    return [date.fromisoformat(day) for (day,) in await tx.all(sql, tx.guild, tx.now)]


async def set_seed(tx: Tx, day: date, seed: bytes) -> None:
    sql = "UPDATE daily SET seed = $3 WHERE guild_id = $1 AND day = $2"
    await tx.run(sql, tx.guild, day.isoformat(), seed)


async def remove_before(tx: Tx, day: date) -> None:
    await tx.run("DELETE FROM daily WHERE guild_id = $1 AND day < $2", tx.guild, day.isoformat())


async def try_of(tx: Tx, player: int, day: date) -> Try | None:
    """Return the player's latest game of that day's daily. Any earlier one was stopped."""
    since = int(datetime.combine(day - _EARLIEST_START, time(), UTC).timestamp())
    theirs = "SELECT id, ending, terms FROM game WHERE guild_id = $1 AND player_id = $2"
    rows = await tx.all(
        f"""{theirs} AND mode = 'daily' AND ended_at IS NULL
            UNION ALL {theirs} AND mode = 'daily' AND ended_at >= $3 ORDER BY id DESC""",
        *(tx.guild, player, since),
    )
    for game, ending, terms in rows:
        if json.loads(terms)["day"] == day.isoformat():
            return Try(game, Ending(ending) if ending else None)
    return None
