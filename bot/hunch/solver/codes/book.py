"""The opening book: the guesses that a wider search than a hint can afford found best.

`python -m tests.update_code_book` computes it. A line of play is written with its digits renamed
in the order in which they first appear, so the book also knows every line that differs only by
which digits were picked.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from hunch.engine.hints import Row
from hunch.engine.kinds import Code

FILE = "code_book.json"
MAX_GUESSES = 7
"""The book's lines find every code within this many guesses."""

_DIGITS = "0123456789"


def look_up(kind: Code, guesses: Sequence[Row]) -> int | None:
    """Return the book's guess after these rows, or None if they have left the book."""
    order = _order(kind, guesses)
    found = _book().get(kind.name, {}).get(line(kind, guesses))
    return None if found is None else int(found.translate(str.maketrans(_DIGITS, order)))


def line(kind: Code, guesses: Sequence[Row]) -> str:
    """Write rows as the book's key, such as `0123 0+1 1456 1+1`."""
    renamed = str.maketrans(_order(kind, guesses), _DIGITS)
    return " ".join(
        f"{kind.text(row.guess or 0).translate(renamed)} {row.hint and row.hint.value}"
        for row in guesses
    )


def _order(kind: Code, guesses: Sequence[Row]) -> str:
    """List the digits in the order of their first use, and then the unused ones."""
    return "".join(dict.fromkeys("".join(kind.text(row.guess or 0) for row in guesses) + _DIGITS))


@cache
def _book() -> dict[str, dict[str, str]]:
    book: dict[str, dict[str, str]] = json.loads(files("hunch_data").joinpath(FILE).read_bytes())
    return book
