"""Store the bot's own keys and values, which belong to no server."""

from hunch.database.base import Tx


async def get(tx: Tx, key: str) -> str | None:
    row = await tx.one("SELECT value FROM meta WHERE key = $1", key)
    return row[0] if row else None


async def put(tx: Tx, key: str, value: str) -> None:
    await tx.run(
        "INSERT INTO meta VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = excluded.value",
        key,
        value,
    )
