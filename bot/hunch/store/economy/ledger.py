"""Keep the double-entry ledger, in which every coin in an account came out of another."""

from dataclasses import dataclass
from enum import StrEnum

from hunch.database.base import Tx
from hunch.store.core import servers

MAX_BALANCE = 1_000_000_000_000


class AccountKind(StrEnum):
    MINT = "mint"
    """Coins come from the mint and go back to it. No other account may be negative."""
    PLAYER = "player"
    STAKE = "stake"
    WAGER = "wager"
    POOL = "pool"
    PURCHASE = "purchase"
    CLOSED = "closed"
    """A player's account is emptied and closed when their data is erased."""


class Reason(StrEnum):
    PRIZE = "prize"
    BONUS = "bonus"
    LADDER = "ladder"
    STAKE = "stake"
    RACE = "race"
    WAGER = "wager"
    ENTRY_FEE = "entry_fee"
    FEE_REFUND = "fee_refund"
    POOL = "pool"
    TOURNAMENT = "tournament"
    DISQUALIFIED = "disqualified"
    PAYOUT = "payout"
    REFUND = "refund"
    PAYMENT = "payment"
    SHOP = "shop"
    GRANT = "grant"
    TAKE = "take"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class Account:
    kind: AccountKind
    owner: int = 0


MINT = Account(AccountKind.MINT)


def wallet_of(player: int) -> Account:
    return Account(AccountKind.PLAYER, player)


def wager_account(duel: int, side: int) -> Account:
    return Account(AccountKind.WAGER, 2 * duel + side)


async def balance(tx: Tx, account: Account) -> int:
    return await tx.number(
        "SELECT balance FROM account WHERE guild_id = $1 AND kind = $2 AND owner = $3",
        tx.guild,
        account.kind.value,
        account.owner,
    )


async def transfer(
    tx: Tx,
    key: int | str,
    source: Account,
    target: Account,
    amount: int,
    reason: Reason,
    actor: int | None,
    note: str | None = None,
) -> None:
    """Move coins. An overdraft, or a key used before for this reason, undoes the job."""
    number = await servers.next_number(tx, "transfer")
    await tx.run(
        "INSERT INTO transfer VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        tx.guild,
        number,
        f"{reason}:{key}",
        await _adjust(tx, source, -amount),
        await _adjust(tx, target, amount),
        amount,
        reason.value,
        actor,
        note,
        tx.now,
    )


async def _adjust(tx: Tx, account: Account, by: int) -> int:
    """Change a balance, opening the account if need be, and return the account's id."""
    owner = (tx.guild, account.kind.value, account.owner)
    return await tx.number(
        """UPDATE account SET balance = balance + $4
           WHERE guild_id = $1 AND kind = $2 AND owner = $3 RETURNING id""",
        *owner,
        by,
    ) or await tx.number(
        """INSERT INTO account (guild_id, kind, owner, balance, id)
           VALUES ($1, $2, $3, $4, $5) RETURNING id""",
        *owner,
        by,
        await servers.next_number(tx, "account"),
    )
