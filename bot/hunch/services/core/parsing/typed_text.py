"""Typed text, without the differences that a keyboard makes and a reader would not notice."""

import unicodedata

# Compatibility normalisation would do this too, but it also turns "²" into 2.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans("٬،、。٫’‘−–—‑؟٪“”", ",,,..''----?%\"\"", "\ufe0f")
_WRAPPING = '"`*'


def plain(text: str) -> str:
    """In lower case, with ASCII digits and punctuation, single spaces and nothing invisible."""
    visible = (char for char in text.lower() if unicodedata.category(char) != "Cf")
    digits = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    return " ".join(digits.translate(_LOOKALIKES).split())


def unpunctuated(words: str) -> str:
    """Without the quotes or Markdown around it, or the marks that end a sentence."""
    # A phone keyboard turns a double space into a full stop.
    return words.lstrip(f"{_WRAPPING}¿¡ ").rstrip(f"{_WRAPPING}.…!? ")
