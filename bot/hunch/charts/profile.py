"""A player's form: accuracy over time, and attempts per win."""

from collections.abc import Mapping, Sequence

from hunch.charts.canvas import (
    BLUE,
    GREEN,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    TITLE,
    TRACK,
    Canvas,
    Shape,
    width_of,
)
from hunch.charts.labels import Labels

_PLOT_LEFT = LEFT + 64
_MAX_LABELS = 10


def form(accuracies: Sequence[float], wins_by_attempts: Mapping[int, int], labels: Labels) -> bytes:
    """Draw a player's form. `accuracies` are those of recent games, oldest first."""
    canvas = Canvas(620)
    _accuracy(canvas, accuracies, labels=labels)
    _wins(canvas, wins_by_attempts, labels=labels)
    return canvas.png()


def _accuracy(canvas: Canvas, accuracies: Sequence[float], labels: Labels) -> None:
    canvas.title(labels.accuracy)
    recent = labels.recent.format(games=labels.figures.whole(len(accuracies)))
    beside = RIGHT - LEFT - width_of(labels.accuracy, TITLE) - 20
    canvas.text(RIGHT, 40, recent, MUTED, "r", room=beside)

    def height(accuracy: float) -> float:
        return 260 - 1.7 * accuracy

    for level in (0, 50, 100):
        canvas.box(_PLOT_LEFT, height(level) - 1, RIGHT, height(level) + 1, TRACK)
        canvas.text(_PLOT_LEFT - 14, height(level), str(level), MUTED, "r")
    step = (RIGHT - _PLOT_LEFT) / max(1, len(accuracies))
    points = [(_PLOT_LEFT + step * (n + 0.5), height(value)) for n, value in enumerate(accuracies)]
    if len(points) > 1:
        canvas.line(points, BLUE, 4)
    for x, y in points:
        canvas.mark(x, y, Shape.CIRCLE, BLUE, 6)


def _wins(canvas: Canvas, wins: Mapping[int, int], labels: Labels) -> None:
    canvas.text(LEFT, 330, labels.wins, INK, size=TITLE)
    if not wins:
        canvas.text(LEFT, 400, labels.no_wins, MUTED)
        return
    last, tallest, floor = max(7, *wins), max(wins.values()), 560
    width = (RIGHT - LEFT) / last
    every = -(-last // _MAX_LABELS)
    canvas.box(LEFT, floor, RIGHT, floor + 2, TRACK)
    for attempts in range(1, last + 1):
        x, count = LEFT + width * (attempts - 0.5), wins.get(attempts, 0)
        top = floor - 160 * count / tallest
        canvas.box(x - width * 0.4, top, x + width * 0.4, floor, GREEN)
        if count and (every == 1 or attempts == max(wins, key=wins.__getitem__)):
            canvas.text(x, top - 20, labels.figures.whole(count), INK, "m")
        if attempts % every == 0:
            canvas.text(x, floor + 28, str(attempts), MUTED, "m")
