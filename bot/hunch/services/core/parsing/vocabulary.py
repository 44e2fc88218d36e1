"""How a member's language writes what the parsers know in English. The cogs fill it in."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby, product
from math import prod

MAX_READINGS = 32

_LETTERS = str.maketrans("°ँ", "ºं")
_VIRAMA = 9
_INSIDE_A_PHRASE = re.compile(r"[ '.॰-]+")
_CUT_SHORT = "'.॰"


def bare(word: str) -> str:
    """Without the accents that people leave out."""
    letters = unicodedata.normalize("NFD", word.casefold().translate(_LETTERS))
    return "".join(char for char in letters if unicodedata.combining(char) in (0, _VIRAMA))


def is_letter(char: str) -> bool:
    """Unlike `isalpha`, it knows the vowel signs of Indian scripts."""
    return unicodedata.category(char.translate(_LETTERS))[0] in "LM"


class Glossary:
    """Words and phrases, each with the English that it may stand for."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        """Each pair is some English and one spelling of it."""
        self._senses: dict[tuple[str, ...], tuple[str, ...]] = {}
        for english, spelling in pairs:
            key = tuple(bare(run) for run in _runs(spelling) if not _INSIDE_A_PHRASE.fullmatch(run))
            if key and english not in (known := self._senses.get(key, ())):
                self._senses[key] = (*known, english)
        self._longest = max(map(len, self._senses), default=0)

    def readings(self, words: str) -> list[str]:
        """Each way to put `plain` text into English, and last the text itself, which may be so."""
        return list(dict.fromkeys([*combined(self.senses(words)), words]))

    def senses(self, words: str, suffixes: Collection[str] = ()) -> list[tuple[str, ...]]:
        """The text in pieces, each with its senses. What is not known stays as it is.

        So do `suffixes`, straight after a digit.
        """
        if not self._senses:
            return [(words,)]
        runs, at = _runs(words), 0
        pieces: list[tuple[str, ...]] = []
        while at < len(runs):
            is_suffix = at > 0 and runs[at - 1].isdecimal() and runs[at] in suffixes
            senses, end = ((), at) if is_suffix else self._phrase(runs, at)
            pieces.append(tuple(f" {sense} " for sense in senses) or (runs[at],))
            at = end + 1
            if senses and at < len(runs):
                runs[at] = runs[at].lstrip(_CUT_SHORT) or " "
        return pieces

    def _phrase(self, runs: list[str], start: int) -> tuple[tuple[str, ...], int]:
        """The senses of the longest one that begins here, and its last run."""
        found: tuple[tuple[str, ...], int] = ((), start)
        key: tuple[str, ...] = ()
        for at in range(start, min(len(runs), start + 2 * self._longest)):
            if at == start or not _INSIDE_A_PHRASE.fullmatch(runs[at]):
                key += (bare(runs[at]),)
                if key in self._senses:
                    found = self._senses[key], at
        return found


def combined(pieces: list[tuple[str, ...]]) -> list[str]:
    """Every choice of senses, or none if there are too many to try them all."""
    if prod(map(len, pieces)) > MAX_READINGS:
        return []
    return [" ".join("".join(choice).split()) for choice in product(*pieces)]


def _runs(text: str) -> list[str]:
    """Of letters, of digits, and of all else."""
    return ["".join(run) for _, run in groupby(text, lambda c: (is_letter(c), c.isdecimal()))]


_NO_WORDS = Glossary()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    decimal: str = "."
    group: str = ","
    public_group: str = ","
    """The channel's. A member may copy a number from a card that is in another language."""
    day_first: bool = False
    """Whether `3/4` is surely in April. English speakers differ."""
    coins: tuple[str, ...] = ()
    numbers: Glossary = _NO_WORDS
    lists: Glossary = _NO_WORDS
    twists: Glossary = _NO_WORDS
    times: Glossary | None = None


ENGLISH = Vocabulary()
