"""Where the secret probably is, now and over a whole game."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import ceil, log2

from hunch.charts.canvas import (
    AMBER,
    BLUE,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    TRACK,
    Canvas,
    Colour,
    Shape,
    fitting_size,
    width_of,
)
from hunch.charts.labels import Figures, Labels
from hunch.engine.span import Span

Pieces = Sequence[tuple[Span, float]]
"""Spans in rising order, each with its total chance. Impossible numbers are left out."""

_TAIL = 0.005
"""The chance that a zoom may leave out on each side."""

_MAX_BARS = 96
_MAX_NAMED = 7
_PLOT_TOP, _PLOT_BOTTOM = 140, 330

_STRIPS_TOP, _STRIPS_HEIGHT = 190, 650
_STRIPS_LEFT, _STRIPS_RIGHT = 112, 552
_MAX_CELLS = 126
_LABEL_HEIGHT = 36


def where_it_is(pieces: Pieces, span: Span, guess: int, labels: Labels) -> bytes:
    chances, figures = _Chances(pieces), labels.figures
    span = _widened(span, [guess, *chances.ends])
    named = _few_numbers(pieces, guess, figures)
    window = Span(named[0], named[-1]) if named else _window(chances, span, guess)
    bars = [Span(number, number) for number in named] or _divided(window, _MAX_BARS)
    zoomed = sum(bar.size for bar in bars) < span.size

    canvas = Canvas(490 if zoomed else 390)
    canvas.title(labels.where)
    pitch = (RIGHT - LEFT) / len(bars)
    gap = pitch * 0.2 if named else 1.5 if len(bars) == window.size else 0
    densities = [chances.within(bar) / bar.size for bar in bars]
    peak = max(densities) or 1
    tallest = _PLOT_BOTTOM - _PLOT_TOP - (44 if named else 8)
    for index, (bar, density) in enumerate(zip(bars, densities, strict=True)):
        left, middle = LEFT + index * pitch, LEFT + (index + 0.5) * pitch
        top = _PLOT_BOTTOM - (max(3, tallest * density / peak) if density else 0)
        # A line over the guess would hide a narrow peak, so its bar is recoloured instead.
        colour = AMBER if guess in bar else BLUE
        canvas.box(left + gap, top, left + pitch - gap, _PLOT_BOTTOM, colour)
        if named:
            canvas.text(middle, top - 22, figures.percent(density), INK, "m", room=pitch - 14)
            canvas.text(middle, _PLOT_BOTTOM + 28, figures.whole(bar.low), MUTED, "m")
        elif guess in bar:
            canvas.dashes((middle, _PLOT_TOP), (middle, top), AMBER)
    canvas.box(LEFT, _PLOT_BOTTOM, RIGHT, _PLOT_BOTTOM + 2, MUTED)

    x = LEFT + pitch * next(index + 0.5 for index, bar in enumerate(bars) if guess in bar)
    if not named:
        canvas.text(LEFT, _PLOT_BOTTOM + 28, figures.whole(window.low), MUTED)
        canvas.text(RIGHT, _PLOT_BOTTOM + 28, figures.whole(window.high), MUTED, "r")
    canvas.mark(x, _PLOT_TOP - 14, Shape.DOWN, AMBER)
    canvas.text(x, _PLOT_TOP - 46, labels.guess_mark.format(guess=figures.whole(guess)), AMBER, "m")
    if zoomed:
        _whole_range(canvas, span, bars if named else [window], labels=labels)
    return canvas.png()


def narrowing(
    beliefs: Sequence[Pieces],
    guesses: Sequence[int | None],
    span: Span,
    secret: int,
    labels: Labels,
) -> bytes:
    """Draw the belief before each guess and after the last. A guess of None is a timeout."""
    figures = labels.figures
    rows = list(zip(map(_Chances, beliefs), [*guesses, None], strict=True))
    made = [guess for guess in guesses if guess is not None]
    span = _widened(span, [secret, *made, *(end for chances, _ in rows for end in chances.ends)])
    cells = _divided(span, _MAX_CELLS)
    pitch = min(52, _STRIPS_HEIGHT // len(rows))
    bottom = _STRIPS_TOP + pitch * len(rows)
    # Tall rows keep the guess above the strip, where it cannot hide a narrow belief.
    headroom = pitch * 0.3 if pitch >= 24 else 2
    radius = max(5, pitch * 0.19)

    canvas = Canvas(bottom + 60)
    canvas.title(labels.narrowed)
    canvas.text(RIGHT, 126, labels.numbers_left, INK, "r")
    canvas.line([(RIGHT - 8, 150), (RIGHT - 8, _STRIPS_TOP + headroom - 8)], MUTED, 2)
    _key(canvas, timeouts=len(made) < len(guesses), labels=labels)

    every = ceil(_LABEL_HEIGHT / pitch)
    for index, (chances, guess) in enumerate(rows):
        top, base = _STRIPS_TOP + index * pitch + headroom, _STRIPS_TOP + (index + 1) * pitch
        middle, last = (top + base) / 2, index == len(guesses)
        _strip(canvas, chances, cells, top, base)
        if last or (index % every == 0 and index + every <= len(guesses)):
            step, left = labels.end if last else str(index + 1), _numbers_left(beliefs[index])
            canvas.text(_STRIPS_LEFT - 12, middle, step, MUTED, "r", room=_STRIPS_LEFT - 12 - LEFT)
            canvas.text(
                RIGHT, middle, figures.compact(left), INK, "r", room=RIGHT - _STRIPS_RIGHT - 24
            )
        if guess is None and not last:
            canvas.mark(_STRIPS_RIGHT + 12, middle, Shape.CIRCLE, MUTED, min(radius, 7))

    x = _place(secret, cells, _STRIPS_LEFT, _STRIPS_RIGHT)
    for index in range(len(rows)):
        # The secret's line shows only between strips, since the belief closes in on it.
        top = _STRIPS_TOP + index * pitch
        canvas.box(x - 1.5, top - 1, x + 1.5, top + max(headroom, 4), INK)
    for index, guess in enumerate(guesses):
        if guess is not None:
            y = _STRIPS_TOP + index * pitch + (headroom if pitch >= 24 else pitch / 2 + 1)
            canvas.mark(
                _place(guess, cells, _STRIPS_LEFT, _STRIPS_RIGHT), y, Shape.DOWN, AMBER, radius
            )
    canvas.mark(x, bottom + 12, Shape.UP, INK, 8)
    canvas.text(x, bottom + 37, labels.secret.format(secret=figures.whole(secret)), INK, "m")
    for edge, number, align in (_STRIPS_LEFT, span.low, "l"), (_STRIPS_RIGHT, span.high, "r"):
        canvas.text(edge, _STRIPS_TOP - 22, figures.whole(number), MUTED, align)
    return canvas.png()


class _Chances:
    """Running totals of a belief, so that the chance of a span takes only a binary search."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces = pieces
        self._lows = [span.low for span, _ in pieces]
        self._before = [0.0, *accumulate(mass for _, mass in pieces)]
        self.ends = [pieces[0][0].low, pieces[-1][0].high] if pieces else []

    def within(self, span: Span) -> float:
        return max(0.0, self._below(span.high + 1) - self._below(span.low))

    def quantile(self, share: float) -> int:
        wanted = share * self._before[-1]
        index = bisect_left(self._before, wanted) - 1
        span, mass = self._pieces[index]
        return min(span.high, span.low + int(span.size * (wanted - self._before[index]) / mass))

    def _below(self, number: int) -> float:
        index = bisect_left(self._lows, number) - 1
        if index < 0:
            return 0.0
        span, mass = self._pieces[index]
        return self._before[index] + mass * min(1, (number - span.low) / span.size)


def _widened(span: Span, numbers: Sequence[int]) -> Span:
    """Widen the span to hold these numbers, which a range that grew unannounced may need."""
    return Span(min(span.low, *numbers), max(span.high, *numbers))


def _few_numbers(pieces: Pieces, guess: int, figures: Figures) -> list[int]:
    """List the guess and the numbers that hold nearly all the chance, if few enough to label."""
    likely = [(span, mass) for span, mass in pieces if mass / span.size >= _TAIL]
    if sum(mass for _, mass in likely) < 1 - 2 * _TAIL:
        return []
    numbers = sorted({guess, *(n for span, _ in likely for n in range(span.low, span.high + 1))})
    room = (RIGHT - LEFT) / len(numbers) - 12
    fits = len(numbers) <= _MAX_NAMED and width_of(figures.whole(numbers[-1])) <= room
    return numbers if fits else []


def _window(chances: _Chances, span: Span, guess: int) -> Span:
    if not chances.ends:
        return span
    core = _widened(Span(chances.quantile(_TAIL), chances.quantile(1 - _TAIL)), [guess])
    margin = max(1, core.size // 12)
    window = Span(max(span.low, core.low - margin), min(span.high, core.high + margin))
    return window if window.size <= span.size * 0.6 else span


def _divided(span: Span, most: int) -> list[Span]:
    count = min(most, span.size)
    edges = [span.low + span.size * index // count for index in range(count + 1)]
    return [Span(low, beyond - 1) for low, beyond in pairwise(edges)]


def _place(number: int, cells: Sequence[Span], left: float, right: float) -> float:
    """Return where a number is drawn. Cells are equally wide, so it goes by the number's cell."""
    index = bisect_right(cells, number, key=lambda cell: cell.low) - 1
    inside = (number - cells[index].low + 0.5) / cells[index].size
    return left + (right - left) * (index + inside) / len(cells)


def _whole_range(canvas: Canvas, span: Span, shown: Iterable[Span], labels: Labels) -> None:
    canvas.box(LEFT, 408, RIGHT, 420, TRACK)
    scale = (RIGHT - LEFT) / span.size
    for part in shown:
        middle = LEFT + (part.low - span.low + part.size / 2) * scale
        half = max(3, part.size * scale / 2)
        canvas.box(middle - half, 402, middle + half, 426, BLUE)
    low, high = map(labels.figures.whole, (span.low, span.high))
    canvas.text(LEFT, 456, labels.zoomed.format(low=low, high=high), MUTED)


def _key(canvas: Canvas, timeouts: bool, labels: Labels) -> None:
    entries = [(labels.guess, Shape.DOWN, AMBER, 10), (labels.likely, Shape.SQUARE, BLUE, 12)]
    if timeouts:
        entries.append((labels.timed_out, Shape.CIRCLE, MUTED, 7))
    together, room = "".join(entry[0] for entry in entries), RIGHT - LEFT - 52 * len(entries) + 20
    size, x = fitting_size(together, room), float(LEFT)
    share = min(1, room / width_of(together, size))
    for words, shape, colour, radius in entries:
        width = width_of(words, size) * share
        canvas.mark(x + 11, 84, shape, colour, radius)
        canvas.text(x + 32, 82, words, colour, size=size, room=width)
        x += width + 52


def _strip(
    canvas: Canvas, chances: _Chances, cells: Sequence[Span], top: float, bottom: float
) -> None:
    densities = [chances.within(cell) / cell.size for cell in cells]
    peak = max(densities) or 1
    pitch = (_STRIPS_RIGHT - _STRIPS_LEFT) / len(cells)
    for index, density in enumerate(densities):
        left = _STRIPS_LEFT + index * pitch
        canvas.box(left, top, left + pitch, bottom, _shade(density / peak))


def _shade(share: float) -> Colour:
    # The root enlarges the small chances that a lie leaves, which would otherwise look like zero.
    red, green, blue = (round(a + (b - a) * share**0.5) for a, b in zip(TRACK, BLUE, strict=True))
    return red, green, blue


def _numbers_left(pieces: Pieces) -> int:
    """Return how many equally likely numbers would leave the same doubt."""
    return round(2 ** -sum(mass * (log2(mass) - log2(s.size)) for s, mass in pieces if mass > 0))
