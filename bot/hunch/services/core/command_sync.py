"""Which slash commands Discord was last given."""

from hunch.database.base import Tx
from hunch.store.core import meta


async def synced_commands(tx: Tx) -> str | None:
    """The fingerprint of the commands that Discord was last given."""
    return await meta.get(tx, "commands")


async def commands_synced(tx: Tx, fingerprint: str) -> None:
    await meta.put(tx, "commands", fingerprint)
