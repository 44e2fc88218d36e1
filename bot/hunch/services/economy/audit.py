"""The audit of the ledger, which checks that no coin has appeared or vanished."""

from dataclasses import dataclass
from enum import Enum, auto

from hunch.database.base import Tx
from hunch.store import audit as stored
from hunch.store.core import servers
from hunch.store.economy import statements
from hunch.store.economy.ledger import Account, AccountKind

_NOT_ESCROW = (AccountKind.MINT, AccountKind.PLAYER)


class Check(Enum):
    SUM = auto()
    """The balances of a server's accounts add up to zero."""
    ENTRIES = auto()
    """An account's balance is what its entries add up to."""
    ESCROW = auto()
    """Escrow holds exactly the open stakes and purchases."""
    TWO_SIDES = auto()
    """A transfer is between two accounts."""


@dataclass(frozen=True, slots=True)
class Mismatch:
    guild: int
    check: Check
    account: Account | None
    found: int
    expected: int


async def auditable_servers(tx: Tx) -> list[int]:
    return await servers.everywhere(tx)


async def mismatches(tx: Tx) -> list[Mismatch]:
    books, owed = await statements.books(tx), await stored.owed_to_escrow(tx)
    held = {book.account: book.balance for book in books if book.account.kind not in _NOT_ESCROW}
    checks = [
        (Check.SUM, None, sum(book.balance for book in books), 0),
        *((Check.ENTRIES, book.account, book.balance, book.entries_total) for book in books),
        *((Check.ESCROW, key, held.get(key, 0), owed.get(key, 0)) for key in held | owed),
        *((Check.TWO_SIDES, None, stray, 0) for stray in await statements.stray_transfers(tx)),
    ]
    return [Mismatch(tx.guild, *check) for check in checks if check[2] != check[3]]
