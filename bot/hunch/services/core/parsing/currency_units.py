"""The name or emoji of a currency, typed beside an amount."""

import re
from collections.abc import Collection, Iterator

import emoji

from hunch.services.core.parsing.number_words import COINS
from hunch.services.core.parsing.typed_text import plain, unpunctuated

_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_MONEY_SIGNS = ("$", "us$", "r$", "€", "£", "¥", "₹", "rs", "rs.")
_SINGULARS = {"s": "", "es": "", "ies": "y"}


def units(currency_names: Collection[str]) -> set[str]:
    """List every way to type these names, the default names and common signs for money."""
    found = set(_MONEY_SIGNS)
    for name in map(plain, (*COINS, *currency_names)):
        found |= {name, unpunctuated(name), f"{name}s"}
        found |= {name[: -len(end)] + new for end, new in _SINGULARS.items() if name.endswith(end)}
        found |= set(_CUSTOM_EMOJI.findall(name))
        found |= {plain(emoji.emojize(name, language="alias"))}
        found |= {plain(emoji.demojize(name, language=codes)) for codes in ("en", "alias")}
    return {unit.strip() for unit in found} - {""}


def without_a_unit(words: str, units: Collection[str]) -> Iterator[str]:
    """Yield what is left when a unit is taken from either end, in each way that it can be."""
    for unit in units:
        before, after = words.removesuffix(unit), words.removeprefix(unit)
        if before not in ("", words) and _apart(before[-1], unit[0]):
            yield before.strip()
        if after not in ("", words) and _apart(unit[-1], after[0]):
            yield after.strip()


def _apart(left: str, right: str) -> bool:
    """Say whether text may be cut here: `51up` is not five of a currency called `1up`."""
    return not (left + right).isalpha() and not re.fullmatch(r"[\d.,]\d|\d[.,]", left + right)
