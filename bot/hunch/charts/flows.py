"""Where a server's coins come from, and where they go."""

from collections.abc import Mapping

from hunch.charts.canvas import (
    AMBER,
    GREEN,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    TITLE,
    TRACK,
    Canvas,
    compact,
    shortened,
    width_of,
)
from hunch.charts.labels import Labels

_HEADING, _ROW, _GAP = 56, 46, 20
_LABEL_ROOM, _AMOUNT_ROOM = 250, 110


def coin_flows(sources: Mapping[str, int], sinks: Mapping[str, int], labels: Labels) -> bytes:
    """Both sides share one scale, so that any two bars can be compared."""
    sides = ((labels.coins_in, sources, GREEN), (labels.coins_out, sinks, AMBER))
    largest = max([1, *sources.values(), *sinks.values()])
    left = LEFT + min(_LABEL_ROOM, max(map(width_of, ["", *sources, *sinks]))) + 16
    room = RIGHT - _AMOUNT_ROOM - left

    canvas = Canvas(sum(_HEADING + _ROW * max(1, len(side)) + _GAP for _, side, _ in sides) + 10)
    y = 38
    for heading, side, colour in sides:
        canvas.text(LEFT, y, heading, colour, size=TITLE)
        canvas.text(RIGHT, y, compact(sum(side.values())), colour, "r", TITLE)
        canvas.box(LEFT, y + 24, RIGHT, y + 26, TRACK)
        y += _HEADING
        if not side:
            canvas.text(LEFT, y, labels.no_coins, MUTED)
            y += _ROW
        for label, amount in sorted(side.items(), key=lambda item: -item[1]):
            canvas.text(LEFT, y, shortened(label, _LABEL_ROOM), INK)
            # A sliver tells a little from nothing.
            length = max(3, room * amount / largest) if amount else 0
            canvas.box(left, y - 14, left + length, y + 14, colour)
            canvas.text(RIGHT, y, compact(amount), INK, "r")
            y += _ROW
        y += _GAP
    return canvas.png()
