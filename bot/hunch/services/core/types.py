"""The stored values that services take and return, so that cogs need not import the store."""

from hunch.store.core.looks import Look, Style, Title
from hunch.store.core.places import Place
from hunch.store.core.servers import Results, ServerSettings
from hunch.store.core.streaks import DayCounted
from hunch.store.duels import NOBODY, THE_BOT, Round, Stage
from hunch.store.economy.ledger import Reason
from hunch.store.economy.settings import Currency, Economy
from hunch.store.economy.shop import Listing, Purchase
from hunch.store.economy.statements import Entry
from hunch.store.games.games import Reward
from hunch.store.games.racers import Racer
from hunch.store.games.terms import RESTORED, M, Terms
from hunch.store.parties import COMPUTER, Party, PartyKind, PartyStage
from hunch.store.scores.leaderboards import Standing
from hunch.store.tournaments.entrants import Entrant, Exit
from hunch.store.tournaments.tournaments import (
    LIVE,
    RUNNING,
    WAITING,
    Format,
    Phase,
    Team,
    Tournament,
)

__all__ = [
    "COMPUTER",
    "LIVE",
    "NOBODY",
    "RESTORED",
    "RUNNING",
    "THE_BOT",
    "WAITING",
    "Currency",
    "DayCounted",
    "Economy",
    "Entrant",
    "Entry",
    "Exit",
    "Format",
    "Listing",
    "Look",
    "M",
    "Party",
    "PartyKind",
    "PartyStage",
    "Phase",
    "Place",
    "Purchase",
    "Racer",
    "Reason",
    "Results",
    "Reward",
    "Round",
    "ServerSettings",
    "Stage",
    "Standing",
    "Style",
    "Team",
    "Terms",
    "Title",
    "Tournament",
]
