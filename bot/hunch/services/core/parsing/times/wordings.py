"""Translate a start word for word into the English that the parsers know."""

import re

from hunch.services.core.parsing.times.english import UNITS, either, months, weekdays
from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.core.parsing.vocabulary import Glossary, Vocabulary, combined

_SUFFIXES = {*UNITS, "am", "pm", "st", "nd", "rd", "th", "t", "z"} - {"hr", "hrs"}
_AM_OR_PM = re.compile(r"(?<=\d) ?([ap])(?:\. ?m\b\.?| ?m$)")
_TOMORROW, _MORNING = " tomorrow ", " morning "

_MONTH = rf"(?:of )?(?:{either(months())})\b"
_HOUR = r"(?<![\d:.])(\d\d?)"
_CLOCK = r"(?:at \d|\d\d?(?::| ?h| oclock))"
_WORD_ORDER = [
    (re.compile(pattern), english)
    for pattern, english in {
        r"(?<=\d) th\b": "th",
        r"(?<!\S)(\d\d?)\.(?= at )": r"\1th",
        rf"(?<=\d) ?[-/] (?={_MONTH})|(?<=[a-z]) [-/](?=\d{{4}})": " ",
        rf"\bin (?=\d\d?(?:th)? {_MONTH})": "",
        r"\bweek next\b": "next week",
        r"\bnoon (?=and a)": "12 oclock ",
        rf"{_HOUR} ?h and a half\b": r"\1h30",
        rf"{_HOUR}(?: oclock)? and a half\b(?! (?:{either(UNITS)})\b)": r"\1:30",
        rf"{_HOUR}[.h](\d\d) oclock\b": r"\1:\2",
        rf"{_HOUR} oclock (?:and )?([0-5]\d)(?: minute)?(?!\S| {_MONTH})": r"\1:\2",
        r"\bat (\d\d?) and ([0-5]\d)(?!\S)": r"at \1:\2",
        rf"\b({either(weekdays())})[ ,]+(?:the )*(\d\d?),?(?= {_CLOCK})": r"\1 \2th",
        rf"^the (\d\d?)(?= {_CLOCK})": r"\1th",
    }.items()
]
_TWELVE_IN_THE_MORNING = re.compile(
    r"\b12(?:[:h]\d\d| ?h)?(?: oclock)? (?:the |of |in )*morning|morning (?:at |the )*12(?!\d)"
)


def wordings(text: str, vocabulary: Vocabulary) -> list[str]:
    """List every translation of the text, and then the text itself, which may be English."""
    found = _translations(text, vocabulary.times) if vocabulary.times else []
    # "12 in the morning" is midnight to some, and noon to others.
    noons = [w.replace("morning", "afternoon") for w in found if _TWELVE_IN_THE_MORNING.search(w)]
    return list(dict.fromkeys((*found, *noons, text)))


def _translations(text: str, glossary: Glossary) -> list[str]:
    pieces = glossary.senses(_AM_OR_PM.sub(r"\1m", unpunctuated(plain(text))), _SUFFIXES)
    # "Morgen" and "mañana" mean both. At the start of the text, they mean tomorrow.
    if pieces and _TOMORROW in pieces[0] and _MORNING in pieces[0]:
        pieces[0] = (_TOMORROW,)
    return [_in_english_order(english) for english in combined(pieces)]


def _in_english_order(words: str) -> str:
    for pattern, english in _WORD_ORDER:
        words = pattern.sub(english, words)
    return words
