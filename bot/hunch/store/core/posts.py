"""The messages that the bot keeps up to date, by what they are about."""

from hunch.database.base import Tx


async def message(tx: Tx, topic: str) -> int | None:
    sql = "SELECT message_id FROM post WHERE guild_id = $1 AND topic = $2"
    return await tx.number(sql, tx.guild, topic) or None


async def save(tx: Tx, topic: str, message_id: int | None) -> None:
    await tx.run("DELETE FROM post WHERE guild_id = $1 AND topic = $2", tx.guild, topic)
    if message_id is not None:
        await tx.run("INSERT INTO post VALUES ($1, $2, $3)", tx.guild, topic, message_id)
