from random import Random

import pytest

from hunch.competition.pairing import first_round, next_round, rounds_needed

SIZES = [*range(2, 66), 1023, 1024]


@pytest.mark.parametrize("size", SIZES)
def test_top_seeds_get_the_byes_and_meet_as_late_as_they_can(size):
    matches = first_round(range(1, size + 1))
    byes = sorted(a for a, b in matches if b is None)
    assert byes == list(range(1, 2 * len(matches) - size + 1))
    assert sorted(s for match in matches for s in match if s) == list(range(1, size + 1))
    while matches:
        winners = [min(filter(None, match)) for match in matches]
        assert sorted(winners) == list(range(1, len(matches) + 1))
        matches = next_round(winners)


@pytest.mark.parametrize("size", SIZES)
def test_drop_outs_never_change_the_shape_of_the_bracket(size):
    random, matches = Random(size), first_round(range(1, size + 1))
    for left in reversed(range(rounds_needed(size))):
        assert len(matches) == 2**left
        winners = [None if random.random() < 0.2 else random.choice(m) for m in matches]
        matches = next_round(winners)
        assert [s for match in matches for s in match] == (winners if left else [])
