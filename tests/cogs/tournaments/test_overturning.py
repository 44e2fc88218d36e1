"""Disqualifying a player after a tournament has ended."""

import pytest

from tests.support.economy import DAY, configure, erase, give, has_role, open_log, press
from tests.support.tournaments import FEE, PURSE, Cup
from tests.support.world import buttons, text

PAID = PURSE - FEE


async def played_out(cup):
    while cup.phase != "finished":
        await cup.play_all()
        if cup.phase != "finished":
            await cup.step()
    await cup.check_settled()
    return cup


async def finished(world, format="arena", players=3, **options):
    options |= {} if format == "knockout" else {"rounds": 1}
    return await played_out(await Cup.started(world, format, players, paid=True, **options))


@pytest.fixture
async def role(world):
    made = world.guild.create_role("Champion")
    await world.env.settle()
    return made


async def test_the_title_role_and_prize_pass_on(world, admin, role):
    cup = await finished(world, players=4, champion_role=role, budget="600")
    cheat, heir, *_ = cup.players
    log = await open_log(world)
    assert cup.coins == [PAID + 500, PAID + 300, PAID + 200, PAID]
    await world.restart(down_for=DAY - 600)
    said = await admin.confirms("host disqualify", member=cheat, reason="a script")
    assert "p1 wins Cup" in said and "Taken back: 🪙 500" in said
    assert cup.coins == [PAID, PAID + 500, PAID + 300, PAID + 200]
    assert (has_role(cheat, role), has_role(heir, role)) == (False, True)
    assert "The result has changed" in cup.news and "p1 wins" in cup.news
    assert "a script" in log()
    assert "Prize taken back" in await cheat.says("history")
    await cup.check_settled()

    before = world.dump()
    assert "⚠️" in await cup.host("disqualify", member=cheat)
    assert world.dump() == before
    await cup.host("disqualify", member=heir)
    assert cup.coins == [PAID, PAID, PAID + 625, PAID + 375]
    await cup.check_settled()


async def test_what_is_left_of_a_spent_prize_is_shared_in_proportion(world, admin):
    cup = await finished(world, players=4, budget="600")
    cheat = cup.players[0]
    await admin.confirms("economy take", member=cheat, amount=str(cheat.coins - 100), reason="x")
    assert "no longer have the rest" in await cup.host("disqualify", member=cheat)
    assert cup.coins == [0, PAID + 340, PAID + 220, PAID + 40]
    await cup.check_settled()


async def test_a_prize_that_passes_on_obeys_the_limit_on_others_fees(world):
    cup = await finished(world, split="100")
    await configure(world, pay_limit="120")
    assert "goes to nobody" in await cup.host("disqualify", member=cup.players[0])
    assert cup.coins == [PAID, PAID + 120, PAID]
    await cup.check_settled()


async def test_nothing_passes_to_a_member_who_has_been_unranked_since(world, admin, role):
    cup = await finished(world, champion_role=role)
    cheat, second, third = cup.players
    await admin.confirms("moderate unrank", member=second, reason="a script")
    assert "No champion" in await cup.host("disqualify", member=cheat)
    assert cup.coins == [PAID, PAID + 90, PAID + 210]
    assert not has_role(second, role) and "p1 wins" not in cup.news
    await cup.check_settled()

    assert "p2 wins" in await cup.host("disqualify", member=second)
    assert has_role(third, role) and cup.coins == [PAID, PAID, PAID + 300]


async def test_a_beaten_finalist_who_has_been_unranked_does_not_become_champion(world, admin):
    cup = await finished(world, "knockout", 2)
    cheat, second = cup.players
    await admin.confirms("moderate unrank", member=second, reason="a script")
    assert "No champion" in await cup.host("disqualify", member=cheat)
    assert "p1 · **final**" in await cheat.says("tournament standings")


async def test_an_unranked_winner_leaves_no_title_to_a_finalist_who_never_played(
    world, admin, role
):
    cup = await Cup.started(world, "knockout", 2, champion_role=role, budget="600")
    cheat, absent = cup.players
    await cup.play(cheat)
    await admin.confirms("moderate unrank", member=cheat, reason="a script")
    await cup.run_out()
    assert (cup.phase, cup.coins, has_role(absent, role)) == ("too_few", [0, 0], False)


async def test_a_beaten_finalist_becomes_champion(world, role):
    cup = await finished(world, "knockout", 2, champion_role=role)
    cheat, heir = cup.players
    assert "p1 wins" in await cup.host("disqualify", member=cheat)
    assert has_role(heir, role) and cup.coins == [PAID, PAID + 2 * FEE]
    assert (await heir.says("tournament standings")).count("p0 · **final**") == 1
    assert "No champion" in await cup.host("disqualify", member=heir)
    assert cup.coins == [PAID, PAID]
    await cup.check_settled()


async def test_deleting_ones_data_does_not_keep_the_title_from_the_next(world, role):
    cup = await finished(world, champion_role=role)
    cheat, heir, _ = cup.players
    await erase(cheat)
    assert "p1 wins" in await cup.host("disqualify", member=cheat)
    assert (has_role(cheat, role), has_role(heir, role)) == (False, True)
    await cup.check_settled()
    await world.wait(2 * DAY + 60)
    assert not world.sql("SELECT 1 FROM hold")


async def test_a_series_asks_which_and_an_earlier_win_keeps_its_role(world, admin, role):
    first = await finished(world, champion_role=role, repeat="weekly")
    second, cheat = Cup(world, first.number + 1, first.players), first.players[0]
    for player in second.players:
        await second.join(player)
    await second.host("start")
    await played_out(second)
    asked = await admin.do("host disqualify", member=cheat, name="Cup")
    assert buttons(asked) == ["Cup (#2)", "Cup (#1)", "Cancel"]
    assert "p1 wins" in text(await admin.press(asked, "Cup (#2)"))
    assert (first.column("exit")[0], second.column("exit")[0]) == (None, "disqualified")
    assert has_role(cheat, role)


async def test_an_entrant_a_stranger_and_a_late_press_change_nothing(world, admin, alice):
    cup = await Cup.announced(world, "arena", paid=True, rounds=1)
    rival = world.member("rival", roles=[world.admins])
    await give(rival, PURSE)
    await cup.join(rival)
    cup.players.append(rival)
    await cup.host("start")
    await played_out(cup)
    coins, leader = cup.coins, cup.players[0]
    assert "only another host" in await rival.confirms("host disqualify", member=leader)
    assert "has no place" in await cup.host("disqualify", member=alice)
    await world.wait(cup.details["finished_at"] + DAY - world.now - 100)
    asked = await admin.do("host disqualify", member=leader)
    await world.wait(101)
    assert "is final" in text(await admin.press(asked, "Disqualify"))
    assert "is final" in await cup.host("disqualify", member=leader)
    assert (cup.coins, cup.column("exit")) == (coins, [None] * 3)


@pytest.mark.parametrize("season_ends", [False, True])
async def test_winnings_pass_on_in_the_boards_that_they_were_counted_on(world, admin, season_ends):
    cup = await finished(world, players=4, budget="600")
    cheat, heir, *_ = cup.players
    if season_ends:
        await press(admin, await admin.do("season end"), "season")
    await cheat.do("bonus")
    await cup.host("disqualify", member=cheat)
    ever = await heir.says("leaderboard", board="coins", period="all")
    assert "🥇 p1" in ever

    def won(member, period):
        sql = "SELECT value FROM score WHERE board = 'coins' AND player_id = ? AND period = ?"
        return [value for (value,) in world.sql(sql, member.id, period)]

    assert won(heir, "all") == won(heir, "season 1") == [500 - FEE]
    assert won(cheat, "all") == [50]
    assert (won(cheat, "season 1"), won(cheat, "season 2")) == (
        ([], [50]) if season_ends else ([50], [])
    )
