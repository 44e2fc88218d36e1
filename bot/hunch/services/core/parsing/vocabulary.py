"""How a member's language writes what the parsers know in English. The cogs fill it in."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby, product
from math import prod

from hunch.services.core.parsing.number_words import spelled
from hunch.services.core.parsing.typed_text import is_letter, strip_accents

MAX_READINGS = 32
MAX_NUMBER_WORDS = 4

_INSIDE_A_PHRASE = re.compile(r"[ '.॰-]+")
_CUT_SHORT = "'.॰"


class Glossary:
    """Words and phrases, each with the English that it may stand for."""

    def __init__(
        self, pairs: Iterable[tuple[str, str]] = (), *, numbers_in: str | None = None
    ) -> None:
        """Take pairs of an English phrase and one spelling of it.

        Numbers that are spelled in the language `numbers_in` stand for their digits.
        """
        self._numbers_in = numbers_in
        self._senses: dict[tuple[str, ...], tuple[str, ...]] = {}
        for english, spelling in pairs:
            key = tuple(
                strip_accents(run) for run in _runs(spelling) if not _INSIDE_A_PHRASE.fullmatch(run)
            )
            if key and english not in (known := self._senses.get(key, ())):
                self._senses[key] = (*known, english)
        self._longest = max(map(len, self._senses), default=0)

    def readings(self, words: str) -> list[str]:
        """List each way to put `plain` text into English, and then the text itself."""
        return list(dict.fromkeys([*combined(self.senses(words)), words]))

    def senses(self, words: str, suffixes: Collection[str] = ()) -> list[tuple[str, ...]]:
        """Split the text into pieces, and give the possible meanings of each.

        An unknown word stays as it is, and so does one of `suffixes` straight after a digit.
        """
        if not self._senses and not self._numbers_in:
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
        """Return the senses of the longest phrase that begins at `start`, and its last run."""
        found: tuple[tuple[str, ...], int] = ((), start)
        key: tuple[str, ...] = ()
        for at in range(start, min(len(runs), start + 2 * self._longest)):
            if at == start or not _INSIDE_A_PHRASE.fullmatch(runs[at]):
                key += (strip_accents(runs[at]),)
                if key in self._senses:
                    found = self._senses[key], at
        if self._numbers_in and is_letter(runs[start][0]):
            for at in range(found[1], min(len(runs), start + 2 * MAX_NUMBER_WORDS)):
                number = spelled("".join(runs[start : at + 1]), self._numbers_in)
                if number is not None:
                    # The French "sept" is both 7 and September.
                    found = (*(found[0] if at == found[1] else ()), str(number)), at
        return found


def combined(pieces: list[tuple[str, ...]]) -> list[str]:
    """List every choice of senses, or none if there are too many to try them all."""
    if prod(map(len, pieces)) > MAX_READINGS:
        return []
    return [" ".join("".join(choice).split()) for choice in product(*pieces)]


def _runs(text: str) -> list[str]:
    """Split text into runs of letters, of digits, and of other characters."""
    return ["".join(run) for _, run in groupby(text, lambda c: (is_letter(c), c.isdecimal()))]


_NO_WORDS = Glossary()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    language: str = "en"
    """The code of the member's language, without a region."""
    decimal: str = "."
    group: str = ","
    public_group: str = ","
    """The separator of thousands in the channel's language, since members copy from its cards."""
    day_first: bool = False
    """Whether `3/4` always means 3 April. It is false for English, whose speakers disagree."""
    coins: tuple[str, ...] = ()
    numbers: Glossary = _NO_WORDS
    lists: Glossary = _NO_WORDS
    twists: Glossary = _NO_WORDS
    times: Glossary | None = None


ENGLISH = Vocabulary()
