"""Which numbers a board offers."""

import pytest
from hypothesis import given

from hunch.engine.keypad import MAX_BLOCKS, blocks, crowd_keypad, keypad
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists import Liar, Trait
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import median
from tests.support.games import halve, histories, is_legal
from tests.support.solver.tappers import middle, nearest_to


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
