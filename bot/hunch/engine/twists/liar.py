"""Hints that lie."""

from dataclasses import dataclass
from typing import Any, ClassVar

from hunch.engine.events import Reversal
from hunch.engine.hints import History
from hunch.engine.kinds import Kind
from hunch.engine.limits import MAX_ATTEMPTS, BadSureLies
from hunch.engine.span import Span
from hunch.engine.twists.base import Miss, Setting, Trait, Twist

MAX_CHANCE = 0.4


@dataclass(frozen=True, slots=True)
class Lied(Reversal):
    pass


@dataclass(frozen=True)
class Liar(Twist):
    """Each hint is false with `chance`, independently, until `max_lies` have been told.

    With `within`, exactly `max_lies` of the first `within` hints are false, and no others. Every
    choice of those hints is equally likely, and it depends on the seed alone.
    """

    name: ClassVar[str] = "liar"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.NEEDS_HINTS
    kinds: ClassVar[tuple[type[Kind], ...]] = (Kind,)
    chance: float = Setting(0, MAX_CHANCE, mildest=0.01, flag="lie-chance").default(0.1)
    max_lies: int | None = Setting(
        0, MAX_ATTEMPTS, optional=True, mildest=1, flag="max-lies"
    ).default(None)
    within: int | None = Setting(
        1, MAX_ATTEMPTS, optional=True, flag="lies-within", makes_sure=True
    ).default(None)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.within and (self.chance or not 1 <= (self.max_lies or 0) <= self.within):
            raise BadSureLies

    @classmethod
    def meant_by(cls, chosen: dict[str, Any]) -> dict[str, Any]:
        """Take `within` alone to mean one sure lie."""
        return {"chance": 0, "max_lies": 1} | chosen if "within" in chosen else chosen

    @property
    def can_lie(self) -> bool:
        return bool(self.chance or self.within) and self.max_lies != 0

    def chance_on(self, turn: int, told: int) -> float:
        """Return the chance that the hint of `turn` is false, after `told` earlier lies."""
        if self.max_lies is not None and told >= self.max_lies:
            return 0.0
        if self.within is None:
            return self.chance
        turns_left = self.within - turn + 1
        return min(1.0, ((self.max_lies or 0) - told) / turns_left) if turns_left > 0 else 0.0

    def extra_attempts(self, span: Span, kind: Kind) -> int:
        if not self.can_lie:
            return 0
        if self.max_lies is None:
            return kind.attempts_for_lies(span, self.chance)
        for_each = self.max_lies * kind.attempts_for_one_lie(span)
        return for_each if self.within else min(for_each, kind.attempts_for_lies(span, self.chance))

    def reopens(self, history: History, turn: int) -> bool:
        return self.can_lie

    def may_mislead(self, turn: int) -> bool:
        return self.within is None or turn <= self.within

    def reverse_hint(self, miss: Miss) -> Lied | None:
        # Counting the earlier lies rereads the game, so most turns of a long race skip it.
        if not self.within and not miss.draws.happens(self.chance, "lie", miss.turn):
            return None
        told = sum(isinstance(event, Lied) for row in miss.past for event in row)
        lies = miss.draws.happens(self.chance_on(miss.turn, told), "lie", miss.turn)
        return Lied() if lies else None
