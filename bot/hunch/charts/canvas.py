"""The surface, colours and number formats that the charts share."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Point = tuple[float, float]

WIDTH = 720
LEFT, RIGHT = 24, WIDTH - 24
TEXT, TITLE = 28, 34
"""A phone shows a chart at under half its size, so no text is smaller than `TEXT`."""

BACKGROUND = (30, 31, 34)
TRACK = (52, 55, 61)
MUTED = (176, 182, 192)
INK = (242, 243, 245)
BLUE = (86, 180, 233)
AMBER = (255, 190, 60)
GREEN = (70, 210, 150)
PINK = (240, 130, 190)
VIOLET = (170, 150, 255)

_SCALE = 2
"""Pillow does not antialias shapes, so they are drawn large and reduced."""


class Shape(Enum):
    """Outlines about the origin, so that no mark depends on its colour."""

    CIRCLE = ()
    SQUARE = ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8))
    DIAMOND = ((0, -1.2), (1.1, 0), (0, 1.2), (-1.1, 0))
    UP = ((0, -1), (1.1, 0.9), (-1.1, 0.9))
    DOWN = ((0, 1), (1.1, -0.9), (-1.1, -0.9))


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, height * _SCALE), BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        x0, y0, x1, y1 = (round(edge * _SCALE) for edge in (left, top, right, bottom))
        if x1 > x0 and y1 > y0:
            self._image.paste(colour, (x0, y0, x1, y1))

    def line(self, points: Iterable[Point], colour: Colour, width: int) -> None:
        scaled = [(x * _SCALE, y * _SCALE) for x, y in points]
        self._draw.line(scaled, colour, width * _SCALE, joint="curve")

    def dashes(self, start: Point, end: Point, colour: Colour) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        # An odd count of steps begins and ends on a dash.
        steps = int(abs(complex(across, down)) / 9) | 1
        for step in range(0, steps, 2):
            shares = (step / steps, (step + 1) / steps)
            self.line([(x + across * share, y + down * share) for share in shares], colour, 3)

    def mark(self, x: float, y: float, shape: Shape, colour: Colour, radius: float = 11) -> None:
        """A dark rim keeps the mark apart from whatever lies beneath."""
        x, y = x * _SCALE, y * _SCALE
        for reach, fill in ((radius + 2.5) * _SCALE, BACKGROUND), (radius * _SCALE, colour):
            if shape is Shape.CIRCLE:
                self._draw.circle((x, y), reach, fill)
            else:
                self._draw.polygon([(x + a * reach, y + b * reach) for a, b in shape.value], fill)

    def text(
        self, x: float, y: float, words: str, colour: Colour, align: str = "l", size: int = TEXT
    ) -> None:
        """Centred on `y`, aligned "l", "m" or "r" on `x`, and nudged to stay inside the margins."""
        width = width_of(words, size)
        left = x - width * {"l": 0, "m": 0.5, "r": 1}[align]
        left = max(LEFT, min(left, RIGHT - width))
        self._draw.text((left * _SCALE, y * _SCALE), words, colour, _font(size), anchor="lm")

    def title(self, words: str) -> None:
        self.text(LEFT, 38, words, INK, size=TITLE)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG", compress_level=3)
        return file.getvalue()


def width_of(words: str, size: int = TEXT) -> float:
    return _font(size).getlength(words) / _SCALE


def shortened(words: str, room: float) -> str:
    if width_of(words) <= room:
        return words
    while words and width_of(f"{words}...") > room:
        words = words[:-1]
    return f"{words.rstrip()}..."


def drawable(texts: Iterable[str]) -> bool:
    """Pillow lists no glyphs, but draws every missing one as it draws a noncharacter."""
    font, letters = _font(TEXT), set("".join(texts)) - {" "}

    def look(letter: str) -> tuple[object, bytes]:
        return font.getbbox(letter), bytes(font.getmask(letter))

    missing = look("\uffff")
    return all(letter.isprintable() and look(letter) != missing for letter in letters)


def compact(amount: int) -> str:
    """Exact below 100,000, and to three figures from there."""
    if amount < 100_000:
        return f"{amount:,}"
    # Rounding comes first so that 999,999 reads 1M and not 1000k.
    rounded = float(f"{amount:.3g}")
    units = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "k"))
    unit, suffix = next(pair for pair in units if rounded >= pair[0])
    return f"{rounded / unit:g}{suffix}"


def percent(chance: float) -> str:
    """Never rounds a doubt up to 100%, or a hope down to 0%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-9:
        return ">99.9%"
    return f"{round(chance * 100, 1):g}%"


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font, which has no en dash: ranges are written with "to"."""
    return ImageFont.load_default(size * _SCALE)
