"""Each format, from its sign-up card to its prizes."""

import random

import pytest

from hunch.store import duels
from tests.support.economy import books_balance, erase, has_role
from tests.support.tournaments import FEE, LIVE, PURSE, Cup
from tests.support.world import text

FORMATS = ["arena", "swiss", "knockout"]


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("format", FORMATS)
async def test_a_tournament_survives_a_restart_in_every_phase(world, format):
    async def restart_in(phase):
        await world.restart()
        assert cup.phase == phase
        assert await books_balance(world)

    role = world.guild.create_role("Champion")
    await world.env.settle()
    rounds = {} if format == "knockout" else {"rounds": 2}
    cup = await Cup.announced(
        world, format, 3, paid=True, budget="700", check_in=True, champion_role=role, **rounds
    )
    sign_up = world.posts()[0]
    await restart_in("sign_up")
    await cup.until("remind")
    await restart_in("check_in")
    for player in cup.players:
        assert "checked in" in text(await player.press(sign_up, custom_id=f"join:1:{FEE}"))
    await cup.step()
    await cup.open(cup.players[2])
    await restart_in("round")
    await cup.play_all()
    await restart_in("break")
    await cup.step()
    await cup.play(cup.players[0])
    for player in cup.players[1:]:
        await cup.open(player)
    async with cup.closing():
        await restart_in("closing")
    await cup.run_out()
    await restart_in("finished")

    won = [coins - PURSE + FEE for coins in cup.coins]
    assert (won[0], sorted(won, reverse=True)) == (500, [500, 300, 200])
    assert cup.news.count("p0 wins") == 1
    assert [has_role(player, role) for player in cup.players] == [True, False, False]


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("format", FORMATS)
async def test_random_drop_outs_leave_the_pool_accounted_for(world, format):
    chance, rounds = random.Random(format), {} if format == "knockout" else {"rounds": 3}
    cup = await Cup.started(world, format, 9, paid=True, budget="101", **rounds)
    mishaps = [cup.leave, erase, lambda player: cup.host("disqualify", member=player), cup.open]
    while cup.phase in LIVE:
        for player in cup.players:
            if (roll := chance.random()) < 0.2:
                await mishaps[int(roll * 20)](player)
            elif roll > 0.4 and cup.phase == "round":
                await cup.play(player, chance.randrange(2))
        assert await books_balance(world)
        await cup.step()
    await cup.check_settled()
    assert cup.phase == "finished"
    assert world.sql("SELECT sum(prize) FROM entrant") == [(9 * FEE + 101,)]
    assert world.sql("SELECT sum(amount) FROM transfer WHERE reason = 'tournament'") == [(1_001,)]
    assert world.sql("SELECT 1 FROM entrant WHERE exit IN ('left', 'disqualified')")


async def test_an_arena_gives_each_a_seed_of_their_own_and_takes_latecomers(world, alice):
    cup = await Cup.started(world, "arena", rounds=2, escalate=True)
    assert "You are in" in await cup.join(alice)
    cup.players.append(alice)
    await cup.play_all()
    assert (cup.phase, cup.column("points")) == ("break", [7, 6, 5])
    assert world.sql("SELECT count(DISTINCT seed) FROM game") == [(3,)]
    assert not alice.game.rules.twists
    await cup.step()
    await cup.open(alice)
    assert [twist.name for twist in alice.game.rules.twists] == ["drift"]


async def test_accuracy_breaks_a_tie_in_an_arena(world):
    cup = await Cup.started(world, "arena", rounds=1)
    careless, careful = cup.players
    await cup.play(careless, misses=1)
    await cup.open(careful)
    await careful.do("guess", number="51" if careful.game.truth.secret == 50 else "50")
    await careful.hit()
    await cup.judged()
    assert cup.column("points") == [6, 6]
    assert "p1 wins" in cup.news


async def test_players_who_tie_share_the_prizes_to_the_last_coin(world):
    cup = await Cup.started(world, "arena", rounds=1, budget="101", split="70 30")
    for player in cup.players:
        await cup.open(player)
        await player.do("giveup")
    await cup.judged()
    assert cup.coins == [51, 50]
    assert "shared win" in cup.news


async def test_a_swiss_repeats_no_pairing_and_no_bye(world):
    cup = await Cup.started(world, "swiss", 3, rounds=3)
    for _ in range(2):
        await cup.play_all()
        await cup.step()
    await cup.play_all()
    pairs = world.sql("SELECT first_seat, second_seat FROM bout")
    assert len(set(map(frozenset, pairs))) == len(pairs) == 6
    assert [row.merits[:2] for row in (await cup.table()).rows] == [(6, 6), (4, 8), (2, 10)]


async def test_the_top_rating_gets_the_bye_and_latecomers_no_place(world, alice):
    cup = await Cup.announced(world, "knockout", 3)
    await world.write(duels.save_skill, cup.players[2].id, 40.0, 1.0)
    await cup.host("start")
    assert ["a bye" in await cup.open(player) for player in cup.players] == [False, False, True]
    assert "no more players" in await cup.join(alice)


async def test_a_best_of_three_ends_at_two_wins(world):
    cup = await Cup.started(world, "knockout", best_of=3)
    await cup.play_all()
    assert "game 2 of 3" in await cup.open(cup.players[1])
    await cup.play_all()
    assert "p0 wins" in cup.news
    assert world.sql("SELECT count(*), count(DISTINCT seed) FROM game") == [(4, 2)]


async def test_a_shared_seed_stays_sealed_until_both_have_finished(world):
    cup = await Cup.started(world, "knockout")
    first, second = cup.players
    await cup.open(first)
    seed = first.game.draws.seed.hex()
    shown = [await first.says("giveup"), await cup.open(first), await first.says("verify")]
    assert "number was" not in "".join(shown)
    assert "was fair" not in shown[-1]
    assert seed not in "".join(shown) + cup.news
    await cup.play(second)
    assert "was fair" in await first.says("verify")


async def test_a_round_costs_the_same_calls_whatever_the_field(world):
    calls = []
    for size in (2, 8):
        cup = await Cup.announced(world, "swiss", size, rounds=2)
        await world.wait(3)
        before = len(world.env.http_requests)
        await cup.host("start")
        for player in cup.players:
            await cup.play(player)
        await cup.judged()
        await cup.step()
        assert cup.round == 2
        made = world.env.http_requests[before:]
        calls.append([call.method for call in made if "/channels/" in call.path])
        await cup.host("cancel")
        await world.redrawn()
    small, large = calls
    assert small == large and small.count("POST") == 3  # Two rounds, and the mentions.
