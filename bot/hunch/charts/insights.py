"""A server's players by day, its games by kind, and its games by hour."""

from collections.abc import Mapping, Sequence

from hunch.charts.canvas import (
    AMBER,
    BLUE,
    GREEN,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    TITLE,
    TRACK,
    VIOLET,
    Canvas,
    Colour,
    width_of,
)
from hunch.charts.labels import Labels

_PLOT, _ROW, _LABEL_ROOM = 170, 44, 270
_DAYS_HEIGHT, _HOURS_HEIGHT = 370, 320


def activity(
    days: Sequence[tuple[str, int, int]],
    games: Mapping[str, int],
    hours: Sequence[tuple[str, int]],
    labels: Labels,
) -> bytes:
    """Draw the three charts. Each of the `days` is its label, its new and its returning players."""
    hours_top = _DAYS_HEIGHT + 84 + _ROW * len(games)
    canvas = Canvas(hours_top + _HOURS_HEIGHT)
    canvas.title(labels.players_by_day)
    _key(canvas, 88, {labels.new_players: AMBER, labels.returning_players: BLUE})
    stacks = [(label, {BLUE: returning, AMBER: new}) for label, new, returning in days]
    _columns(canvas, 130, stacks, range(len(days) - 1, -1, -9), labels)
    canvas.text(LEFT, _DAYS_HEIGHT + 30, labels.games_by_kind, INK, size=TITLE)
    _rows(canvas, _DAYS_HEIGHT + 84, games, labels)
    canvas.text(LEFT, hours_top + 30, labels.games_by_hour, INK, size=TITLE)
    stacks = [(label, {VIOLET: count}) for label, count in hours]
    _columns(canvas, hours_top + 84, stacks, range(0, len(hours), 6), labels)
    return canvas.png()


def _key(canvas: Canvas, y: float, colours: Mapping[str, Colour]) -> None:
    x: float = LEFT
    for words, colour in colours.items():
        canvas.box(x, y - 11, x + 22, y + 11, colour)
        canvas.text(x + 32, y, words, MUTED)
        x += width_of(words) + 64


def _columns(
    canvas: Canvas,
    top: float,
    stacks: Sequence[tuple[str, Mapping[Colour, int]]],
    labelled: range,
    labels: Labels,
) -> None:
    """Draw stacked columns, with the label of each one whose index is in `labelled`."""
    tallest, floor = max(1, *(sum(parts.values()) for _, parts in stacks)), top + _PLOT
    left = LEFT + width_of(labels.figures.compact(tallest)) + 14
    for y, level in ((top, tallest), (floor, 0)):
        canvas.box(left, y - 1, RIGHT, y + 1, TRACK)
        canvas.text(left - 14, y, labels.figures.compact(level), MUTED, "r")
    width = (RIGHT - left) / len(stacks)
    for index, (label, parts) in enumerate(stacks):
        x, bottom = left + width * (index + 0.5), floor
        for colour, count in parts.items():
            # A minimum size sets a small count apart from zero.
            height = max(2, _PLOT * count / tallest) if count else 0
            canvas.box(x - width * 0.4, bottom - height, x + width * 0.4, bottom, colour)
            bottom -= height
        if index in labelled:
            canvas.box(x - 1, floor, x + 1, floor + 12, MUTED)
            canvas.text(x, floor + 34, label, MUTED, "m", 24)


def _rows(canvas: Canvas, y: float, games: Mapping[str, int], labels: Labels) -> None:
    largest, compact = max([1, *games.values()]), labels.figures.compact
    left = LEFT + min(_LABEL_ROOM, max(map(width_of, ["", *games]))) + 16
    room = RIGHT - max(width_of(compact(count)) for count in (0, *games.values())) - 16 - left
    for label, count in games.items():
        canvas.text(LEFT, y, label, INK, room=_LABEL_ROOM)
        canvas.box(left, y - 14, left + max(3, room * count / largest), y + 14, GREEN)
        canvas.text(RIGHT, y, compact(count), INK, "r")
        y += _ROW
