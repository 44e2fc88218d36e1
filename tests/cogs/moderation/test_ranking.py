from hunch.services.moderation.ranking import ERASED_DUEL_DAYS, PAGE_SIZE
from hunch.services.scores import profiles
from hunch.store.core import unranked
from tests.support.cards import check_card
from tests.support.duels import duel
from tests.support.economy import (
    DAY,
    books_balance,
    erase,
    has_role,
    open_log,
    press,
    until_midnight,
)
from tests.support.privacy import export, tables_naming
from tests.support.tournaments import FEE, PURSE, Cup
from tests.support.world import text


async def unrank(member):
    admin = member.world.admin
    return text(check_card(await admin.do("moderate unrank", member=member, reason="a *script*")))


async def restore(member):
    return text(check_card(await member.world.admin.do("moderate restore", member=member)))


async def rating(member):
    return (await member.world.write(profiles.profile, None, member.id)).rating


def scores(member):
    sql = "SELECT board, period, value FROM score WHERE player_id = ? ORDER BY board, period"
    return member.world.sql(sql, member.id)


async def end_season(world, **options):
    final = await press(world.admin, await world.admin.do("season end", **options), "season")
    await world.wait(1)
    return text(final)


async def test_a_member_leaves_every_board_and_comes_back_as_they_were(world, alice, bob):
    role, log = world.guild.create_role("Champion"), await open_log(world)
    await alice.win()
    await bob.win(misses=2)
    await duel(alice, bob)
    await end_season(world, role=role)
    await alice.do("daily")
    await alice.hit()
    await world.wait(2)
    tables = ("score", "skill", "champion", "rating_refund", "unranked")
    before = [world.dump()[table] for table in tables]

    assert "is unranked" in await unrank(alice)
    await world.wait(1)
    assert "**Unranked** alice" in log() and "a \\*script\\*" in log()
    assert not has_role(alice, role)
    for board in ("points", "wins", "coins", "streak", "rating", "daily"):
        assert "alice" not in await bob.says("leaderboard", board=board)
    past = await bob.says("leaderboard", season=1)
    assert "🥇 bob" in past and "You are **#1**" in past and "alice" not in past
    assert "unranked" in await alice.says("leaderboard")
    assert "unranked" in await alice.says("profile")
    assert "unranked" not in await bob.says("profile", member=alice)
    assert "unranked already" in await unrank(alice)

    assert "is back" in await restore(alice)
    await world.wait(1)
    assert "**Restored** alice" in log() and has_role(alice, role)
    assert [world.dump()[table] for table in tables] == before
    assert "is not unranked" in await restore(alice)


async def test_restoring_is_exact_after_more_duels_and_a_new_season(world, alice, bob):
    """The second three play the same duels, and nobody unranks their script."""
    trios = [alice, bob, world.member("cat")], [world.member(name) for name in "xyz"]
    for script, victim, _ in trios:
        await duel(script, victim)
        await duel(script, victim)
    lost = 1_000 - await rating(bob)
    assert lost > 0 and f"they lost: {lost}." in await unrank(alice)
    assert await rating(bob) == 1_000
    assert "🥈 bob · **1,000**" in await bob.says("leaderboard", board="rating")
    await end_season(world)
    await world.wait(8 * DAY)
    for _, victim, third in trios:
        await duel(victim, third)
    assert await rating(bob) == await rating(trios[1][1]) + lost
    assert "unranked" in await duel(alice, bob)
    await restore(alice)
    for member, control in zip(*trios, strict=True):
        assert scores(member) == scores(control) != []
        assert await rating(member) == await rating(control)


async def test_two_unranked_opponents_can_be_restored_in_either_order(world, alice, bob):
    await duel(alice, bob)
    before = world.dump()["score"]
    for order in ((alice, bob), (bob, alice)):
        assert "opponent" not in await unrank(bob)
        await unrank(alice)
        for member in order:
            await restore(member)
        assert world.dump()["score"] == before


async def test_games_meanwhile_win_no_prize_or_honour_but_count_later(world, admin, alice, bob):
    news, role = world.guild.create_text_channel("news"), world.guild.create_role("Fast")
    await until_midnight(world, plus=10 * 3_600)
    await admin.do("settings", recap_channel=news)
    await unrank(alice)
    assert "unranked" in text(await alice.win())
    for member in (alice, bob):
        await member.do("daily")
        for _ in range(3):
            await member.miss()
        await member.hit()
    assert "unranked" in await alice.says("ladder")
    await admin.do("race start", prize="100", winner_role=role)
    ((race,),) = world.sql("SELECT id FROM game WHERE mode = 'race'")
    assert "unranked" in await alice.says("guess", number=str(world.game(race).truth.secret))
    await world.wait(2)
    assert (alice.coins, has_role(alice, role)) == (0, False)
    await until_midnight(world, plus=9 * 3_600)
    await world.wait(2)
    recap = text(world.posts(news)[-1])
    assert recap.count("bob") == 2 and "alice" not in recap
    assert "🥇 bob" in await end_season(world, role=role)
    assert (has_role(alice, role), has_role(bob, role)) == (False, True)
    await alice.do("bonus")
    assert alice.coins == 50
    await restore(alice)
    assert "🥇 alice · **2**" in await bob.says("leaderboard", board="wins")


async def test_a_tournaments_prize_and_title_go_to_the_next(world, alice):
    role = world.guild.create_role("Champion")
    cup = await Cup.announced(
        world, "arena", 4, paid=True, rounds=1, split="100", champion_role=role
    )
    script, second, _, early = cup.players
    for member in (alice, early):
        await unrank(member)
    assert "unranked" in await cup.join(alice)
    await cup.host("start")
    await unrank(script)
    await cup.play_all()
    await cup.run_out()
    assert cup.coins == [PURSE - FEE, PURSE + 2 * FEE, PURSE - FEE, PURSE]
    assert (has_role(script, role), has_role(second, role)) == (False, True)


async def test_a_knockouts_runner_up_takes_an_unranked_winners_title(world):
    role = world.guild.create_role("Champion")
    cup = await Cup.started(world, "knockout", 2, budget="100", split="100", champion_role=role)
    await unrank(cup.players[0])
    await cup.play_all()
    await cup.run_out()
    assert (cup.coins, [has_role(p, role) for p in cup.players]) == ([0, 100], [False, True])


async def test_a_late_disqualification_passes_nothing_to_an_unranked_member(world):
    role = world.guild.create_role("Champion")
    cup = await Cup.started(
        world, "arena", 2, rounds=1, budget="100", split="100", champion_role=role
    )
    await cup.play_all()
    await cup.run_out()
    assert cup.coins == [100, 0]
    await unrank(cup.players[1])
    await cup.host("disqualify", member=cup.players[0], reason="a script")
    await world.wait(2)
    assert (cup.coins, has_role(cup.players[1], role)) == ([0, 0], False)
    await cup.check_settled()


async def test_deleting_ones_data_lifts_nothing_and_spoils_no_restore(world, admin, alice, bob):
    gone = world.member("gone")
    await duel(alice, bob)
    await duel(alice, gone)
    before = scores(bob)
    assert "2 opponents" in await unrank(alice)
    assert (await export(alice))["unranked"] and (await export(gone))["rating_refund"]
    for member in (alice, gone):
        await erase(member)
    await world.wait(ERASED_DUEL_DAYS * DAY + 1)
    assert tables_naming(world, alice) == {"unranked", "rating_refund"}
    assert (tables_naming(world, gone), await rating(bob)) == (set(), 1_000)
    assert f"<@{alice.id}> · unranked" in await admin.says("moderate list")
    await alice.win()
    assert alice.coins == 0 and "alice" not in await bob.says("leaderboard")
    assert "1 opponent" in await restore(alice)
    assert scores(bob) == before and "🥇 alice" in await bob.says("leaderboard")
    assert await books_balance(world)


async def test_deleting_ones_data_first_does_not_keep_the_victims_rating(world, alice, bob):
    for _ in range(3):
        await duel(alice, bob)
    lowered = await rating(bob)
    await erase(alice)
    await world.wait(3 * DAY)
    await erase(alice)
    await world.wait((ERASED_DUEL_DAYS - 4) * DAY)
    assert [hold["kind"] for hold in (await export(alice))["hold"]] == ["rated"] * 3
    assert "1 opponent" in await unrank(alice)
    assert lowered < await rating(bob) == 1_000
    assert "1,000" in await bob.says("leaderboard", board="rating")
    await restore(alice)
    assert await rating(bob) == lowered


async def test_deleting_frees_no_rated_duel_and_costs_a_newcomer_none(world, alice, bob):
    for _ in range(3):
        await duel(bob, alice)
    await erase(alice)
    await world.wait(3 * DAY)
    assert "Not rated" in await duel(bob, alice)
    assert "Not rated" not in await duel(bob, world.member("newcomer"))


async def test_no_old_duel_stays_linked_to_a_member_who_took_no_rating(world, alice, bob):
    await duel(bob, alice)
    await world.wait(30 * DAY)
    await erase(alice)
    await world.wait(3 * DAY)
    assert tables_naming(world, alice) == set()


async def test_the_list_shows_bars_and_unrankings_a_page_at_a_time(world, admin, alice, bob):
    assert "Nobody" in await admin.says("moderate list")
    await unrank(alice)
    for member in (alice, bob):
        await admin.do("economy bar", member=member, reason="why")
    for player in range(1, PAGE_SIZE + 1):
        await world.write(unranked.add, player)
    first = check_card(await admin.do("moderate list"))
    assert text(first).count("unranked since") == PAGE_SIZE
    second = text(await admin.press(first, "Next"))
    assert f"<@{alice.id}> · barred · unranked" in second and f"<@{bob.id}> · barred\n" in second
