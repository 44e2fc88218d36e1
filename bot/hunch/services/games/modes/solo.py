"""A solo game is free to play, and earns points and coins if it is ranked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.engine.rules import Rules
from hunch.engine.twists import Adaptive
from hunch.services.games import results, rewards
from hunch.services.games.modes.base import Mode
from hunch.store.core import members
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms


@dataclass(frozen=True, slots=True)
class Choice:
    """What a player asks for in place of, or on top of, the channel's rules."""

    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None
    """The names of the twists to add, joined by "+" so that they fit in a custom id."""

    @property
    def twists(self) -> list[str]:
        return self.twist.split("+") if self.twist else []

    def with_twists(self, names: Iterable[str]) -> Self:
        return replace(self, twist="+".join(names) or None)


@dataclass(frozen=True, kw_only=True)
class SoloTerms(Terms, mode="solo"):
    difficulty: str
    ranked: bool
    locked: bool
    choice: Choice


class SoloMode(Mode[SoloTerms]):
    name = SoloTerms.mode

    async def settle(self, tx: Tx, saved: SavedGame[SoloTerms]) -> Reward:
        game = saved.game
        if game.ending is Ending.STOPPED:
            return Reward()
        won = game.board.won and not saved.terms.assisted
        if adaptive := game.rules.twist(Adaptive):
            await members.set_level(tx, saved.player, adaptive.next_level(won=won))
        return await rewards.award(tx, saved, won=won) if saved.terms.ranked else Reward()

    async def announce(self, tx: Tx, saved: SavedGame[SoloTerms]) -> None:
        await results.announce(tx, saved, plain=is_plain(saved.game.rules))


def is_plain(rules: Rules) -> bool:
    """Return whether always guessing the middle is sure to win under these rules."""
    is_honest = not any(twist.touches_secret_or_hints() for twist in rules.twists)
    return is_honest and rules.kind.needs_no_thought(rules.span, rules.attempts)
