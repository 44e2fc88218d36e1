"""Find the roles that the bot has given to members and will have to take back."""

from hunch.database.base import Tx


async def of_champions(tx: Tx) -> list[int]:
    sql = "SELECT DISTINCT role_id FROM champion WHERE guild_id = $1 ORDER BY role_id"
    return [role for (role,) in await tx.all(sql, tx.guild)]


async def bought_for_a_time(tx: Tx) -> list[int]:
    rows = await tx.all(
        """SELECT DISTINCT role_id FROM purchase WHERE guild_id = $1 AND days IS NOT NULL
           ORDER BY role_id""",
        tx.guild,
    )
    return [role for (role,) in rows]
