"""A round waits only for the scores that decide it, and its table is made once for each change."""

import pytest

from hunch.services.core.queues.pace import WINDOW_SECONDS
from hunch.services.tournaments import running, standings
from hunch_cogs.coach import commands as coach
from hunch_cogs.core.versioned_cache import LOOKS_PER_WINDOW
from tests.support.economy import erase
from tests.support.tournaments import Cup


@pytest.fixture
async def scoring(world):
    """It is stopped until the test starts it."""
    loop = world.bot.get_cog("Upkeep").score
    loop.cancel()
    return loop


async def resume(world, scoring):
    with world.env.time_context():
        await scoring()
        # The simulator waits only for tasks that the bot started, and the test started these.
        await world.bot.get_cog("Upkeep")._scorer.finish()
    await world.wait(3)


def accuracies(world):
    return [score for (score,) in world.sql("SELECT accuracy FROM game ORDER BY player_id")]


@pytest.mark.parametrize("format", ["arena", "swiss"])
async def test_a_round_closes_before_scores_that_decide_nothing_and_they_count_later(
    world, scoring, format
):
    cup = await Cup.started(world, format, rounds=2)
    await cup.play_all()
    assert (cup.phase, cup.column("accuracy")) == ("break", [0, 0])
    await resume(world, scoring)
    assert cup.column("accuracy") == pytest.approx(accuracies(world))
    assert all(accuracies(world))


@pytest.mark.parametrize(
    ("format", "options", "waits_in"),
    [
        ("knockout", {}, "round"),
        ("arena", {"rounds": 1, "scoring": "skill"}, "round"),
        ("arena", {"rounds": 1}, "break"),
    ],
)
async def test_a_level_match_a_skill_round_and_tied_prizes_wait_for_the_scores(
    world, scoring, format, options, waits_in
):
    cup = await Cup.started(world, format, **options)
    for player in cup.players:
        await cup.play(player, misses=1)
    await world.wait(5)
    assert cup.phase == waits_in
    await resume(world, scoring)
    assert cup.phase == "finished"


async def test_prizes_with_no_tie_wait_for_no_score(world, scoring):
    cup = await Cup.started(world, "arena", rounds=1)
    await cup.play_all()
    assert (cup.phase, accuracies(world)) == ("finished", [None, None])


async def test_a_round_of_many_steps_is_judged_within_one_tick(world, monkeypatch):
    monkeypatch.setattr(running, "MATCHES_PER_STEP", 1)
    cup = await Cup.started(world, "arena", 6, rounds=2)
    await cup.until("end_round")
    assert cup.phase == "break"


def counted(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
    return calls


async def test_standings_are_made_once_for_each_change(world, alice, bob, monkeypatch):
    cup = await Cup.started(world, "arena", 3, rounds=2)
    made = counted(monkeypatch, standings, "table")
    assert await alice.says("tournament standings") == await bob.says("tournament standings")
    assert len(made) == 1
    await cup.play(cup.players[0])
    await cup.judged()
    await world.redrawn()
    made.clear()  # The round's card makes its own.
    assert "7 points" in await alice.says("tournament standings")
    await erase(cup.players[1])
    assert "p1" not in await alice.says("tournament standings")
    assert len(made) == 2


async def test_a_proof_is_made_once(alice, bob, monkeypatch):
    await alice.win()
    made = counted(monkeypatch, coach, "prove")
    for member in (alice, bob):
        assert "was fair" in await member.says("verify", game=1)
    assert len(made) == 1


@pytest.mark.parametrize("command", ["tournament standings", "verify"])
async def test_both_are_paced_for_each_member(world, alice, bob, command):
    for _ in range(LOOKS_PER_WINDOW):
        assert "ask again" not in await alice.says(command)
    assert "ask again" in await alice.says(command)
    assert "ask again" not in await bob.says(command)
    await world.wait(WINDOW_SECONDS)
    assert "ask again" not in await alice.says(command)
