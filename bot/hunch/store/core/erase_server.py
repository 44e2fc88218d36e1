"""Erase a server in steps, since erasing a large one at once would hold up all other writes."""

from hunch.database.base import Tx

KEYS_PER_STEP = 1_000

_LARGE = {
    "game": "id",
    "transfer": "id",
    "account": "id",
    "duel": "id",
    "party": "id",
    "score": "player_id",
    "tally": "player_id",
    "learner": "player_id",
    "achievement": "player_id",
    "member": "player_id",
}
"""These tables are erased in steps, by the given column. The rest go with the server's row."""


async def step(tx: Tx) -> None:
    """Erase part of the server. Repeat this until it is gone; the first step cannot be undone."""
    await tx.run("UPDATE guild SET erasing = 1 WHERE id = $1", tx.guild)
    await tx.run("DELETE FROM deadline WHERE guild_id = $1 AND subject <> 'server'", tx.guild)
    await tx.run("DELETE FROM outbox WHERE guild_id = $1", tx.guild)
    room = KEYS_PER_STEP
    for table, key in _LARGE.items():
        erased = await tx.all(
            f"""DELETE FROM {table} WHERE guild_id = $1 AND {key} IN
                (SELECT {key} FROM {table} WHERE guild_id = $1 ORDER BY {key} LIMIT $2)
                RETURNING 1""",
            *(tx.guild, room),
        )
        if (room := room - len(erased)) <= 0:
            return
    await finish(tx)


async def finish(tx: Tx) -> None:
    await tx.run("DELETE FROM guild WHERE id = $1 AND erasing = 1", tx.guild)
