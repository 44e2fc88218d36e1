"""Record the interactions that have been applied, so that none is applied twice."""

from hunch.database.base import Tx


async def claim(tx: Tx, interaction: int) -> bool:
    """Record the interaction, and return whether it is new."""
    sql = "INSERT INTO interaction VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    return await tx.changes(sql, interaction, tx.guild, tx.now) > 0


async def forget(tx: Tx, before: int) -> None:
    # Ids rise with time, so the first recent row bounds the old ones without an index.
    await tx.run(
        """DELETE FROM interaction WHERE at < $1 AND id <= coalesce(
               (SELECT id FROM interaction WHERE at >= $1 ORDER BY id LIMIT 1),
               (SELECT max(id) FROM interaction))""",
        before,
    )
