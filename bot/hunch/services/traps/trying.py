"""Trying a trap, and closing it."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Pass
from hunch.services.core import posts
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.core.posts import Post
from hunch.services.economy import limits
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.trap import TrapTerms, TryTerms
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.views import GameView
from hunch.services.traps.refusals import OwnTrap, TrapClosed, TriedAlready
from hunch.solver.modes.traps import solved
from hunch.store import traps
from hunch.store.core import deadlines, holds, members
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.games import games as stored
from hunch.store.traps import Score


@dataclass(frozen=True)
class TrapPost(Post, kind="trap"):
    trap: int

    async def not_shared(self, tx: Tx) -> None:
        if not await posts.has_message(tx, self):
            await moves.end_if_open(tx, [self.trap], Pass.STOP)


@dataclass(frozen=True, slots=True)
class TrapView:
    game: GameView
    score: Score
    setter: str
    solver_found_it: bool
    """Its number of attempts is kept back, since that would narrow the secret down."""


async def view(tx: Tx, trap: int) -> TrapView:
    score, saved = await _score(tx, trap), await dealing.load(tx, trap)
    setter = (await members.get(tx, score.setter)).name
    return TrapView(await views.view(tx, saved), score, setter, solved(saved.game).board.won)


async def open_traps(tx: Tx) -> dict[int, Score]:
    return {trap: await _score(tx, trap) for trap, _ in await stored.open_terms(tx, TrapTerms)}


async def untried_here(tx: Tx, caller: Caller) -> list[TrapView]:
    found = []
    for trap, score in sorted((await open_traps(tx)).items()):
        saved = await dealing.load(tx, trap)
        for_them = saved.channel == caller.location.channel and score.setter != caller.player
        if for_them and not await stored.played_on(tx, caller.player, saved):
            found.append(await view(tx, trap))
    return found


async def enter(tx: Tx, caller: Caller, trap: int) -> GameView:
    """Begin the caller's one try, or show it again."""
    score, saved = await _score(tx, trap), await dealing.load(tx, trap)
    if own := await stored.played_on(tx, caller.player, saved):
        return await moves.show(tx, caller, own)
    if saved.game.ending is not None:
        raise TrapClosed(trap)
    if score.setter == caller.player:
        raise OwnTrap
    if (Hold.TRIED, trap) in await holds.of(tx, caller.player):
        raise TriedAlready
    await limits.require_unbarred(tx, caller.player)
    rules, seed, terms = saved.game.rules, saved.game.draws.seed, TryTerms(trap=trap)
    clock = Clock.start(rules, tx.now)
    (dealt,) = await dealing.deal_to(tx, [caller.player], saved.channel, rules, terms, clock, seed)
    return await moves.show(tx, caller, dealt.id)


async def stop_tries(tx: Tx, trap: int) -> None:
    """Stop the tries that are under way at a trap that has closed. They count for neither side."""
    saved = await dealing.load(tx, trap)
    await moves.end_if_open(tx, await stored.open_on(tx, saved.commitment), Pass.STOP)
    await deadlines.clear(tx, Subject.TRAP, trap)


async def player_gone(tx: Tx, player: int) -> None:
    """Close the player's trap.

    They get no second try at other traps, whose lies they may have seen.
    """
    for trap, score in (await open_traps(tx)).items():
        if score.setter == player:
            await moves.impose(tx, trap, Pass.STOP)
        elif await stored.played_on(tx, player, await dealing.load(tx, trap)):
            await holds.put(tx, player, Hold.TRIED, trap, tx.now + 2 * DAY)
    await traps.forget_player(tx, player)


async def close_channel(tx: Tx, channel: int) -> None:
    for trap in await open_traps(tx):
        if await stored.channel_of(tx, trap) == channel:
            await moves.impose(tx, trap, Pass.STOP)


async def _score(tx: Tx, trap: int) -> Score:
    if (score := await traps.score(tx, trap)) is None:
        raise NoSuchGame(trap)
    return score
