"""The bot finds a player's number, though the player may lie. No coins are involved."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.board import Hint
from hunch.engine.rules import check_range
from hunch.engine.span import Span
from hunch.services import insights
from hunch.services.coach.refusals import ReverseOver
from hunch.services.core.backend import Caller
from hunch.services.servers import play_channels
from hunch.solver.modes import reverse as solver
from hunch.store import reverse as stored
from hunch.store.core import servers
from hunch.store.reverse import ReverseGame

__all__ = ["MAX_LIES", "Found", "Impossible", "ReverseGame", "answer", "start"]

MAX_LIES = 3
PRIOR_NUMBERS = 200


@dataclass(frozen=True, slots=True)
class Found:
    game: ReverseGame
    lies: tuple[int, ...]
    """The indexes of the answers that were lies."""


@dataclass(frozen=True, slots=True)
class Impossible:
    game: ReverseGame
    closest: int | None
    """A number that fits the answers best, unless every number was guessed and denied."""
    lies: tuple[int, ...]


async def start(tx: Tx, caller: Caller, span: Span, max_lies: int) -> ReverseGame | Impossible:
    check_range(span.low, span.high)
    await play_channels.require_allowed(tx, caller.location)
    game = ReverseGame(await servers.next_number(tx, "reverse"), span, max_lies, (), span.low)
    return await _ask(tx, caller, game)


async def answer(
    tx: Tx, caller: Caller, game_id: int, turn: int, hint: Hint
) -> ReverseGame | Found | Impossible:
    game = await stored.load(tx, caller.player)
    if game is None or game.id != game_id:
        raise ReverseOver
    if turn != len(game.answers):  # A double tap must not answer the next guess too.
        return game
    await insights.count(tx, caller.player, insights.REVERSE, begins_game=turn == 0)
    if hint is not Hint.CORRECT:
        return await _ask(tx, caller, replace(game, answers=(*game.answers, (game.guess, hint))))
    await stored.remove(tx, caller.player)
    await stored.count_pick(tx, game.span, game.guess)
    return Found(game, solver.lies(game.answers, game.guess))


async def _ask(tx: Tx, caller: Caller, game: ReverseGame) -> ReverseGame | Impossible:
    prior = await stored.picks(tx, game.span, PRIOR_NUMBERS)
    guess = solver.next_guess(game.span, game.max_lies, game.answers, prior)
    if guess is not None:
        game = replace(game, guess=guess)
        await stored.save(tx, caller.player, game)
        return game
    await stored.remove(tx, caller.player)
    closest = solver.closest_fit(game.span, game.answers)
    return Impossible(game, closest, () if closest is None else solver.lies(game.answers, closest))
