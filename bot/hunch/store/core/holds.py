"""Store the limits that still apply to a player who has deleted their data."""

from enum import StrEnum

from hunch.database.base import Tx


class Hold(StrEnum):
    COOLDOWN = "cooldown"
    """They must wait before their next guess in a race."""
    GUESSED = "guessed"
    """They have guessed in an open race that limits each player's guesses."""
    PLAYED = "played"
    """They had a place in a tournament that is running."""
    KEPT_OUT = "kept_out"
    """They may not join a tournament."""
    FINISHED = "finished"
    """They had a seat in a tournament whose result can still be overturned."""
    TRIED = "tried"
    """They have tried a trap that is still open."""
    DAILY = "daily"
    """They have tried a daily that is still open. The subject is its date, as 20270311."""
    RATED = "rated"
    """They played a rated duel. It counts toward a pair's limit, and unranking refunds it."""


async def put(tx: Tx, player: int, kind: Hold, subject: int, until: int | None = None) -> None:
    await tx.run(
        """INSERT INTO hold VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (guild_id, player_id, kind, subject_id) DO UPDATE SET until = $5""",
        *(tx.guild, player, kind.value, subject, until),
    )


async def of(tx: Tx, player: int) -> dict[tuple[Hold, int], int | None]:
    """Map the kind and subject of each hold to when it ends, or to None if that is unknown."""
    sql = "SELECT kind, subject_id, until FROM hold WHERE guild_id = $1 AND player_id = $2"
    rows = await tx.all(sql, tx.guild, player)
    return {(Hold(kind), subject): until for kind, subject, until in rows}


async def remove_for_tournament(tx: Tx, tournament: int) -> None:
    sql = "DELETE FROM hold WHERE guild_id = $1 AND subject_id = $2 AND until IS NULL"
    await tx.run(sql, tx.guild, tournament)


async def remove_lapsed(tx: Tx, player: int) -> None:
    sql = "DELETE FROM hold WHERE guild_id = $1 AND player_id = $2 AND until <= $3"
    await tx.run(sql, tx.guild, player, tx.now)
