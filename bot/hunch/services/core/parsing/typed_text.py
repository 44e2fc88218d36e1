"""Typed text, without the differences that a keyboard makes and a reader would not notice."""

import unicodedata

# Compatibility normalisation would do this too, but it also turns "²" into 2.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans("٬،、。٫।’‘−–—‑؟٪“”", ",,,...''----?%\"\"", "\ufe0f")
_WRAPPING = '"`*'
_LETTERS = str.maketrans("°ँ", "ºं")
_VIRAMA = 9


def plain(text: str) -> str:
    """Normalise case, digits, punctuation and spaces, and remove invisible characters."""
    visible = (char for char in text.lower() if unicodedata.category(char) != "Cf")
    digits = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    return " ".join(digits.translate(_LOOKALIKES).split())


def unpunctuated(words: str) -> str:
    """Remove the quotes or Markdown around the words, and the marks that end a sentence."""
    # A phone keyboard turns a double space into a full stop.
    return words.lstrip(f"{_WRAPPING}¿¡ ").rstrip(f"{_WRAPPING}.…!? ")


def strip_accents(word: str) -> str:
    """Remove the accents that people leave out."""
    letters = unicodedata.normalize("NFD", word.casefold().translate(_LETTERS))
    return "".join(char for char in letters if unicodedata.combining(char) in (0, _VIRAMA))


def is_letter(char: str) -> bool:
    """Say whether this is a letter. Unlike `isalpha`, count the vowel signs of Indian scripts."""
    return unicodedata.category(char.translate(_LETTERS))[0] in "LM"
