"""A whole game by its board's buttons."""

import re

import pytest

from hunch.engine.game import Ending
from hunch.engine.twists import TWISTS
from hunch.services.games import moves
from tests.support.cards import check_card
from tests.support.taps import numbers, tap_to, tap_to_the_end
from tests.support.world import buttons, components, text


async def test_a_classic_game_is_won_by_taps_in_one_message(world, alice):
    board = await alice.do("play")
    result = await tap_to_the_end(alice, board)
    assert "You found" in text(result)
    assert result.response.id == board.response.id
    assert {"Play the liar", "Share", "Home"} <= set(buttons(result))
    assert "Play the liar" not in buttons(await alice.win())


async def test_a_private_board_leaves_the_hash_to_its_rules(alice):
    board = await alice.do("play")
    assert not re.search(r"\w{64}", text(board))
    assert re.search(r"Fair-play hash \w{64}", text(await alice.press(board, "Rules")))


async def test_the_hash_leaves_a_public_board_after_a_guess_and_stays_in_its_rules(admin, alice):
    await admin.do("settings", boards="public")
    board = await alice.do("play", high=10**9)
    (hashed,) = re.findall(r"\w{64}", text(board))
    await alice.press(board, buttons(board)[0])
    assert hashed not in text(board)
    rules = await alice.press(board, "Rules")
    assert hashed in text(rules)
    assert "29 attempts left" in text(await alice.press(rules, "Back to the board"))


async def test_a_button_of_a_board_that_has_moved_on_costs_no_attempt(alice):
    stale = await alice.do("play", high=10**9)
    await alice.miss()
    shown = await alice.press(stale, buttons(stale)[3])
    assert "cost nothing" in text(shown)
    assert len(alice.game.moves) == 1


async def test_a_double_tap_is_one_guess(world, alice):
    await alice.do("play", high=10**9, twist="liar")
    await world.at_once(*[(alice, moves.tap, 1, 0, 5)] * 2)
    assert alice.game.moves == (5,)


@pytest.mark.parametrize("twist", ["liar", "drift", "chaos"])
async def test_where_hints_mislead_any_number_is_three_taps_away(alice, twist):
    board = await alice.do("play", twist=twist)
    await alice.press(board, "Any number")
    reached = []
    for part in [label for label in buttons(board) if "–" in label]:
        reached += numbers(await alice.press(board, part))
        await alice.press(board, "Back to the board")
        await alice.press(board, "Any number")
    assert reached[:100] == list(range(1, 101))
    await alice.press(board, "Back to the board")
    assert "You found" in text(await tap_to(alice, board, alice.game.truth.secret))


async def test_a_contradiction_is_named_and_doubting_is_free_and_can_be_undone(world, admin, alice):
    await admin.do("difficulty set", preset="custom", low=1, high=1000, attempts=30)
    # Guesses that creep up from 1 meet a lie sooner or later, in this game or the next.
    while "cannot all be right" not in text(board := await alice.do("play", twist="liar")):
        secret, tried = alice.game.truth.secret, alice.game.moves
        wrong = next(n for n in range(1, 1000) if n != secret and n not in tried)
        await alice.do("guess", number=str(wrong))
    made = alice.game.moves
    doubts = [label for label in buttons(check_card(board)) if label.startswith("Doubt")]
    assert doubts
    (menu,) = [c for c in components(board) if "options" in c]
    await alice.choose(board, *(option["value"] for option in menu["options"]))
    assert "cannot all be right" not in text(board)
    assert "doubted" in text(board)
    await alice.choose(board)
    assert "cannot all be right" in text(board)
    assert "doubted" in text(await alice.press(board, doubts[-1]))
    assert alice.game.moves == made


async def test_a_refused_guess_is_explained_on_the_board(alice):
    board = await alice.do("play")
    for typed, cause in [("abc", "not a number"), ("101", "outside 1–100")]:
        shown = await alice.submit(await alice.press(board, "Type"), typed)
        assert shown.response.id == board.response.id
        assert text(shown).startswith("⚠️") and cause in text(shown)
        assert "50" in buttons(shown)
    assert alice.game.moves == ()


async def test_giving_up_and_hints_ask_first(alice):
    board = await alice.do("play")
    assert "assisted" in text(await alice.press(board, "Hint"))
    await alice.press(board, "Back to the board")
    assert "cannot be undone" in text(await alice.press(board, "Give up"))
    assert alice.game.ending is None
    assert "You gave up" in text(await alice.press(board, "Give up"))
    assert alice.game.ending is Ending.GAVE_UP


async def test_nobody_else_can_tap_a_public_board(world, admin, alice):
    await admin.do("settings", boards="public")
    board = await alice.do("play")
    for label in ("50", "Type", "Give up", "Hint"):
        assert "somebody else's" in text(await world.bob.press(board, label))
    assert (alice.game.moves, "50" in buttons(board)) == ((), True)


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("high", [100, 10**9])
async def test_a_board_with_every_twist_fits_at_every_move(admin, alice, high):
    for name in TWISTS:
        await admin.do("twist on", name=name)
    board = await alice.do("play", high=high)
    while numbers(check_card(board)):
        await alice.press(board, buttons(board)[0])
    assert alice.game.ending is not None
