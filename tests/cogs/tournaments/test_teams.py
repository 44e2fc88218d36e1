"""Roles that play each other, in an open event or an arena."""

import pytest

from hunch.store.core import members
from hunch.store.tournaments import entrants
from hunch.store.tournaments.entrants import Entrant
from hunch_cogs.tournaments import standings_cards
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import give
from tests.support.setup import set_up
from tests.support.tournaments import FEE, Cup, attachments, sheet_of
from tests.support.world import buttons, text


@pytest.fixture
def red(world):
    return world.guild.create_role("Red")


@pytest.fixture
def blue(world):
    return world.guild.create_role("Dark Blue")


async def contest(world, format_, line_up, **options):
    """Announce a tournament, and enter a player for each role in `line_up`."""
    options = {"teams": "red, dark blue", "rounds": 1} | options
    cup = await Cup.announced(world, format_, 0, **options)
    for number, role in enumerate(line_up):
        cup.players.append(world.member("player", nick=f"p{number}", roles=[role]))
        assert f"You play for **{role.name}**" in await cup.join(cup.players[-1])
    return cup


async def score(cup, *points):
    for player, each in zip(cup.players, points, strict=False):
        await cup.play(player, misses=7 - each)
    await cup.judged()


@pytest.mark.parametrize("format_", ["open", "arena"])
async def test_the_best_few_count_and_all_who_played_share_the_prize(world, red, blue, format_):
    line_up = [red, red, red, red, blue, blue, blue, blue]
    cup = await contest(world, format_, line_up, team_best=2, budget="91")
    await cup.host("start")
    await score(cup, 6, 6, 6, 6, 7, 6, 4)
    await world.redrawn()
    table = await cup.players[6].says("tournament standings")
    for said in (table, cup.news):
        assert "`1` **Dark Blue** · 13 points\n`2` **Red** · 12 points" in said
    assert (
        "You: `7` p6 · **4 points**\n-# 2 points behind the lowest score that counts for Dark"
        in table
    )
    tied = "Tied with the lowest score that counts for Red"
    assert table.count("Counts for Red") == table.count(tied) == 2

    await cup.run_out()
    assert cup.coins == [0, 0, 0, 0, 31, 30, 30, 0]
    final = await cup.players[0].do("tournament standings")
    assert "Team Dark Blue wins Cup" in cup.news and attachments(final)
    pictured = standings_cards.pictured_rows(await cup.table())
    assert [row[:2] for row in pictured] == [(1, "Dark Blue"), (2, "Red")]
    best = (await sheet_of(await cup.players[0].press(final, "CSV")))[0]
    columns = ("name", "team", "team_place", "team_score", "counts")
    assert [best[column] for column in columns] == ["p4", "Dark Blue", "1", "13", "True"]


async def test_a_member_with_several_roles_chooses_and_one_with_none_is_told(world, red, blue):
    cup = await contest(world, "open", [], paid=True)
    both, before = world.member("both", roles=[red, blue]), world.dump()
    assert "one of these roles: Red or Dark Blue" in await cup.join(world.alice)
    assert world.dump() == before
    await give(both, FEE)
    asked = await both.press(await both.do("tournament join"), f"Join ({FEE})")
    assert buttons(asked) == ["Red", "Dark Blue"] and both.coins == FEE
    await world.restart()
    assert "You play for **Red**" in text(await both.press(asked, "Red"))
    await world.change("remove_member_role", world.guild.id, both.id, red.id)
    assert "You play for **Red**" in await cup.join(both) and both.coins == 0
    assert "`teams` can no longer change" in await cup.host("edit", teams="none")


@pytest.mark.slow
async def test_a_deleted_role_loses_no_result_through_restarts(world, red, blue):
    green = world.guild.create_role("Green")
    teams = f"{red.mention}{blue.mention} vs @green"
    cup = await contest(world, "open", [red, blue], teams=teams, budget="10", repeat="weekly")
    await world.restart()
    await cup.host("start")
    await score(cup, 7, 5)
    await world.restart(meanwhile=lambda: world.env.backend.delete_role(world.guild.id, red.id))
    assert "roles: Dark Blue or Green" in await cup.join(world.alice)
    async with cup.closing():
        await world.restart()
    await cup.run_out()
    await world.restart()
    assert cup.coins == [10, 0] and "Team Red wins" in cup.news
    following = Cup(world, cup.number + 1, []).details["plan"]["teams"]
    assert [team["role"] for team in following] == [blue.id, green.id]


async def test_disqualifying_a_player_can_pass_the_win_to_another_team(world, red, blue):
    role = world.guild.create_role("Champion")
    line_up = [red, red, red, blue]
    cup = await contest(world, "open", line_up, team_best=1, budget="90", champion_role=role)
    await cup.host("start")
    await score(cup, 7, 7, 5, 6)
    await cup.run_out()
    assert cup.coins == [30, 30, 30, 0]
    await cup.host("disqualify", member=cup.players[0])
    assert cup.coins == [0, 45, 45, 0]
    assert "Their team no longer wins" in await cup.host("disqualify", member=cup.players[1])
    await world.wait(2)
    await world.redrawn()
    assert cup.coins == [0, 0, 0, 90] and "Team Dark Blue wins" in cup.news
    held = [world.env.backend.get_member(world.guild.id, p.id).role_ids for p in cup.players]
    assert [role.id in roles for roles in held] == [False, False, False, True]
    await cup.check_settled()


async def test_bad_teams_change_nothing_and_name_their_cause(world, admin, red, blue):
    many = [world.guild.create_role(f"r{number}").mention for number in range(9)]
    for _ in range(2):
        world.guild.create_role("Twin")
    await admin.do("settings", time_zone="Oslo")
    before = world.dump()
    for options, cause in [
        ({"teams": "Red"}, "you gave 1"),
        ({"teams": " ".join(many)}, "you gave 9"),
        ({"teams": "Red, Light Blue"}, "“Light Blue” does not name one role"),
        ({"teams": "Red <@&5>"}, "does not name one role"),
        ({"teams": "Red Twin"}, "“Twin” does not name one role"),
        ({"teams": "Red @everyone"}, "everyone” does not name one role"),
        ({"teams": " , "}, "does not name one role"),
        ({"teams": f"Red {red.mention}"}, "Give each role once"),
        ({"teams": "Red r1", "format": "swiss"}, "`teams` does not apply"),
        ({"teams": "Red r1", "split": "60 40"}, "contradict"),
        ({"team_best": 2}, "needs `teams`"),
    ]:
        plan = {"name": "Cup", "format": "open", "start": "in 1 hour"} | options
        assert cause in await admin.says("host create", **plan)
    assert world.dump() == before


@pytest.mark.parametrize("format_", ["open", "arena"])
async def test_the_largest_cards_fit_and_role_names_stay_text(world, alice, format_):
    roles = [world.guild.create_role(f"=李{n}@everyone<@1>**" + "*@" * 40) for n in range(8)]
    teams = " ".join(role.mention for role in roles)
    terms = {"name": "*@" * 20, "teams": teams, "team_best": 1, "budget": "1000000", "rounds": 1}
    cup = await Cup.announced(world, format_, 0, scoring="skill", **terms)
    player = world.member("player", nick=WORST_NAME, roles=roles)

    async def crowd(tx):
        for n in range(1, 25):
            await members.remember(tx, n, f"{WORST_NAME[:-2]}{n:02}")
            entrant = Entrant(100 + n, n, 0, "2026-01-01", True, games=1, marks=25.1 * n)
            entrant.rank_key, entrant.team = n, roles[n % 8].id
            await entrants.add(tx, cup.number, entrant)

    asked = check_card(await player.do("tournament join"))
    await player.press(asked, buttons(asked)[0])
    await world.write(crowd)
    await cup.host("start")
    shown = [await alice.do("tournament join"), await player.do("tournament standings")]
    for _ in range(2):
        await world.redrawn()
        for each in (*shown, *world.posts()):
            assert "@everyone" not in text(check_card(each)) and "<@1>**" not in text(each)
        await cup.run_out()
        shown = [await player.do("tournament standings")]
    lines = await sheet_of(await player.press(shown[0], "CSV"))
    assert all(line["team"].startswith("'=") for line in lines)


async def test_the_panel_schedules_one_with_teams(world, admin, red, blue):
    panel = await (await (await set_up(admin)).press("New tournament")).pick("open")
    await panel.pick(red, blue, menu="Or last of all, pick roles as teams")
    assert "The teams are Red and Dark Blue" in panel.text
    assert "**Teams:** Red and Dark Blue" in (await panel.press("Schedule")).text
