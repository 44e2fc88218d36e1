"""One member sets a trap, and each try at it is a game on the trap's seed.

A trap is stored as a game that nobody plays. It stays open for a day, which keeps the tries on its
seed sealed.
"""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.services.games.modes.base import Audience, Mode
from hunch.store import traps
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import M, Terms


@dataclass(frozen=True, kw_only=True)
class TrapTerms(Terms, mode="trap"):
    pass


@dataclass(frozen=True, kw_only=True)
class TryTerms(Terms, mode="trap_try"):
    trap: int


class _OnATrapsSeed(Mode[M]):
    audience = Audience.PRIVATE
    follows_its_player = False

    async def is_sealed(self, tx: Tx, saved: SavedGame[M]) -> bool:
        return bool(await stored.open_on(tx, saved.commitment))

    async def announce(self, tx: Tx, saved: SavedGame[M]) -> None:
        """Post nothing, since the trap's own card shows the results."""


class TrapMode(_OnATrapsSeed[TrapTerms]):
    name = TrapTerms.mode

    async def settle(self, tx: Tx, saved: SavedGame[TrapTerms]) -> Reward:
        await deadlines.put(tx, Subject.TRAP, saved.id, "close", tx.now, pauses=False)
        return Reward()


class TryMode(_OnATrapsSeed[TryTerms]):
    name = TryTerms.mode
    shows_all_to_its_player = True
    shows_all_to_a_quitter = False

    async def settle(self, tx: Tx, saved: SavedGame[TryTerms]) -> Reward:
        if saved.game.board.guesses and saved.game.ending is not Ending.STOPPED:
            await traps.count_try(tx, saved.terms.trap, fooled=not saved.game.board.won)
        return Reward()
