"""The stored values that services take and return, so that cogs need not import the store."""

from hunch.store.economy import Currency, Economy
from hunch.store.ledger import Reason
from hunch.store.shop import Listing, Purchase
from hunch.store.statements import Entry

__all__ = ["Currency", "Economy", "Entry", "Listing", "Purchase", "Reason"]
