"""What a server has set the bot to do, for which it needs permissions."""

from dataclasses import dataclass
from enum import Enum, auto

from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.games.modes.race import RaceTerms
from hunch.store.core import servers
from hunch.store.economy import shop
from hunch.store.games import games
from hunch.store.tournaments import tournaments


class Posting(Enum):
    LOG = auto()
    RECAP = auto()
    TOURNAMENT = auto()


@dataclass(frozen=True, slots=True)
class NeededPermissions:
    posts: list[tuple[Posting, int]]
    """What is posted unasked, and in which channel."""
    grants: list[int]
    """The roles that are on sale, or are to be won."""
    mentions: list[tuple[int, int]]
    """Each role that a tournament calls, and the channel."""


async def of_server(tx: Tx, admin: Caller) -> NeededPermissions:
    settings = await servers.settings(tx)
    plans = [tournament.plan for tournament in await tournaments.live(tx)]
    posts = [
        (Posting.LOG, settings.log_channel),
        (Posting.RECAP, settings.recap_channel),
        *((Posting.TOURNAMENT, plan.channel) for plan in plans),
    ]
    grants = [
        *(listing.role for listing in await shop.listings(tx)),
        *(plan.champion_role for plan in plans),
        *(terms.winner_role for _, terms in await games.open_terms(tx, RaceTerms)),
    ]
    mentions = [(plan.remind_role, plan.channel) for plan in plans if plan.remind_role]
    return NeededPermissions(
        [(posting, channel) for posting, channel in dict.fromkeys(posts) if channel],
        [role for role in dict.fromkeys(grants) if role],
        list(dict.fromkeys(mentions)),
    )
