"""The outbox's lanes are shared between servers."""

from collections import Counter

from hunch_cogs.core.delivery.lanes import LANES_PER_SERVER, MAX_LANES, SHARED_LANES, Lanes


def waiting(servers, each):
    lanes = Lanes()
    for guild in range(servers):
        for lane in range(each):
            lanes.add(guild, lane)
    return lanes


def begun(lanes):
    return [(guild, lane) for guild, lane, _ in iter(lanes.begin, None)]


def test_servers_take_turns_and_none_has_more_than_its_share():
    lanes = waiting(2, 2_000)
    assert begun(lanes) == [(guild, lane) for lane in range(LANES_PER_SERVER) for guild in (0, 1)]
    lanes.end(1)
    assert begun(lanes) == [(1, LANES_PER_SERVER)]
    assert not lanes.are_wanted


def test_servers_that_discord_is_slow_for_leave_a_lane_for_another():
    lanes = waiting(10, 100)
    assert Counter(guild for guild, _ in begun(lanes)) == dict.fromkeys(
        range(10), SHARED_LANES / 10
    )
    lanes.add(99, 1)
    lanes.add(99, 2)
    assert begun(lanes) == [(99, 1)]
    assert lanes.are_wanted


def test_there_is_a_limit_in_all():
    lanes = waiting(MAX_LANES + 1, 1)
    assert len(begun(lanes)) == MAX_LANES
    lanes.end(0)
    assert begun(lanes) == [(MAX_LANES, 0)]
