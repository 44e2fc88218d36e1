"""Checks on the names and other text that members choose."""

import unicodedata

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_blank(text: str) -> bool:
    """Return whether the text is invisible: only spaces, joiners, bare marks and filler letters."""
    return all(
        char in _BLANK_LETTERS or unicodedata.category(char) in ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")
        for char in text
    )
