"""Erasing a server a part at a time, since a large one would hold up every other's writes."""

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
"""With a column that their rows can be found by. All other tables go with the server's own row."""


async def step(tx: Tx) -> None:
    """Repeat this until the server is gone. From the first step on there is no way back."""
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
    tx.known.clear()  # The rows of other tables go with it.
