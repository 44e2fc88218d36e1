import json
import re
from functools import partial

import pytest

from hunch.cli import main
from hunch.engine.game import Ending
from hunch.services.core import charts
from hunch.solver.review import ACCURACY_VERSION
from tests.support.world import buttons, text

MESSAGE, DEFERRED = 4, 5


async def attached(result):
    (file,) = (result.followups[-1] if result.followups else result.response).attachments
    return await file.read()


async def test_a_hint_warns_first_and_costs_nothing_until_it_is_taken(alice):
    await alice.do("play")
    warning = await alice.says("hint")
    assert "no prize" in warning
    assert "Try" not in warning
    await alice.hit()
    assert alice.coins == 70


async def test_an_assisted_win_earns_nothing_and_ends_a_streak(world, alice):
    await alice.win()
    await alice.do("play")
    hint = await alice.press(await alice.do("hint"), "Show the hint")
    assert "Try 50\nIt is the middle" in text(hint)
    assert (await attached(hint)).startswith(b"\x89PNG")
    await world.restart()
    await alice.hit()
    assert "assisted" in text(world.posts()[-1])
    assert alice.coins == 70
    await alice.win()
    assert world.sql("SELECT streak FROM member WHERE streak > 0") == [(1,)]
    assert "with 2" in await alice.says("leaderboard", board="wins")


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("twist", ["liar", "chaos", "shift", "drift"])
@pytest.mark.usefixtures("full_results")
async def test_following_every_hint_scores_a_hundred(world, alice, twist):
    await alice.do("play", twist=twist)
    await alice.press(await alice.do("hint"), "Show the hint")
    while alice.game.ending is None:
        await world.wait(3)
        hint = await alice.do("hint")
        assert ("under chaos" in text(hint)) == (twist == "chaos" and bool(alice.game.moves))
        await alice.press(hint, buttons(hint)[0])
    assert "Accuracy 100 of 100" in text(await alice.press(world.posts()[-1], "Review"))
    await world.wait(3)
    assert world.sql("SELECT accuracy, accuracy_version FROM game") == [(100, ACCURACY_VERSION)]


async def test_a_hint_for_an_earlier_board_makes_no_guess(alice):
    await alice.do("play", high=40, twist="liar")
    hint = await alice.do("hint")
    await alice.miss()
    await alice.press(hint, buttons(hint)[0])
    assert len(alice.game.moves) == 1


async def test_a_review_grades_guesses_apart_from_luck_and_marks_lies(world, admin, alice, bob):
    await admin.do("twist on", name="liar", chance=0.4)
    await alice.win(misses=6)
    review = await bob.press(world.posts()[-1], "Review")
    assert review.ephemeral
    assert "blunder (best" in text(review)
    assert "Lucky" in text(review)
    assert text(review).count("🤥 lie") == text(world.posts()[-1]).count("🤥 lie") > 0
    assert (await attached(review)).startswith(b"\x89PNG")
    await world.wait(3)
    ((stored,),) = world.sql("SELECT accuracy FROM game")
    assert f"Accuracy {round(stored, 1):g} of 100" in text(review)
    assert stored < 60


async def test_giving_up_scores_the_unused_attempts_zero(alice):
    await alice.do("play")
    await alice.do("guess", number="50")
    await alice.do("giveup")
    assert alice.game.ending is Ending.GAVE_UP
    assert "Accuracy 14.3 of 100" in await alice.says("review")


async def test_an_open_game_cannot_be_reviewed_or_verified_even_by_an_admin(admin, alice):
    await alice.do("play")
    for command in ("review", "verify"):
        assert "still being played" in await admin.says(command, game=1)
        assert "not finished a game" in await alice.says(command)
    assert "somebody else's" in await admin.says("hint", game=1)


async def test_a_record_verifies_offline_and_any_alteration_fails(alice, tmp_path, capsys):
    await alice.win(misses=3, twist="liar")
    proof = await alice.do("verify")
    assert "was fair" in text(proof)
    record, file = json.loads(await attached(proof)), tmp_path / "record.json"

    def status(data, *options, encoding="utf-8"):
        file.write_text(json.dumps(data), encoding=encoding)
        return main(["verify", str(file), *options])

    assert status(record, "--hash", record["commitment"].upper(), encoding="utf-16") == 0
    assert status(record, "--hash", "0" * 64) == 1
    moves, hints = record["moves"], record["hints"]
    alterations = [
        {"seed": "00" * 32},
        {"seed": 5},
        {"commitment": "0" * 64},
        {"rules": record["rules"] | {"attempts": 11}},
        {"moves": [moves[0] - 1, *moves[1:]]},
        {"moves": moves[:-1]},
        {"moves": [*moves, 5]},
        {"moves": [[]]},
        {"hints": ["higher" if hints[0] == "lower" else "lower", *hints[1:]]},
        {"secret": record["secret"] + 1},
        {"ending": "gave_up"},
        {"format": "hunch/9"},
        {"prize": 1000},
    ]
    capsys.readouterr()
    assert [status(record | change) for change in alterations] == [1] * len(alterations)
    assert capsys.readouterr().err.count("The record fails") == len(alterations)
    file.write_text("{")
    assert main(["verify", str(file)]) == 2


async def test_a_game_whose_rules_were_changed_in_the_database_does_not_verify(world, alice):
    await alice.win()
    world.sql("UPDATE game SET rules = replace(rules, ?, ?)", '"attempts": ', '"attempts": 1')
    assert "does not verify" in await alice.says("verify")


async def test_the_odds_of_the_casino_game_are_the_true_ones(alice):
    odds = await alice.do("odds", prize="5,000", cost="100")
    assert re.search(r"Halving\*\* wins \*\*100%.*\n.*exact\n.*value \+4,900.00", text(odds))
    assert re.search(r"Blind\*\* wins \*\*7%.*\n.*\n.*\+250.00 · house edge -250%", text(odds))
    assert (await attached(odds)).startswith(b"\x89PNG")


@pytest.mark.slow(on_postgres=True)
async def test_odds_follow_the_channel_unless_asked_otherwise(admin, alice):
    await admin.do("twist on", name="liar")
    assert "more than **62.5%**" in await alice.says("odds", attempts=7)
    assert "Ceiling: **100%**" in await alice.says("odds", twists="None", difficulty="hard")
    assert "more than **61.2%**" in await alice.says("odds", attempts=10, lie_chance=20.0)
    assert "no twist 'lair'" in await alice.says("odds", twists="drift, lair")


async def test_odds_that_are_simulated_say_so_with_an_interval(alice, monkeypatch):
    monkeypatch.setattr(charts, "odds", partial(charts.odds, budget=3_000_000))
    odds = await alice.says("odds", twists="Shift and chaos", high=20)
    assert "No ceiling is proved" in odds
    assert re.search(r"simulated, [\d,]+ games: [\d.]+%–[\d.]+%", odds)


async def test_an_admin_is_told_when_rules_are_won_less_than_half_the_time(admin):
    assert "less than half" not in await admin.says("difficulty set", preset="hard")
    hopeless = await admin.says("difficulty set", preset="custom", high=100, attempts=5)
    assert "less than half the time**, even with the best known play (31%)" in hopeless


async def test_the_solver_acknowledges_first_and_each_player_has_a_cooldown(world, alice, bob):
    answers = [await alice.do("odds") for _ in range(9)]
    callbacks = [c.json["type"] for c in world.env.http_requests if c.path.endswith("/callback")]
    assert callbacks == [DEFERRED] * 8 + [MESSAGE]
    assert f"ask again from <t:{world.now + 20}:t>" in text(answers[-1])
    assert "Ceiling" in await bob.says("odds")
    await world.wait(20)
    assert "Ceiling" in await alice.says("odds")


async def test_a_game_that_was_stopped_before_any_guess_is_not_graded(world):
    await world.alice.do("play")
    await world.admin.confirms("economy stop", member=world.alice, reason="stuck")
    review = await world.alice.do("review")
    assert "nothing to grade" in text(review) and "Accuracy" not in text(review)
    assert "was fair" in text(await world.alice.press(review, "Verify"))
