"""What admins have set for a channel or for the whole server."""

import json
from typing import Any

from hunch.store.database import Tx


async def at(tx: Tx, scope: int) -> dict[str, Any]:
    rows = await tx.all(
        "SELECT name, value FROM rule WHERE guild_id = $1 AND scope_id = $2", tx.guild, scope
    )
    return {name: json.loads(value) for name, value in rows}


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
