"""The reasons that a review gives, read off its words."""

import re
from random import Random

import pytest

from hunch.engine.game import start, step
from hunch.engine.rules import Rules
from hunch.engine.twists import Drift, Liar
from hunch.solver.numbers import strategies
from hunch.solver.numbers.moments import moments
from hunch.solver.review import review
from hunch_cogs.coach.moment_words import explained
from tests.support.games import nearest_legal, seed

PERCENT = r"(?:under |over )?([\d.]+)%"
SPLITS = (
    rf"left {PERCENT} of the chance below it and {PERCENT} above.*: {PERCENT} below and {PERCENT}"
)
CHANCES = rf"was {PERCENT} (?:with|after) (\d+), and {PERCENT} (?:with|after) (\d+)"


def reasons(rules, number):
    """Play a seeded game a little off the middle, and return what its review says."""
    game, slips = start(rules, seed(number)), Random(number)
    while game.ending is None:
        guess = strategies.median(game.board) + slips.randint(-3, 3)
        game = step(game, nearest_legal(game.board, guess))
    return map(explained, moments(game.board, review(game.board, False)))


@pytest.mark.parametrize(
    "rules", [Rules(1, 100, 6), Rules(1, 40, 7, (Liar(0.2),)), Rules(1, 16, 4, (Drift(2, 2),))]
)
def test_a_reason_never_favours_the_other_guess(rules):
    compared = 0
    for said in (said for number in range(25) for said in reasons(rules, number)):
        better, played = re.search(r"(\d+) was better than (\d+)", said).groups()
        splits, chances = re.findall(SPLITS, said), re.findall(CHANCES, said)
        assert splits or chances or "shows only later" in said, said
        for split in splits:
            below, above, better_below, better_above = map(float, split)
            assert max(better_below, better_above) < max(below, above), said
            assert abs(better_below - better_above) < abs(below - above), said
        for chance, first, better_chance, second in chances:
            assert (first, second) == (played, better), said
            assert float(better_chance) >= float(chance), said
        compared += len(splits + chances)
    assert compared > 20
