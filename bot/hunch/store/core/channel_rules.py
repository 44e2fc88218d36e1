"""Store the game rules that admins have set for a channel or for the whole server."""

import json
from typing import Any

from hunch.database.base import Tx


async def at(tx: Tx, scope: int) -> dict[str, Any]:
    rows = await tx.all(
        "SELECT name, value FROM rule WHERE guild_id = $1 AND scope_id = $2", tx.guild, scope
    )
    return {name: json.loads(value) for name, value in rows}


async def nearest(tx: Tx, parent: int | None, channel: int | None) -> dict[str, Any]:
    """Return the server's rules, overlaid with the parent channel's and then the channel's."""
    rows = await tx.all(
        """SELECT name, value FROM rule WHERE guild_id = $1 AND scope_id IN ($1, $2, $3)
           ORDER BY CASE scope_id WHEN $3 THEN 2 WHEN $2 THEN 1 ELSE 0 END""",
        *(tx.guild, parent, channel),
    )
    return {name: json.loads(value) for name, value in rows}


async def channels(tx: Tx, skip: int, limit: int) -> list[int]:
    """List the channels that have a setting of their own, oldest first."""
    rows = await tx.all(
        """SELECT DISTINCT scope_id FROM rule WHERE guild_id = $1 AND scope_id <> $1
           ORDER BY scope_id LIMIT $2 OFFSET $3""",
        *(tx.guild, limit, skip),
    )
    return [channel for (channel,) in rows]


async def put(tx: Tx, scope: int, name: str, value: object) -> None:
    await tx.run(
        """INSERT INTO rule VALUES ($1, $2, $3, $4)
           ON CONFLICT (guild_id, scope_id, name) DO UPDATE SET value = excluded.value""",
        tx.guild,
        scope,
        name,
        json.dumps(value),
    )


async def clear(tx: Tx, scope: int, *names: str) -> None:
    for name in names:
        await tx.run(
            "DELETE FROM rule WHERE guild_id = $1 AND scope_id = $2 AND name = $3",
            tx.guild,
            scope,
            name,
        )
