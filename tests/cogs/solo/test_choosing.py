"""Choosing a game by buttons, and being offered the next challenge."""

import pytest

from hunch.engine.twists import TWISTS, Drift, Liar, Timer
from hunch.services.games import dealing
from hunch.services.servers.presets import PRESETS
from hunch_cogs.ui import names
from tests.support.solver.tappers import first_contradictions
from tests.support.taps import tap_the_middle
from tests.support.world import buttons, components, text


async def chooser(member, *presses):
    shown = await member.do("hunch")
    for label in ("More games", "Choose", *presses):
        shown = await member.press(shown, label)
    return shown


def greyed(shown):
    return [each["label"] for each in components(shown) if each.get("disabled")]


async def win_again(member, misses=1):
    await member.do("play")
    for _ in range(misses):
        await member.miss()
    return await member.hit()


@pytest.mark.parametrize("name", [name for name in PRESETS if name != "classic"])
async def test_any_difficulty_is_chosen_by_a_button(alice, name):
    await alice.press(await chooser(alice, names.difficulty(name)), "Play")
    assert alice.game.rules == PRESETS[name].rules([])


async def test_a_mix_of_twists_is_remembered_for_play_again_and_for_the_chooser(alice):
    shown = await chooser(alice, "Timer", "Hard", "Chaos", "Drift", "Liar", "✅ Chaos")
    rules = PRESETS["hard"].rules([Liar(), Drift(), Timer()])
    assert f"**1–1,000** within **{rules.attempts} attempts**" in text(shown)
    await alice.press(shown, "Play")
    await alice.press(await alice.hit(), "Play again")
    assert (alice.game.rules, alice.game.ending) == (rules, None)
    shown = await alice.press(await alice.hit(), "Change game")
    ticked = [label for label in buttons(shown) if "✅" in label]
    assert ticked == ["✅ Hard", "✅ Liar", "✅ Drift", "✅ Timer"]


async def test_every_twist_fits_in_the_buttons_beside_the_largest_range(alice):
    await alice.do("play", low=10**8, high=10**9)
    shown = await alice.press(await alice.do("giveup"), "Change game")
    for name in TWISTS:
        shown = await alice.press(shown, name.title())
    assert "✅ Custom" in buttons(shown)
    await alice.press(shown, "Play")
    assert (alice.game.rules.low, len(alice.game.rules.twists)) == (10**8, len(TWISTS))


async def test_a_range_and_its_odds_are_chosen_by_buttons_and_keep_the_twists(alice):
    shown = await chooser(alice, "Timer", "Short Code")
    for typed in ("many", "1", "2000000000"):
        assert "⚠️" in text(await alice.submit(await alice.press(shown, "Own range"), typed))
    shown = await alice.submit(await alice.press(shown, "Own range"), "2k")
    assert "Odds: 1–2,000 in 11 attempts" in text(await alice.press(shown, "Odds"))
    await alice.press(shown, "Play")
    assert (alice.game.rules.high, alice.game.rules.twists) == (2_000, (Timer(),))


async def test_twists_that_do_not_suit_a_code_are_dropped_and_named(alice):
    shown = await chooser(alice, "Drift", "Liar", "Short Code")
    assert greyed(shown) == ["Chaos", "Drift", "Shift", "Adaptive"]
    assert "Adaptive do not work with this difficulty." in text(shown)
    await alice.press(shown, "Play")
    assert alice.game.rules == PRESETS["code3"].rules([Liar()])


async def test_a_channels_twist_stays_on_and_its_own_range_can_be_chosen_again(admin, alice):
    await admin.do("difficulty set", preset="custom", high=500)
    await admin.do("twist on", name="liar", chance=0.25)
    shown = await chooser(alice, "Easy", "Custom")
    assert greyed(shown) == ["✅ Liar"]
    assert "Liar is always on in this channel." in text(shown)
    await alice.press(shown, "Play")
    assert (alice.game.rules.high, alice.game.rules.twists) == (500, (Liar(0.25),))


async def test_a_code_leaves_out_a_channels_drift_and_refuses_one_that_is_asked_for(admin, alice):
    await admin.do("twist on", name="drift")
    assert "⚠️" in await alice.says("play", difficulty="code3", twist="drift")
    assert "Drift is left out" in await alice.says("play", difficulty="code3")


async def test_every_third_plain_win_offers_a_challenge_beside_play_again(alice):
    await win_again(alice)
    offered = [buttons(await win_again(alice))[:2] for _ in range(5)]
    assert {first for first, _ in offered} == {"Play again"}
    usual = "Change game"
    assert [second for _, second in offered] == [usual, "Try Code", usual, usual, "Play the liar"]


async def test_the_challenges_lead_from_numbers_to_a_long_code_with_lies(alice):
    for _ in range(3):
        result = await win_again(alice)
    for offer in ("Try Code", "Four digits", "Play the liar"):
        await alice.press(result, offer)
        for _ in range(2):
            await alice.press(await alice.hit(), "Play again")
        result = await alice.hit()
    assert alice.game.rules == PRESETS["code4"].rules([Liar()])
    assert "challenge" not in text(result)


async def test_a_board_says_when_only_a_drift_explains_its_hints(alice, monkeypatch):
    rules = PRESETS["classic"].rules([Drift()])
    drifted = next(first_contradictions(rules, 20))
    monkeypatch.setattr(dealing, "new_seed", lambda: drifted.draws.seed)
    board = await alice.do("play", twist="drift")
    for _ in drifted.moves:
        assert "has moved" not in text(board)
        board = await tap_the_middle(alice, board)
    assert "The number has moved" in text(board)
    assert "You found" in text(await alice.press(board, str(drifted.truth.secret)))


async def test_a_locked_channel_offers_no_challenge(admin, alice):
    await admin.do("difficulty set", preset="classic", locked=True)
    for _ in range(3):
        assert buttons(await win_again(alice)) == ["Play again", "Review", "Share", "Home"]
    assert "locked" in text(await chooser(alice))


async def test_by_default_the_channel_sees_only_games_that_are_not_plain(world, alice, bob):
    await win_again(alice)
    await alice.lose()
    await world.redrawn()
    assert world.posts() == []
    await bob.win(misses=1, twist="liar")
    await world.redrawn()
    (lines,) = world.posts()
    assert "bob" in text(lines) and "alice" not in text(lines)
    await win_again(alice, misses=0)
    assert "alice found" in text(world.posts()[-1])


async def test_an_admin_can_ask_for_a_line_for_every_game(world, admin, alice):
    assert "a line each, except for plain games" in await admin.says("settings")
    await admin.do("settings", results="brief")
    assert "a line each, in one message" in await admin.says("settings")
    await win_again(alice)
    await world.redrawn()
    assert "**alice** won in 2 attempts" in text(world.posts()[-1])
