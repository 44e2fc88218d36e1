import pytest

from hunch.cli.serve.login_budget import wait_seconds

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 3, 16, 64])
@pytest.mark.parametrize("life", [0.1, 11, 100])
def test_a_crash_loop_leaves_about_half_of_the_days_connections(shards, life):
    now, left = 0, 1_000
    while (now := now + wait_seconds(1_000, left, DAY - now, shards)) < DAY - 0.001:
        now, left = now + life, left - shards
    assert 500 <= left < 650


def test_ordinary_restarts_do_not_wait_and_one_shard_waits_minutes_at_most():
    assert wait_seconds(1_000, 901, DAY, 1) == wait_seconds(1_000, 880, DAY, 120) == 0
    assert 0 < wait_seconds(1_000, 900, DAY, 1) <= 3.6 * 60
