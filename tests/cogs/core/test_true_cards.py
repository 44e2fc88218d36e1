"""Cards say what is so, and an act that changed nothing does not report success."""

import re

import pytest

from hunch.store.economy.ledger import MAX_BALANCE
from tests.support.economy import (
    allow_payments,
    allow_stakes,
    configure,
    give,
    open_log,
    press,
    stake,
)
from tests.support.world import buttons, text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("economy set", {"bonus": "60"}),
        ("twist on", {"name": "liar"}),
        ("twist off", {"name": "liar"}),
        ("difficulty set", {"locked": True}),
        ("settings", {"boards": "public"}),
        ("limits", {"daily_loss": "50"}),
    ],
)
async def test_doing_it_again_is_no_success(world, admin, command, options):
    assert not (await admin.says(command, **options)).startswith("⚠️")
    before = world.dump()
    assert (await admin.says(command, **options)).startswith("⚠️ Nothing changed")
    assert world.dump() == before


async def test_an_act_with_nothing_to_act_on_says_so(world, admin, alice):
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    for command, options, cause in [
        ("economy grant", {"member": robot, "amount": "5", "reason": "x"}, "That is a bot"),
        ("economy unbar", {"member": alice, "reason": "x"}, "is not barred"),
        ("economy set", {}, "no option was given"),
        ("economy set", {"min_stake": "2000"}, "`min_stake` would be 2,000"),
        ("twist reset", {}, "Nothing changed"),
        ("difficulty set", {}, "Nothing changed"),
        (
            "host create",
            {"name": "C", "format": "arena", "start": "in 1 hour", "fee": "10"},
            "entry fees",
        ),
        ("race start", {"low": 500}, "`high` (100) must be greater than `low` (500)"),
    ]:
        said = await admin.says(command, **options)
        assert said.startswith("⚠️") and cause in said, said


async def test_a_bonus_with_no_room_is_not_spent(world, alice):
    await configure(world, daily_cap="70")
    await alice.win()
    assert "no room for a bonus" in await alice.says("bonus")
    await configure(world, daily_cap="500")
    await alice.do("bonus")
    assert alice.coins == 120


async def test_a_win_at_the_limit_of_a_balance_names_that_limit(alice):
    await give(alice, MAX_BALANCE - 5)
    said = text(await alice.win())
    assert "balance is at its limit" in said and "daily cap" not in said


async def test_a_bar_mentions_an_open_stake(world, admin, alice):
    await allow_stakes(world, alice)
    await stake(alice)
    assert "stake of 🪙 100 coins open" in await admin.says("economy bar", member=alice, reason="x")


async def test_no_card_says_coins_once_they_are_renamed(world, admin, alice, bob):
    await allow_stakes(world, name="gems", emoji="💎")
    shown = [await alice.win(), await admin.do("economy show"), await admin.do("help")]
    for command in ("rules", "bonus", "balance", "history", "shop", "limits", "ladder", "privacy"):
        shown.append(await alice.do(command))
    said = list(map(text, shown))
    said.append(text(await press(alice, shown[-1], "erase?")))
    said.append(await alice.says("leaderboard", board="coins"))
    said.append(await admin.says("season end", board="coins"))
    said.append(await alice.says("pay", member=bob, amount="1"))
    said.append(await admin.says("economy bar", member=alice, reason="x"))
    said.append(await alice.says("bonus"))
    assert [card for card in said if re.search("(?i)coin", card)] == []
    assert "barred you from games and gems" in said[-1]


async def test_a_twist_keeps_the_settings_that_are_not_given(admin):
    await admin.do("twist on", name="liar", chance=25.0)
    assert "25% chance to be false, 3 lies" in await admin.says("twist on", name="liar", max_lies=3)
    assert "10% chance to be false." in await admin.says("twist on", name="liar")


async def test_a_player_is_told_what_each_twist_of_their_own_game_does(alice, bob):
    assert "start to lie" in await alice.says("play", twist="chaos")
    assert "Rules of game 1" in (rules := await alice.says("rules")) and "Hints invert" in rules
    assert "middle half of what the hints left" in await bob.says("play", twist="shift")


async def test_adaptive_says_what_it_did_and_pays_nothing_for_a_practice_range(admin, alice):
    await admin.do("twist on", name="adaptive")
    for _ in range(2):
        assert "a third smaller" in text(await alice.lose())
    board = await alice.says("play")
    assert "2 steps smaller" in board and "practice, no prize" in board
    assert "half as large again" in text(await alice.hit())
    assert alice.coins == 0


@pytest.mark.parametrize("nick", ["\u3164", "\u2800\u2800", "\u200b", "\u200d\ufe0f"])
async def test_a_winner_with_an_invisible_nickname_has_a_name(world, nick):
    await world.member("ghost", nick=nick).win()
    assert "ghost found" in text(world.posts()[-1])


async def test_a_mention_that_does_not_ping_comes_with_the_name(world, admin, alice, bob):
    await allow_payments(world)
    logged = await open_log(world)
    await admin.do("economy grant", member=alice, amount="9", reason="<@1>")
    assert f"alice (<@{alice.id}>)" in logged()
    assert f"bob (<@{bob.id}>)" in await alice.says("pay", member=bob, amount="1")
    assert f"Paid to bob (<@{bob.id}>)" in await alice.says("history")


async def test_a_long_shut_out_asks_first(world, alice):
    asked = await alice.do("limits", shut_out_days=365)
    assert "365 days" in text(asked) and not world.sql("SELECT 1 FROM restriction")
    assert "Shut out of stakes" in text(await alice.press(asked, "Shut me out"))


async def test_a_private_board_is_redrawn_when_its_game_is_given_up(alice):
    board = await alice.do("play")
    await alice.do("giveup")
    assert "You gave up" in text(board) and "Guess" not in buttons(board)


@pytest.mark.parametrize("end", ["giveup", "expiry", "win"])
async def test_only_a_games_latest_public_board_is_live_and_none_outlives_it(
    world, admin, alice, end
):
    def live():
        return [post for post in world.posts() if "attempts left" in text(post)]

    await admin.do("settings", boards="public")
    await alice.do("play")
    await alice.miss()
    assert len(live()) == 1
    await world.restart()
    await {
        "giveup": lambda: alice.do("giveup"),
        "win": alice.hit,
        "expiry": lambda: world.wait(7 * 3_600),
    }[end]()
    await world.wait(2)
    assert live() == []
