"""One side's game in a round of a duel."""

from dataclasses import replace

from hunch.engine.clock import Clock
from hunch.engine.game import Pass
from hunch.services import games
from hunch.services.modes.base import Mode
from hunch.services.rewards import Reward
from hunch.store import deadlines
from hunch.store import games as stored
from hunch.store.database import Tx
from hunch.store.deadlines import Subject
from hunch.store.games import SavedGame

WALK_AWAY_SECONDS = 600


class DuelGame(Mode):
    name = "duel"
    follows_its_player = False

    async def opened(self, tx: Tx, saved: SavedGame) -> SavedGame:
        """A side's time starts when it first sees its board, not when the other accepted."""
        if "opened_at" not in saved.terms:
            saved = replace(saved, terms=saved.terms | {"opened_at": tx.now})
            await stored.save_terms(tx, saved)
            await games.set_clock(
                tx, saved.id, _attended(Clock.start(saved.game.rules, tx.now), tx.now)
            )
        return saved

    async def moved(self, tx: Tx, saved: SavedGame, at: int) -> Clock:
        clock = Clock.for_attempt(saved.game.rules, at)
        return clock if saved.game.moves[-1] is Pass.TIMEOUT else _attended(clock, at)

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        await deadlines.put(tx, Subject.DUEL, saved.terms["duel"], "judge", tx.now, pauses=False)
        return Reward()

    async def announce(self, tx: Tx, saved: SavedGame) -> None:
        """The duel's own card gives the result, once both sides have finished."""


def _attended(clock: Clock, now: int) -> Clock:
    return Clock({**clock.due, Pass.EXPIRE: now + WALK_AWAY_SECONDS})
