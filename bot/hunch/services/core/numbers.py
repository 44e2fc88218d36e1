"""Whole numbers as people type them."""

import re
import unicodedata
from fractions import Fraction

from hunch.services.core.refusals import BadNumber, NumberFault

MAX_LENGTH = 32

_SCALES = {"": 1, "k": 1_000, "m": 1_000_000, "b": 1_000_000_000}
# Compatibility normalisation would do this too, but it also turns "²" into 2.
_LOOKALIKES = str.maketrans("，٬．。٫’＋−–－ｋｍｂ", ",,...'+---kmb")
_SHAPE = re.compile(r"(?P<sign>[+-]?) ?(?P<body>[0-9.][0-9,.'_ ]*?) ?(?P<scale>[kmb]?)")
_GROUPED = re.compile(
    r"""[0-9]+
      | [1-9][0-9]{0,2} ([,'_ ]) [0-9]{3} (\1[0-9]{3})*    # 1,000,000
      | [1-9][0-9]? ([, ]) ([0-9]{2}\3)+ [0-9]{3}          # 10,00,000
      | [1-9][0-9]{0,2} (\.[0-9]{3}){2,}                   # 1.000.000""",
    re.VERBOSE,
)


class Everything:
    """All that a player has."""


Amount = int | Everything


def parse_number(text: str) -> int:
    """The number that `text` spells, such as `1 000`, `४२` or `2k`. Raises `BadNumber`."""
    if text.isascii() and text.isdigit() and len(text) <= MAX_LENGTH:
        return int(text)
    plain = _normalise(text)
    if not plain:
        raise BadNumber(text, NumberFault.EMPTY)
    if len(plain) > MAX_LENGTH:
        raise BadNumber(text, NumberFault.TOO_LONG)
    if (shape := _SHAPE.fullmatch(plain)) is None:
        raise BadNumber(text, NumberFault.NOT_A_NUMBER)
    if shape["sign"] == "-":
        raise BadNumber(text, NumberFault.NEGATIVE)

    whole, decimals = shape["body"], "0"
    if whole.count(".") == 1:
        whole, decimals = whole.split(".")
    # "1.000" is one in London and a thousand in Berlin.
    if len(decimals) == 3 or not decimals.isdigit() or not _GROUPED.fullmatch(whole or "0"):
        raise BadNumber(text, NumberFault.AMBIGUOUS)
    value = Fraction(f"0{re.sub('[^0-9]', '', whole)}.{decimals}") * _SCALES[shape["scale"]]
    if value.denominator != 1:
        raise BadNumber(text, NumberFault.FRACTION)
    return int(value)


def parse_amount(text: str) -> Amount:
    """As `parse_number`, and `all` too."""
    return Everything() if _normalise(text) == "all" else parse_number(text)


def _normalise(text: str) -> str:
    visible = (char for char in text.lower() if unicodedata.category(char) != "Cf")
    digits = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    # A phone keyboard turns a double space into a full stop.
    return " ".join(digits.translate(_LOOKALIKES).split()).removesuffix(".").strip()
