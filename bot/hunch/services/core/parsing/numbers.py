"""Whole numbers and amounts of coins, as people type them."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from hunch.services.core.parsing import currency_units, number_words
from hunch.services.core.parsing.number_words import DOUBTFUL_SCALES, SCALES
from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary
from hunch.services.core.refusals import BadNumber, NumberFault

MAX_LENGTH = 32

_SHAPE = re.compile(r"(?P<sign>[+-]?) ?(?P<body>[0-9.][0-9,.'_ ]*?) ?(?P<scale>[a-z]*)")
_GROUPED = re.compile(
    r"""[0-9]+
      | [1-9][0-9]{0,2} ([,'_ ]) [0-9]{3} (\1[0-9]{3})*    # 1,000,000
      | [1-9][0-9]? ([, ]) ([0-9]{2}\3)+ [0-9]{3}          # 10,00,000
      | [1-9][0-9]{0,2} (\.[0-9]{3}){2,}                   # 1.000.000""",
    re.VERBOSE,
)
_ONE_MARK = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_OTHER_MARK = str.maketrans(".,", ",.")
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]{1,2}")
_PERCENT = re.compile(rf"(.+?) ?(?:{'|'.join(number_words.PERCENT)})")
_DECIMAL = re.compile(r"-?[0-9]+(?:[.,][0-9]{1,2})?")
_NO_CENTS = re.compile(r"(?<=[0-9])[.,/]-+$")  # Prices are written `100,-` and `500/-`.

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Share:
    """A part of what a player has: more than 0, and at most 1."""

    fraction: Fraction

    def of(self, balance: int) -> int:
        return balance * self.fraction.numerator // self.fraction.denominator


@dataclass(frozen=True)
class Most:
    """An amount that means as much as the limits allow."""


Amount = int | Share | Most


def parse_number(text: str, vocabulary: Vocabulary = ENGLISH) -> int:
    """Read a whole number, such as `1 000`, `४२` or `2k`. Raises `BadNumber`."""
    if text.isascii() and text.isdigit() and len(text) <= MAX_LENGTH:
        return int(text)
    number = _in_any_sense(_number, plain(text), vocabulary)
    if isinstance(number, NumberFault):
        raise BadNumber(text, number)
    return number


def parse_coins(
    text: str, currency_names: Collection[str] = (), vocabulary: Vocabulary = ENGLISH
) -> int:
    """Read a whole number, with or without the currency's name or emoji."""
    return _beside_units(_number, text, currency_names, vocabulary)


def parse_amount(
    text: str, currency_names: Collection[str] = (), vocabulary: Vocabulary = ENGLISH
) -> Amount:
    """Read a number of coins, or a share such as `all`, `half`, `50%` or `max`."""
    return _beside_units(_amount, text, currency_names, vocabulary)


def _beside_units(
    reader: Callable[[str, Vocabulary], _Value | NumberFault],
    text: str,
    currency_names: Collection[str],
    vocabulary: Vocabulary,
) -> _Value:
    units = currency_units.units((*currency_names, *vocabulary.coins))

    def read(words: str) -> _Value | NumberFault:
        return _in_any_sense(reader, words, vocabulary)

    def shorter(texts: set[str]) -> set[str]:
        ends = texts | {unpunctuated(words) for words in texts}
        return {rest for words in ends for rest in currency_units.without_a_unit(words, units)}

    whole = {plain(text)}
    # The whole text competes with the shorter ones: where coins are called "grand", `5 grand`
    # has two values.
    once = whole | shorter(whole)
    twice = shorter(once)
    for texts in (once, twice):
        values = [value for value in map(read, texts) if not isinstance(value, NumberFault)]
        if len(set(values)) > 1:
            raise BadNumber(text, NumberFault.AMBIGUOUS)
        if values:
            return values[0]
    fault = read(min(sorted(once | twice), key=len))
    assert isinstance(fault, NumberFault)
    raise BadNumber(text, fault)


def _in_any_sense(
    read: Callable[[str, Vocabulary], _Value | NumberFault], words: str, vocabulary: Vocabulary
) -> _Value | NumberFault:
    """Read the words in the member's language and in English, and refuse them if the two differ.

    A German `2 Billion` is refused for that reason.
    """
    readings = vocabulary.numbers.readings(unpunctuated(words))
    # Where English says "a thousand", most languages say "thousand".
    translated = [
        f"a {each}" if each.partition(" ")[0] in SCALES else each for each in readings[:-1]
    ]
    results = [read(each, vocabulary) for each in (*translated, words)]
    values = {result for result in results if not isinstance(result, NumberFault)}
    if len(values) > 1:
        return NumberFault.AMBIGUOUS
    return values.pop() if values else results[0]


def _amount(words: str, vocabulary: Vocabulary) -> Amount | NumberFault:
    part = unpunctuated(words)
    for ending in number_words.OF_MINE:
        part = part.removesuffix(ending)
    if part in number_words.MAXIMUM:
        return Most()
    if part in number_words.SHARES:
        return Share(number_words.SHARES[part])
    if len(part) <= MAX_LENGTH and (percent := _PERCENT.fullmatch(part)):
        count = number_words.spelled(percent[1], vocabulary.language) or percent[1]
        if _DECIMAL.fullmatch(str(count)):
            share = Fraction(str(count).replace(",", ".")) / 100
            return Share(share) if 0 < share <= 1 else NumberFault.SHARE_OUT_OF_RANGE
    return _number(words, vocabulary)


def _number(typed: str, vocabulary: Vocabulary) -> int | NumberFault:
    if not typed:
        return NumberFault.EMPTY
    words = _NO_CENTS.sub("", unpunctuated(typed))
    if len(words) > MAX_LENGTH:
        return NumberFault.TOO_LONG
    if (spelled := number_words.spelled(words, vocabulary.language)) is not None:
        return spelled
    shape = _SHAPE.fullmatch(words)
    if shape is None or shape["scale"] not in ("", *SCALES, *DOUBTFUL_SCALES):
        return NumberFault.NOT_A_NUMBER
    if shape["sign"] == "-":
        return NumberFault.NEGATIVE
    if shape["scale"] in DOUBTFUL_SCALES:
        return NumberFault.AMBIGUOUS
    return _by_convention(shape["body"], SCALES.get(shape["scale"], 1), vocabulary)


def _by_convention(body: str, scale: int, vocabulary: Vocabulary) -> int | NumberFault:
    # "1.000" is one in London and a thousand in Berlin.
    if found := _ONE_MARK.fullmatch(body):
        if found[1] == vocabulary.group or (found[1] == vocabulary.public_group and scale == 1):
            return int(body.replace(found[1], "")) * scale
        return NumberFault.AMBIGUOUS
    if vocabulary.decimal == ",":
        own = _scaled(body.translate(_OTHER_MARK), scale)
        if own is not NumberFault.AMBIGUOUS or "," not in body:
            return own
    return _scaled(body, scale)


def _scaled(body: str, scale: int) -> int | NumberFault:
    # Without a scale, "1,5" and "10,00" are as likely to be slips as decimals.
    if scale > 1 and _DECIMAL_COMMA.fullmatch(body):
        body = body.replace(",", ".")
    whole, decimals = body.split(".") if body.count(".") == 1 else (body, "0")
    if len(decimals) == 3 or not decimals.isdigit() or not _GROUPED.fullmatch(whole or "0"):
        return NumberFault.AMBIGUOUS
    value = Fraction(f"0{re.sub('[^0-9]', '', whole)}.{decimals}") * scale
    return int(value) if value.denominator == 1 else NumberFault.FRACTION
