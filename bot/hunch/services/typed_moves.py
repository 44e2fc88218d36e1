"""A move that is typed with no game named, among all that a member may have on."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.game import Pass
from hunch.services.core.backend import Caller
from hunch.services.games import moves, views, which_game
from hunch.services.games.modes import MODES
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.refusals import NoOpenGame
from hunch.services.games.views import GameView, InPlay
from hunch.services.games.which_game import LATE_SECONDS
from hunch.services.tournaments import entering
from hunch.store.core import members
from hunch.store.games import games as stored
from hunch.store.games.games import OpenGame


@dataclass(frozen=True, slots=True)
class Typed:
    view: GameView
    race: int | None = None
    """The channel's race, if the move went elsewhere."""
    round_of: int | None = None
    """A tournament whose round waits for the player, if the move went elsewhere."""


@dataclass(frozen=True, slots=True)
class Unsure:
    """What giving up would cost cannot be had again, and another game may have been meant."""

    games: list[GameView]


async def guess(tx: Tx, caller: Caller, number: int) -> Typed:
    seen = await members.boards_seen(tx, caller.player)
    if seen and await stored.is_all_that_is_on(tx, caller.player, caller.place.channel, seen[0]):
        return Typed(await moves.make(tx, caller, number, seen[0]))
    try:
        game_id = await which_game.at_a_table(tx, caller) or await which_game.meant(
            tx, caller, number
        )
    except NoOpenGame:
        game_id = (await _waiting_round(tx, caller)).heading.id
    view = await moves.make(tx, caller, number, game_id)
    race = None if view.heading.shared else await stored.shared_in(tx, caller.place.channel)
    terms = view.heading.terms
    own = (
        terms.tournament
        if isinstance(view, InPlay) and isinstance(terms, TournamentTerms)
        else None
    )
    return Typed(view, race, await entering.unopened_round(tx, caller.player, other_than=own))


async def give_up(tx: Tx, caller: Caller) -> GameView | Unsure:
    """A round that has not been opened is shown, and not given up unseen."""
    mine = await which_game.by_last_shown(tx, caller.player)
    if table := await which_game.at_a_table(tx, caller):
        if len(mine) > 1 and any(game.id == table for game in mine):
            return await _unsure(tx, mine)
        return await moves.make(tx, caller, Pass.GIVE_UP, table)
    if not mine and await entering.unopened_round(tx, caller.player):
        return await _waiting_round(tx, caller)
    if mine and not MODES[mine[0].mode].can_be_replayed:
        seen = await members.boards_seen(tx, caller.player)
        # A second /giveup, or a late one, was meant for the game that has just ended.
        just_lost = seen and await stored.ended_by_a_pass(tx, seen[0], tx.now - LATE_SECONDS)
        if len(mine) > 1 or just_lost:
            return await _unsure(tx, mine)
    return await moves.make(tx, caller, Pass.GIVE_UP)


async def _unsure(tx: Tx, mine: list[OpenGame]) -> Unsure:
    return Unsure([await views.view_by_id(tx, game.id) for game in mine])


async def _waiting_round(tx: Tx, caller: Caller) -> InPlay:
    tournament = await entering.unopened_round(tx, caller.player)
    if tournament and isinstance(view := await entering.play(tx, caller, tournament), InPlay):
        return view
    raise NoOpenGame
