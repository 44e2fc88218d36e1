"""In a race, a whole channel looks for one secret. `services/races` starts and stops it."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Ending, Move, Pass
from hunch.services.core.backend import Caller
from hunch.services.core.refusals import Refusal
from hunch.services.economy import limits
from hunch.services.games import race_results, results
from hunch.services.games.modes.base import Audience, Mode
from hunch.services.games.race_terms import RaceTerms
from hunch.services.games.refusals import RoleRequired
from hunch.store.core import deadlines, holds
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.games import games as stored
from hunch.store.games import racers
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.racers import Racer

RESTART_SECONDS = 10
GUESSES_PER_CLUE = 100
SMALLEST_RANGE_FOR_A_CLUE = 5


@dataclass(frozen=True, slots=True)
class RaceResult:
    racers: list[Racer]
    next_race_at: int | None


class RaceMode(Mode[RaceTerms]):
    name = RaceTerms.mode
    audience = Audience.SHARED
    follows_its_player = False

    async def admit(
        self, tx: Tx, saved: SavedGame[RaceTerms], caller: Caller, move: Move | None
    ) -> None:
        if isinstance(move, Pass):
            raise CannotLeaveRace
        if saved.game.ending is not None:
            return
        if caller.place.channel != saved.channel:  # The race may be in a channel hidden from them.
            raise RaceElsewhere(saved.channel)
        await limits.require_unbarred(tx, caller.player)
        role = saved.terms.entry_role
        if role is not None and role not in caller.roles:
            raise RoleRequired(role)
        if move is not None and tx.now < (
            ready := await ready_at(tx, saved.id, saved.terms, caller.player)
        ):
            raise CoolingDown(ready)

    async def moved(self, tx: Tx, saved: SavedGame[RaceTerms], at: int) -> Clock:
        board = saved.game.board
        if saved.game.moves[-1] is Pass.CLUE:
            await deadlines.remove(tx, Subject.GAME, saved.id, Pass.CLUE)
            return next_clue(board, tx.now + saved.terms.clue_seconds)
        if saved.terms.waits and len(board.guesses) == 1:
            return next_clue(board, tx.now + saved.terms.clue_seconds)
        crowded = len(board.guesses) % GUESSES_PER_CLUE == 0
        return next_clue(board, tx.now) if crowded else Clock({})

    async def contest(self, tx: Tx, saved: SavedGame[RaceTerms]) -> RaceResult | None:
        if saved.game.ending is None:
            return None
        waiting = await deadlines.of(tx, Subject.RACE_AGAIN, saved.channel)
        return RaceResult(await racers.of(tx, saved.id), waiting.get(str(saved.id)))

    async def settle(self, tx: Tx, saved: SavedGame[RaceTerms]) -> Reward:
        if saved.game.ending is Ending.STOPPED:
            return Reward()
        if saved.terms.repeat:
            again = tx.now + RESTART_SECONDS
            await deadlines.put(
                tx, Subject.RACE_AGAIN, saved.channel, str(saved.id), again, pauses=False
            )
        return await race_results.settle(tx, saved)

    async def announce(self, tx: Tx, saved: SavedGame[RaceTerms]) -> None:
        goes_on = saved.terms.repeat and saved.game.ending is not Ending.STOPPED
        if saved.game.board.guesses or not goes_on:  # Otherwise the next race takes its board.
            await results.announce(tx, saved, an_event=not saved.terms.repeat)


async def ready_at(tx: Tx, game_id: int, terms: RaceTerms, player: int) -> int:
    """Return the time from which the player may guess again."""
    if last := await stored.last_move_at(tx, game_id, player):
        return last + terms.cooldown
    return (await holds.of(tx, player)).get((Hold.COOLDOWN, game_id)) or 0


def next_clue(board: Board, at: int) -> Clock:
    """Schedule a clue for `at`, unless the race has none or too few numbers are left."""
    is_due = board.rules.has_clues and board.span.size >= SMALLEST_RANGE_FOR_A_CLUE
    return Clock({Pass.CLUE: at} if is_due else {})


class CannotLeaveRace(Refusal):
    pass


@dataclass
class CoolingDown(Refusal):
    until: int


@dataclass
class RaceElsewhere(Refusal):
    channel: int
