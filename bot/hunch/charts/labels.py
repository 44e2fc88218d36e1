"""The words and numbers on charts. This module does not load Pillow, so the cogs can import it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Generic, TypeVar

from babel.numbers import format_compact_decimal, format_decimal, format_percent

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Worded(Generic[T]):
    """Text in the reader's language and in English, for a host that cannot draw the first."""

    own: T
    english: T


@dataclass(frozen=True, slots=True)
class Figures:
    """Formats numbers by the reader's conventions."""

    locale: str

    def whole(self, number: int) -> str:
        return format_decimal(number, locale=self.locale)

    def compact(self, amount: int) -> str:
        """Format exactly below 100,000, and above it to three figures if there is a short form."""
        if amount < 100_000:
            return self.whole(amount)
        # Rounding comes first so that 999,999 reads as a million and not as 1000 thousands.
        rounded = Decimal(f"{amount:.3g}")
        short = format_compact_decimal(int(rounded), locale=self.locale, fraction_digits=2)
        return self.whole(amount) if short.isdigit() else short

    def percent(self, chance: float) -> str:
        """Format a chance, never rounding it to 0% or 100% unless it is so."""
        if 0 < chance < 0.001:
            return f"<{self.percent(0.001)}"
        if 0.999 < chance < 1 - 1e-9:
            return f">{self.percent(0.999)}"
        return self._percent(f"{chance:.3f}")

    def exact_percent(self, chance: float) -> str:
        """Format a chance to two figures, however small it is, without an exponent."""
        return self._percent(f"{chance:.2g}")

    def _percent(self, share: str) -> str:
        return format_percent(Decimal(share), locale=self.locale, decimal_quantization=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Labels:
    """The words on charts, which the caller supplies. A chart fills in the names in braces."""

    figures: Figures
    where: str
    where_digits: str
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
    players_by_day: str
    new_players: str
    returning_players: str
    games_by_kind: str
    games_by_hour: str

    def __iter__(self) -> Iterator[str]:
        """Yield every text, including the words that shorten large numbers."""
        values = (getattr(self, field.name) for field in fields(self))
        yield from (value for value in values if isinstance(value, str))
        yield from self.strategies.values()
        yield from (self.figures.compact(10**power) for power in range(5, 13))


@dataclass(frozen=True, slots=True)
class Picture:
    """A chart of players, some of whom may be labelled by number."""

    png: bytes
    key: dict[str, str]
    """This maps each name that could not be drawn to the number shown in its place."""
