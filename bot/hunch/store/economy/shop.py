"""Store the roles for sale, and who has bought them."""

from dataclasses import astuple, dataclass

from hunch.database.base import Tx


@dataclass(frozen=True, slots=True)
class Listing:
    role: int
    price: int
    days: int | None


@dataclass(frozen=True, slots=True)
class Purchase:
    id: int
    player: int
    role: int
    price: int
    days: int | None
    granted_at: int | None = None


_PURCHASES = "SELECT id, player_id, role_id, price, days, granted_at FROM purchase"


async def listings(tx: Tx) -> list[Listing]:
    rows = await tx.all(
        "SELECT role_id, price, days FROM listing WHERE guild_id = $1 ORDER BY price, role_id",
        tx.guild,
    )
    return [Listing(*row) for row in rows]


async def put_listing(tx: Tx, listing: Listing) -> None:
    await remove_listing(tx, listing.role)
    await tx.run("INSERT INTO listing VALUES ($1, $2, $3, $4)", tx.guild, *astuple(listing))


async def remove_listing(tx: Tx, role: int) -> bool:
    removed = await tx.one(
        "DELETE FROM listing WHERE guild_id = $1 AND role_id = $2 RETURNING role_id", tx.guild, role
    )
    return removed is not None


async def purchase(tx: Tx, purchase_id: int) -> Purchase | None:
    row = await tx.one(f"{_PURCHASES} WHERE guild_id = $1 AND id = $2", tx.guild, purchase_id)
    return Purchase(*row) if row else None


async def purchases(tx: Tx, player: int) -> list[Purchase]:
    rows = await tx.all(f"{_PURCHASES} WHERE guild_id = $1 AND player_id = $2", tx.guild, player)
    return [Purchase(*row) for row in rows]


async def add_purchase(tx: Tx, new: Purchase) -> None:
    await tx.run(
        "INSERT INTO purchase VALUES ($1, $2, $3, $4, $5, $6, $7)", tx.guild, *astuple(new)
    )


async def mark_granted(tx: Tx, purchase_id: int) -> None:
    await tx.run(
        "UPDATE purchase SET granted_at = $3 WHERE guild_id = $1 AND id = $2",
        *(tx.guild, purchase_id, tx.now),
    )


async def remove_purchase(tx: Tx, purchase_id: int) -> None:
    await tx.run("DELETE FROM purchase WHERE guild_id = $1 AND id = $2", tx.guild, purchase_id)


async def roles_bought_for_a_time(tx: Tx) -> list[int]:
    rows = await tx.all(
        """SELECT DISTINCT role_id FROM purchase WHERE guild_id = $1 AND days IS NOT NULL
           ORDER BY role_id""",
        tx.guild,
    )
    return [role for (role,) in rows]
