"""Cards tell the whole of what happened, stay true as time passes, and lead somewhere."""

import re

import pytest

from tests.support.economy import allow_stakes, configure, give, press
from tests.support.tournaments import Cup
from tests.support.world import buttons, components, text


async def test_a_renamed_currency_is_never_coins_and_one_of_it_is_not_plural(world, admin, alice):
    await configure(world, name="gems", emoji="💎")
    granted = await admin.says("economy grant", member=alice, amount="1", reason="x")
    assert "💎 1 to" in granted
    said = [
        text(await alice.choose(await alice.do("learn"), "8")),
        await alice.says("rules"),
        await admin.says("moderate unrank", member=alice, reason="x"),
    ]
    assert not re.search("(?i)coin", "".join(said))
    assert "## Prizes" in await admin.says("leaderboard", board="coins")


async def test_a_title_shows_on_the_leaderboard_and_on_public_lines(world, admin, alice, bob):
    await give(alice, 1_000)
    await press(alice, await alice.press(await alice.do("shop"), "Titles"), "look")
    await alice.win(misses=2, twist="liar")
    await admin.do("race start", high=50, repeat=True)
    await alice.do("guess", number=str(world.game(2).truth.secret))
    await world.wait(5)
    (lines,) = (text(post) for post in world.posts() if "Latest games" in text(post))
    assert lines.count("Number Fan") == 2
    assert "alice · 🔢 Number Fan" in await bob.says("leaderboard")
    assert "← you" in await alice.says("leaderboard")


@pytest.mark.parametrize(
    ("twist", "idle"),
    [
        ("liar", "told no lie"),
        ("drift", "never moved"),
        ("shift", "never changed"),
        ("chaos", "changed nothing"),
        ("timer", "never ran out"),
    ],
)
async def test_a_twist_that_did_nothing_is_mentioned(alice, twist, idle):
    assert idle in text(await alice.win(twist=twist))


async def test_a_twist_that_acted_is_not_called_idle(alice):
    result = text(await alice.win(misses=3, twist="shift"))
    assert "Range cut" in result and "never changed" not in result


async def test_a_race_says_when_shift_stops(world, admin, alice):
    await admin.do("twist on", name="shift")
    assert "In a race" not in await alice.says("play")
    await admin.do("race start")
    assert "In a race, this stops after 60 guesses." in text(world.posts()[-1])


async def test_an_ended_season_invites_nobody_onto_its_board(admin, alice, bob):
    final = await press(admin, await admin.do("season end"), "season")
    for said in (text(final), await alice.says("leaderboard", season=1)):
        assert "Nobody was on this board" in said
    await alice.win()
    await press(admin, await admin.do("season end"), "season")
    assert "You were not on this board." in await bob.says("leaderboard", season=2)


async def test_limits_say_when_there_is_nothing_to_limit(world, alice):
    assert "Stakes are off" in await alice.says("limits")
    await allow_stakes(world)
    assert "Stakes are off" not in await alice.says("limits")


async def test_a_countdown_on_a_private_card_comes_with_its_time(world, alice):
    """Alone it would age into "opens 4 minutes ago"."""
    await alice.do("limits", daily_loss="5")
    await alice.do("daily")
    await alice.hit()
    said = [await alice.says(each) for each in ("daily", "bonus", "bonus", "balance", "play")]
    said.append(await alice.says("limits", daily_loss="50"))
    cup = await Cup.started(world, "swiss", 2, rounds=2)
    first, second = cup.players
    said.append(text(await cup.play(first)))
    await cup.play(second, misses=1)
    await cup.judged()
    said.append(await cup.open(first))
    for card in said:
        assert re.search(r"<t:(\d+):[tf]> \(<t:\1:R>\)", card), card
        assert not re.search(r"[^(]<t:\d+:R>", card), card


async def test_a_card_that_takes_the_place_of_another_has_a_way_out(alice):
    await alice.do("ladder")
    await alice.hit()
    shown = [await alice.do(command) for command in ("ladder", "reverse", "verify")]
    shown.append(await alice.do("puzzle", daily=True))
    for card in shown:
        assert "Home" in buttons(card), components(card)
