import math
import pickle
import random
from collections import Counter

import pytest

from hunch.engine.board import Board, Row
from hunch.engine.game import Pass, start, step
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists import TWISTS, Chaos, Drift, Liar, Shift
from hunch.engine.twists.chaos import Change
from hunch.solver.base import ImpossibleHistory
from hunch.solver.numbers import belief as belief_module
from hunch.solver.numbers.belief import believe, suspects
from hunch.solver.numbers.models import MODELS
from hunch.solver.numbers.strategies import median
from tests.support.games import creep, halve, nearest_legal, seed
from tests.support.solver.boards import CLASSIC, CORRECT, HIGHER, LOWER, TIMEOUT, board_of, lying
from tests.support.solver.enumeration import chaos_draw, posteriors


def erratic_game(rules, number, player):
    rng, game = random.Random(number), start(rules, seed(number))
    while game.ending is None:
        board = game.board
        anywhere = nearest_legal(board, rng.randint(board.accepted.low, board.accepted.high))
        game = step(game, rng.choices([player(board), anywhere, Pass.TIMEOUT], [6, 2, 1])[0])
    return game


def longest_boards(rules, player, count):
    games = [erratic_game(rules, number, player) for number in range(20)]
    return [game.board for game in sorted(games, key=lambda g: -len(g.board.guesses))[:count]]


def test_every_twist_that_touches_the_secret_or_a_hint_has_a_model():
    assert set(MODELS) == {twist for twist in TWISTS.values() if twist.touches_secret_or_hints()}


@pytest.mark.parametrize(
    ("size", "twists", "player", "games"),
    [
        (12, [], halve, 3),
        (12, [Liar(0.25)], halve, 3),
        (12, [Liar(0.4, 2)], halve, 3),
        (12, [Liar(0, 1, 3)], halve, 3),
        (12, [Liar(0, 2, 4)], creep, 3),
        (12, [Drift(2, 3)], halve, 3),
        (12, [Drift(2, 3, sure=True)], halve, 3),
        (12, [Drift(2, 7, sure=True)], creep, 3),
        (16, [Chaos(within=3)], halve, 3),
        (21, [Liar(0, 1, 2), Chaos(), Drift(2, 4, sure=True), Shift(2)], creep, 1),
        (5, [Drift(2, 7)], creep, 2),
        (24, [Shift(2)], halve, 3),
        (24, [Shift(2)], creep, 3),
        (16, [Chaos()], halve, 3),
        (16, [Chaos()], creep, 2),
        (21, [Chaos(), Shift(3)], creep, 2),
        (21, [Liar(0.3, 1), Drift(2, 1), Shift(2)], creep, 2),
        (8, [Liar(0.3, 1), Chaos(), Drift(2, 2), Shift(2)], halve, 1),
        (20, [Liar(0.3), Chaos(), Drift(2, 2), Shift(2)], creep, 1),
    ],
)
@pytest.mark.slow
def test_the_belief_matches_every_run_of_the_real_engine(size, twists, player, games):
    rules = Rules(3, size + 2, 6, tuple(twists))
    for board in longest_boards(rules, player, games):
        for count, worlds in enumerate(posteriors(board), 1):
            exact = Counter()
            for game, chance in worlds:
                exact[game.truth.secret] += chance
            belief, numbers = believe(Board(rules, board.rows[:count])), range(2 * size + 9)
            assert [belief.chance(n) for n in numbers] == pytest.approx([exact[n] for n in numbers])


@pytest.mark.parametrize("twists", [(Chaos(),), (Liar(0.2, 1), Chaos())])
def test_suspects_match_every_run_of_the_real_engine(twists):
    rules = Rules(1, 16, 6, twists)
    for board in longest_boards(rules, halve, 3):
        *_, worlds = posteriors(board)
        moved = [row for row in board.rows[: rules.attempts - 1] if row.hint in (HIGHER, LOWER)]
        exact = {change: Counter() for change in Change}
        for game, chance in worlds:
            index, turn = chaos_draw(game)
            change = Chaos().menu(rules.twists)[index] if turn < len(moved) else Change.NOTHING
            exact[change][None if change is Change.NOTHING else turn + 1] += chance
        found = suspects(board)
        assert sum(suspect.chance for suspect in found) == pytest.approx(1)
        assert list(found) == sorted(found, key=lambda suspect: -suspect.chance)
        for suspect in found:
            turns = exact[suspect.change]
            assert suspect.chance == pytest.approx(turns.total())
            assert turns[suspect.after_turn] == pytest.approx(max(turns.values()))


def test_dating_a_change_cheaply_leaves_its_chance_exact(monkeypatch):
    board = longest_boards(Rules(1, 100, 9, (Liar(0.2, 2), Chaos())), halve, 1)[0]
    exact = [(suspect.change, suspect.chance) for suspect in suspects(board)]
    monkeypatch.setattr(belief_module, "_MAX_DATED_CELLS", 0)
    assert [(suspect.change, suspect.chance) for suspect in suspects(board)] == exact


def test_there_are_no_suspects_without_chaos():
    assert suspects(board_of(CLASSIC, (50, HIGHER))) == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    "twists", [[Liar(0.2, 2)], [Chaos(), Shift()], [Liar(), Chaos(), Drift(), Shift()]]
)
def test_events_happen_as_often_as_the_belief_says(twists):
    rules, rng = Rules(1, 300, 9, tuple(twists)), random.Random(1)
    bins = [[] for _ in range(5)]
    for number in range(400):
        game = start(rules, seed(number))
        for _ in range(rng.randint(2, 8)):
            game = game if game.ending else step(game, median(game.board))
        if game.ending is None:
            pieces = believe(game.board).pieces()
            event = [(span, mass) for span, mass in pieces if rng.random() < 0.5]
            chance = min(sum(mass for _, mass in event), 1)
            happened = any(game.truth.secret in span for span, _ in event)
            bins[min(int(chance * 5), 4)].append((chance, happened))
    for events in bins:
        spread = math.sqrt(sum(chance * (1 - chance) for chance, _ in events))
        assert len(events) > 10
        assert abs(sum(happened - chance for chance, happened in events)) < 3.5 * spread


def test_pieces_follow_the_moves_and_not_the_range():
    belief = believe(board_of(lying(10**9, 40), (500_000_000, HIGHER)))
    (below, doubted), (above, trusted) = belief.pieces()
    assert (below, above) == (Span(1, 499_999_999), Span(500_000_001, 10**9))
    assert (doubted, trusted) == pytest.approx((0.1, 0.9))
    assert belief.chance(500_000_000) == belief.chance(10**30) == 0


def test_bits_count_the_halvings_that_are_left():
    assert believe(board_of(CLASSIC, (65, LOWER), TIMEOUT)).bits == pytest.approx(6)
    assert believe(board_of(CLASSIC, (65, CORRECT))).bits == 0


@pytest.mark.parametrize(
    ("board", "attempt"),
    [
        (board_of(CLASSIC, (50, HIGHER), (40, LOWER)), 2),
        (board_of(CLASSIC, (100, HIGHER)), 1),
        (board_of(CLASSIC, (50, CORRECT), (40, HIGHER)), 2),
        (board_of(lying(100, 9, 0.1, 1), (100, HIGHER), (100, HIGHER)), 2),
        (Board(CLASSIC, (Row(50, HIGHER, Span(1, 110)),)), 1),
    ],
)
def test_hints_that_cannot_all_fit_are_named(board, attempt):
    with pytest.raises(ImpossibleHistory) as caught:
        believe(board)
    assert pickle.loads(pickle.dumps(caught.value)).attempt == attempt
