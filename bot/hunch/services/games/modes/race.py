"""In a race, a whole channel looks for one secret. `services/races` starts and stops it."""

from collections import Counter
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Ending, Move, Pass
from hunch.services.core import posts
from hunch.services.core.backend import Caller
from hunch.services.core.refusals import Refusal
from hunch.services.economy import limits
from hunch.services.games import giveaway_places, race_results, results
from hunch.services.games.giveaway_places import WinnersPost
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
CHECK_SECONDS = (20, 60)
"""The bot checks whether chat has buried the board this many seconds after the latest guess."""
GUESSES_PER_CLUE = 100
SMALLEST_RANGE_FOR_A_CLUE = 5


@dataclass(frozen=True, slots=True)
class RaceResult:
    racers: list[Racer]
    next_race_at: int | None


@dataclass(frozen=True, slots=True)
class GuessesMade:
    """How many guesses each player has made, in an open race that limits them."""

    by_player: Counter[int | None]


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
        # The race may be in a channel hidden from them.
        if caller.location.channel != saved.channel:
            raise RaceElsewhere(saved.channel)
        await limits.require_unbarred(tx, caller.player)
        role = saved.terms.entry_role
        if role is not None and role not in caller.roles:
            raise RoleRequired(role)
        if move is not None:
            await _require_ready(tx, saved, caller.player)

    async def moved(self, tx: Tx, saved: SavedGame[RaceTerms], at: int) -> Clock:
        board, terms = saved.game.board, saved.terms
        if saved.game.moves[-1] is Pass.CLUE:
            await deadlines.remove(tx, Subject.GAME, saved.id, Pass.CLUE)
            return next_clue(board, terms, tx.now + terms.clue_seconds)
        for seconds in CHECK_SECONDS if terms.hints else ():
            due = tx.now + seconds
            await deadlines.put(
                tx, Subject.RACE_CHECK, saved.channel, str(seconds), due, pauses=False
            )
        if terms.waits and len(board.guesses) == 1:
            return next_clue(board, terms, tx.now + terms.clue_seconds)
        crowded = terms.crowd_clues and len(board.guesses) % GUESSES_PER_CLUE == 0
        return next_clue(board, terms, tx.now) if crowded else Clock({})

    async def contest(self, tx: Tx, saved: SavedGame[RaceTerms]) -> RaceResult | GuessesMade | None:
        if saved.game.ending is None:
            return GuessesMade(Counter(saved.movers)) if saved.terms.guesses else None
        waiting = await deadlines.of(tx, Subject.RACE_AGAIN, saved.channel)
        return RaceResult(await racers.of(tx, saved.id), waiting.get(str(saved.id)))

    async def settle(self, tx: Tx, saved: SavedGame[RaceTerms]) -> Reward:
        await deadlines.clear(tx, Subject.RACE_CHECK, saved.channel)
        if saved.terms.starts_at:
            await deadlines.clear(tx, Subject.RACE_START, saved.id)
        if saved.game.ending is Ending.STOPPED:
            return Reward()
        if saved.terms.is_giveaway:
            await giveaway_places.fill(tx, saved, range(1, saved.terms.places + 1))
            return Reward()
        if saved.terms.repeat:
            again = tx.now + RESTART_SECONDS
            await deadlines.put(
                tx, Subject.RACE_AGAIN, saved.channel, str(saved.id), again, pauses=False
            )
        return await race_results.settle(tx, saved)

    async def announce(self, tx: Tx, saved: SavedGame[RaceTerms]) -> None:
        ran_its_course = saved.game.ending is not Ending.STOPPED
        if saved.terms.is_giveaway and ran_its_course:
            await posts.show(tx, saved.channel, WinnersPost(saved.id))
        # A race that nobody played is not announced if the next one takes over its board.
        elif saved.game.board.guesses or not (saved.terms.repeat and ran_its_course):
            await results.announce(tx, saved, an_event=not saved.terms.repeat)


async def _require_ready(tx: Tx, saved: SavedGame[RaceTerms], player: int) -> None:
    terms = saved.terms
    if terms.starts_at:
        raise NotStarted(terms.starts_at)
    if terms.guesses and saved.movers.count(player) >= terms.guesses:
        raise OutOfGuesses(terms.guesses)
    if terms.guesses and (Hold.GUESSED, saved.id) in await holds.of(tx, player):
        raise GuessedBeforeDeleting
    if tx.now < (ready := await ready_at(tx, saved.id, terms, player)):
        raise CoolingDown(ready)


async def ready_at(tx: Tx, game_id: int, terms: RaceTerms, player: int) -> int:
    """Return the time from which the player may guess again."""
    if last := await stored.last_move_at(tx, game_id, player):
        return last + terms.cooldown
    return (await holds.of(tx, player)).get((Hold.COOLDOWN, game_id)) or 0


def next_clue(board: Board, terms: RaceTerms, at: int) -> Clock:
    """Schedule a clue for `at`, unless the race has none or too few numbers are left."""
    is_due = board.rules.has_clues and board.span.size >= SMALLEST_RANGE_FOR_A_CLUE
    return Clock({Pass.CLUE: at} if is_due and terms.clue_seconds else {})


class CannotLeaveRace(Refusal):
    pass


@dataclass
class CoolingDown(Refusal):
    until: int


@dataclass
class NotStarted(Refusal):
    starts_at: int


@dataclass
class OutOfGuesses(Refusal):
    limit: int


class GuessedBeforeDeleting(Refusal):
    """The player guessed in a race that limits guesses, and then deleted their data.

    Their guesses can no longer be counted, so they get no more.
    """


@dataclass
class RaceElsewhere(Refusal):
    channel: int
