"""Each digit's chance of being in each place of a code."""

from collections.abc import Sequence

from hunch.charts.canvas import AMBER, INK, LEFT, MUTED, RIGHT, TRACK, Canvas
from hunch.charts.labels import Labels

_TOP, _ROW, _GAP = 90, 76, 4
_GRID_LEFT = LEFT + 44
_BAR = (30, 104, 160)
"""This blue is dark enough for a white digit to be read across the top of a bar."""


def digit_chances(chances: Sequence[Sequence[float]], guess: str, labels: Labels) -> bytes:
    """Draw a row of ten digits for each place. A likelier digit has a taller bar behind it.

    A digit that cannot be in a place is left out of its row, and the guess's digits are underlined.
    """
    bottom, pitch = _TOP + _ROW * len(chances), (RIGHT - _GRID_LEFT) / 10
    canvas = Canvas(bottom + 64)
    canvas.title(labels.where_digits)
    for place, row in enumerate(chances):
        top = _TOP + place * _ROW
        floor, middle = top + _ROW - 4 * _GAP, top + _ROW / 2 - 2 * _GAP
        canvas.text(LEFT, middle, f"{place + 1}.", MUTED)
        for digit, chance in enumerate(row):
            left, right = _GRID_LEFT + digit * pitch, _GRID_LEFT + (digit + 1) * pitch - _GAP
            canvas.box(left, top, right, floor, TRACK)
            if chance:
                canvas.box(left, floor - max(2, (floor - top) * chance), right, floor, _BAR)
                canvas.text((left + right) / 2, middle, str(digit), INK, "m")
            if str(digit) == guess[place]:
                canvas.box(left, floor + 3, right, floor + 9, AMBER)
    canvas.box(LEFT, bottom + 23, LEFT + 36, bottom + 29, AMBER)
    canvas.text(LEFT + 50, bottom + 26, labels.guess_mark.format(guess=guess), AMBER)
    return canvas.png()
