"""Store what each member earned in a race. Those who earned nothing have no row."""

from dataclasses import dataclass
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source


@dataclass(frozen=True, slots=True)
class Racer:
    player: int
    points: int = 0
    found: bool = False
    coins: int = 0
    capped: bool = False
    """Their prize was cut by the daily cap, or by the limit on a balance."""
    place: int | None = None
    """Their place among a giveaway's winners."""
    move: int | None = None
    """In a giveaway, this is the number of their nearest guess among the moves, from 1."""
    passed_over: bool = False
    name: str = ""
    """This is read from the member's row, and is not stored with the race."""


class Win(NamedTuple):
    game: int
    player: int
    name: str


async def save(tx: Tx, game_id: int, racer: Racer) -> None:
    sources.written(tx, Source.GAME, game_id)
    await tx.run(
        """INSERT INTO racer VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
           ON CONFLICT (guild_id, game_id, player_id)
           DO UPDATE SET place = $8, passed_over = $10""",
        *(tx.guild, game_id, racer.player, racer.points, int(racer.found)),
        *(racer.coins, int(racer.capped), racer.place, racer.move, int(racer.passed_over)),
    )


async def of(tx: Tx, game_id: int) -> list[Racer]:
    """List a race's racers, with the best place first, and then the most points."""
    sources.read(tx, Source.GAME, game_id)
    sources.read(tx, Source.MEMBERS)
    rows = await tx.all(
        """SELECT player_id, points, found, coins, capped, place, move, passed_over, name
           FROM racer JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND game_id = $2
           ORDER BY passed_over, place, points DESC, coins DESC, found DESC, player_id""",
        *(tx.guild, game_id),
    )
    return [
        Racer(player, points, bool(found), coins, bool(capped), place, move, bool(passed), name)
        for player, points, found, coins, capped, place, move, passed, name in rows
    ]


async def last_win(tx: Tx, player: int) -> int:
    """Return the latest giveaway in which the player has a place, or 0."""
    return await tx.number(
        """SELECT max(game_id) FROM racer
           WHERE guild_id = $1 AND player_id = $2 AND place IS NOT NULL""",
        *(tx.guild, player),
    )


async def recent_wins(tx: Tx, limit: int) -> list[Win]:
    rows = await tx.all(
        """SELECT game_id, player_id, name FROM racer JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND place IS NOT NULL ORDER BY game_id DESC, place LIMIT $2""",
        *(tx.guild, limit),
    )
    return [Win(*row) for row in rows]


async def finds(tx: Tx, player: int) -> int:
    """Count the races in which the player found the secret."""
    sql = "SELECT count(*) FROM racer WHERE guild_id = $1 AND player_id = $2 AND found = 1"
    return await tx.number(sql, tx.guild, player)
