"""How often a strategy wins: summed over every run of answers or, if that is slow, simulated."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from hunch.engine.board import Board, Hint, Row
from hunch.engine.game import Game
from hunch.engine.rules import Rules
from hunch.solver.numbers import lookahead, plain
from hunch.solver.numbers.belief import announcements, believe
from hunch.solver.numbers.models import is_plain, is_still, models_of
from hunch.solver.numbers.strategies import STRATEGIES
from hunch.solver.trials import MAX_GAMES, Strategy, StrategyOdds, play

_CELLS_PER_BELIEF = 4_000
_CELLS_PER_MOVE = 1_000
_CELLS_PER_ROW = 100


def odds_of(rules: Rules, name: str, budget: int, patience: int) -> StrategyOdds:
    size, attempts = rules.span.size, rules.attempts
    if is_plain(rules) and name in ("halving", "median", "best"):
        return StrategyOdds.exactly(n / size for n in plain.found_by_halving(size, attempts))
    if (is_still(rules) and name == "blind") or (is_plain(rules) and name == "likeliest"):
        return StrategyOdds.exactly((attempt < size) / size for attempt in range(attempts))

    player = _Metered(name, lookahead.BUDGET, limit=budget * patience)
    if (_CELLS_PER_BELIEF + _CELLS_PER_MOVE) << attempts <= player.limit:
        with suppress(_Spent):
            if exact := sum_over_answers(rules, player.on_every_board):
                return exact
    left = max(budget - player.work, budget // 2)
    # More games with a shorter look ahead say more than a few with a long one.
    player = _Metered(name, min(lookahead.BUDGET, left // 1_000), limit=left)
    return StrategyOdds.sampled(rules, player.games(rules))


def sum_over_answers(rules: Rules, strategy: Strategy) -> StrategyOdds | None:
    """Return exact odds, or None if a range is announced at random."""
    wins = wins_from(Board(rules), strategy)
    return None if wins is None else StrategyOdds.exactly(wins)


def wins_from(first: Board, strategy: Strategy, opening: int | None = None) -> list[float] | None:
    """Return the chance of a win on each attempt, if the strategy plays on after `opening`."""
    wins, boards = [0.0] * first.rules.attempts, [(first, 1.0)]
    while boards:
        board, reached = boards.pop()
        guess = opening if board is first and opening is not None else strategy(board)
        belief = believe(board)
        wins[len(board.rows)] += reached * belief.chance(guess)
        if board.attempts_left == 1:
            continue
        for hint, chance in belief.answers(guess).items():
            if chance and hint is not Hint.CORRECT:
                span, *others = announcements(board, guess, hint)
                if others:
                    return None
                boards.append((board.after(Row(guess, hint, span)), reached * chance))
    return wins


class _Spent(Exception):
    pass


@dataclass(slots=True)
class _Metered:
    """A strategy that counts its work, cached or not, so that the result never varies."""

    name: str
    move_budget: int
    limit: int
    work: int = 0

    def games(self, rules: Rules) -> Iterator[Game]:
        for number in range(MAX_GAMES):
            yield play(rules, self._in_play, number)
            if self.work >= self.limit:
                return

    def on_every_board(self, board: Board) -> int:
        if self.work > self.limit:
            raise _Spent
        self._count_belief(board)
        return self._guess(board)

    def _in_play(self, board: Board) -> int:
        if self.name in ("median", "best"):
            self._count_belief(board)
        return self._guess(board)

    def _count_belief(self, board: Board) -> None:
        cells = believe(board).cloud.density.size
        self.work += _CELLS_PER_BELIEF + len(models_of(board.rules)) * (_CELLS_PER_MOVE + cells)

    def _guess(self, board: Board) -> int:
        # Some twists and strategies read the whole board again for each of its rows.
        rereads = (
            1 + len(board.rules.twists) + (len(board.rows) // 5 if self.name == "likeliest" else 0)
        )
        self.work += _CELLS_PER_MOVE + _CELLS_PER_ROW * len(board.rows) * rereads
        if self.name != "best":
            return STRATEGIES[self.name](board)
        plan = lookahead.plan(board, self.move_budget)
        self.work += _CELLS_PER_BELIEF + plan.work
        return plan.guess
