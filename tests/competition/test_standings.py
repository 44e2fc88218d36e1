import pytest
from hypothesis import given
from hypothesis import strategies as st

from hunch.competition.standings import buchholz, places, split


def test_buchholz_counts_each_meeting():
    assert buchholz({1: [2, 2, 9], 2: [1, 1]}, {1: 3, 2: 1, 3: 2}) == {1: 2, 2: 6, 3: 0}


def test_equals_share_a_place_in_seat_order():
    placed = places({4: (2, 1), 1: (2, 0), 3: (2, 1), 2: (3, 0)})
    assert list(placed.items()) == [(2, 1), (3, 2), (4, 2), (1, 4)]


@pytest.mark.parametrize(
    ("pool", "placed", "prizes"),
    [
        (100, {1: 1, 2: 1, 3: 3, 4: 3, 5: 5}, {1: 40, 2: 40, 3: 10, 4: 10}),
        (100, {2: 1, 1: 2}, {2: 63, 1: 37}),
        (2, {3: 1, 2: 1, 1: 1}, {1: 1, 2: 1}),
        (5, {}, {}),
    ],
)
def test_ties_divide_their_shares_and_odd_coins_go_to_the_top(pool, placed, prizes):
    assert split(pool, [50, 30, 20], placed) == prizes


@given(
    st.integers(0, 10**18), st.lists(st.integers(0, 99)), st.lists(st.integers(0, 4), min_size=1)
)
def test_the_pool_is_paid_to_the_last_coin(pool, shares, scores):
    prizes = split(pool, shares, places({s: (score,) for s, score in enumerate(scores, 1)}))
    assert sum(prizes.values()) == pool
    assert all(prize > 0 for prize in prizes.values())
