"""Several games of one daily, one under another, so that each turn is a column."""

from collections.abc import Callable, Sequence
from typing import Any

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
    TEXT,
    TRACK,
    Canvas,
    Shape,
)
from hunch.charts.labels import Picture
from hunch.charts.lettering import drawable
from hunch.charts.tournament import numbered
from hunch.engine.events import Reversal
from hunch.engine.game import Game
from hunch.engine.hints import Hint, Pegs
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.engine.twists.drift import Drifted

_MARGIN, _NAME, _CELL, _GAP = 12, 46, 76, 14
_MAX_CELL_WIDTH = 104
_NOTE_ROOM = 220
_MAX_PEG_PITCH, _PEGS_WIDTH = 21, 68


def side_by_side(games: Sequence[tuple[str, str, Game]]) -> Picture:
    """Draw each game under its player's name and a short note."""
    pitch, key = _NAME + _CELL + _GAP, numbered(name for name, _, _ in games)
    canvas = Canvas(2 * _MARGIN + len(games) * pitch)
    turns = max(len(game.board.rows) for _, _, game in games)
    width = min(_MAX_CELL_WIDTH, (RIGHT - LEFT) / turns)
    for place, (name, note, game) in enumerate(games):
        top = _MARGIN + place * pitch
        name = key.get(name, name)
        canvas.text(LEFT, top + _NAME / 2, name, INK, room=RIGHT - LEFT - _NOTE_ROOM)
        if drawable(note):
            canvas.text(RIGHT, top + _NAME / 2, note, MUTED, "r", room=_NOTE_ROOM)
        for turn in range(len(game.board.rows)):
            _turn(canvas, game, turn, LEFT + turn * width, top + _NAME, width)
    return Picture(canvas.png(), key)


def _turn(canvas: Canvas, game: Game, turn: int, left: float, top: float, width: float) -> None:
    """Draw a guess over its answer. A false answer is framed, and a drift has a line after it."""
    row, events = game.board.rows[turn], game.events[turn]
    left, right, bottom = left + 2, left + width - 2, top + _CELL
    is_hit, middle = row.hint is Hint.CORRECT, (left + right) / 2
    canvas.box(left, top, right, bottom, GREEN if is_hit else TRACK)
    if any(isinstance(event, Reversal) for event in events):
        canvas.box(left, top, right, bottom, PINK)
        canvas.box(left + 3, top + 3, right - 3, bottom - 3, TRACK)
    if any(isinstance(event, Drifted) for event in events):
        canvas.dashes((right, top), (right, bottom), BLUE)
    guess = game.rules.kind.text(row.guess or 0)
    y = top + (_CELL / 2 if is_hit else 22)
    canvas.text(middle, y, guess, BACKGROUND if is_hit else INK, "m", TEXT, width - 6)
    if not is_hit:
        _ANSWERS[type(game.rules.kind)](canvas, row.hint, middle, top + 55)


def _arrow(canvas: Canvas, hint: Hint, x: float, y: float) -> None:
    canvas.mark(x, y, *((Shape.UP, AMBER) if hint is Hint.HIGHER else (Shape.DOWN, BLUE)))


def _pegs(canvas: Canvas, hint: Pegs, x: float, y: float) -> None:
    pegs = [(Shape.CIRCLE, GREEN)] * hint.in_place + [(Shape.DIAMOND, AMBER)] * hint.elsewhere
    pitch = min(_MAX_PEG_PITCH, _PEGS_WIDTH / max(1, len(pegs)))
    for index, (shape, colour) in enumerate(pegs):
        canvas.mark(x + (index - (len(pegs) - 1) / 2) * pitch, y, shape, colour, pitch / 2 - 1.5)
    if not pegs:
        canvas.line([(x - 8, y), (x + 8, y)], MUTED, 3)


_ANSWERS: dict[type[Kind], Callable[[Canvas, Any, float, float], None]] = {
    HigherLower: _arrow,
    Code: _pegs,
}
"""Each draws its kind's answer to a miss, centred on a point."""
