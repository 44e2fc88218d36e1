"""Read the split of a prize pool, such as `50/30/20`."""

import re

from hunch.services.core.parsing.number_words import PERCENT
from hunch.services.core.parsing.typed_lists import read_list
from hunch.services.core.parsing.typed_text import unpunctuated
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.core.refusals import Refusal

MAX_PRIZES = 10

_ALL_TO_THE_WINNER = ("all", "winner takes all", "winner take all", "winner takes it all")
_BETWEEN = re.compile(rf"(?:[ ,/\\;:|+&=()\[\]]|(?<!^)-|and|{'|'.join(PERCENT)})+")
_PLACE = re.compile(r"\b([0-9]{1,2})(?:st|nd|rd|th)\b(?: place)?")


def parse_split(text: str, vocabulary: Vocabulary = ENGLISH) -> list[int]:
    """Read whole percentages, largest first, that add up to 100, or raise `BadSplit`."""
    if (shares := read_list(_shares, text, vocabulary)) is None:
        raise BadSplit
    return list(shares)


def _shares(text: str) -> tuple[int, ...] | None:
    words = unpunctuated(text)
    if words.replace("-", " ") in _ALL_TO_THE_WINNER:
        return (100,)
    parts = _BETWEEN.sub(" ", _PLACE.sub(" ", words)).split()
    shares = [int(part) for part in parts if part.isdecimal() and len(part) <= 3]
    falls = shares == sorted(shares, reverse=True) and 0 not in shares
    if len(shares) != len(parts) or len(shares) > MAX_PRIZES or sum(shares) != 100 or not falls:
        return None
    places = [int(place) for place in _PLACE.findall(words)]
    if places and places != list(range(1, len(shares) + 1)):
        return None
    return tuple(shares)


class BadSplit(Refusal):
    pass
