"""Store leaderboards. They are updated as games end, so reading one is an index scan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hunch.database.base import Row, Tx
from hunch.store.core import sources, unranked
from hunch.store.core.looks import Title
from hunch.store.core.sources import Source

_ABSENT = "absent = 1 AND checked_at >= 0"
"""The second term is always true. It makes SQLite use its index of absent members."""
_HIDDEN = "hidden "
"""An unranked member's scores are kept on boards with this prefix, which no ranking reads."""


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    player: int
    name: str
    value: int
    title: Title | None
    """This is the title from the shop that the player is wearing."""


Scores = Mapping[tuple[str, str], int]
"""This maps (board, period) to a value."""


async def add(tx: Tx, player: int, amounts: Scores, reached: int) -> Scores:
    """Add to scores, and return the new ones."""
    update = "value = score.value + excluded.value RETURNING board, period, value"
    rows = await _upsert(tx, player, amounts, reached, update)
    return {(board.removeprefix(_HIDDEN), period): value for board, period, value in rows}


async def take(tx: Tx, player: int, board: str, periods: Sequence[str], amount: int) -> None:
    """Subtract from the player's scores, and delete any that fall to zero or less."""
    for period in periods:
        sources.written(tx, Source.SCORES, period)
    board = await _prefix(tx, player) + board
    theirs = "WHERE guild_id = $1 AND player_id = $2 AND board = $3 AND period = $4"
    each = [(tx.guild, player, board, period, amount) for period in periods]
    await tx.run_each(f"DELETE FROM score {theirs} AND value <= $5", each)
    await tx.run_each(f"UPDATE score SET value = value - $5 {theirs}", each)


async def raise_to(tx: Tx, player: int, values: Scores, reached: int) -> None:
    update = "value = excluded.value WHERE excluded.value > score.value"
    await _upsert(tx, player, values, reached, update)


async def put(tx: Tx, player: int, values: Scores, reached: int) -> None:
    update = "value = excluded.value WHERE excluded.value <> score.value"
    await _upsert(tx, player, values, reached, update)


async def _upsert(tx: Tx, player: int, given: Scores, reached: int, update: str) -> list[Row]:
    if not given:
        return []
    for _, period in given:
        sources.written(tx, Source.SCORES, period)
    if prefix := await _prefix(tx, player):
        given = {(prefix + board, period): value for (board, period), value in given.items()}
    values = [part for key, value in given.items() for part in (*key, value)]
    rows = (f"($1, $2, ${n}, ${n + 1}, ${n + 2}, $3)" for n in range(4, 4 + len(values), 3))
    return await tx.all(
        f"""INSERT INTO score VALUES {", ".join(rows)}
           ON CONFLICT (guild_id, player_id, board, period) DO UPDATE SET reached = $3, {update}""",
        *(tx.guild, player, reached, *values),
    )


async def _prefix(tx: Tx, player: int) -> str:
    return _HIDDEN if await unranked.has(tx, player) else ""


async def hide(tx: Tx, player: int) -> None:
    sql = f"UPDATE score SET board = '{_HIDDEN}' || board WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player)


async def reveal(tx: Tx, player: int) -> None:
    await tx.run(
        f"""UPDATE score SET board = substr(board, {len(_HIDDEN) + 1})
            WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player),
    )


async def own(tx: Tx, player: int, board: str, period: str) -> tuple[int, int]:
    """Return the player's score, even if hidden, and when it was reached; or (0, 0)."""
    row = await tx.one(
        """SELECT value, reached FROM score
           WHERE guild_id = $1 AND player_id = $2 AND board = $3 AND period = $4""",
        *(tx.guild, player, await _prefix(tx, player) + board, period),
    )
    return (row[0], row[1]) if row else (0, 0)


async def shift(tx: Tx, player: int, board: str, by: int, since: int) -> None:
    """Add to the player's scores that were reached since then, keeping their order in ties."""
    await tx.run(
        """UPDATE score SET value = value + $4
           WHERE guild_id = $1 AND player_id = $2 AND board = $3 AND reached >= $5""",
        *(tx.guild, player, await _prefix(tx, player) + board, by, since),
    )


async def top(
    tx: Tx, board: str, period: str, skip: int, limit: int, *, everyone: bool = False
) -> list[Standing]:
    """Return a page of a board. Members who have left are skipped, unless `everyone` is set."""
    sources.read(tx, Source.SCORES, period)
    sources.read(tx, Source.MEMBERS)
    rows = await tx.all(
        """SELECT player_id, name, value, title FROM score JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND board = $2 AND period = $3 AND absent <= $6
           ORDER BY value DESC, reached LIMIT $4 OFFSET $5""",
        tx.guild,
        board,
        period,
        limit,
        skip,
        int(everyone),
    )
    return [
        Standing(rank, player, name, value, title and Title(title))
        for rank, (player, name, value, title) in enumerate(rows, skip + 1)
    ]


async def standing(
    tx: Tx, player: int, board: str, period: str, *, everyone: bool = False
) -> Standing | None:
    row = await tx.one(
        """SELECT name, value, reached, title FROM score JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND board = $2 AND period = $3 AND player_id = $4""",
        tx.guild,
        board,
        period,
        player,
    )
    if row is None:
        return None
    name, value, reached, title = row
    on_board = "guild_id = $1 AND board = $2 AND period = $3"
    # Each of the first two counts is one range of the index. An OR would test every row.
    ahead = await tx.number(
        f"""SELECT (SELECT count(*) FROM score WHERE {on_board} AND value > $4)
            + (SELECT count(*) FROM score WHERE {on_board} AND value = $4 AND reached < $5)
            - (SELECT count(*) FROM member WHERE guild_id = $1 AND {_ABSENT} AND $6 = 0 AND EXISTS
                  (SELECT 1 FROM score WHERE {on_board} AND player_id = member.player_id
                   AND (value > $4 OR value = $4 AND reached < $5)))""",
        *(tx.guild, board, period, value, reached, int(everyone)),
    )
    return Standing(ahead + 1, player, name, value, title and Title(title))


async def size(tx: Tx, board: str, period: str, least: int = 0) -> int:
    """Count the scores of `least` or more."""
    return await tx.number(
        """SELECT count(*) FROM score
           WHERE guild_id = $1 AND board = $2 AND period = $3 AND value >= $4""",
        *(tx.guild, board, period, least),
    )


async def absent(tx: Tx, board: str, period: str, least: int | None, limit: int) -> list[int]:
    """List members who have left with a score of `least` or more, longest unchecked first."""
    rows = await tx.all(
        """SELECT player_id FROM member JOIN score USING (guild_id, player_id)
           WHERE guild_id = $1 AND absent = 1 AND board = $2 AND period = $3
           AND value >= coalesce($4, value) ORDER BY checked_at LIMIT $5""",
        *(tx.guild, board, period, least, limit),
    )
    return [player for (player,) in rows]


async def drop_absent(tx: Tx, period: str) -> None:
    await tx.run(
        f"""DELETE FROM score WHERE guild_id = $1 AND period = $2 AND player_id IN
               (SELECT player_id FROM member WHERE guild_id = $1 AND {_ABSENT})""",
        *(tx.guild, period),
    )
