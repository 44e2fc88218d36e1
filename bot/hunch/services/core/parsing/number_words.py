"""Numbers in words, which libraries read, and the English words for scales and shares."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

import number_parser  # type: ignore[import-untyped]
from text_to_num import text2num  # type: ignore[import-untyped]

from hunch.services.core.parsing.typed_text import is_letter

SCALES = {
    word: scale
    for scale, words in {
        10**2: ("hundred",),
        10**3: ("k", "thousand", "thousands", "grand"),
        10**5: ("lakh", "lakhs", "lac", "lacs"),
        10**6: ("m", "mn", "mln", "mio", "mill", "million", "millions"),
        10**7: ("cr", "crore", "crores"),
        10**9: ("b", "bn", "bil", "billion", "billions"),
        10**12: ("trillion",),
    }.items()
    for word in words
}
DOUBTFUL_SCALES = ("mil",)
"""`mil` is a million in English, but a thousand in Spanish and Portuguese."""

PERCENT = ("%", "percent", "per cent", "pct")
SHARES = {
    word: share
    for share, words in {
        Fraction(1): ("all", "all in", "all-in", "allin", "everything"),
        Fraction(1, 2): ("half", "a half", "one half", "½", "1/2"),
        Fraction(1, 3): ("third", "a third", "one third", "⅓", "1/3"),
        Fraction(2, 3): ("two thirds", "⅔", "2/3"),
        Fraction(1, 4): ("quarter", "a quarter", "one quarter", "¼", "1/4"),
        Fraction(3, 4): ("three quarters", "¾", "3/4"),
    }.items()
    for word in words
}
OF_MINE = (" of it", " of my", " my", " of")
MAXIMUM = ("max", "maximum", "max bet", "max stake")
COINS = ("coins", "🪙")

_RESPELLINGS = {
    "en": {r"^a (?=\w)": "one "},
    "de": {"fue?nf": "fünf", "zwoe?lf": "zwölf", "^eine (?=milli)": "ein "},
    "es": {"veintidos": "veintidós", "veintitres": "veintitrés", "veintiseis": "veintiséis"},
    "fr": {"zero": "zéro"},
    "pt": {"lhao": "lhão", "lhoes": "lhões", "cincoenta": "cinquenta"},
    "hi": {"पंद्रह": "पन्द्रह", "छः|छे(?!\\S)": "छह", "नवे": "नबे", "तिरप": "तिरेप", "तिरस": "तिरेस"},
}
"""Common spellings that the libraries lack, each with the spelling that they know."""
_ROUND_NUMBERS = {10**power for power in range(13)}


@lru_cache(maxsize=1_024)
def spelled(words: str, language: str = "en") -> int | None:
    """Return the number that all of `words` spell, in `language` or in English.

    `two hundred and five` is 205, and `one fifty` is no number.
    """
    parts = re.split("[ -]", words)
    if not all(part and all(map(is_letter, part)) for part in parts):
        return None
    # number-parser would multiply a repeated word by itself.
    if any(first == second for first, second in pairwise(parts)):
        return None
    *count, last = parts
    if count and (scale := SCALES.get(last)):
        if count == ["half", "a"]:
            return scale // 2
        times = 1 if count == ["a"] else spelled(" ".join(count), language)
        if times and times < min(scale, 1_000):
            return times * scale
    number = _by_library(words, language)
    if number is None:
        number = _by_library(words, "en")
    # text2num takes the letter o for zero, and the plurals `unos` and `hundreds` for 1 and 100.
    is_plural = not count and last.endswith("s") and last != "eins" and number in _ROUND_NUMBERS
    return None if is_plural or "o" in parts else number


def _by_library(words: str, language: str) -> int | None:
    for pattern, spelling in _RESPELLINGS.get(language, {}).items():
        words = re.sub(pattern, spelling, words)
    read = number_parser.parse_number if language == "hi" else text2num
    try:
        number: int | None = read(words, language)
    except ValueError:  # It is no number, or the library does not know the language.
        return None
    return number
