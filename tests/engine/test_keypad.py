"""Which numbers a board offers."""

import pytest
from hypothesis import given

from hunch.engine.keypad import MAX_BLOCKS, blocks, crowd_keypad, keypad
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists import Chaos, Drift, Liar, Trait
from hunch.engine.twists.drift import Drifted
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import median
from tests.support.games import halve, histories, is_legal
from tests.support.solver.tappers import first_contradictions, middle, nearest_to


def test_the_middle_button_wins_every_classic_game_in_seven_taps():
    rules = Rules.build(1, 100)
    assert (rules.attempts, sum_over_answers(rules, middle).win) == (7, 1)


def test_under_lies_the_middle_button_is_far_worse_than_good_play_and_the_best_is_not():
    rules = Rules.build(1, 100, twists=[Liar()])
    careless, tapped, typed = (
        sum_over_answers(rules, player).win
        for player in (middle, nearest_to(median, doubting=True), median)
    )
    assert careless < typed - 0.1
    assert tapped > typed - 0.02


@pytest.mark.parametrize("high", [100, 1_000])
def test_after_a_drift_shows_the_number_is_on_a_button_and_no_hint_is_blamed(high):
    games = list(first_contradictions(Rules.build(1, high, twists=[Drift()]), 200))
    assert len(games) > 40
    for game in games:
        pad = keypad(game.board)
        assert game.truth.secret in pad.numbers
        assert pad.drifted and not pad.suspects


def test_under_chaos_the_buttons_reach_a_drifted_number_and_a_grown_range():
    games = list(first_contradictions(Rules.build(1, 100, twists=[Chaos()]), 400))
    drifted = [game for game in games if game.count(Drifted)]
    grown = [game for game in games if game.truth.secret > 100]
    assert drifted and all(game.truth.secret in keypad(game.board).numbers for game in drifted)
    assert grown and all(keypad(game.board).numbers[-1] > 100 for game in grown)
    assert not any(keypad(game.board).drifted for game in games)


@pytest.mark.slow
@given(histories())
def test_every_open_board_offers_legal_numbers_in_order(states):
    for board in (state.board for state in states[:-1]):
        everything = frozenset(range(len(board.rows)))
        for pad in (keypad(board), keypad(board, everything), crowd_keypad(board)):
            assert 0 < len(pad.numbers) <= 15
            assert list(pad.numbers) == sorted(set(pad.numbers))
            assert all(is_legal(board, number) for number in pad.numbers)
        if not board.rules.has(Trait.MISLEADS):
            pad = keypad(board)
            assert halve(board) in pad.numbers
            assert len(pad.numbers) >= min(board.implied().size, 9)


@pytest.mark.parametrize("span", [Span(1, 100), Span(0, 16), Span(37, 1_001), Span(0, 10**9)])
def test_the_parts_of_a_range_cover_it_once(span):
    parts = blocks(span)
    assert 1 < len(parts) <= MAX_BLOCKS
    assert [part.low for part in parts] == [span.low, *(part.high + 1 for part in parts[:-1])]
    assert parts[-1].high == span.high
