"""The stored values that services take and return, so that cogs need not import the store."""

from hunch.store.duels import NOBODY, THE_BOT, Round, Stage
from hunch.store.economy import Currency, Economy
from hunch.store.entrants import Exit
from hunch.store.guilds import ServerSettings
from hunch.store.ledger import Reason
from hunch.store.scores import Standing
from hunch.store.shop import Listing, Purchase
from hunch.store.statements import Entry
from hunch.store.tournaments import WAITING, Format, Phase, Tournament

__all__ = [
    "NOBODY",
    "THE_BOT",
    "WAITING",
    "Currency",
    "Economy",
    "Entry",
    "Exit",
    "Format",
    "Listing",
    "Phase",
    "Purchase",
    "Reason",
    "Round",
    "ServerSettings",
    "Stage",
    "Standing",
    "Tournament",
]
