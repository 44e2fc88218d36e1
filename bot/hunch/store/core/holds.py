"""What still binds a player who has deleted their data, for as long as its subject lasts."""

from enum import StrEnum

from hunch.database.base import Tx


class Hold(StrEnum):
    COOLDOWN = "cooldown"
    """In a race."""
    PLAYED = "played"
    """They had a place in a tournament that is running."""
    KEPT_OUT = "kept_out"
    """Of a tournament."""
    FINISHED = "finished"
    """Their seat in a tournament whose result can still be overturned."""
    TRIED = "tried"
    """A trap that is open."""
    RATED = "rated"
    """A rated duel of theirs. It counts toward a pair's limit, and is refunded by unranking."""


async def put(tx: Tx, player: int, kind: Hold, subject: int, until: int | None = None) -> None:
    await tx.run(
        """INSERT INTO hold VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (guild_id, player_id, kind, subject_id) DO UPDATE SET until = $5""",
        *(tx.guild, player, kind.value, subject, until),
    )


async def of(tx: Tx, player: int) -> dict[tuple[Hold, int], int | None]:
    """Each with its subject, and when it ends if that is known."""
    sql = "SELECT kind, subject_id, until FROM hold WHERE guild_id = $1 AND player_id = $2"
    rows = await tx.all(sql, tx.guild, player)
    return {(Hold(kind), subject): until for kind, subject, until in rows}


async def remove_for_tournament(tx: Tx, tournament: int) -> None:
    sql = "DELETE FROM hold WHERE guild_id = $1 AND subject_id = $2 AND until IS NULL"
    await tx.run(sql, tx.guild, tournament)


async def remove_lapsed(tx: Tx, player: int) -> None:
    sql = "DELETE FROM hold WHERE guild_id = $1 AND player_id = $2 AND until <= $3"
    await tx.run(sql, tx.guild, player, tx.now)
