"""Numbers on charts, by the reader's conventions."""

from dataclasses import dataclass
from decimal import Decimal

from babel.numbers import format_compact_decimal, format_decimal, format_percent


@dataclass(frozen=True, slots=True)
class Figures:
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
