"""What has left the mint and gone back, from running totals that the ledger leaves as it grows."""

from collections import Counter

from hunch.database.base import Tx

MARK_EVERY = 128
"""Transfers. A question reads at most twice as many, however long the ledger is."""

Totals = Counter[tuple[int, str]]
"""By whether the coins came out of the mint, and by reason."""


async def mark(tx: Tx, transfer: int) -> None:
    """Store the totals up to this transfer."""
    await tx.run_each(
        """INSERT INTO flow SELECT guild_id, id, $3, $4, $5, at FROM transfer
           WHERE guild_id = $1 AND id = $2""",
        [(tx.guild, transfer, *key, total) for key, total in (await _up_to(tx, transfer)).items()],
    )


async def since(tx: Tx, moment: int) -> Totals:
    earlier = await tx.number(
        """SELECT transfer_id FROM flow WHERE guild_id = $1 AND at < $2
           ORDER BY at DESC, transfer_id DESC LIMIT 1""",
        *(tx.guild, moment),
    )
    last = await tx.number("SELECT max(id) FROM transfer WHERE guild_id = $1", tx.guild)
    following = await tx.number(
        "SELECT min(transfer_id) FROM flow WHERE guild_id = $1 AND transfer_id > $2",
        *(tx.guild, earlier),
    )
    before = await _stored(tx, earlier) + await _moved(tx, earlier, following or last, moment)
    return await _up_to(tx, last) - before


async def _up_to(tx: Tx, transfer: int) -> Totals:
    marked = await tx.number(
        "SELECT max(transfer_id) FROM flow WHERE guild_id = $1 AND transfer_id <= $2",
        *(tx.guild, transfer),
    )
    return await _stored(tx, marked) + await _moved(tx, marked, transfer)


async def _stored(tx: Tx, transfer: int) -> Totals:
    sql = "SELECT minted, reason, total FROM flow WHERE guild_id = $1 AND transfer_id = $2"
    rows = await tx.all(sql, tx.guild, transfer)
    return Counter({(minted, why): total for minted, why, total in rows})


async def _moved(tx: Tx, after: int, up_to: int, before: int = 2**62) -> Totals:
    sql = "SELECT id FROM account WHERE guild_id = $1 AND kind = 'mint' AND owner = 0"
    # Adding 0 keeps both engines off the indexes of accounts, where the mint has most entries.
    rows = await tx.all(
        """SELECT CASE source WHEN $2 THEN 1 ELSE 0 END, reason, sum(amount) FROM transfer
           WHERE guild_id = $1 AND id > $3 AND id <= $4 AND at < $5
           AND $2 IN (source + 0, target + 0)
           GROUP BY 1, 2""",
        *(tx.guild, await tx.number(sql, tx.guild), after, up_to, before),
    )
    return Counter({(minted, why): int(total) for minted, why, total in rows})
