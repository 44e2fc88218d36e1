"""In a race, a whole channel looks for one secret. `services/races` starts and stops it."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Ending, Move, Pass
from hunch.services.core.backend import Caller
from hunch.services.core.refusals import Refusal
from hunch.services.economy import limits, wallet
from hunch.services.games import results, rewards
from hunch.services.games.modes.base import Audience, Mode
from hunch.services.games.refusals import RoleRequired
from hunch.services.scores import leaderboards
from hunch.services.scores import roles as won_roles
from hunch.store.core import deadlines, holds, unranked
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms

RESTART_SECONDS = 10
GUESSES_PER_CLUE = 100
SMALLEST_RANGE_FOR_A_CLUE = 5


@dataclass(frozen=True)
class Options:
    low: int | None = None
    high: int | None = None
    hints: bool = True
    prize: int = 0
    winner_role: int | None = None
    required_role: int | None = None
    minutes: int | None = None
    cooldown: int = 5
    clue_minutes: int | None = None
    repeat: bool = False
    style: str = ""
    """It names the server's style if the set-up panel started the race."""


@dataclass(frozen=True, kw_only=True)
class RaceTerms(Terms, Options, mode="race"):
    seconds: int
    clue_seconds: int
    required_role_deleted: bool = False

    @property
    def waits(self) -> bool:
        """Return whether clues wait for the first guess, so that an idle race stays unsolved."""
        return bool(self.style)

    @property
    def entry_role(self) -> int | None:
        """Return the role that players need, or None if there is none or it has been deleted."""
        return None if self.required_role_deleted else self.required_role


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

    async def settle(self, tx: Tx, saved: SavedGame[RaceTerms]) -> Reward:
        terms, winner = saved.terms, saved.last_mover
        if terms.repeat and saved.game.ending is not Ending.STOPPED:
            again = tx.now + RESTART_SECONDS
            await deadlines.put(
                tx, Subject.RACE_AGAIN, saved.channel, str(saved.id), again, pauses=False
            )
        if not saved.game.board.won or winner is None:
            return Reward()
        if await unranked.has(tx, winner):
            return Reward(unranked=True)
        if terms.winner_role is not None:
            await won_roles.award(tx, winner, terms.winner_role, saved.channel)
        prize, note = terms.prize, str(saved.id)
        if terms.repeat:
            paid = await wallet.pay_prize(tx, winner, prize, Reason.RACE, saved.id, note)
        # The prize of a single race is a budget that an admin set, so it is paid whole.
        elif paid := min(prize, await wallet.room(tx, winner)):
            await ledger.transfer(
                tx, saved.id, MINT, wallet_of(winner), paid, Reason.RACE, winner, note
            )
            await leaderboards.record_coins(tx, winner, paid)
        return await rewards.for_prize(tx, winner, prize, paid)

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
