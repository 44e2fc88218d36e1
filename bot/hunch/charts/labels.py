"""The words and numbers on charts. This module does not load Pillow, so the cogs can import it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Generic, TypeVar

from hunch.charts.figures import Figures

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Worded(Generic[T]):
    """Text in the reader's language and in English, for a host that cannot draw the first."""

    own: T
    english: T


@dataclass(frozen=True, slots=True, kw_only=True)
class Labels:
    figures: Figures
    where: str
    guess_mark: str
    zoomed: str
    narrowed: str
    numbers_left: str
    end: str
    secret: str
    guess: str
    likely: str
    timed_out: str
    coins_in: str
    coins_out: str
    currency_in: str
    currency_out: str
    no_coins: str
    won_by: str
    attempts: str
    ceiling: str
    strategies: Mapping[str, str]
    accuracy: str
    recent: str
    wins: str
    no_wins: str
    bracket: str
    last_16: str
    bye: str
    standings: str

    def __iter__(self) -> Iterator[str]:
        """Yield every text, including the words that shorten large numbers."""
        values = (getattr(self, field.name) for field in fields(self))
        yield from (value for value in values if isinstance(value, str))
        yield from self.strategies.values()
        yield from (self.figures.compact(10**power) for power in range(5, 13))
