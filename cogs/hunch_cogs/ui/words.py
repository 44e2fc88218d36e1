"""Small pieces of wording that every card shares."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, time
from functools import lru_cache

from babel.dates import format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from hunch.engine.span import Span
from hunch.services.core.calendar import DAY
from hunch.services.core.text import is_blank
from hunch.services.core.types import Currency
from hunch_cogs.ui.languages import Language
from hunch_cogs.ui.translation import _, language, ngettext, number, pgettext

_COINS = "coins"
"""The default name of the currency. It is translated, unlike a name that an admin chose."""
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#-]")
_LINKABLE = re.compile(r"(@|:(?=\S)|\.(?=\w))")
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@lru_cache(maxsize=1_024)
def plain(text: str, limit: int = 32) -> str:
    """Make a user's text safe to show: one line, with no markup, mention or link."""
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
        # Isolate right-to-left text, or it would reorder the text around it.
        return f"\u2068{escaped}\u2069"
    return escaped


def name(text: str) -> str:
    return _("A player") if is_blank(text) else plain(text)


def name_or_former(text: str | None) -> str:
    """Return a name that is safe to show, or a stand-in if the member's data was erased."""
    return name(text) if text else former_player()


def former_player() -> str:
    return _("A former player")


def member(player: int, known_as: str | None) -> str:
    """Mention a member and give their name too, since Discord may show only "unknown user"."""
    return f"{name(known_as)} (<@{player}>)" if known_as else f"<@{player}>"


def span(numbers: Span) -> str:
    return f"{number(numbers.low)}–{number(numbers.high)}"


def between(least: int, most: int) -> str:
    """Write a range, or one number if its ends are the same."""
    return number(most) if least == most else span(Span(least, most))


def signed(value: int) -> str:
    return f"+{number(value)}" if value >= 0 else number(value)


def decimal(value: float, places: int = 1, *, fixed: bool = True) -> str:
    """Write a decimal number. Trailing zeros are dropped unless `fixed` is set."""
    pattern = f"#,##0.{('0' if fixed else '#') * places}" if places else "#,##0"
    return format_decimal(round(value, places), pattern, language().locale)


def percent(chance: float, places: int = 1) -> str:
    """Write a chance with at most `places` decimals, never rounding it to 0% or 100%."""
    step, reader = 0.01 / 10**places, language()
    if 0 < chance < step:
        return _("under {percent}", percent=_percent(100 * step, places, reader))
    if 1 - step < chance < 1 - 1e-9:
        return _("over {percent}", percent=_percent(100 - 100 * step, places, reader))
    return _percent(round(chance * 100, places), places, reader)


def share(part: float) -> str:
    """Write a percentage that is not a probability, and so may be negative or over 100."""
    return _percent(round(part * 100, 1), 1, language())


@lru_cache(maxsize=4_096)
def _percent(hundredths: float, places: int, reader: Language) -> str:
    share = round(hundredths / 100, places + 2)
    return format_percent(share, locale=reader.locale, decimal_quantization=False)


def seconds(total: int) -> str:
    if total % DAY == 0:
        return ngettext("{n} day", "{n} days", total // DAY)
    if total % 3_600 == 0:
        return ngettext("{n} hour", "{n} hours", total // 3_600)
    if total % 60 == 0:
        return ngettext("{n} minute", "{n} minutes", total // 60)
    return ngettext("{n} second", "{n} seconds", total)


def short_day(when: date) -> str:
    """Write a day without its year, such as "Mar 11"."""
    return format_skeleton("MMMd", when, locale=language().locale)


def clock(when: time) -> str:
    return format_time(when, "short", locale=language().locale)


def relative(when: int) -> str:
    """Write a live countdown, such as "in 5 minutes".

    It turns into "4 minutes ago" once the time has passed. On a card that is not redrawn then,
    use `at_time` or `on_date`, whose sentences stay true.
    """
    return f"<t:{when}:R>"


def at_time(when: int) -> str:
    """Write a time of day with its countdown, such as "19:05 (in 5 minutes)"."""
    return f"<t:{when}:t> ({relative(when)})"


def on_date(when: int) -> str:
    """Write a date and time with its countdown, for what may be more than a day away."""
    return f"<t:{when}:f> ({relative(when)})"


def channels(ids: Iterable[int]) -> str:
    return ", ".join(f"<#{channel}>" for channel in ids)


def either(options: Iterable[str]) -> str:
    return format_list(list(options), "or", language().locale)


def all_of(parts: Iterable[str]) -> str:
    return format_list(list(parts), locale=language().locale)


def lead_in(label: str) -> str:
    return pgettext("a label, before what it stands for", "{label}:", label=label)


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(*parts: str | None) -> str:
    return "\n".join([f"-# {part}" for part in parts if part])


def money(amount: int, currency: Currency, sign: str = "") -> str:
    return _money(f"{sign}{number(amount)}", amount, currency)


def money_between(least: int, most: int, currency: Currency) -> str:
    return _money(between(least, most), most, currency)


def _money(figure: str, amount: int, currency: Currency) -> str:
    if not is_renamed(currency):
        return f"{currency.emoji} " + ngettext(
            "{amount} coin", "{amount} coins", amount, amount=figure
        )
    if amount == 1:  # An admin gives only the plural, so the emoji alone names a single one.
        return f"{currency.emoji} {figure}"
    return f"{currency.emoji} {figure} {plain(currency.name)}"


def is_renamed(currency: Currency) -> bool:
    return currency.name != _COINS


def currency_name(currency: Currency) -> str:
    return _("coins") if currency.name == _COINS else plain(currency.name)
