"""One secret for a whole channel."""

from dataclasses import dataclass

from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Ending, Move, Pass
from hunch.services import care, coins, honours, leaderboards, notes
from hunch.services.backend import Caller
from hunch.services.modes.base import Mode
from hunch.services.notes import Note
from hunch.services.refusals import CannotLeaveRace, CoolingDown, RaceElsewhere, RoleRequired
from hunch.services.rewards import Reward
from hunch.store import deadlines, ledger
from hunch.store import games as stored
from hunch.store.database import Tx
from hunch.store.deadlines import Subject
from hunch.store.games import SavedGame
from hunch.store.ledger import MINT, Reason, wallet

REDRAW_SECONDS = 2
RESTART_SECONDS = 10
GUESSES_A_CLUE = 100
SMALLEST_RANGE_FOR_A_CLUE = 5


@dataclass(frozen=True)
class RaceChanged(Note, kind="RaceChanged"):
    game: int


class Race(Mode):
    name = "race"
    follows_its_player = False

    async def admit(self, tx: Tx, saved: SavedGame, caller: Caller, move: Move | None) -> None:
        if isinstance(move, Pass):
            raise CannotLeaveRace
        if saved.game.ending is not None:
            return
        if caller.place.channel != saved.channel:  # Its channel may be one that they cannot see.
            raise RaceElsewhere(saved.channel)
        await care.require_unbarred(tx, caller.player)
        role = saved.terms["required_role"]
        if role is not None and role not in caller.roles:
            raise RoleRequired(role)
        ready_at = await stored.last_move_at(tx, saved.id, caller.player) + saved.terms["cooldown"]
        if move is not None and tx.now < ready_at:
            raise CoolingDown(ready_at)

    async def moved(self, tx: Tx, saved: SavedGame, at: int) -> Clock:
        await redraw_soon(tx, saved.id)
        board = saved.game.board
        if saved.game.moves[-1] is Pass.CLUE:
            await deadlines.remove(tx, Subject.GAME, saved.id, Pass.CLUE)
            return next_clue(board, tx.now + saved.terms["clue_seconds"])
        crowded = len(board.guesses) % GUESSES_A_CLUE == 0
        return next_clue(board, tx.now) if crowded else Clock({})

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        terms, winner = saved.terms, saved.actor
        if terms["repeat"] and saved.game.ending is not Ending.STOPPED:
            again = tx.now + RESTART_SECONDS
            await deadlines.put(
                tx, Subject.RACE_AGAIN, saved.channel, str(saved.id), again, pauses=False
            )
        if not saved.game.board.won or winner is None:
            return Reward()
        if terms["winner_role"] is not None:
            await honours.award(tx, winner, terms["winner_role"], saved.channel)
        prize, note = terms["prize"], str(saved.id)
        if terms["repeat"]:
            paid = await coins.pay_prize(tx, winner, prize, Reason.RACE, saved.id, note)
        # The prize of a single race is a budget that an admin set, so it is paid whole.
        elif paid := min(prize, await coins.room(tx, winner)):
            await ledger.transfer(
                tx, saved.id, MINT, wallet(winner), paid, Reason.RACE, winner, note
            )
            await leaderboards.record_coins(tx, winner, paid)
        return Reward(coins=paid, capped=paid < prize)

    async def announce(self, tx: Tx, saved: SavedGame) -> bool:
        await deadlines.clear(tx, Subject.RACE_BOARD, saved.id)
        await notes.send(tx, saved.channel, RaceChanged(saved.id))
        await notes.send(tx, saved.channel, notes.GameEnded(saved.id))
        return True


def next_clue(board: Board, at: int) -> Clock:
    return Clock({Pass.CLUE: at} if board.span.size >= SMALLEST_RANGE_FOR_A_CLUE else {})


async def redraw_soon(tx: Tx, game_id: int) -> None:
    """However many guesses come meanwhile, they make one edit of the shared board."""
    if not await deadlines.of(tx, Subject.RACE_BOARD, game_id):
        due = tx.now + REDRAW_SECONDS
        await deadlines.put(tx, Subject.RACE_BOARD, game_id, "redraw", due, pauses=False)
