"""Brackets and final tables. Each is `None` where there is nothing to draw yet."""

import re
from collections.abc import Iterable, Sequence

from hunch.charts.canvas import (
    AMBER,
    BACKGROUND,
    GREEN,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    TRACK,
    Canvas,
    Shape,
    shortened,
    width_of,
)
from hunch.charts.labels import Labels, Picture
from hunch.charts.lettering import drawable

BracketPair = tuple[str | None, str | None, int | None]
"""A match is two names and the side that won."""

_MAX_MATCHES, _MAX_ROWS = 8, 10
_TOP, _ROW, _GAP = 80, 42, 20
_SCORE_ROOM = 300


def bracket(rounds: Sequence[Sequence[BracketPair]], labels: Labels) -> Picture | None:
    """Draw a bracket from the last 16 on. Rounds that are not given yet are drawn empty."""
    shown = [list(matches) for matches in rounds if 0 < len(matches) <= _MAX_MATCHES]
    if not shown:
        return None
    key = numbered(name for matches in shown for match in matches for name in match[:2] if name)
    reached = len(shown)
    while len(shown[-1]) > 1:
        through = [None if match[2] is None else match[:2][match[2]] for match in shown[-1]]
        shown.append([(a, b, None) for a, b in zip(through[::2], through[1::2], strict=True)])
    height = len(shown[0]) * (2 * _ROW + _GAP)
    canvas = Canvas(_TOP + height + 8)
    canvas.title(labels.last_16 if len(rounds[0]) > _MAX_MATCHES else labels.bracket)
    # A semi-final fits between the two matches that feed it, so four rounds take three columns.
    columns = min(len(shown), 3)
    width = (RIGHT - LEFT + _GAP) / columns - _GAP
    lefts = [LEFT + min(stage, 1) * (width + _GAP) for stage in range(len(shown))]
    if len(shown) > 2:
        lefts[2], lefts[-1] = lefts[1] + width * 0.55, RIGHT - width
    for stage, matches in enumerate(shown):
        left, pitch = lefts[stage], height / len(matches)
        for index in range(len(matches) if stage + 1 < len(shown) else 0):
            y, target = _TOP + pitch * (index + 0.5), _TOP + pitch * (index | 1)
            x = max(left + width + _GAP / 2, lefts[stage + 1] - _GAP / 2)
            canvas.line([(left + width, y), (x, y), (x, target), (x + _GAP, target)], MUTED, 2)
        for index, match in enumerate(matches):
            empty = labels.bye if stage < reached and any(match[:2]) else ""
            first, second = (name and key.get(name, name) for name in match[:2])
            _match(
                canvas, (first, second, match[2]), left, _TOP + pitch * (index + 0.5), width, empty
            )
    return Picture(canvas.png(), key)


def final_table(title: str, rows: Sequence[tuple[int, str, str]], labels: Labels) -> Picture | None:
    """Draw the first ten rows of place, name and score."""
    rows = rows[:_MAX_ROWS]
    if not rows:
        return None
    key = numbered(name for _, name, _ in rows)
    pitch = _ROW + 14
    canvas = Canvas(_TOP + len(rows) * pitch + 16)
    canvas.title(title if drawable(title) else labels.standings)
    names_at = LEFT + 36 + max(width_of(str(place)) for place, _, _ in rows)
    room = RIGHT - 36 - min(_SCORE_ROOM, max(width_of(score) for _, _, score in rows)) - names_at
    for index, (place, name, score) in enumerate(rows):
        y, colour = _TOP + pitch * (index + 0.5), AMBER if place == 1 else INK
        if index % 2 == 0:
            canvas.box(LEFT, y - pitch / 2, RIGHT, y + pitch / 2, TRACK)
        canvas.text(names_at - 22, y, str(place), colour, "r")
        canvas.text(names_at, y, shortened(key.get(name, name), room), colour)
        canvas.text(RIGHT - 14, y, score, colour, "r", room=_SCORE_ROOM)
    return Picture(canvas.png(), key)


def numbered(names: Iterable[str]) -> dict[str, str]:
    """Number the players whose names cannot be drawn, or look like such a number, from the top."""
    key: dict[str, str] = {}
    for number, name in enumerate(names, 1):
        if not drawable(name) or re.fullmatch(r"#\d+|[\s\u200c\u200d]*", name):
            key.setdefault(name, f"#{number}")
    return key


def _match(
    canvas: Canvas, match: BracketPair, left: float, y: float, width: float, empty: str
) -> None:
    winner = match[2]
    canvas.box(left, y - _ROW, left + width, y + _ROW, BACKGROUND)
    for side, name in enumerate(match[:2]):
        top, won = y + (side - 1) * _ROW, side == winner
        canvas.box(left, top + 1, left + width, top + _ROW - 1, TRACK)
        colour = GREEN if won else INK if name and winner is None else MUTED
        canvas.text(
            left + 8, top + _ROW / 2, name or empty, colour, room=width - (36 if won else 16)
        )
        if won:
            canvas.mark(left + width - 14, top + _ROW / 2, Shape.DIAMOND, GREEN, 8)
