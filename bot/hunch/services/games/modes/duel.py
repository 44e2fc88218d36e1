"""In each round of a duel, each side plays a private game on the same seed."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Pass
from hunch.services.games.modes.base import Audience, StartsWhenOpened
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import OpeningTerms

WALK_AWAY_SECONDS = 600


@dataclass(frozen=True, kw_only=True)
class DuelTerms(OpeningTerms, mode="duel"):
    duel: int
    round: int
    best_of: int


class DuelMode(StartsWhenOpened[DuelTerms]):
    name = DuelTerms.mode
    audience = Audience.PRIVATE
    follows_its_player = False

    async def first_clock(self, tx: Tx, saved: SavedGame[DuelTerms]) -> Clock:
        return _with_expiry(Clock.start(saved.game.rules, tx.now), tx.now)

    async def moved(self, tx: Tx, saved: SavedGame[DuelTerms], at: int) -> Clock:
        clock = Clock.for_attempt(saved.game.rules, at)
        return clock if saved.game.moves[-1] is Pass.TIMEOUT else _with_expiry(clock, at)

    async def settle(self, tx: Tx, saved: SavedGame[DuelTerms]) -> Reward:
        await deadlines.put(tx, Subject.DUEL, saved.terms.duel, "judge", tx.now, pauses=False)
        return Reward()

    async def announce(self, tx: Tx, saved: SavedGame[DuelTerms]) -> None:
        """Post nothing, since the duel's own card shows the end."""


def _with_expiry(clock: Clock, now: int) -> Clock:
    return Clock({**clock.due, Pass.EXPIRE: now + WALK_AWAY_SECONDS})
