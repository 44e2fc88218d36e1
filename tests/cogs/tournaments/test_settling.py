"""A large field's coins are moved in batches, each once, and the books balance between them."""

import pytest

from hunch.services.tournaments import running, settling
from hunch.store.tournaments import steps
from hunch.store.tournaments.steps import Step
from tests.support.economy import books_balance, erase
from tests.support.tournaments import FEE, PURSE, Cup


@pytest.fixture(autouse=True)
def one_at_a_time(monkeypatch):
    """A batch has one entrant, and the next waits for `next_batch`."""
    schedule = steps.at

    async def held_back(tx, number, step, due):
        await schedule(tx, number, step, due + 3_600 * (step is Step.SETTLE))

    monkeypatch.setattr(settling, "BATCH", 1)
    monkeypatch.setattr(steps, "at", held_back)


async def next_batch(cup):
    cup.world.sql("UPDATE deadline SET due = 0 WHERE kind = 'settle'")
    await cup.world.write(running.time_passed, cup.number)


async def settle(cup):
    while cup.details["settlement"]:
        assert await books_balance(cup.world)
        before = cup.coins
        await next_batch(cup)
        assert sum(old != new for old, new in zip(before, cup.coins, strict=True)) <= 1
    await cup.world.wait(2)
    await cup.check_settled()


async def won_by_three_of_five(world):
    red, blue = world.guild.create_role("Red"), world.guild.create_role("Blue")
    terms = {"teams": "Red Blue", "team_best": 1, "rounds": 1, "budget": "90"}
    cup = await Cup.started(world, "open", 0, **terms)
    for misses, role in [(0, red), (3, red), (3, red), (1, blue), (2, blue)]:
        cup.players.append(player := world.member("player", roles=[role]))
        await cup.join(player)
        await cup.play(player, misses)
    await cup.step()
    assert (cup.phase, cup.coins) == ("finished", [30, 0, 0, 0, 0])
    return cup


@pytest.mark.slow
async def test_prizes_are_paid_and_overturned_once_through_restarts(world):
    cup = await won_by_three_of_five(world)
    assert "still being paid" in await cup.host("disqualify", member=cup.players[0])
    assert "Team Red wins" not in cup.news
    await world.restart()
    await settle(cup)
    assert cup.coins == [30, 30, 30, 0, 0] and "Team Red wins" in cup.news

    assert "being moved" in await cup.host("disqualify", member=cup.players[0])
    assert cup.coins == [0, 0, 30, 0, 0]
    await world.restart()
    await settle(cup)
    assert cup.coins == [0, 0, 0, 45, 45] and "Team Blue wins" in cup.news


async def test_the_prize_of_one_who_deletes_before_it_is_paid_goes_to_nobody(world):
    cup = await won_by_three_of_five(world)
    await erase(cup.players[1])
    await settle(cup)
    assert cup.coins == [30, 0, 30, 0, 0]


async def test_cancelling_stops_games_and_refunds_in_batches(world):
    cup = await Cup.started(world, "open", 3, paid=True, budget="50")
    for player in cup.players:
        await cup.open(player)
    await cup.host("pause")
    await cup.host("cancel")
    assert (cup.phase, cup.coins) == ("cancelled", [PURSE - FEE] * 3)
    assert world.sql("SELECT count(*) FROM game WHERE ended_at IS NULL")[0][0] == 2
    await world.restart()
    await settle(cup)
    assert cup.coins == [PURSE] * 3
