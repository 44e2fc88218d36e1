"""Store what each member earned in a race. Those who earned nothing have no row."""

from dataclasses import dataclass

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
    name: str = ""
    """This is read from the member's row, and is not stored with the race."""


async def save(tx: Tx, game_id: int, racer: Racer) -> None:
    sources.written(tx, Source.GAME, game_id)
    await tx.run(
        "INSERT INTO racer VALUES ($1, $2, $3, $4, $5, $6, $7)",
        *(tx.guild, game_id, racer.player, racer.points, int(racer.found)),
        *(racer.coins, int(racer.capped)),
    )


async def of(tx: Tx, game_id: int) -> list[Racer]:
    """List a race's racers, with the most points first."""
    sources.read(tx, Source.GAME, game_id)
    sources.read(tx, Source.MEMBERS)
    rows = await tx.all(
        """SELECT player_id, points, found, coins, capped, name
           FROM racer JOIN member USING (guild_id, player_id)
           WHERE guild_id = $1 AND game_id = $2
           ORDER BY points DESC, coins DESC, found DESC, player_id""",
        *(tx.guild, game_id),
    )
    return [
        Racer(player, points, bool(found), coins, bool(capped), name)
        for player, points, found, coins, capped, name in rows
    ]


async def finds(tx: Tx, player: int) -> int:
    """Count the races in which the player found the secret."""
    sql = "SELECT count(*) FROM racer WHERE guild_id = $1 AND player_id = $2 AND found = 1"
    return await tx.number(sql, tx.guild, player)
