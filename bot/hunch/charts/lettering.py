"""The fonts, what they can draw on this host, and how wide a text is."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources
from io import BytesIO

from PIL import features
from PIL.ImageFont import FreeTypeFont, Layout

_MAIN, _DEVANAGARI = "NotoSans-Regular.ttf", "NotoSansDevanagari-Regular.ttf"
_DEVANAGARI_RUN = re.compile(r"([\u0900-\u097f][\u0900-\u097f\u200c\u200d]*)")
_JOINERS = "\u200c\u200d"
_PILED_MARKS = re.compile("(Mn){4}")
"""More accents than any language puts on a letter would spill into the next row."""


def runs(words: str, size: int) -> Iterator[tuple[str, FreeTypeFont]]:
    """Split text into runs of one font each, since Pillow does not fall back between fonts."""
    layout = Layout.RAQM if can_shape() else Layout.BASIC
    for part, file in _parts(words):
        yield part, _font(file, size, layout)


def length(words: str, size: int) -> float:
    return sum(font.getlength(part) for part, font in runs(words, size))


def can_shape() -> bool:
    """Return whether complex scripts can be shaped. Pillow's raqm needs the host's FriBiDi."""
    return bool(features.check_feature("raqm"))


def drawable(words: str) -> bool:
    """Return whether the text can be drawn. Devanagari comes out wrong unless it is shaped."""
    return not _PILED_MARKS.search("".join(map(unicodedata.category, words))) and all(
        (file == _MAIN or can_shape()) and all(_has(file, letter) for letter in part)
        for part, file in _parts(words)
    )


def _parts(words: str) -> Iterator[tuple[str, str]]:
    for index, part in enumerate(_DEVANAGARI_RUN.split(unicodedata.normalize("NFC", words))):
        if part:
            yield part, _DEVANAGARI if index % 2 else _MAIN


@lru_cache(maxsize=4_096)
def _has(file: str, letter: str) -> bool:
    """Return whether the font has a letter. A missing one is drawn just like a noncharacter."""
    font = _font(file, 24, Layout.BASIC)

    def look(letter: str) -> tuple[object, bytes]:
        return font.getbbox(letter), bytes(font.getmask(letter))

    inline = letter.isprintable() or letter in _JOINERS or unicodedata.category(letter) == "Zs"
    return inline and look(letter) != look("\uffff")


@cache
def _font(file: str, size: int, layout: Layout) -> FreeTypeFont:
    return FreeTypeFont(BytesIO(_contents(file)), size, layout_engine=layout)


@cache
def _contents(file: str) -> bytes:
    return (resources.files("hunch_data") / "fonts" / file).read_bytes()
