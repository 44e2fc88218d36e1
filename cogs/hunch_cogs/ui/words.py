"""Small pieces of wording that every card shares."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from hunch.engine.span import Span
from hunch.services.core.calendar import DAY
from hunch.services.core.text import is_blank
from hunch.services.core.types import Currency

FORMER_PLAYER = "A former player"

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#-]")
_LINKABLE = re.compile(r"(@|:(?=\S)|\.(?=\w))")
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@lru_cache(maxsize=1_024)
def plain(text: str, limit: int = 32) -> str:
    """A user's text as text: on one line, with no markup, mention or link."""
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
        if unicodedata.bidirectional(char) not in _DIRECTION_MARKS
    )
    text = " ".join("".join(kept).split())
    if len(text) > limit:
        text = text[: limit - 1] + "…"
    escaped = _LINKABLE.sub("\\1\u200b", _MARKUP.sub(r"\\\g<0>", text))
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{escaped}\u2069"  # Or it would turn the numbers around it about.
    return escaped


def name(text: str) -> str:
    return "A player" if is_blank(text) else plain(text)


def name_or_former(text: str | None) -> str:
    """A member whose data has been erased has no name."""
    return name(text) if text else FORMER_PLAYER


def member(player: int, known_as: str | None) -> str:
    """A mention that does not ping may show as an unknown user, so the name goes with it."""
    return f"{name(known_as)} (<@{player}>)" if known_as else f"<@{player}>"


def span(numbers: Span) -> str:
    return f"{numbers.low:,}–{numbers.high:,}"


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """A chance to one decimal at most, never rounded to certain or to impossible."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1 - 1e-9:
        return "over 99.9%"
    return f"{round(chance * 100, 1):g}%"


def seconds(total: int) -> str:
    for unit, length in (("day", DAY), ("hour", 3_600), ("minute", 60)):
        if total % length == 0:
            return count(total // length, unit)
    return count(total, "second")


def relative(when: int) -> str:
    """A time that Discord counts down to, live."""
    return f"<t:{when}:R>"


def channels(ids: Iterable[int]) -> str:
    return ", ".join(f"<#{channel}>" for channel in ids)


def either(options: Iterable[str]) -> str:
    *first, last = options
    return f"{', '.join(first)} or {last}" if first else last


def all_of(parts: Iterable[str]) -> str:
    *first, last = parts
    return f"{', '.join(first)} and {last}" if first else last


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(*parts: str | None) -> str:
    return "\n".join(f"-# {part}" for part in parts if part)


def money(amount: int, currency: Currency, sign: str = "") -> str:
    unit = "coin" if (amount, currency.name) == (1, "coins") else plain(currency.name)
    return f"{currency.emoji} {sign}{amount:,} {unit}"


def currency_name(currency: Currency) -> str:
    return plain(currency.name)
