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
    width_of,
)
from hunch.charts.labels import Labels
from hunch.charts.lettering import drawable

_HEADING, _ROW, _GAP = 56, 46, 20
_LABEL_ROOM = 290


def coin_flows(
    sources: Mapping[str, int],
    sinks: Mapping[str, int],
    labels: Labels,
    currency: str | None = None,
) -> bytes:
    """Draw the coins coming in and going out, on one scale so that any two bars compare."""
    coming, going, compact = labels.coins_in, labels.coins_out, labels.figures.compact
    if currency and drawable(currency):
        coming = labels.currency_in.format(currency=currency)
        going = labels.currency_out.format(currency=currency)
    sides = ((coming, sources, GREEN), (going, sinks, AMBER))
    largest = max([1, *sources.values(), *sinks.values()])
    left = LEFT + min(_LABEL_ROOM, max(map(width_of, ["", *sources, *sinks]))) + 16
    amounts = map(compact, [0, *sources.values(), *sinks.values()])
    room = RIGHT - max(map(width_of, amounts)) - 16 - left

    canvas = Canvas(sum(_HEADING + _ROW * max(1, len(side)) + _GAP for _, side, _ in sides) + 10)
    y = 38
    for heading, side, colour in sides:
        total = compact(sum(side.values()))
        beside = RIGHT - LEFT - width_of(total, TITLE) - 20
        canvas.text(LEFT, y, heading, colour, size=TITLE, room=beside)
        canvas.text(RIGHT, y, total, colour, "r", TITLE)
        canvas.box(LEFT, y + 24, RIGHT, y + 26, TRACK)
        y += _HEADING
        if not side:
            canvas.text(LEFT, y, labels.no_coins, MUTED)
            y += _ROW
        for label, amount in sorted(side.items(), key=lambda item: -item[1]):
            canvas.text(LEFT, y, label, INK, room=_LABEL_ROOM)
            # A minimum size sets a small amount apart from zero.
            length = max(3, room * amount / largest) if amount else 0
            canvas.box(left, y - 14, left + length, y + 14, colour)
            canvas.text(RIGHT, y, compact(amount), INK, "r")
            y += _ROW
        y += _GAP
    return canvas.png()
