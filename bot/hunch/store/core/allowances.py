"""Store how much of each daily allowance a player has used. Only the latest day is kept."""

from datetime import date
from enum import StrEnum

from hunch.database.base import Tx


class Allowance(StrEnum):
    GAMES = "games"
    PRIZES = "prizes"
    BONUS = "bonus"
    SENT = "sent"
    RECEIVED = "received"
    LOST = "lost"
    RACES = "races"
    """This counts the races in which the player earned points."""
    PARTIES = "parties"
    PUZZLE = "puzzle"
    """This counts answers to the day's puzzle."""
    SHARES = "shares"
    CARDS = "cards"
    """This counts the cards posted for remarkable results, for the whole server."""


async def get(tx: Tx, player: int, allowance: Allowance, day: date) -> int:
    # A later day counts too: a change of time zone that turns the date back resets nothing.
    return await tx.number(
        """SELECT value FROM tally
           WHERE guild_id = $1 AND player_id = $2 AND name = $3 AND day >= $4""",
        tx.guild,
        player,
        allowance.value,
        day.isoformat(),
    )


async def add(tx: Tx, player: int, allowance: Allowance, day: date, amount: int) -> int:
    """Add to the day's tally, and return the new total."""
    return await tx.number(
        """INSERT INTO tally VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (guild_id, player_id, name) DO UPDATE SET
               value = excluded.value
                   + CASE WHEN tally.day < excluded.day THEN 0 ELSE tally.value END,
               day = CASE WHEN tally.day < excluded.day THEN excluded.day ELSE tally.day END
           RETURNING value""",
        tx.guild,
        player,
        allowance.value,
        day.isoformat(),
        amount,
    )


async def remove_before(tx: Tx, player: int, day: date) -> None:
    await tx.run(
        "DELETE FROM tally WHERE guild_id = $1 AND player_id = $2 AND day < $3",
        *(tx.guild, player, day.isoformat()),
    )


async def any_since(tx: Tx, day: date) -> bool:
    sql = "SELECT 1 FROM tally WHERE guild_id = $1 AND day >= $2 LIMIT 1"
    return await tx.one(sql, tx.guild, day.isoformat()) is not None
