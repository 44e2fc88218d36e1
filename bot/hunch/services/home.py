"""All that a member has on, and could do next."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services import streaks
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.economy import wallet
from hunch.services.economy.wallet import Balance
from hunch.services.games import views, which_game
from hunch.services.games.modes.tournament import TournamentMode
from hunch.services.games.views import InPlay
from hunch.services.learn import lessons
from hunch.services.learn.lessons import Lesson
from hunch.services.streaks import DaysPlayed
from hunch.services.tournaments import entering, standings
from hunch.services.tournaments.standings import Summary
from hunch.services.traps import trying
from hunch.services.traps.trying import TrapView
from hunch.store import parties
from hunch.store.core import allowances, servers
from hunch.store.core.allowances import Allowance
from hunch.store.economy import settings as economy_settings
from hunch.store.games import games
from hunch.store.parties import Party
from hunch.store.tournaments import entrants, tournaments

MOST_GAMES = 2
MOST_TOURNAMENTS = 2


@dataclass(frozen=True, slots=True)
class HomeView:
    games: list[InPlay]
    race: int | None
    """In this channel."""
    lobby: int | None
    """Its channel, if that is another."""
    tournaments: list[tuple[Summary, bool]]
    """Each with whether the member is in it. Theirs come first."""
    party: Party | None
    """Their own, or else one in this channel that is gathering."""
    trap: TrapView | None
    daily_done: bool
    played: DaysPlayed
    balance: Balance
    next_lesson: Lesson | None


async def home(tx: Tx, caller: Caller) -> HomeView:
    player, here = caller.player, caller.place.channel
    mine = [g for g in await which_game.by_last_shown(tx, player) if g.mode != TournamentMode.name]
    shown = [await views.view_by_id(tx, game.id) for game in mine[:MOST_GAMES]]
    lobby = (await servers.settings(tx)).lobby_channel
    to_join = [p for p in await parties.live(tx) if p.channel == here and not p.games]
    return HomeView(
        [view for view in shown if isinstance(view, InPlay)],
        await games.shared_in(tx, here),
        lobby if lobby != here else None,
        await _tournaments(tx, player),
        await parties.of(tx, player) or next(iter(to_join), None),
        next(iter(await trying.untried_here(tx, caller)), None),
        bool(await allowances.get(tx, player, Allowance.DAILY, await calendar.today(tx))),
        await streaks.days_played(tx, player),
        await wallet.balance(tx, caller),
        lessons.next_after(await lessons.finished(tx, caller)),
    )


async def takes_stakes(tx: Tx, caller: Caller) -> bool:
    return (await economy_settings.get(tx)).stakes


async def _tournaments(tx: Tx, player: int) -> list[tuple[Summary, bool]]:
    found = []
    for tournament in await tournaments.live(tx):
        seat = await entrants.of(tx, tournament.id, player)
        if seat.exit is None if seat else entering.admits(tournament):
            found.append((seat is None, tournament.plan.start, tournament.id))
    return [
        (await standings.summary(tx, number), not outside)
        for outside, _, number in sorted(found)[:MOST_TOURNAMENTS]
    ]
