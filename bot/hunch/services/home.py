"""The data for the home card: what a member is playing, and what they could do next."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services import streaks
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.duels import challenges
from hunch.services.duels.challenges import ReadyToStart
from hunch.services.economy import wallet
from hunch.services.economy.wallet import Balance
from hunch.services.games import moves, views
from hunch.services.games.modes.base import awaits_start
from hunch.services.games.modes.daily import is_done
from hunch.services.games.modes.duel import DuelTerms
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.views import GameView, InPlay
from hunch.services.learn import lessons
from hunch.services.learn.lessons import Lesson
from hunch.services.races import racing
from hunch.services.streaks import DaysPlayed
from hunch.services.tournaments import entering, standings
from hunch.services.tournaments.standings import Summary
from hunch.services.traps import trying
from hunch.services.traps.trying import TrapView
from hunch.store import parties
from hunch.store.core import members, servers
from hunch.store.economy import limits
from hunch.store.economy import settings as economy_settings
from hunch.store.games import games
from hunch.store.parties import Party
from hunch.store.tournaments import entrants, tournaments

MAX_GAMES = 25
"""A Discord menu holds at most this many options."""
MAX_TOURNAMENTS = 2


@dataclass(frozen=True, slots=True)
class HomeView:
    games: list[InPlay]
    """The open games, most recently played first.

    A tournament's game is in `tournaments` instead.
    """
    race: int | None
    """The race in this channel, if there is one."""
    lobby: int | None
    """The lobby's channel, unless that is this channel."""
    tournaments: list[tuple[Summary, bool]]
    """Each tournament, with whether the member is in it. Those that they are in come first."""
    party: Party | None
    """The member's own party, or else one that is gathering in this channel."""
    trap: TrapView | None
    daily_done: bool
    played: DaysPlayed
    balance: Balance | None
    """It is None in a place that has no coins."""
    next_lesson: Lesson | None


async def home(tx: Tx, caller: Caller) -> HomeView:
    player, here = caller.player, caller.location.channel
    last = await members.last_game(tx, player)
    mine = sorted(await games.open_for(tx, player), key=lambda game: game.id != last)
    shown = [await views.view_by_id(tx, game.id) for game in mine[:MAX_GAMES]]
    lobby = (await servers.settings(tx)).lobby_channel
    to_join = [p for p in await parties.live(tx) if p.channel == here and not p.games]
    return HomeView(
        [
            view
            for view in shown
            if isinstance(view, InPlay) and not isinstance(view.heading.terms, TournamentTerms)
        ],
        await racing.running_in(tx, here),
        lobby if lobby != here else None,
        await _tournaments(tx, player),
        await parties.of(tx, player) or next(iter(to_join), None),
        next(iter(await trying.untried_here(tx, caller)), None),
        await is_done(tx, player, await calendar.today(tx)),
        await streaks.days_played(tx, player),
        await wallet.balance(tx, caller) if caller.place.has_coins else None,
        lessons.next_after(await lessons.finished(tx, caller)),
    )


async def continue_game(tx: Tx, caller: Caller, game_id: int) -> GameView | ReadyToStart:
    """Show a game's board, unless that would start the clock of a duel's round."""
    saved = await moves.own_game(tx, caller, game_id)
    if isinstance(saved.terms, DuelTerms) and not saved.game.ending and awaits_start(saved.terms):
        return await challenges.ready_to_start(tx, caller, saved.terms.duel)
    return await moves.show(tx, caller, game_id)


async def takes_stakes(tx: Tx, caller: Caller) -> bool:
    return (await economy_settings.get(tx)).stakes


async def needs_limits(tx: Tx, caller: Caller) -> bool:
    """Return whether limits matter to the member: stakes are on, or they have set some."""
    own = await limits.get(tx, caller.player)
    has_limits = own.loss_limit is not None or own.shut_out_until is not None
    return has_limits or await takes_stakes(tx, caller)


async def _tournaments(tx: Tx, player: int) -> list[tuple[Summary, bool]]:
    found = []
    for tournament in await tournaments.live(tx):
        seat = await entrants.of(tx, tournament.id, player)
        if seat.exit is None if seat else entering.admits(tournament):
            found.append((seat is None, tournament.plan.start, tournament.id))
    return [
        (await standings.summary(tx, number), not outside)
        for outside, _, number in sorted(found)[:MAX_TOURNAMENTS]
    ]
