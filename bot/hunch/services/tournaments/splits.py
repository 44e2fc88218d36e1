"""How a prize pool is divided, as hosts type it."""

import re

from hunch.services.core.number_words import PERCENT
from hunch.services.core.typed_text import plain, unpunctuated
from hunch.services.tournaments.refusals import BadSplit

MAX_PRIZES = 10

_ALL_TO_THE_WINNER = ("all", "winner takes all", "winner take all", "winner takes it all")
_BETWEEN = re.compile(rf"(?:[ ,/\\;:|+&=()\[\]]|(?<!^)-|and|{'|'.join(PERCENT)})+")
_PLACE = re.compile(r"\b([0-9]{1,2})(?:st|nd|rd|th)\b(?: place)?")


def parse_split(text: str) -> list[int]:
    """Whole percentages, largest first, that add up to 100. Raises `BadSplit`."""
    words = unpunctuated(plain(text))
    if words.replace("-", " ") in _ALL_TO_THE_WINNER:
        return [100]
    parts = _BETWEEN.sub(" ", _PLACE.sub(" ", words)).split()
    shares = [int(part) for part in parts if part.isdecimal() and len(part) <= 3]
    falls = shares == sorted(shares, reverse=True) and 0 not in shares
    if len(shares) != len(parts) or len(shares) > MAX_PRIZES or sum(shares) != 100 or not falls:
        raise BadSplit
    places = [int(place) for place in _PLACE.findall(words)]
    if places and places != list(range(1, len(shares) + 1)):
        raise BadSplit
    return shares
