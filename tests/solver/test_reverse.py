import pytest

from hunch.engine.span import Span
from hunch.solver.modes.reverse import closest_fit, lies, next_guess
from tests.support.solver.adversary import worst_case
from tests.support.solver.boards import HIGHER, LOWER

HUNDRED = Span(1, 100)


def guesses_to_find(number, max_lies, prior):
    answers = []
    while (guess := next_guess(HUNDRED, max_lies, answers, prior)) != number:
        answers.append((guess, HIGHER if number > guess else LOWER))
    return len(answers) + 1


@pytest.mark.parametrize(
    ("size", "max_lies", "fewest"), [(100, 0, 7), (2, 3, 2), (43, 1, 8), (100, 1, 10), (25, 2, 9)]
)
def test_an_adversary_gains_at_most_one_guess_over_the_minimum(size, max_lies, fewest):
    assert fewest <= worst_case(Span(1, size), max_lies) <= fewest + 1


@pytest.mark.parametrize("max_lies", [0, 1])
def test_a_prior_finds_favourites_sooner_and_costs_little_at_worst(max_lies):
    prior = {7: 300, 69: 200, 42: 150, 100: 50, 5000: 10**6}
    favourites = [7, 69, 42]
    plain = sum(guesses_to_find(number, max_lies, {}) for number in favourites)
    assert sum(guesses_to_find(number, max_lies, prior) for number in favourites) <= plain - 6
    assert worst_case(HUNDRED, max_lies, prior) <= worst_case(HUNDRED, max_lies) + 2


def test_a_liar_is_found_on_the_largest_range_and_the_lies_are_named():
    span, number, false_at, answers = Span(0, 10**9), 123_456_789, (0, 11, 25), []
    while (guess := next_guess(span, 3, answers, {})) != number:
        higher = (number > guess) != (len(answers) in false_at)
        answers.append((guess, HIGHER if higher else LOWER))
    assert lies(answers, number) == false_at
    assert len(answers) < 50


def test_answers_that_cannot_fit_show_the_number_that_comes_closest():
    answers = [(50, HIGHER), (60, HIGHER), (70, HIGHER), (40, LOWER), (30, LOWER)]
    assert next_guess(HUNDRED, 1, answers, {}) is None
    assert closest_fit(HUNDRED, answers) == 71


def test_denying_every_number_leaves_none():
    answers = [(1, HIGHER), (2, LOWER)]
    assert next_guess(Span(1, 2), 3, answers, {}) is None
    assert closest_fit(Span(1, 2), answers) is None
