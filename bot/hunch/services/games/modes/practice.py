"""Lessons, retries and practice boards pay no coins and no points."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.services.games.modes.base import Audience, Mode
from hunch.store import learn
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms


@dataclass(frozen=True, kw_only=True)
class PracticeTerms(Terms, mode="practice"):
    lesson: int | None = None
    """Lessons are numbered from 1."""
    retry_of: int | None = None
    given: int = 0
    """The board began with this many rows."""
    same_number: bool = False
    """A retry keeps the original secret if no other seed was found that fits its rows."""
    payouts: tuple[int, ...] = ()
    """A pretend stake pays these amounts for a win on each attempt."""
    returned: float = 0
    """A pretend stake returns this much on average to the best play."""

    @property
    def moves_given(self) -> int:
        return self.given


class PracticeMode(Mode[PracticeTerms]):
    name = PracticeTerms.mode
    audience = Audience.PRIVATE

    async def settle(self, tx: Tx, saved: SavedGame[PracticeTerms]) -> Reward:
        """Mark a lesson as finished once it is played out, since a loss may be bad luck."""
        if saved.terms.lesson and saved.game.board.over:
            known = await learn.get(tx, saved.player)
            lessons = known.lessons | 1 << saved.terms.lesson - 1
            await learn.save(tx, saved.player, replace(known, lessons=lessons))
        return Reward()

    async def announce(self, tx: Tx, saved: SavedGame[PracticeTerms]) -> None:
        """Post nothing, since practice is private."""
