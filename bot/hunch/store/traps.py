"""Store who set each trap, and its score."""

from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source


class Score(NamedTuple):
    setter: int
    """The setter is 0 once their data has been erased."""
    tried: int
    fooled: int


async def add(tx: Tx, trap: int, setter: int) -> None:
    await tx.run("INSERT INTO trap VALUES ($1, $2, $3, 0, 0)", tx.guild, trap, setter)


async def score(tx: Tx, trap: int) -> Score | None:
    sources.read(tx, Source.TRAP, trap)
    sql = "SELECT player_id, tried, fooled FROM trap WHERE guild_id = $1 AND game_id = $2"
    return Score(*row) if (row := await tx.one(sql, tx.guild, trap)) else None


async def count_try(tx: Tx, trap: int, *, fooled: bool) -> None:
    sources.written(tx, Source.TRAP, trap)
    await tx.run(
        """UPDATE trap SET tried = tried + 1, fooled = fooled + $3
           WHERE guild_id = $1 AND game_id = $2""",
        *(tx.guild, trap, int(fooled)),
    )


async def best(tx: Tx, setter: int) -> Score | None:
    row = await tx.one(
        """SELECT player_id, tried, fooled FROM trap
           WHERE guild_id = $1 AND player_id = $2 AND tried > 0
           ORDER BY fooled DESC, tried LIMIT 1""",
        *(tx.guild, setter),
    )
    return Score(*row) if row else None


async def forget_player(tx: Tx, player: int) -> None:
    sql = "UPDATE trap SET player_id = 0 WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player)
