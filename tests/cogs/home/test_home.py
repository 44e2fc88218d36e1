"""Everything that a member does can be reached from the home, by buttons."""

import re

from hunch.services.scores.sharing import SHARES_PER_DAY
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import allow_stakes
from tests.support.taps import numbers, tap_to_the_end
from tests.support.tournaments import Cup
from tests.support.world import buttons, components, text


async def walk(member, *labels):
    home = await member.do("hunch")
    for label in labels:
        shown = check_card(await member.press(home, label))
        assert shown.response.id == home.response.id, label
    return home


def menu(shown, placeholder):
    return next(c["custom_id"] for c in components(shown) if c.get("placeholder") == placeholder)


async def test_every_page_opens_in_place_and_leads_back_home(world, alice):
    await alice.win()
    paths = [
        *(("More games", page) for page in ("Choose", "Duel", "See all")),
        *(("Wallet", page) for page in ("History", "Shop")),
        *(("Settings", page) for page in ("Rules", "Privacy")),
        ("Scores", "My profile"),
        ("Bonus",),
    ]
    for path in paths:
        assert "More games" in buttons(await walk(alice, *path, "Home"))
    assert "Bonus" not in buttons(await alice.do("hunch"))


async def test_each_game_starts_in_place(alice):
    for path in [("Play",), ("Daily",), ("More games", "Ladder"), ("More games", "Duel", "Easy")]:
        assert numbers(await walk(alice, *path))
    assert "That's it" in buttons(await walk(alice, "More games", "Reverse"))


async def test_the_home_shows_what_is_on_and_opens_it(world, admin, alice):
    assert not {"Continue", "Race", "Join"} & set(buttons(await alice.do("hunch")))
    await alice.do("play")
    await admin.do("race start")
    await Cup.announced(world, "arena", players=0)
    assert "Guess the number" in text(await walk(alice, "Continue"))
    assert "Race 2" in text(await walk(alice, "Race"))
    assert "You are in." in text(await walk(alice, "Join", "Home"))
    await walk(world.bob, "Join")
    await admin.do("host start")
    await world.wait(3)
    await tap_to_the_end(alice, await walk(alice, "Play round"))
    assert alice.game.ending is not None


async def test_the_fullest_home_fits(world, admin):
    member = world.member(WORST_NAME)
    world.bot.app.user_install_link = "https://discord.example/install"
    await admin.do("race start")
    for name in ("one", "two", "three"):
        await admin.do("host create", format="swiss", name=name * 8, start="in 2 hours")
    await admin.do("party", kind="mole")
    await admin.do("trap", number="5")
    for command in ("play", "daily", "ladder"):
        await member.do(command)
        check_card(await member.do("hunch"))
    await member.do("duel", bot="easy")
    home = check_card(await member.do("hunch"))
    offered = buttons(home)
    assert "You have 4 games open" in text(home)
    assert "Daily #" in text(await member.choose(home, "4"))
    assert {"Race", "Join party", "Try it"} < set(offered)
    listed = await walk(member, "More games", "See all")
    assert "threethree" in text(await member.choose(listed, "3"))


async def test_the_home_gives_the_install_link_only_if_the_host_allows_it(world, alice):
    world.bot.app.user_install_link = None
    assert "your account" not in await alice.says("hunch")
    world.bot.app.user_install_link = "https://discord.example/install"
    assert "[Add Hunch to your account](<https://discord.example/install>)" in await alice.says(
        "hunch"
    )


async def test_a_finished_daily_is_ticked(alice):
    await alice.do("daily")
    await alice.hit()
    assert "You found" in text(await walk(alice, "Daily ✓"))


async def test_only_admins_are_offered_the_set_up(admin, alice):
    assert "Set up" in buttons(await walk(admin, "Settings"))
    assert "Set up" not in buttons(await walk(alice, "Settings"))


async def test_a_member_is_challenged_from_a_menu(world, alice):
    page = await walk(alice, "More games", "Duel")
    assert "⚠️" in text(await alice.choose(page, alice.actor))
    await alice.choose(page, world.bob.actor)
    assert numbers(await world.bob.press(world.posts()[-1], "Accept"))


async def test_paying_staking_and_limits_need_no_command(world, admin, alice):
    await admin.do("economy set", stakes=True, account_days=0, member_days=0)
    await admin.do("economy grant", member=alice, amount="100", reason="why")
    form = await alice.press(await walk(alice, "Wallet"), "Pay")
    paid = await alice.actor.submit_modal(form, {"member": [world.bob.actor], "number": "30"})
    assert ("alice paid bob" in text(paid), world.bob.coins) == (True, 30)

    form = await alice.press(await walk(alice, "More games"), "Stake")
    assert "Stake 20" in buttons(await alice.submit(form, 20))
    limits = await walk(alice, "Settings", "Limits")
    form = await alice.press(limits, "Set a loss limit")
    assert "**Daily loss limit:** 15" in text(await alice.submit(form, 15))
    asked = await alice.choose(limits, "7")
    assert "7 days?" in text(asked)
    assert f"<t:{world.now + 7 * 86_400}:f>" in text(await alice.press(asked, "Shut me out"))


async def test_scores_open_on_this_week_and_change_by_menus(alice):
    await alice.win()
    page = await walk(alice, "Scores")
    assert "Points, this week" in text(page)
    await alice.choose(page, "wins", custom_id=menu(page, "Rank by"))
    await alice.choose(page, "all", custom_id=menu(page, "Period"))
    assert "Wins, all time" in text(page)


async def test_a_board_and_a_profile_are_shared_to_the_channel_up_to_a_limit(world, alice):
    await alice.win()
    page = await walk(alice, "Scores")
    await alice.press(page, "Share")
    shared = world.posts()[-1]
    assert "🥇 alice" in text(shared) and "← you" not in text(shared)
    own = await world.bob.press(shared, "Where am I?")
    assert own.ephemeral and "not on this board" in text(own)

    await alice.press(await walk(alice, "Scores", "My profile"), "Share")
    assert "**Won:** 1 of 1 game" in text(world.posts()[-1])
    assert "Share" not in buttons(await world.bob.do("profile", member=alice))
    for _ in range(SHARES_PER_DAY - 2):
        await alice.press(page, "Share")
    posts = len(world.posts())
    assert "which is the most" in text(await alice.press(page, "Share"))
    assert len(world.posts()) == posts


async def test_help_is_short_and_its_commands_can_be_clicked_after_a_restart(world, admin, alice):
    await world.restart()
    ids = {command.name: command.id for command in await world.bot.tree.fetch_commands()}
    said = await alice.says("help")
    links = dict(re.findall(r"</(\w+):(\d+)>", said))
    assert links["hunch"] == str(ids["hunch"])
    assert "`/" not in said and len(said.splitlines()) <= 12
    assert "/setup" in await admin.says("help") and "/setup" not in said


async def test_the_daily_is_ticked_only_once_it_is_over(alice):
    await alice.do("daily")
    assert "Daily" in buttons(await alice.do("hunch"))
    await alice.hit()
    assert "Daily ✓" in buttons(await alice.do("hunch"))


async def test_limits_are_offered_only_where_they_can_matter(world, alice, bob):
    await bob.do("limits", daily_loss="5")
    assert "Limits" in buttons(await walk(bob, "Settings"))
    assert "Limits" not in buttons(await walk(alice, "Settings"))
    await allow_stakes(world)
    assert "More games" in buttons(await walk(alice, "Settings", "Limits", "Home"))
