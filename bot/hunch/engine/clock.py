"""The deadlines at which a move is made for the player. Times are in whole seconds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from hunch.engine.game import Pass
from hunch.engine.rules import Rules
from hunch.engine.twists.timer import Timer

IDLE_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class Clock:
    """The moves that will be made for the player, and when."""

    due: Mapping[Pass, int]

    @classmethod
    def start(cls, rules: Rules, now: int) -> Self:
        timer = rules.twist(Timer)
        whole_game = {Pass.TIME_UP: now + timer.per_game} if timer and timer.per_game else {}
        return cls({**whole_game, **cls.for_attempt(rules, now).due})

    @classmethod
    def for_attempt(cls, rules: Rules, now: int) -> Self:
        """Return the deadlines that start afresh with each attempt."""
        timer = rules.twist(Timer)
        if timer is None:
            return cls({Pass.EXPIRE: now + IDLE_SECONDS})
        return cls({Pass.TIMEOUT: now + timer.per_guess} if timer.per_guess else {})

    def lapsed(self, now: int) -> tuple[Pass, int] | None:
        """Return the earliest move that is due. In a tie, one that ends the game comes first."""
        overdue = [(move, due) for move, due in self.due.items() if due <= now]
        if not overdue:
            return None
        return min(overdue, key=lambda item: (item[1], item[0] in (Pass.TIMEOUT, Pass.CLUE)))
