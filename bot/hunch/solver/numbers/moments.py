"""The guesses that mattered in a game, and the facts that say why."""

from dataclasses import dataclass
from enum import Enum, auto

from hunch.engine.board import Board, Hint, Row
from hunch.engine.span import Span
from hunch.solver.base import TIE
from hunch.solver.grades import Grade, Review
from hunch.solver.numbers import plain, strategies
from hunch.solver.numbers.belief import Belief, believe
from hunch.solver.numbers.lookahead import BUDGET, Method, plan
from hunch.solver.numbers.models import is_still
from hunch.solver.numbers.odds import wins_from
from hunch.solver.numbers.rollout import Position, roll_out

WORTH_A_DOUBT = 0.25
MAX_SUMMED_ATTEMPTS, MAX_SUMMED_CELLS = 8, 2_000
"""If the secret moves, the chance of winning is worked out only within these limits."""
VISIBLE_GAP = 0.002
"""Two chances must differ by this much to look different at one decimal of a percent."""


class Slip(Enum):
    """What was wrong with the guess that was played."""

    RULED_OUT = auto()
    """The guess could not be the secret."""
    LAST_ATTEMPT = auto()
    TRUSTED = auto()
    """It followed a hint that deserved doubt, and that the better guess goes against."""
    DOUBTED = auto()
    """It went against a hint that probably held, and that the better guess follows."""
    OTHER = auto()


class Advantage(Enum):
    """What the better guess has that the played one lacks."""

    EVENER_SPLIT = auto()
    LIKELIER_HIT = auto()
    LOOKAHEAD = auto()
    """It is no likelier and splits no more evenly, but does better in the attempts that follow."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A guess, with the chances that the secret is below it, is it, and is above it."""

    guess: int
    below: float
    hit: float
    above: float
    win: float | None = None
    """The chance of a win with good play afterwards, or None if it is too costly to work out."""


@dataclass(frozen=True, slots=True)
class Moment:
    row: int
    played: Candidate
    better: Candidate
    slip: Slip
    hint: Row | None = None
    against: float = 0
    """The chance that the secret was on the other side of that hint's guess."""

    @property
    def cost(self) -> float:
        return (self.better.win or 0) - (self.played.win or 0)

    @property
    def advantage(self) -> Advantage:
        """The simplest measure by which the better guess really is ahead."""
        played, better = self.played, self.better
        smaller_side = max(played.below, played.above) - max(better.below, better.above)
        closer_sides = abs(played.below - played.above) - abs(better.below - better.above)
        mostly_a_hit = better.hit >= max(better.below, better.above)
        likelier = better.hit - played.hit >= VISIBLE_GAP
        if likelier and mostly_a_hit:
            return Advantage.LIKELIER_HIT
        if min(smaller_side, closer_sides) >= VISIBLE_GAP:
            return Advantage.EVENER_SPLIT
        return Advantage.LIKELIER_HIT if likelier else Advantage.LOOKAHEAD


def moments(board: Board, review: Review) -> list[Moment]:
    """Return the costliest guess, and the next if it was worse than good, in the order played."""
    worst_first = sorted(
        (graded.score, row, graded.guess, graded.best, graded.grade)
        for row, graded in enumerate(review.grades)
        if graded.guess is not None and graded.grade is not Grade.BEST
    )
    weighed = 4 if is_still(board.rules) else 2
    found = [
        (_moment(Board(board.rules, board.rows[:row]), guess, best), grade)
        for _, row, guess, best, grade in worst_first[:weighed]
    ]
    found.sort(key=lambda each: -round(each[0].cost, 3))
    kept = [m for place, (m, grade) in enumerate(found[:2]) if not place or grade is not Grade.GOOD]
    return sorted(kept, key=lambda moment: moment.row)


def _moment(board: Board, guess: int, best: int) -> Moment:
    belief, row = believe(board), len(board.rows)
    wins = _wins(board, belief, [guess, best])
    # `best` is not always chosen by this sum, and a figure that argued against it would mislead.
    shown = wins if wins and wins[1] >= wins[0] - TIE else (None, None)
    played, better = _option(belief, guess, shown[0]), _option(belief, best, shown[1])
    if board.attempts_left == 1:
        return Moment(row, played, better, Slip.LAST_ATTEMPT)
    if not played.hit:
        return Moment(row, played, better, Slip.RULED_OUT)
    against = {hint: _against(belief, hint) for hint in board.guesses}
    follows = {
        h: (guess in h.points_to(board.accepted), best in h.points_to(board.accepted))
        for h in against
    }
    trusted = [h for h in against if follows[h] == (True, False) and against[h] >= WORTH_A_DOUBT]
    doubted = [h for h in against if follows[h] == (False, True) and against[h] < WORTH_A_DOUBT]
    if trusted:
        hint = max(trusted, key=against.__getitem__)
        return Moment(row, played, better, Slip.TRUSTED, hint, against[hint])
    if doubted:
        hint = min(doubted, key=against.__getitem__)
        return Moment(row, played, better, Slip.DOUBTED, hint, against[hint])
    return Moment(row, played, better, Slip.OTHER)


def _wins(board: Board, belief: Belief, guesses: list[int]) -> list[float] | None:
    attempts, method = board.attempts_left, plan(board, BUDGET).method
    if method is Method.HALVING:
        left = plain.remaining(board)
        return [sum(plain.found_after(left, guess, attempts)) / left.size for guess in guesses]
    if method is Method.ROLLOUT and is_still(board.rules):
        return [float(win) for win in roll_out(Position.of(belief), guesses, attempts).sum(axis=1)]
    if attempts > MAX_SUMMED_ATTEMPTS or belief.cloud.density.size > MAX_SUMMED_CELLS:
        return None
    summed = [wins_from(board, strategies.median, guess) for guess in guesses]
    return None if None in summed else [sum(wins or ()) for wins in summed]


def _option(belief: Belief, guess: int, win: float | None = None) -> Candidate:
    def chance(within: Span) -> float:
        return sum(
            mass * Span(max(run.low, within.low), min(run.high, within.high)).size / run.size
            for run, mass in pieces
        )

    pieces = belief.pieces()
    below, above = Span(pieces[0][0].low, guess - 1), Span(guess + 1, pieces[-1][0].high)
    return Candidate(guess, chance(below), belief.chance(guess), chance(above), win)


def _against(belief: Belief, hint: Row) -> float:
    sides = _option(belief, hint.guess or 0)
    return sides.below if hint.hint is Hint.HIGHER else sides.above
