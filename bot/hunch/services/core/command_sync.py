"""Which slash commands Discord was last given, and the ids that it gave them."""

import json

from hunch.database.base import Tx
from hunch.store.core import meta


async def synced_commands(tx: Tx) -> tuple[str | None, dict[str, int]]:
    """Return the fingerprint of the last sync, and the commands' ids by name."""
    return await meta.get(tx, "commands"), json.loads(await meta.get(tx, "command ids") or "{}")


async def commands_synced(tx: Tx, fingerprint: str, ids: dict[str, int]) -> None:
    await meta.put(tx, "commands", fingerprint)
    await meta.put(tx, "command ids", json.dumps(ids))


async def sync_again(tx: Tx) -> None:
    """Make the next start sync the commands, even if they have not changed."""
    await meta.put(tx, "commands", "")
