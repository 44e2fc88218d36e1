from hunch.services.scores import seasons
from hunch.services.scores.leaderboards import RECHECK_SECONDS, Measure
from hunch.services.scores.refusals import SeasonOver
from hunch.services.scores.seasons import Closing
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import GRANT_ROLE, has_role, open_log, press
from tests.support.world import text


async def end(world, **options):
    closing = check_card(await world.admin.do("season end", **options))
    final = check_card(await press(world.admin, closing, "season"))
    await world.wait(1)
    return text(final)


async def leave(member):
    await member.world.change("remove_member", member.world.guild.id, member.id)
    await member.world.wait(RECHECK_SECONDS + 1)


async def come_back(member):
    await member.world.change("add_member", member.world.guild.id, member.id)


async def test_a_seasons_table_is_kept_and_its_role_moves_on(world, alice, bob):
    role = world.guild.create_role("Champion")
    await alice.win()
    await bob.win(misses=2)
    assert "🥇 alice" in await end(world, role=role)
    assert (has_role(alice, role), has_role(bob, role)) == (True, False)
    assert "Nobody" in await bob.says("leaderboard", period="season")
    await world.restart()
    for _ in range(2):
        await bob.win()
        await end(world, role=role)
        assert (has_role(alice, role), has_role(bob, role)) == (False, True)
    assert "🥇 alice" in await bob.says("leaderboard", season=1)
    assert "🥇 bob" in await bob.says("leaderboard")
    assert "no such season" in await bob.says("leaderboard", season=5)


async def test_two_presses_end_one_season(world, admin):
    _, second = await world.at_once(*[(admin, seasons.end, Closing(1, Measure.WINS, 1, None))] * 2)
    assert isinstance(second, SeasonOver)
    assert "End season 2" in await admin.says("season end")


async def test_an_admin_who_has_been_demoted_cannot_confirm(world, admin):
    closing = await admin.do("season end")
    await world.change("remove_member_role", world.guild.id, admin.id, world.admins.id)
    assert "Manage Server" in text(await press(admin, closing, "season"))


async def test_a_title_that_cannot_be_granted_is_owned_up_to(world, alice):
    log, role = await open_log(world), world.guild.create_role("Champion")
    await alice.win()
    world.env.inject_error(*GRANT_ROLE, status=403, code=50013)
    await end(world, role=role)
    assert not has_role(alice, role)
    assert "could not grant" in text(world.posts()[-1])
    assert "could not grant" in log()


async def test_members_who_leave_drop_off_and_return_with_their_scores(world, alice, bob):
    await alice.win()
    await bob.win(misses=2)
    before = await bob.says("leaderboard")
    await leave(alice)
    without = await bob.says("leaderboard")
    assert "alice" not in without
    assert "You are **#1**" in without
    await come_back(alice)
    await world.wait(RECHECK_SECONDS + 1)
    assert await bob.says("leaderboard") == before
    assert not world.bot.intents.members


async def test_a_board_is_shown_when_discord_will_not_say_who_has_left(world, alice, bob):
    await alice.win()
    world.env.inject_error("GET", "/guilds/*/members/*", status=503, times=None)
    assert "alice" in await bob.says("leaderboard")


async def test_a_kept_table_is_the_one_that_crowned_its_winner(world, admin, alice, bob):
    await alice.win()
    await bob.win(misses=2)
    await leave(alice)
    assert "🥇 bob" in await end(world)
    await come_back(alice)
    await leave(bob)
    assert "🥇 bob" in await admin.says("leaderboard", season=1)
    assert "🥇 alice" in await alice.says("leaderboard")


async def test_a_season_crowns_whoever_is_there_as_it_ends(world, alice, bob):
    await alice.win(misses=1)
    await bob.win()
    await leave(alice)
    assert "alice" not in await bob.says("leaderboard", period="season")
    await come_back(alice)
    await world.change("remove_member", world.guild.id, bob.id)
    assert "🥇 alice" in await end(world)


async def test_ten_winners_all_get_the_role_on_cards_that_fit(world):
    role = world.guild.create_role("Champion")
    players = [world.member("p", nick=WORST_NAME) for _ in range(11)]
    for player in players:
        await player.win()
    await end(world, winners=10, role=role)
    assert [has_role(player, role) for player in players] == [True] * 10 + [False]
