"""Counting who is ahead on a large board, by whole bands of it.

Triggers keep each band's size exact, so cutting only decides how fast a rank is found. The scores
behind the last band are in none, and on a small board that is all of them.
"""

from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject

SIZE = 2_000
"""A band is cut once it has twice as many scores, and joins the next below a quarter."""
LOOK_EVERY = 1_000
"""Changes to a server's scores."""

_BOARD = "guild_id = $1 AND board = $2 AND period = $3"
_FAR = 2**62


class Edge(NamedTuple):
    """These sort from the top of a board down."""

    lack: int
    """The value, negated."""
    reached: int


_TOP = Edge(-_FAR, 0)


async def changed(tx: Tx, reached: int) -> None:
    """A board has no more scores than its server has had changes."""
    if reached % LOOK_EVERY == 0 and reached >= 2 * SIZE:
        await deadlines.put_once(tx, Subject.BOARDS, 0, "cut", tx.now)


async def ahead(tx: Tx, board: str, period: str, value: int, reached: int) -> int:
    """How many scores come before this one."""
    key, earlier = (tx.guild, board, period), f"{_BOARD} AND (lack, reached) < ($4, $5)"
    edge = await tx.one(
        f"SELECT lack, reached FROM band WHERE {earlier} ORDER BY lack DESC, reached DESC LIMIT 1",
        *(*key, -value, reached),
    )
    lack, after = edge or _TOP
    level = -lack == value
    # Ranges of the index alone: a test of each row costs far more.
    count = f"SELECT count(*) FROM score WHERE {_BOARD}"
    return await tx.number(
        f"""SELECT (SELECT coalesce(sum(size), 0) FROM band WHERE {earlier})
            + ({count} AND value = $7 AND reached > $8 AND reached < $9)
            + ({count} AND value < $7 AND value > $6)
            + ({count} AND value = $6 AND reached < $10)""",
        *(*key, -value, reached, value, -lack, after),
        *((reached, -_FAR) if level else (_FAR, reached)),
    )


async def recut(tx: Tx, board: str, period: str, most: int) -> int:
    """Cut what has grown and join what has shrunk. Returns how many of `most` cuts were made."""
    key, cuts, top = (tx.guild, board, period), 0, _TOP
    sql = f"SELECT lack, reached, size FROM band WHERE {_BOARD} ORDER BY lack, reached"
    old = {Edge(lack, reached): size for lack, reached, size in await tx.all(sql, *key)}
    new: dict[Edge, int] = {}
    left = 0
    for edge, size in old.items():
        left += size
        while cuts < most and left >= 2 * SIZE and (cut := await _nth(tx, key, top, SIZE)):
            new[cut], top, left, cuts = SIZE, cut, left - SIZE, cuts + 1
        if left >= SIZE / 4:
            new[edge], top, left = left, edge, 0
    while cuts < most and await _nth(tx, key, top, 2 * SIZE):
        top = await _nth(tx, key, top, SIZE) or top
        new[top], cuts = SIZE, cuts + 1
    if gone := sorted(old.items() - new.items()):
        sql = f"DELETE FROM band WHERE {_BOARD} AND lack = $4 AND reached = $5"
        await tx.run_each(sql, [(*key, *edge) for edge, _ in gone])
    if made := sorted(new.items() - old.items()):
        sql = "INSERT INTO band VALUES ($1, $2, $3, $4, $5, $6)"
        await tx.run_each(sql, [(*key, *edge, size) for edge, size in made])
    return cuts


async def _nth(tx: Tx, key: tuple[int, str, str], after: Edge, nth: int) -> Edge | None:
    """The place so many scores further down. No two scores on a board share one."""
    ((level, last),) = await tx.all(
        f"""SELECT count(*), max(reached) FROM (
                SELECT reached FROM score WHERE {_BOARD} AND value = $4 AND reached > $5
                ORDER BY reached LIMIT $6) AS level""",
        *(*key, -after.lack, after.reached, nth),
    )
    if level == nth:
        return Edge(after.lack, last)
    found = await tx.one(
        f"""SELECT -value, reached FROM score WHERE {_BOARD} AND value < $4
            ORDER BY value DESC, reached LIMIT 1 OFFSET $5""",
        *(*key, -after.lack, nth - level - 1),
    )
    return Edge(*found) if found else None
