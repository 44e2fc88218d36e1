"""A start in another language, put word for word into the English that the readers know."""

import re
from collections.abc import Iterator

from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.core.parsing.vocabulary import Glossary, Vocabulary, combined
from hunch.services.servers import time_zones
from hunch.services.tournaments.starts.english import UNITS, either, months, weekdays

_SUFFIXES = frozenset((*UNITS, "am", "pm", "st", "nd", "rd", "th", "t", "z"))
_SURELY_A_HALF = re.compile(r"(?<=\d) ?([ap])(?:\. ?m\b\.?| ?m$)")
# The German "am" is "on".
_MAYBE_A_HALF = re.compile(r"(?<=\d) (?=am\b)")
_TOMORROW, _MORNING = " tomorrow ", " morning "

_THOUSANDS = re.compile(rf"(?<![\d.,:])([1-9]\d?\d?)([., ])(\d{{3}})(?= ?(?:{either(UNITS)})\b)")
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
        r"\bnoon (?=and a|less a)": "12 oclock ",
        rf"{_HOUR} ?h and a half\b": r"\1h30",
        rf"{_HOUR} ?h and a quarter\b": r"\1h15",
        rf"{_HOUR}(?: oclock)? and a half\b(?! (?:{either(UNITS)})\b)": r"\1:30",
        rf"{_HOUR}(?: oclock)? and a quarter\b": r"\1:15",
        rf"{_HOUR}( ?h| oclock)? less a quarter\b": r"quarter to \1\2",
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
    """One for each sense that its words have, and last the text itself, which may be English."""
    found = list(_translations(text, vocabulary.times)) if vocabulary.times else []
    # That is midnight to some, and noon to others.
    noons = [w.replace("morning", "afternoon") for w in found if _TWELVE_IN_THE_MORNING.search(w)]

    def ungrouped(number: re.Match[str]) -> str:
        is_own = number[2] == (vocabulary.group.strip() or " ")
        return number[1] + number[3] if is_own else number[0]

    return list(dict.fromkeys(_THOUSANDS.sub(ungrouped, w) for w in (*found, *noons, text)))


def _translations(text: str, glossary: Glossary) -> Iterator[str]:
    typed = _SURELY_A_HALF.sub(r"\1m", unpunctuated(plain(text)))
    for each in dict.fromkeys((typed, _MAYBE_A_HALF.sub("", typed))):
        for words, place in _places(each):
            pieces = glossary.senses(words, _SUFFIXES)
            # One word may be both, but it is the morning only of something that came before it.
            if pieces and _TOMORROW in pieces[0] and _MORNING in pieces[0]:
                pieces[0] = (_TOMORROW,)
            yield from (f"{_in_english_order(english)} {place}" for english in combined(pieces))


def _places(words: str) -> Iterator[tuple[str, str]]:
    """The words, and a place that may end them. `Los Angeles` is not to be translated."""
    yield words, ""
    parts = words.split()
    for size in (2, 3):
        place = " ".join(parts[-size:])
        if len(parts) > size and place.replace(" ", "").isalpha() and time_zones.zones_named(place):
            yield " ".join(parts[:-size]), place


def _in_english_order(words: str) -> str:
    for pattern, english in _WORD_ORDER:
        words = pattern.sub(english, words)
    return words
