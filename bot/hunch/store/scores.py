"""Leaderboards, kept up to date as games end so that reading the top is an index scan."""

from dataclasses import dataclass

from hunch.store.database import Tx


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    player: int
    name: str
    value: int


async def add(tx: Tx, player: int, board: str, period: str, amount: int, reached: int) -> int:
    """Add to a score, and return the new one."""
    return await tx.number(
        """INSERT INTO score VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (guild_id, player_id, board, period)
           DO UPDATE SET value = score.value + excluded.value, reached = excluded.reached
           RETURNING value""",
        tx.guild,
        player,
        board,
        period,
        amount,
        reached,
    )


async def raise_to(tx: Tx, player: int, board: str, period: str, value: int, reached: int) -> None:
    await tx.run(
        """INSERT INTO score VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (guild_id, player_id, board, period)
           DO UPDATE SET value = excluded.value, reached = excluded.reached
           WHERE excluded.value > score.value""",
        tx.guild,
        player,
        board,
        period,
        value,
        reached,
    )


async def top(
    tx: Tx, board: str, period: str, skip: int, limit: int, *, everyone: bool = False
) -> list[Standing]:
    """Members who have left are skipped, unless `everyone` is asked for."""
    rows = await tx.all(
        """SELECT player_id, name, value FROM score JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND board = $2 AND period = $3 AND absent <= $6
           ORDER BY value DESC, reached LIMIT $4 OFFSET $5""",
        tx.guild,
        board,
        period,
        limit,
        skip,
        int(everyone),
    )
    return [Standing(rank, *row) for rank, row in enumerate(rows, skip + 1)]


async def standing(
    tx: Tx, player: int, board: str, period: str, *, everyone: bool = False
) -> Standing | None:
    row = await tx.one(
        """SELECT name, value, reached FROM score JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND board = $2 AND period = $3 AND player_id = $4""",
        tx.guild,
        board,
        period,
        player,
    )
    if row is None:
        return None
    name, value, reached = row
    ahead = await tx.number(
        """SELECT count(*) FROM score WHERE guild_id = $1 AND board = $2 AND period = $3
           AND value >= $4 AND (value > $4 OR reached < $5) AND ($6 = 1 OR player_id NOT IN
               (SELECT player_id FROM member WHERE guild_id = $1 AND absent = 1))""",
        tx.guild,
        board,
        period,
        value,
        reached,
        int(everyone),
    )
    return Standing(ahead + 1, player, name, value)


async def put(tx: Tx, player: int, board: str, period: str, value: int, reached: int) -> None:
    await tx.run(
        """INSERT INTO score VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (guild_id, player_id, board, period)
           DO UPDATE SET value = excluded.value, reached = excluded.reached
           WHERE excluded.value <> score.value""",
        *(tx.guild, player, board, period, value, reached),
    )


async def size(tx: Tx, board: str, period: str) -> int:
    sql = "SELECT count(*) FROM score WHERE guild_id = $1 AND board = $2 AND period = $3"
    return await tx.number(sql, tx.guild, board, period)


async def absent(tx: Tx, board: str, period: str, least: int | None, limit: int) -> list[int]:
    """Members who have left with a score of `least` or more, longest unchecked first."""
    rows = await tx.all(
        """SELECT player_id FROM member JOIN score USING (guild_id, player_id)
           WHERE guild_id = $1 AND absent = 1 AND board = $2 AND period = $3
           AND value >= coalesce($4, value) ORDER BY checked_at LIMIT $5""",
        *(tx.guild, board, period, least, limit),
    )
    return [player for (player,) in rows]


async def drop_absent(tx: Tx, period: str) -> None:
    await tx.run(
        """DELETE FROM score WHERE guild_id = $1 AND period = $2 AND player_id IN
               (SELECT player_id FROM member WHERE guild_id = $1 AND absent = 1)""",
        *(tx.guild, period),
    )
