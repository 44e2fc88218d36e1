"""The surface and colours that the charts share."""

from collections.abc import Iterable
from enum import Enum
from io import BytesIO
from unicodedata import category

from PIL import Image, ImageDraw

from hunch.charts import lettering

Colour = tuple[int, int, int]
Point = tuple[float, float]

WIDTH = 720
LEFT, RIGHT = 24, WIDTH - 24
SMALLEST, TEXT, TITLE = 22, 28, 34
"""A phone shows a chart at under half its size, so text goes below `TEXT` only to fit."""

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

_BASELINE = 0.36
"""The baseline lies this share of the font size below the middle of a capital."""


class Shape(Enum):
    """The outline of each mark around the origin. Marks differ in shape as well as colour."""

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
        """Draw a mark, with a dark rim that sets it apart from what lies beneath."""
        x, y = x * _SCALE, y * _SCALE
        for reach, fill in ((radius + 2.5) * _SCALE, BACKGROUND), (radius * _SCALE, colour):
            if shape is Shape.CIRCLE:
                self._draw.circle((x, y), reach, fill)
            else:
                self._draw.polygon([(x + a * reach, y + b * reach) for a, b in shape.value], fill)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        colour: Colour,
        align: str = "l",
        size: int = TEXT,
        room: float = RIGHT - LEFT,
    ) -> None:
        """Draw text centred on `y`, aligned "l", "m" or "r" on `x`, and inside the margins.

        Words that are wider than their `room` shrink, and then are cut short.
        """
        size = fitting_size(words, room, size)
        words = shortened(words, room, size)
        width = width_of(words, size)
        left = x - width * {"l": 0, "m": 0.5, "r": 1}[align]
        pen = max(LEFT, min(left, RIGHT - width)) * _SCALE
        for part, font in lettering.runs(words, size * _SCALE):
            self._draw.text((pen, (y + size * _BASELINE) * _SCALE), part, colour, font, anchor="ls")
            pen += font.getlength(part)

    def title(self, words: str) -> None:
        self.text(LEFT, 38, words, INK, size=TITLE)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG", compress_level=3)
        return file.getvalue()


def width_of(words: str, size: int = TEXT) -> float:
    return lettering.length(words, size * _SCALE) / _SCALE


def fitting_size(words: str, room: float, size: int = TEXT) -> int:
    """Return the largest size up to `size` at which the words fit, or the smallest legible one."""
    return next((n for n in range(size, SMALLEST, -2) if width_of(words, n) <= room), SMALLEST)


def shortened(words: str, room: float, size: int = TEXT) -> str:
    if width_of(words, size) <= room:
        return words
    # A letter is never parted from its accent or vowel sign.
    cuts = [n for n, letter in enumerate(words) if not category(letter).startswith("M")]
    shorter = (f"{words[:cut].rstrip()}…" for cut in reversed(cuts))
    return next((text for text in shorter if width_of(text, size) <= room), "…")
