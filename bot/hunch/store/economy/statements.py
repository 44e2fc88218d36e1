"""Read a player's history, a server's coin flows and an audit's sums from the ledger."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.store.economy.ledger import Account, AccountKind, Reason


@dataclass(frozen=True, slots=True)
class Entry:
    at: int
    amount: int
    """The amount is negative for coins that went out."""
    reason: Reason
    note: str | None
    other_player: int | None


@dataclass(frozen=True, slots=True)
class Book:
    account: Account
    balance: int
    entries_total: int


async def history(tx: Tx, player: int, skip: int, limit: int) -> list[Entry]:
    """Return a page of the player's transfers, newest first."""
    # The id is looked up first, or PostgreSQL plans for an account as busy as the mint.
    sql = "SELECT id FROM account WHERE guild_id = $1 AND kind = 'player' AND owner = $2"
    own = await tx.number(sql, tx.guild, player)
    # Ids are selected first, since SQLite scans the ledger for a column not in the indexes.
    rows = await tx.all(
        """WITH page AS (
               SELECT id, 1 AS sign FROM transfer WHERE guild_id = $1 AND target = $2
               UNION ALL
               SELECT id, -1 FROM transfer WHERE guild_id = $1 AND source = $2
               ORDER BY id DESC LIMIT $3 OFFSET $4
           )
           SELECT at, sign * amount, reason, note, CASE WHEN kind = 'player' THEN owner END
           FROM page CROSS JOIN transfer AS t CROSS JOIN account AS other
           WHERE t.guild_id = $1 AND t.id = page.id AND other.guild_id = $1
               AND other.id = CASE sign WHEN 1 THEN source ELSE target END
           ORDER BY page.id DESC""",
        *(tx.guild, own, limit, skip),
    )
    return [Entry(at, amount, Reason(why), note, other) for at, amount, why, note, other in rows]


async def flows(tx: Tx, since: int) -> tuple[dict[Reason, int], dict[Reason, int]]:
    """Sum by reason the coins that have left the mint since then, and those that went back."""
    sql = "SELECT id FROM account WHERE guild_id = $1 AND kind = 'mint' AND owner = 0"
    # Adding 0 keeps both engines off the indexes by account, which hold the mint's whole history.
    totals = await tx.all(
        """SELECT source = $2, reason, sum(amount) FROM transfer
           WHERE guild_id = $1 AND at >= $3 AND $2 IN (source + 0, target + 0)
           GROUP BY 1, 2 ORDER BY 2""",
        *(tx.guild, await tx.number(sql, tx.guild), since),
    )
    return (
        {Reason(why): int(total) for minted, why, total in totals if minted},
        {Reason(why): int(total) for minted, why, total in totals if not minted},
    )


async def books(tx: Tx) -> list[Book]:
    # Every stake has an account, so a query for each account would take quadratic time.
    sums = await tx.all(
        """SELECT account, sum(amount) FROM (
               SELECT target AS account, amount FROM transfer WHERE guild_id = $1
               UNION ALL
               SELECT source, -amount FROM transfer WHERE guild_id = $1
           ) AS entry GROUP BY account""",
        tx.guild,
    )
    totals = {account: int(total) for account, total in sums}
    rows = await tx.all(
        "SELECT id, kind, owner, balance FROM account WHERE guild_id = $1", tx.guild
    )
    return [
        Book(Account(AccountKind(kind), owner), held, totals.get(key, 0))
        for key, kind, owner, held in rows
    ]


async def stray_transfers(tx: Tx) -> list[int]:
    """List the transfers whose source or target account does not exist."""
    rows = await tx.all(
        """SELECT id FROM transfer AS t WHERE guild_id = $1 AND 2 <>
           (SELECT count(*) FROM account WHERE guild_id = $1 AND id IN (t.source, t.target))""",
        tx.guild,
    )
    return [transfer for (transfer,) in rows]
