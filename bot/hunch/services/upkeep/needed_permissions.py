"""What a server has set the bot to do, for which it needs permissions."""

from dataclasses import dataclass
from enum import Enum, auto

from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.games import dealing
from hunch.services.games.race_terms import RaceTerms
from hunch.store.core import servers
from hunch.store.economy import shop
from hunch.store.games import games
from hunch.store.scores import profiles
from hunch.store.tournaments import tournaments


class Posting(Enum):
    LOG = auto()
    RECAP = auto()
    TOURNAMENT = auto()
    RACE = auto()
    LOBBY = auto()


class Purpose(Enum):
    TOURNAMENT_ENTRY = auto()
    TOURNAMENT_PRIZE = auto()
    TOURNAMENT_REMINDER = auto()
    RACE_ENTRY = auto()
    RACE_PRIZE = auto()
    SEASON_PRIZE = auto()


_PRIZES = (Purpose.TOURNAMENT_PRIZE, Purpose.RACE_PRIZE, Purpose.SEASON_PRIZE)


@dataclass(frozen=True, slots=True)
class RoleUse:
    role: int
    purpose: Purpose
    channel: int | None = None
    tournament: str = ""


@dataclass(frozen=True, slots=True)
class NeededPermissions:
    posts: list[tuple[Posting, int]]
    """What the bot posts by itself, and in which channel."""
    grants: list[int]
    """The roles that are on sale, are to be won, or will have to be taken back."""
    uses: list[RoleUse]
    """Each role that a tournament, a race or the last season names."""


async def of_server(tx: Tx, admin: Caller) -> NeededPermissions:
    settings = await servers.settings(tx)
    posts = [(Posting.LOG, settings.log_channel), (Posting.RECAP, settings.recap_channel)]
    posts.append((Posting.LOBBY, settings.lobby_channel))
    uses = [RoleUse(role, Purpose.SEASON_PRIZE) for role in await profiles.champion_roles(tx)]
    for plan in (tournament.plan for tournament in await tournaments.live(tx)):
        posts.append((Posting.TOURNAMENT, plan.channel))
        named = {
            Purpose.TOURNAMENT_ENTRY: plan.required_role,
            Purpose.TOURNAMENT_PRIZE: plan.champion_role,
            Purpose.TOURNAMENT_REMINDER: plan.remind_role,
        }
        uses += [RoleUse(role, why, plan.channel, plan.name) for why, role in named.items() if role]
    for game, terms in await games.open_terms(tx, RaceTerms):
        channel = (await dealing.load(tx, game)).channel
        posts.append((Posting.RACE, channel))
        named = {Purpose.RACE_ENTRY: terms.required_role, Purpose.RACE_PRIZE: terms.winner_role}
        uses += [RoleUse(role, why, channel) for why, role in named.items() if role]
    grants = [
        *(listing.role for listing in await shop.listings(tx)),
        *await shop.roles_bought_for_a_time(tx),
        *(use.role for use in uses if use.purpose in _PRIZES),
    ]
    return NeededPermissions(
        [(posting, channel) for posting, channel in dict.fromkeys(posts) if channel],
        list(dict.fromkeys(grants)),
        uses,
    )
