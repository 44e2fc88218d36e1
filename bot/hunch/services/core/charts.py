"""Charts, and the solver's answers that go with them. These run in a worker."""

from hunch.charts.labels import Labels
from hunch.engine.board import Board
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.services.core.workers import takes_long
from hunch.solver.advice import Advice, advise
from hunch.solver.moments import Moment, moments
from hunch.solver.odds import Odds, odds, win_chance
from hunch.solver.review import Review, review

LONGEST_QUICK_REVIEW = 15

# Charts are imported where they are drawn, so that only the worker loads Pillow.


def advice_with_chart(board: Board, labels: Labels) -> tuple[Advice, bytes]:
    from hunch.charts.belief import where_it_is

    advice = advise(board)
    return advice, where_it_is(advice.pieces, board.accepted, advice.guess, labels)


@takes_long(lambda board, *_: len(board.rows) > LONGEST_QUICK_REVIEW)
def review_with_chart(
    board: Board, forfeited: bool, secret: int, labels: Labels
) -> tuple[Review, list[Moment], bytes]:
    from hunch.charts.belief import narrowing

    found = review(board, forfeited)
    guesses = [row.guess for row in board.rows]
    chart = narrowing(found.beliefs, guesses, _widest(board), secret, labels)
    return found, moments(board, found), chart


@takes_long()
def chance_of_best_play(rules: Rules) -> float:
    return win_chance(rules)


@takes_long()
def odds_with_chart(rules: Rules, labels: Labels) -> tuple[Odds, bytes]:
    from hunch.charts.odds import win_curves

    found = odds(rules)
    curves = {name: strategy.by_attempt for name, strategy in found.strategies.items()}
    return found, win_curves(curves, found.ceiling, labels)


def flow_chart(sources: dict[str, int], sinks: dict[str, int], labels: Labels) -> bytes:
    from hunch.charts.flows import coin_flows

    return coin_flows(sources, sinks, labels)


def form_chart(accuracies: list[float], wins_by_attempts: dict[int, int], labels: Labels) -> bytes:
    from hunch.charts.profile import form

    return form(accuracies, wins_by_attempts, labels)


def tournament_picture(
    title: str,
    rows: list[tuple[int, str, str]],
    rounds: list[list[tuple[str | None, str | None, int | None]]],
    labels: Labels,
) -> bytes | None:
    from hunch.charts.tournament import bracket, final_table

    return bracket(rounds, labels) if rounds else final_table(title, rows)


def _widest(board: Board) -> Span:
    spans = [Board(board.rules, board.rows[:n]).accepted for n in range(len(board.rows) + 1)]
    return Span(board.rules.low, max(span.high for span in spans))
