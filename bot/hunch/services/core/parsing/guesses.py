"""The number in a guess that also holds words or emoji: `is it 42?`, `42🙏`, `4️⃣2️⃣`.

A misread guess costs an attempt, so the rest of the text must leave the number as it is. The word
lists cover all the languages at once, because people mix them.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Self

import emoji

from hunch.engine.kinds import KINDS, Code, HigherLower, Kind
from hunch.services.core.parsing.number_words import DOUBTFUL_SCALES, SCALES, spelled
from hunch.services.core.parsing.numbers import parse_number
from hunch.services.core.parsing.typed_text import plain, strip_accents, unpunctuated
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.core.refusals import BadCode, BadNumber, Refusal

MAX_SENTENCE_LENGTH = 100
MIN_LIKENESS = 0.84


def _word_set(*lists: str) -> frozenset[str]:
    return frozenset(strip_accents(word) for words in lists for word in words.split("|"))


_CHANGES_A_NUMBER = _word_set(
    "no|not|isn't|isnt|can't|cant|never|except|or|than|between|over|under|above|below|before|after"
    "|higher|lower|more|less|minus|negative|plus|times|half|double|twice|third|quarter|dozen"
    "|x|squared|root|point|percent|neg|something",
    "nicht|kein|keine|außer|oder|als|zwischen|über|ueber|unter|vor|nach|höher|tiefer|niedriger"
    "|mehr|weniger|hälfte|halb|halbe|doppelte|drittel|viertel|dutzend|komma|prozent",
    "pas|non|ni|sauf|ou|entre|dessus|dessous|au-dessus|au-dessous|avant|après|moins|fois|moitié"
    "|demi|tiers|quart|douzaine|douzaines|virgule",
    "excepto|más|menos|mayor|menor|encima|debajo|antes|después|mitad|medio|media|doble|tercio"
    "|docena|docenas|coma|pico",
    "não|nem|exceto|mais|maior|acima|abaixo|depois|vezes|metade|meio|meia|dobro|dúzia|dúzias",
    "नहीं|नही|मत|या|से|बीच|ज़्यादा|कम|ऊपर|नीचे|आधा|दुगना|सवा|साढ़े|पौने|डेढ़|ढाई|दर्जन|माइनस|nahi|nahin"
    "|se|sadhe|sawa|paune",
)
"""These words negate, compare or calculate, so a number beside one is not the guess."""
_SCALE_WORDS = _word_set(
    *SCALES,
    *DOUBTFUL_SCALES,
    "thou|hundert|tausend|tsd|cent|mille|cien|cientos|millones|cem|milhões|सौ|सो|हज़ार|sau|hazaar",
)
"""A word that is or resembles one of these multiplies the number, so it is never ignored."""
_ARTICLES = _word_set("ein|un|une|una|um|uma")
"""Beside digits these mean "a", and not 1."""
_SAFE_BESIDE_WORDS = _word_set(
    "is|it|it's|its|i|think|guess|say|try|my|maybe|how|about|number|ok|hmm|please",
    "ist|es|ich|sage|sag|nehme|tippe|glaube|vielleicht|die|bitte",
    "c'est|est-ce|je|dis|dirais|pense|peut-être|le",
    "será|creo|que|digo|quizá|quizás|el|número",
    "é|acho|chuto|talvez|o",
    "क्या|शायद|यह|ये|है",
)
"""A number in words may stand only among these. Any other word could be a mistyped part of it, as
in `forty twoo`, or show that it is no number, as in `this one`."""

_BREAK = "!"
"""This replaces punctuation and emoji. A space would not do: `50, 100` would become 50 100."""
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>")
# Discord's emoji picker puts a space after each emoji.
_KEYCAP = re.compile(r"(?<=\d)\u20e3(?: (?=\d\u20e3))?")
_NUMERIC_EMOJI = str.maketrans({"🔟": " 10 ", "➖": "-", "➕": "+", "✖": "*", "➗": "/"})
_PUNCTUATION = re.compile(r"""[?!¿¡…;()"#=~]|[,:.]+(?!\d)|(?<=[^\d ])[,:.]+""")
_BETWEEN_DIGITS = re.compile(f"[-,./·{_BREAK} ]+")
_IDEOGRAPHS = str.maketrans("零〇一二三四五六七八九", "00123456789")
_OPERATOR = re.compile(r"[<>+*/^%√≠≤≥×÷]|^-")


@dataclass(frozen=True, slots=True)
class TypedGuess:
    """What a text means in each kind of game. Which game it is for is found out later."""

    readings: Mapping[Kind, int | Refusal]

    @classmethod
    def of(cls, text: str, vocabulary: Vocabulary = ENGLISH, *, alone: bool = False) -> Self:
        """Read the text. If the guess must stand `alone`, none is picked out of a sentence."""
        readings: dict[Kind, int | Refusal] = {}
        for kind in KINDS.values():
            try:
                readings[kind] = _READERS[type(kind)](kind, text, vocabulary, alone)
            except Refusal as refusal:
                readings[kind] = refusal.with_traceback(None)
        return cls(readings)

    def is_readable(self, kind: Kind) -> bool:
        return isinstance(self.readings[kind], int)

    def read(self, kind: Kind) -> int:
        """Return the guess in this kind of game, or raise the refusal that says why it is none."""
        if isinstance(reading := self.readings[kind], Refusal):
            raise reading
        return reading


def parse_code(
    text: str, digits: int, vocabulary: Vocabulary = ENGLISH, *, alone: bool = False
) -> int:
    """Read a code such as `012`, `0 1 2` or `zero one two`. Raises `BadCode`.

    Every digit must be typed, so `12` is not read as `012`.
    """
    found = text if text.isascii() and text.isdecimal() else None
    if found is None and len(text) <= MAX_SENTENCE_LENGTH:
        found = _digits(unpunctuated(without_emoji(text)), vocabulary)
        if found is None and not alone:
            found = _digits(_number_in(text, vocabulary) or "", vocabulary)
    if found is None or len(found) != digits:
        raise BadCode(text, digits, None if found is None else len(found))
    return int(found)


def _digits(words: str, vocabulary: Vocabulary) -> str | None:
    """Return the digits that these words spell one by one, or None if any word is no digit."""
    found = ""
    for word in _BETWEEN_DIGITS.split(words.translate(_IDEOGRAPHS)):
        if word.isdecimal():
            found += word
        elif (digit := spelled(word, vocabulary.language)) is not None and digit < 10:
            found += str(digit)
        else:
            return None
    return found


def parse_guess(text: str, vocabulary: Vocabulary = ENGLISH) -> int:
    """Read a number, or the only number in a short sentence. Raises `BadNumber`."""
    try:
        return parse_number(text, vocabulary)
    except BadNumber:
        if len(text) > MAX_SENTENCE_LENGTH or not (number := _number_in(text, vocabulary)):
            raise
    try:
        return parse_number(number, vocabulary)
    except BadNumber as bad:
        raise BadNumber(text, bad.fault) from None


def without_emoji(text: str) -> str:
    """Turn keycap emoji into digits, and remove other emoji from both ends of the text."""
    words = emoji.emojize(_CUSTOM_EMOJI.sub(_BREAK, text), language="alias")
    words = _KEYCAP.sub("", plain(words).translate(_NUMERIC_EMOJI))
    return emoji.replace_emoji(words, _BREAK).strip(f" {_BREAK}")


def _number_in(text: str, vocabulary: Vocabulary) -> str | None:
    """Return the text from its first numeric word to its last, if the rest is safe to ignore."""
    words = _PUNCTUATION.sub(f" {_BREAK} ", without_emoji(text)).split()
    has_digits = any(map(str.isdecimal, "".join(words)))
    numeric = [
        at
        for at, word in enumerate(words)
        if _is_numeric(word, vocabulary) and not (has_digits and word in _ARTICLES)
    ]
    if not numeric:
        return None
    start, end = numeric[0], numeric[-1] + 1
    rest = {strip_accents(word) for word in words[:start] + words[end:]} - {_BREAK}
    if has_digits:
        is_safe = not rest & _CHANGES_A_NUMBER and not any(map(_OPERATOR.search, rest))
    else:
        is_safe = rest <= _SAFE_BESIDE_WORDS
    return " ".join(words[start:end]) if is_safe else None


def _is_numeric(word: str, vocabulary: Vocabulary) -> bool:
    """Say whether a word may be part of a number. A mistyped scale, such as `thousend`, may."""
    return (
        any(map(str.isnumeric, word))
        or spelled(word, vocabulary.language) is not None
        or any(each in SCALES for each in vocabulary.numbers.readings(word))
        or bool(get_close_matches(strip_accents(word), _SCALE_WORDS, cutoff=MIN_LIKENESS))
    )


def _read_number(kind: HigherLower, text: str, vocabulary: Vocabulary, alone: bool) -> int:
    return (parse_number if alone else parse_guess)(text, vocabulary)


def _read_code(kind: Code, text: str, vocabulary: Vocabulary, alone: bool) -> int:
    return parse_code(text, kind.digits, vocabulary, alone=alone)


_READERS: dict[type[Kind], Callable[[Any, str, Vocabulary, bool], int]] = {
    HigherLower: _read_number,
    Code: _read_code,
}
