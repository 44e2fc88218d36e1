"""The help that a practice board gives with each kind of game, which a real game leaves out."""

from collections.abc import Callable

from hunch.engine.board import Board
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.solver.codes import steps
from hunch.solver.numbers.belief import believe
from hunch_cogs.ui import words
from hunch_cogs.ui.game import deduction
from hunch_cogs.ui.translation import _, number

RUNS_SHOWN, BAR = 5, 8
MAX_TWISTS, MAX_ATTEMPTS = 2, 30
"""The chances are worked out while the player waits, so only for rules that make that quick."""


def aid(board: Board) -> str | None:
    write = _AIDS.get(type(board.rules.kind))
    return write(board) if write else None


def _chances(board: Board) -> str | None:
    """Draw a bar for each of the stretches of numbers that are most likely to hold the secret."""
    if len(board.rules.twists) > MAX_TWISTS or board.rules.attempts > MAX_ATTEMPTS:
        return None
    pieces = believe(board).pieces()
    shown = sorted(sorted(pieces, key=lambda p: -p[1])[:RUNS_SHOWN], key=lambda p: p[0].low)
    bars = (
        f"`{('█' * round(mass * BAR)).ljust(BAR, '░')}`"
        f" {words.span(run) if run.size > 1 else number(run.low)} · {words.percent(mass)}"
        for run, mass in shown
    )
    rest = 1 - sum(mass for _, mass in shown)
    elsewhere = (
        _("Somewhere else: {rest}", rest=words.percent(rest)) if len(pieces) > len(shown) else None
    )
    return words.lines(_("**Where it probably is:**"), *bars, words.small(elsewhere))


def _codes_left(board: Board) -> str:
    return deduction.codes_left(steps.left(board), board.rules)


def overlooked(board: Board) -> str | None:
    """Say which earlier answer the latest guess at a code ignored, if any."""
    *earlier, latest = board.rows
    guess = latest.guess or 0
    clash = steps.ignored(Board(board.rules, tuple(earlier)), guess)
    return clash and deduction.does_not_fit(guess, clash, board.rules.kind)


_AIDS: dict[type[Kind], Callable[[Board], str | None]] = {HigherLower: _chances, Code: _codes_left}
