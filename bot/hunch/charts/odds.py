"""The chance of having won, attempt by attempt, for each strategy."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, floor

from hunch.charts.canvas import (
    AMBER,
    BACKGROUND,
    BLUE,
    GREEN,
    INK,
    LEFT,
    MUTED,
    PINK,
    RIGHT,
    TRACK,
    VIOLET,
    Canvas,
    Point,
    Shape,
    width_of,
)
from hunch.charts.labels import Figures, Labels

_STYLES = (
    (BLUE, Shape.CIRCLE),
    (AMBER, Shape.SQUARE),
    (GREEN, Shape.UP),
    (PINK, Shape.DIAMOND),
    (VIOLET, Shape.DOWN),
)
_AXIS_TOPS = [lead / 10**power for power in range(9, 0, -1) for lead in (1, 2, 5)]
_TOP, _BOTTOM, _RIGHT = 116, 420, RIGHT - 14
_KEY_TOP, _KEY_PITCH = 536, 42
_MARKS_EACH = 3


def win_curves(
    series: Mapping[str, Sequence[float]], ceiling: float | None, labels: Labels
) -> bytes:
    """Draw each strategy's cumulative chance of winning, from its chance on each attempt."""
    if len(series) > len(_STYLES):
        raise ValueError(f"at most {len(_STYLES)} strategies fit on one chart")
    attempts = max([1, *map(len, series.values())])
    totals = [
        [0.0, *accumulate([*chances, *[0.0] * (attempts - len(chances))])]
        for chances in series.values()
    ]
    highest = max([ceiling or 0.0, *(total[-1] for total in totals)])
    top = next((top for top in _AXIS_TOPS if 0 < highest <= top), 1.0)
    levels = {level: labels.figures.exact_percent(level) for level in (0, top / 2, top)}
    left = LEFT + max(map(width_of, levels.values())) + 14

    def point(attempt: float, chance: float) -> Point:
        return left + (_RIGHT - left) * attempt / attempts, _BOTTOM - (
            _BOTTOM - _TOP
        ) * chance / top

    canvas = Canvas(_KEY_TOP + _KEY_PITCH * len(series))
    canvas.title(labels.won_by)
    for level, label in levels.items():
        canvas.line([point(0, level), point(attempts, level)], TRACK, 2)
        canvas.text(left - 14, point(0, level)[1], label, MUTED, "r")
    for attempt in _ticks(attempts):
        x, y = point(attempt, 0)
        canvas.line([(x, y), (x, y + 10)], TRACK, 2)
        canvas.text(x, y + 32, str(attempt), MUTED, "m")
    canvas.text((left + _RIGHT) / 2, _BOTTOM + 68, labels.attempts, MUTED, "m")
    if ceiling is not None:
        canvas.dashes(point(0, ceiling), point(attempts, ceiling), INK)
        # Curves start low, so only a grid line can be in the way above the ceiling's left end.
        label = labels.ceiling.format(chance=_chance(ceiling, labels.figures))
        y = point(0, ceiling)[1] - 24
        canvas.box(left, y - 18, left + width_of(label) + 20, y + 18, BACKGROUND)
        canvas.text(left + 10, y, label, INK, room=RIGHT - left - 10)

    for total, (colour, _) in zip(totals, _STYLES, strict=False):
        canvas.line([point(*pair) for pair in enumerate(total)], colour, 4)
    # Curves often coincide, so they take turns to be on top, each turn with its own mark.
    turns = _MARKS_EACH * len(totals)
    marks = []
    for turn in range(turns):
        total, (colour, shape) = totals[turn % len(totals)], _STYLES[turn % len(totals)]
        start, middle, end = (attempts * (turn + part) / turns for part in (0, 0.5, 1))
        stretch = [start, *range(ceil(start), floor(end) + 1), end]
        canvas.line([point(at, _between(total, at)) for at in stretch], colour, 4)
        marks.append((point(middle, _between(total, middle)), shape, colour))
    for (x, y), shape, colour in marks:
        canvas.mark(x, y, shape, colour)

    key = sorted(zip(series, totals, _STYLES, strict=False), key=lambda row: -round(row[1][-1], 12))
    for index, (name, total, (colour, shape)) in enumerate(key):
        y = _KEY_TOP + index * _KEY_PITCH
        canvas.line([(LEFT, y), (LEFT + 60, y)], colour, 4)
        canvas.mark(LEFT + 30, y, shape, colour)
        chance = _chance(total[-1], labels.figures)
        canvas.text(LEFT + 76, y, name, colour, room=RIGHT - LEFT - 96 - width_of(chance))
        canvas.text(RIGHT, y, chance, INK, "r")
    return canvas.png()


def _between(total: Sequence[float], attempt: float) -> float:
    whole = min(floor(attempt), len(total) - 2)
    return total[whole] + (total[whole + 1] - total[whole]) * (attempt - whole)


def _ticks(attempts: int) -> list[int]:
    """Choose the ticks: round numbers, and the last attempt in place of one too near it."""
    step = next((step for step in (1, 2, 5) if attempts <= step * 8), 10)
    return [*(n for n in range(step, attempts, step) if attempts - n > attempts / 11), attempts]


def _chance(chance: float, figures: Figures) -> str:
    return figures.exact_percent(chance) if chance < 0.001 else figures.percent(chance)
