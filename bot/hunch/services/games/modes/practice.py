"""A lesson, a retry or a practice board. It earns only a lesson's tick and a day played."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.services.games.modes.base import Audience, Mode
from hunch.store import learn
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms


@dataclass(frozen=True, kw_only=True)
class PracticeTerms(Terms, mode="practice"):
    lesson: int | None = None
    """Counting from 1."""
    retry_of: int | None = None
    given: int = 0
    """How many rows the board began with."""
    same_number: bool = False
    """A retry's, where no other seed was found for its position."""
    payouts: tuple[int, ...] = ()
    returned: float = 0
    """What a pretended stake pays for a win on each attempt, and to the best play on average."""


class PracticeMode(Mode[PracticeTerms]):
    name = PracticeTerms.mode
    audience = Audience.PRIVATE

    async def settle(self, tx: Tx, saved: SavedGame[PracticeTerms]) -> Reward:
        """A lesson that is played out is finished, since a loss may be bad luck."""
        if saved.terms.lesson and saved.game.board.over:
            known = await learn.get(tx, saved.player)
            lessons = known.lessons | 1 << saved.terms.lesson - 1
            await learn.save(tx, saved.player, replace(known, lessons=lessons))
        return Reward()

    async def announce(self, tx: Tx, saved: SavedGame[PracticeTerms]) -> None:
        """The channel is not told."""
