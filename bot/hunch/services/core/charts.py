"""Charts, and the solver's answers that go with them. These run in a worker."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from hunch.charts.labels import Labels, Picture, Worded
from hunch.engine.board import Board
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.services.core.queues.workers import takes_long
from hunch.solver.base import AnyAdvice
from hunch.solver.codes.advice import CodeAdvice
from hunch.solver.codes.steps import Step, step
from hunch.solver.grades import Review
from hunch.solver.kinds import solver_for
from hunch.solver.numbers.advice import Advice
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.moments import Moment, moments
from hunch.solver.odds import Odds, odds
from hunch.solver.review import review

T = TypeVar("T")

MAX_QUICK_REVIEW = 15

# Charts are imported where they are drawn, so that only the worker loads Pillow.


def advice_with_chart(board: Board, labels: Worded[Labels]) -> tuple[AnyAdvice, bytes]:
    advice = solver_for(board.rules).advise(board)
    return advice, _ADVICE_CHARTS[type(advice)](advice, board, _legible(labels))


def _number_advice(advice: Advice, board: Board, labels: Labels) -> bytes:
    from hunch.charts.belief import where_it_is

    return where_it_is(advice.pieces, board.accepted, advice.guess, labels)


def _code_advice(advice: CodeAdvice, board: Board, labels: Labels) -> bytes:
    from hunch.charts.digits import digit_chances

    return digit_chances(advice.digit_chances, board.rules.kind.text(advice.guess), labels)


_ADVICE_CHARTS: dict[type[AnyAdvice], Callable[[Any, Board, Labels], bytes]] = {
    Advice: _number_advice,
    CodeAdvice: _code_advice,
}


@takes_long(lambda board, *_: len(board.rows) > MAX_QUICK_REVIEW)
def review_with_chart(
    board: Board, forfeited: bool, secret: int, labels: Worded[Labels]
) -> tuple[Review, list[Any], bytes | None]:
    """Grade a game. Its kind may add facts that explain the grades, and a chart."""
    found, more = review(board, forfeited), _REVIEWS.get(type(board.rules.kind))
    return (found, *more(board, found, secret, _legible(labels))) if more else (found, [], None)


def _number_review(
    board: Board, found: Review, secret: int, labels: Labels
) -> tuple[list[Moment], bytes]:
    from hunch.charts.belief import narrowing

    boards = (Board(board.rules, board.rows[:count]) for count in range(len(board.rows) + 1))
    beliefs, guesses = [believe(each).pieces() for each in boards], [r.guess for r in board.rows]
    return moments(board, found), narrowing(beliefs, guesses, _widest(board), secret, labels)


def _code_review(board: Board, found: Review, *_: object) -> tuple[list[Step], None]:
    steps = (step(board, row, graded.best) for row, graded in enumerate(found.grades))
    return [each for each in steps if each], None


_Reviewer = Callable[[Board, Review, int, Labels], tuple[list[Any], bytes | None]]
_REVIEWS: dict[type[Kind], _Reviewer] = {HigherLower: _number_review, Code: _code_review}


@takes_long()
def odds_with_chart(rules: Rules, labels: Worded[Labels]) -> tuple[Odds, bytes]:
    from hunch.charts.odds import win_curves

    found, words = odds(rules), _legible(labels)
    curves = {
        words.strategies[name]: strategy.by_attempt for name, strategy in found.strategies.items()
    }
    return found, win_curves(curves, found.ceiling, words)


def flow_chart(
    flows: Worded[tuple[dict[str, int], dict[str, int]]],
    currency: str | None,
    labels: Worded[Labels],
) -> bytes:
    from hunch.charts.flows import coin_flows

    return coin_flows(*_legible(flows, chain.from_iterable), _legible(labels), currency)


def form_chart(
    accuracies: list[float], wins_by_attempts: dict[int, int], labels: Worded[Labels]
) -> bytes:
    from hunch.charts.profile import form

    return form(accuracies, wins_by_attempts, _legible(labels))


class ActivitySeries(NamedTuple):
    """Labelled counts: each day's new and returning players, and the games by kind and by hour."""

    days: list[tuple[str, int, int]]
    games: dict[str, int]
    hours: list[tuple[str, int]]

    def texts(self) -> list[str]:
        return [*(day[0] for day in self.days), *self.games, *dict(self.hours)]


def activity_chart(series: Worded[ActivitySeries], labels: Worded[Labels]) -> bytes:
    from hunch.charts.insights import activity

    return activity(*_legible(series, ActivitySeries.texts), _legible(labels))


def tournament_picture(
    title: str,
    rows: Worded[list[tuple[int, str, str]]],
    rounds: list[list[tuple[str | None, str | None, int | None]]],
    labels: Worded[Labels],
) -> Picture | None:
    from hunch.charts.tournament import bracket, final_table

    if rounds:
        return bracket(rounds, _legible(labels))
    return final_table(
        title, _legible(rows, lambda all_: (row[2] for row in all_)), _legible(labels)
    )


def _legible(worded: Worded[T], texts: Callable[[Any], Iterable[str]] = iter) -> T:
    """Return the reader's wording, or the English if this host cannot draw one of its `texts`."""
    from hunch.charts.lettering import drawable

    return worded.own if all(map(drawable, texts(worded.own))) else worded.english


def _widest(board: Board) -> Span:
    spans = [Board(board.rules, board.rows[:n]).accepted for n in range(len(board.rows) + 1)]
    return Span(board.rules.low, max(span.high for span in spans))
