"""Code in every mode, played by its digit buttons and typed."""

import json
import re
from itertools import count

import pytest

from hunch.engine.game import start
from hunch.engine.record import verify
from hunch.engine.twists import Timer
from hunch.services.games import dealing
from hunch.settings import TypedGuesses
from hunch.store import privacy
from tests.support import duels
from tests.support.codes import tap_code, text_of, wrong_code
from tests.support.economy import allow_stakes
from tests.support.games import code_rules, seed
from tests.support.parties import Table
from tests.support.tournaments import Cup
from tests.support.world import buttons, message_of, text

DIGITS = [*"0123456789"]


@pytest.fixture
def secret_012(monkeypatch):
    found = next(seed(n) for n in count() if start(code_rules(3), seed(n)).truth.secret == 12)
    monkeypatch.setattr(dealing, "new_seed", lambda: found)


async def code_channel(world, preset="code3"):
    return await world.admin.says("difficulty set", preset=preset)


def digits(shown):
    return [label for label in buttons(shown) if label in DIGITS]


async def test_a_code_is_won_by_digit_buttons_and_is_text_everywhere(world, alice, secret_012):
    board = await alice.do("play", difficulty="code3")
    assert "🟢 A right digit, in the right place" in text(board)
    for code in ("345", "021", "013"):
        board = await tap_code(alice, board, code)
        assert digits(board) == DIGITS
    assert re.findall(r"^\*\*\d+\*\*.*", text(board), re.MULTILINE) == [
        "**345** ⚫ none in the code",
        "**021** 🟢🟡🟡 1 in place, 2 elsewhere",
        "**013** 🟢🟢 2 in place",
    ]
    popup = await alice.press(board, "Type")
    assert "021: 1 in place, 2 elsewhere · 013: 2 in place" in str(popup.modal)
    result = await tap_code(alice, board, "012")
    assert "You found 012 in 4 attempts" in text(result)
    assert "+65 points" in text(result)
    assert "**021** 🟢🟡🟡" in text(await alice.press(result, "Review"))
    proof = message_of(await alice.do("verify")).attachments[0]
    assert verify(json.loads(await proof.read())).board.won
    (game,) = (await world.write(privacy.export, alice.id))["game"]
    assert [made["move"] for made in game["moves"]] == ["345", "021", "013", "012"]


@pytest.mark.parametrize("public", [False, True])
async def test_earlier_digits_write_nothing_can_be_taken_back_and_outlast_a_restart(
    world, alice, public
):
    if public:
        await world.admin.do("settings", boards="public")
    board = await alice.do("play", difficulty="code4")
    assert "⌫ Back" not in buttons(board)
    await world.redrawn()
    before, claimed = world.dump(), world.sql("SELECT count(*) FROM interaction")
    board = await alice.press(await tap_code(alice, board, "079"), "⌫ Back")
    assert "`0 7 _ _`" in text(board)
    assert digits(board) == [*"12345689"]
    assert (world.dump(), world.sql("SELECT count(*) FROM interaction")) == (before, claimed)
    await world.restart()
    assert "**0715**" in text(await tap_code(alice, board, "15"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("12", "“12” has 2 digits, and the code has 3"),
        ("0012", "has 4 digits"),
        ("001", "001 repeats a digit"),
        ("abc", "is not a code"),
        ("0 4 5", "045 has already been tried"),
    ],
)
async def test_a_bad_code_costs_nothing(alice, secret_012, typed, cause):
    await alice.do("play", difficulty="code3")
    board = await alice.do("guess", number="٠٤٥")
    assert cause in await alice.says("guess", number=typed)
    assert cause in text(await alice.submit(await alice.press(board, "Type"), typed))
    assert alice.game.moves == (45,)


async def test_a_lost_game_shows_the_code_and_its_lies(world, alice, secret_012):
    await code_channel(world)
    await world.admin.do("twist on", name="liar", chance=40)
    await world.admin.do("twist on", name="timer")
    await alice.do("play")
    await world.wait(61)
    while alice.game.ending is None:
        await alice.press(await alice.do("play"), "Type")
        result = await alice.says("guess", number=wrong_code(alice.game))
    assert "The code was **012**." in result
    assert "🤥 lie" in result
    assert "Out of time" in result
    assert "Accuracy" in await alice.says("review")


async def test_following_the_hints_wins_and_the_odds_are_exact(alice):
    board = await alice.do("play", difficulty="code4")
    hint = await alice.press(await alice.press(board, "Hint"), "Show the hint")
    assert "Try 0123" in text(hint)
    while "You found" not in text(board := await alice.press(hint, buttons(hint)[0])):
        hint = await alice.press(board, "Hint")
        assert re.search(r"codes? fits? every answer", text(hint))
    assert len(alice.game.moves) <= 7
    odds = await alice.says("odds", difficulty="code3")
    assert "3-digit code in 9 attempts" in odds
    assert "**Fitting** wins **100%**" in odds


async def test_what_does_not_suit_is_refused_with_the_cause(world, alice):
    await allow_stakes(world, alice)
    await code_channel(world)
    cup = {"format": "arena", "name": "Cup", "start": "in 1 hour"}
    before = world.dump()
    for member, command, options, cause in [
        (alice, "play", {"twist": "drift"}, "Drift does not work with Short Code"),
        (alice, "play", {"stake": "100"}, "No stake is offered on a code"),
        (alice, "party", {"kind": "mole"}, "Mole does not work with Short Code"),
        (alice, "trap", {"number": "5"}, "Trap does not work with Short Code"),
        (alice, "odds", {"twists": "chaos"}, "Chaos does not work"),
        (world.admin, "twist on", {"name": "shift"}, "Only Liar and Timer work with it"),
        (world.admin, "race start", {"hints": False}, "needs hints"),
        (world.admin, "host create", cup | {"twists": "drift"}, "Drift does not work"),
        (world.admin, "host create", cup | {"escalate": True}, "Too few twists"),
    ]:
        said = await member.says(command, **options)
        assert said.startswith("⚠️")
        assert cause in said
    assert world.dump() == before


async def test_an_inherited_twist_that_does_not_suit_is_left_out_with_a_word(world, alice):
    for name in ("drift", "liar"):
        await world.admin.do("twist on", name=name, scope="server")
    assert "Drift is left out" in await code_channel(world)
    cup = await Cup.started(world, "arena")
    assert "Drift is left out" in cup.news
    await cup.open(cup.players[0])
    assert [twist.name for twist in cup.players[0].game.rules.twists] == ["liar"]


async def test_a_duel_is_played_for_one_code(world, alice, bob, secret_012):
    await code_channel(world)
    board = await duels.begin(alice, bob)
    assert "**012** 🟢🟢🟢 Correct" in text(await tap_code(bob, board, "012"))
    assert "012" not in "".join(map(text, world.posts()))
    await duels.open_boards(alice)
    await alice.confirms("giveup")
    await world.wait(2)
    await world.redrawn()
    assert "bob beats alice" in text(duels.duel_card(world))


async def test_the_computer_duels_for_a_code(world, alice):
    await code_channel(world, "code4")
    board = await alice.do("duel", bot="hard")
    await tap_code(alice, board, text_of(alice.game))
    await world.wait(2)
    await world.redrawn()
    assert "alice beats Hunch" in text(duels.duel_card(world))
    assert world.game(2).board.won


async def test_co_op_takes_digits_privately_and_only_from_the_player_on_turn(world, secret_012):
    await code_channel(world)
    table = await Table.started(world, "coop", computers=1)
    first, second = table.members
    assert "Co-op: 3-digit code" in table.text
    assert "turn" in text(await second.press(table.card, "0"))
    entering = await first.press(table.card, "0")
    assert "`0 _ _`" in text(entering)
    assert "`_ _ _`" in table.text
    await tap_code(first, entering, "45")
    await second.do("guess", number="9 8 7")
    await world.wait(10)
    assert len(table.game.moves) == 3
    await first.do("guess", number="012")
    await world.redrawn()
    assert "You found 012 together" in table.text


async def test_a_code_gets_twice_the_time_unless_an_admin_sets_the_seconds(world, admin, alice):
    await alice.do("play", difficulty="code3", twist="timer")
    assert alice.game.rules.twist(Timer).per_guess == 60
    await code_channel(world)
    table = await Table.started(world, "coop")
    await world.wait(80)
    assert "`0 _ _`" in text(await table.members[0].press(table.card, "0"))
    assert "1 minute a guess" in await admin.says("twist on", name="timer")
    assert "20 seconds a guess" in await admin.says("twist on", name="timer", per_guess=20)


async def test_versus_is_played_for_one_code(world, secret_012):
    await code_channel(world)
    table = await Table.started(world, "versus")
    for member in table.members:
        await tap_code(member, await table.press(member, "Open my board"), "012")
    await world.redrawn()
    assert "The code was **012**" in table.text


async def test_a_race_takes_codes_by_button_and_in_chat(world, alice, bob, secret_012):
    async def say(member, words):
        sent = await member.actor.send(world.channel, words)
        stored = world.env.backend.get_message(world.channel.id, sent.id)
        return "".join(reaction.emoji for reaction in stored.reactions)

    world.options["typed_guesses"] = TypedGuesses.ALL
    await world.restart()
    await code_channel(world)
    await world.admin.do("race start")
    entering = await tap_code(alice, world.posts()[0], "02")
    assert [await say(bob, words) for words in ("12", "001", "I have 345 cats", "0 4 5")] == [
        "❓",
        "❓",
        "",
        "✖️",
    ]
    own = text(await alice.press(entering, "1"))
    assert own.index("**045** 🟢") < own.index("**021** 🟢🟡🟡")
    await world.wait(600)
    shared = text(world.posts()[-1])
    assert "`_ _ _`" in shared
    assert "clue" not in shared
    assert await say(bob, "012") == "✅"
    await world.redrawn()
    assert any("won race 1 by finding 012" in text(post) for post in world.posts())


async def test_a_tournament_is_played_for_codes(world):
    cup = await Cup.started(world, "knockout", difficulty="code4", twists="timer")
    assert "4-digit code" in cup.news
    for misses, player in enumerate(cup.players):
        await cup.open(player)
        assert player.game.rules.twist(Timer).per_guess == 60
        for _ in range(misses):
            await player.do("guess", number=wrong_code(player.game))
        await player.do("guess", number=text_of(player.game))
    await cup.judged()
    assert cup.phase == "finished"
