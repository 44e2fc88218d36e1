from collections import Counter
from functools import reduce

import pytest

from hunch.engine.board import Hint
from hunch.engine.game import Pass, start, step
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists import Adaptive, Chaos, Drift, Liar, Shift
from hunch.engine.twists.chaos import Change, Changed, Inverted
from hunch.engine.twists.drift import Drifted
from hunch.engine.twists.liar import Lied
from tests.support.games import creep, halve, is_legal, nearest_legal, play_out, seed, with_secret

GAMES = 1500


def games(rules, count=GAMES):
    return (start(rules, seed(n)) for n in range(count))


def after(game, player, turns):
    for _ in range(turns):
        if game.ending is None:
            game = step(game, player(game.board))
    return game


def test_hints_lie_at_the_stated_chance():
    played = [step(game, 500) for game in games(Rules(1, 1000, 9, (Liar(0.25),)))]
    assert sum(game.count(Lied) for game in played) / GAMES == pytest.approx(0.25, abs=0.035)


def test_a_timeout_moves_no_draw():
    for game in games(Rules(1, 10**6, 20, (Liar(0.4), Drift(), Chaos())), 30):
        prompt = reduce(step, [1, 2, 3, 4], game)
        slow = reduce(step, [1, Pass.TIMEOUT, 2, 3, Pass.TIMEOUT, 4], game)
        assert (slow.board.guesses, slow.truth) == (prompt.board.guesses, prompt.truth)


def test_drift_goes_down_stays_or_goes_up_with_equal_chance():
    moves = Counter()
    for game in games(Rules(1, 10**6, 20, (Drift(every=2, step=5),))):
        assert step(game, 1).truth == game.truth
        moves[reduce(step, [1, 2], game).truth.secret - game.truth.secret] += 1
    assert moves == pytest.approx({-5: 500, 0: 500, 5: 500}, abs=60)


def test_a_drift_out_of_the_range_is_a_stay():
    played = [play_out(game, creep) for game in games(Rules(1, 9, 9, (Drift(2, 9),)), 50)]
    assert not any(game.count(Drifted) for game in played)


def test_under_drift_a_repeat_is_allowed_once_the_secret_may_have_moved():
    game = reduce(step, [10, 20], with_secret(Rules(1, 100, 9, (Drift(every=3),)), 70))
    assert not is_legal(game.board, 10)
    game = step(game, 30)
    assert is_legal(game.board, 10)
    assert is_legal(game.board, 30)
    assert not is_legal(step(game, 30).board, 30)


def test_sharp_play_widens_the_range_and_the_secret_jumps_in_proportion():
    played = [after(game, halve, 3) for game in games(Rules(1, 10**6, 25, (Shift(),)))]
    assert {game.board.span for game in played} == {Span(1, 1_100_000)}
    jumps = sum(game.truth.secret > 10**6 for game in played)
    assert jumps / GAMES == pytest.approx(1 / 11, abs=0.025)


def test_after_a_widening_only_a_lower_hint_is_worth_asking_again():
    game = reduce(step, [50, 25, 37], with_secret(Rules(1, 100, 10, (Shift(),)), 42))
    assert [is_legal(game.board, guess) for guess in (50, 25, 37)] == [True, False, False]


def test_weak_play_cuts_off_an_end_without_the_secret():
    played = [after(game, creep, 3) for game in games(Rules(1, 100, 10, (Shift(),)), 400)]
    cut = [game for game in played if game.ending is None]
    assert {game.board.span for game in cut} == {Span(6, 100), Span(1, 95)}
    assert all(game.truth.secret in game.board.span for game in cut)


def test_bad_play_does_not_pay_under_shift():
    def lopsided(board):
        left = board.implied()
        return nearest_legal(board, left.nth(left.size // 5))

    rules = Rules.build(1, 1000, twists=[Shift()])
    wins = [
        sum(play_out(game, player).board.won for game in games(rules, 150))
        for player in (halve, lopsided, creep)
    ]
    assert wins[0] > wins[1] > wins[2]


def test_chaos_draws_each_change_on_its_menu_equally_often():
    drawn = Counter()
    for game in games(Rules(1, 100, 12, (Chaos(),)), 1000):
        game = after(game, lambda _: 110, 6)
        changes = [e.change for row in game.events for e in row if isinstance(e, Changed)]
        drawn[changes[0] if changes else Change.NOTHING] += 1
    assert drawn == pytest.approx(dict.fromkeys(Change, 200), abs=45)


def test_chaos_cannot_start_what_is_already_on():
    rules = Rules(1, 100, 12, (Chaos(), Liar(), Drift()))
    assert Chaos().menu(rules.twists) == (Change.NOTHING, Change.INVERT, Change.GROW)


def test_inverted_hints_stay_inverted():
    rules = Rules(1, 10**6, 25, (Chaos(),))
    played = (after(game, lambda _: 1, 25) for game in games(rules, 50))
    hints = [row.hint for row in next(g for g in played if g.count(Inverted)).board.rows]
    honest = hints.count(Hint.HIGHER)
    assert hints == [Hint.HIGHER] * honest + [Hint.LOWER] * (25 - honest)
    assert 1 <= honest <= 18


def test_under_chaos_refusals_and_ranges_do_not_depend_on_the_draw():
    played = [after(game, halve, 3) for game in games(Rules(1, 10**6, 30, (Chaos(), Shift())), 200)]
    assert len({game.truth.hidden for game in played}) == 2
    assert {game.board.span for game in played} == {Span(1, 1_100_000)}
    assert {game.board.accepted for game in played} == {Span(1, 1_200_000)}


@pytest.mark.parametrize(
    ("level", "high", "attempts"), [(-3, 30, 5), (-1, 67, 7), (0, 100, 7), (1, 150, 8), (3, 338, 9)]
)
def test_an_adaptive_range_follows_the_level_and_attempts_follow_it(level, high, attempts):
    rules = Rules.build(1, 100, 7, [Adaptive(level)])
    assert (rules.high, rules.attempts) == (high, attempts)


def test_adaptive_levels_and_ranges_have_limits():
    assert [Adaptive(n).next_level(won=True) for n in (0, 10)] == [1, 10]
    assert [Adaptive(n).next_level(won=False) for n in (0, -3)] == [-1, -3]
    assert Rules.build(1, 10**9, twists=[Adaptive(10)]).high == 10**9
    assert Rules.build(1, 2, twists=[Adaptive(-3)]).high == 2
