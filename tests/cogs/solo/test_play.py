import json
import re

import pytest

from hunch.engine.game import Ending
from hunch.engine.record import commitment
from hunch.engine.twists import TWISTS, Adaptive
from hunch.engine.twists.chaos import Changed, Inverted
from hunch.engine.twists.drift import Drifted
from hunch.engine.twists.liar import Lied
from hunch.services.games import moves
from hunch.services.games.modes import solo
from hunch.services.solo import free
from tests.support.world import buttons, text

GUESS_LINE = re.compile(r"^\*\*([\d,]+)\*\* \S+ (Higher|Lower|Correct)", re.MULTILINE)


async def test_a_hard_lying_game_is_won_across_a_restart_and_reaches_the_boards(
    world, admin, alice
):
    await admin.do("difficulty set", preset="hard")
    await admin.do("twist on", name="liar")
    board = await alice.do("play")
    assert "1–1,000" in text(board)
    assert "10% chance to be false" in text(board)
    await alice.miss()
    await world.restart(down_for=600)
    assert "You found" in text(await alice.hit())
    assert alice.coins > 0
    assert f"{alice.coins} coins" in await alice.says("balance")
    assert f"🥇 alice · **{alice.coins}**" in await world.bob.says("leaderboard", board="coins")


@pytest.mark.usefixtures("full_results")
async def test_a_board_is_private_and_only_the_result_is_posted(world, alice):
    assert (await alice.do("play")).ephemeral
    assert (await alice.miss()).ephemeral
    assert world.posts() == []
    await alice.hit()
    (result,) = world.posts()
    assert f"alice found {alice.game.truth.secret} in 2 attempts" in text(result)
    assert buttons(result)[:2] == ["Play again", "Change game"]


async def test_a_board_lists_its_guesses_newest_last_with_attempts_and_deadline(world, alice):
    await alice.do("play")
    secret = alice.game.truth.secret
    await alice.do("guess", number=str(secret + 1))
    board = await alice.says("guess", number=str(secret - 2))
    assert GUESS_LINE.findall(board) == [(str(secret + 1), "Lower"), (str(secret - 2), "Higher")]
    assert f"Still possible: {secret - 1}–{secret}" in board
    assert f"**5 attempts left** · expires <t:{world.now + 6 * 3600}:t>" in board


async def test_the_guess_button_updates_the_board_in_place(alice):
    board = await alice.do("play")
    wrong = alice.wrong
    updated = await alice.submit(await alice.press(board, "Type"), wrong)
    assert updated.response.id == board.response.id
    assert f"**{wrong}**" in text(board)


@pytest.mark.usefixtures("full_results")
async def test_a_button_and_an_open_modal_work_after_a_restart(world, alice):
    board = await alice.do("play")
    modal = await alice.press(board, "Type")
    await world.restart()
    await alice.submit(modal, alice.wrong)
    await alice.submit(await alice.press(board, "Type"), alice.game.truth.secret)
    assert "in 2 attempts" in text(board)
    await world.restart()
    assert "7 attempts left" in text(await alice.press(world.posts()[-1], "Play again"))


async def test_a_second_play_brings_back_the_open_game(world, alice):
    await alice.do("play")
    await alice.miss()
    again = await alice.says("play", difficulty="expert")
    assert "already have a game open" in again
    assert "6 attempts left" in again
    assert world.sql("SELECT count(*) FROM game") == [(1,)]


async def test_plays_and_hits_that_land_together_make_one_game_and_one_prize(world, alice):
    await world.at_once(*[(alice, free.play, solo.Choice())] * 20)
    await world.at_once(*[(alice, moves.make, alice.game.truth.secret, 1)] * 20)
    assert world.sql("SELECT count(*) FROM game") == [(1,)]
    assert world.sql("SELECT amount FROM transfer") == [(alice.coins,)]


async def test_an_old_board_of_a_finished_game_shows_how_it_ended(alice):
    board = await alice.do("play")
    modal = await alice.press(board, "Type")
    await alice.hit()
    assert "found" in text(await alice.press(board, "Type"))
    await alice.do("play")
    await alice.submit(modal, 50)
    assert alice.game.moves == ()


@pytest.mark.usefixtures("full_results")
async def test_running_out_of_attempts_reveals_the_number(world, alice):
    await alice.do("play")
    for _ in range(7):
        await alice.miss()
    assert f"The number was **{alice.game.truth.secret}**" in text(world.posts()[-1])
    assert alice.coins == 0
    assert "You ran out of attempts" in await alice.says("guess", number="5")
    assert "no game open" in await alice.says("giveup")


@pytest.mark.parametrize("typed", [" 1000 ", "1,000", "1 000", "１０００", "१०००", "1k"])
async def test_a_guess_may_be_spelled_in_any_ordinary_way(alice, typed):
    board = await alice.do("play", difficulty="expert")
    await alice.submit(await alice.press(board, "Type"), typed)
    assert alice.game.moves == (1000,)
    assert "1,000 has already been tried" in await alice.says("guess", number=typed)


async def test_a_bad_guess_gets_its_cause_in_private_and_changes_nothing(world, admin, alice):
    await admin.do("settings", boards="public")
    board = await alice.do("play")
    before = world.dump()
    causes = {
        "-5": "negative",
        "-5a": "not a number",
        "1e3": "not a number",
        "²": "not a number",
        "9" * 5000: "too long",
        "4.5": "not a whole number",
        "1.000": "more than one way",
        "101": "outside 1–100",
        "@everyone": "not a number",
    }
    for typed, cause in causes.items():
        refused = await alice.do("guess", number=typed)
        assert refused.ephemeral
        assert cause in text(refused)
        assert "@everyone" not in text(refused)
    refused = await alice.submit(await alice.press(board, "Type"), "lots")
    assert refused.ephemeral
    assert "7 attempts left" in text(board)
    assert world.dump() == before


async def test_nobody_can_guess_on_another_players_public_board(world, admin, alice, bob):
    await admin.do("settings", boards="public")
    board = await alice.do("play")
    assert not board.ephemeral
    assert "somebody else's" in text(await bob.press(board, "Type"))
    assert "somebody else's" in await bob.says("guess", number="5", game=1)
    assert "no game 9" in await bob.says("giveup", game=9)
    assert alice.game.moves == ()


@pytest.mark.usefixtures("full_results")
async def test_the_seed_is_hidden_until_the_end_and_then_matches_the_first_hash(
    world, alice, caplog
):
    caplog.set_level("DEBUG")
    first = text(await alice.press(await alice.do("play", difficulty="expert"), "Rules"))
    await alice.miss()
    game = alice.game
    sent = json.dumps([str(call) for call in world.env.http_requests]) + caplog.text
    assert "Fair-play hash" in sent
    for hidden in (game.draws.seed.hex(), repr(game.draws.seed), f"{game.truth.secret:,}"):
        assert hidden not in sent
    result = await alice.do("giveup")
    assert not re.search(r"\w{64}", text(result) + text(world.posts()[-1]))
    proof = await alice.press(await alice.press(result, "Review"), "Verify")
    (seed,) = re.findall(r"Seed (\w{64})", text(proof))
    assert commitment(game.rules, bytes.fromhex(seed)) in first


@pytest.mark.slow(on_postgres=True)
@pytest.mark.usefixtures("full_results")
async def test_a_result_marks_every_lie_and_change_and_a_board_marks_none(world, admin, alice):
    for name in TWISTS:
        await admin.do("twist on", name=name)
    marks = {Lied: "🤥 lie", Inverted: "inverted", Drifted: "drifted to", Changed: "Chaos: "}
    seen = set()
    for _ in range(8):
        await alice.do("play")
        for _ in range(9):
            board = text(await alice.miss())
        assert not any(mark in board for mark in marks.values())
        await alice.do("giveup")
        for event, mark in marks.items():
            assert text(world.posts()[-1]).count(mark) == alice.game.count(event)
            seen |= {event} if alice.game.count(event) else set()
    assert seen == set(marks)


async def test_a_shifted_range_is_announced(alice):
    await alice.do("play", difficulty="hard", twist="shift")
    for guess in (1, 2, 3):
        board = await alice.says("guess", number=str(guess))
    assert re.search(r"Range cut to (51–1,000|1–950)", board)


async def test_an_adaptive_range_grows_after_wins_and_shrinks_after_losses(admin, alice, bob):
    await admin.do("twist on", name="adaptive")
    await alice.win()
    await alice.win()
    assert "1–225" in await alice.says("rules")
    await alice.lose()
    assert "1–150" in await alice.says("play")
    assert alice.game.rules.twist(Adaptive).level == 1
    assert "1–100" in await bob.says("play")


async def test_play_again_repeats_the_choice_for_whoever_presses(world, alice, bob):
    await alice.win(low=10, high=500, twist="drift")
    await bob.press(world.posts()[-1], "Play again")
    assert bob.game.rules == alice.game.rules


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"low": 9, "high": 9}, "greater than `low`"),
        ({"low": 500}, "`high` (100) must be greater than `low` (500)"),
        ({"difficulty": "easy", "high": 9}, "has its own range"),
    ],
)
async def test_a_range_that_cannot_be_played_is_refused(world, alice, options, cause):
    assert cause in await alice.says("play", **options)
    assert world.sql("SELECT * FROM game") == []


async def test_a_game_follows_its_player_to_another_channel(world, alice):
    other = world.guild.create_text_channel("other")
    await alice.do("play")
    await alice.hit(other)
    assert alice.game.ending is Ending.WON
    assert (len(world.posts()), len(world.posts(other))) == (0, 1)
