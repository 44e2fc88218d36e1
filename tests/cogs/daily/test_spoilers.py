"""Finishers see each other's games. Everyone else sees only strips, until the daily closes."""

import re

import pytest

from hunch.engine.game import Pass
from hunch.services.coach import review
from hunch.services.coach.refusals import OthersStillPlaying
from hunch.services.core.refusals import Refusal
from hunch.services.daily.finishers import MAX_COMPARED
from hunch.services.games import moves, sharing
from hunch.services.games.modes.daily import MAX_STRIPS
from hunch.services.upkeep import privacy
from tests.support.cards import WORST_NAME, check_card
from tests.support.daily import MONDAY, solve, until
from tests.support.economy import DAY, erase
from tests.support.world import buttons, components, message_of, text


async def exported_seeds(member):
    (found,) = await member.world.at_once((member, privacy.export))
    return [game["seed"] for game in found["game"]]


@pytest.mark.parametrize("results", ["full", "brief"])
async def test_the_channel_sees_nothing_that_depends_on_the_secret(
    world, admin, alice, bob, results
):
    await until(world, MONDAY)
    await admin.do("settings", boards="public", results=results)
    result = await solve(alice, misses=5)
    await alice.press(result, "Share")
    await bob.do("daily")
    await bob.miss()
    await bob.do("giveup")
    await world.redrawn()
    said = (re.sub(r"(?<=#)\d+| · skill \d+", "", text(post)) for post in world.posts())
    strips, shared = sorted(said)
    assert "Hunch · Daily # · 6/10\n🟦🟦🟦🟦🟦🎯\n" in shared
    assert (
        "1 of 2 players so far.\n**alice** · 6/10\n🟦🟦🟦🟦🟦🎯\n**bob** · X/10\n🟦❌\n" in strips
    )
    assert set(re.findall(r"\d+", shared + strips)) == {"1", "2", "6", "10"}
    ids = {c["custom_id"] for post in world.posts() for c in components(post) if c["type"] == 2}
    assert {each.split(":")[0] for each in ids} == {"daily-of", "compare"}


async def test_a_lost_strip_is_no_longer_than_the_attempts(world, alice):
    await until(world, MONDAY)
    await alice.do("daily")
    while alice.game.ending is None:
        result = await alice.miss()
    assert f"X/10\n{'🟦' * 9}❌\n" in text(result)


async def test_games_and_records_are_only_for_finishers_until_it_closes(world, admin, alice, bob):
    await until(world, MONDAY)
    await solve(alice, misses=2)
    await bob.do("daily")
    (strips,) = world.posts()
    for outsider in (admin, bob):
        for command in ("review", "verify"):
            assert "give the answer away" in await outsider.says(command, game=1)
        assert "give the answer away" in text(await outsider.press(strips, "Compare games"))
        assert "⚠️" in await outsider.says("guess", number="1", game=1)
    await bob.do("giveup")
    for shown in (await bob.do("review", game=1), await bob.do("verify", game=1)):
        assert "⚠️" not in text(shown) and message_of(shown).ephemeral
    assert await exported_seeds(alice) == [None]
    await world.restart(2 * DAY)
    assert "was fair" in await admin.says("verify", game=1)
    assert "Show as text" in str(components(await admin.press(world.posts()[0], "Compare games")))
    assert await exported_seeds(alice) == [alice.game.draws.seed.hex()]


async def test_no_button_that_names_a_game_opens_a_finishers_daily_to_others(world, alice, bob):
    await solve(alice, misses=2)
    await bob.do("daily")
    behind_buttons = [
        (moves.show, 1),
        (moves.peek_to_guess, 1),
        (moves.peek_and_last_game, 1),
        (moves.tap, 1, 0, 12),
        (moves.make, Pass.GIVE_UP, 1),
        (review.hintable, 1),
        (review.hintable, 2),
        (review.finished, 2),
        (review.to_retry, 1),
        (sharing.share, 1),
    ]
    answers = await world.at_once(*((bob, *call) for call in behind_buttons))
    assert all(isinstance(answer, Refusal) for answer in answers)
    assert "⚠️" not in await alice.says("review")
    (shared,) = await world.at_once((alice, sharing.share, 1))
    assert isinstance(shared, sharing.StillSecret)


async def test_a_finisher_cannot_make_a_retry_for_others_to_review(world, alice):
    await until(world, MONDAY)
    sealed = await alice.press(await solve(alice, misses=3), "Review")
    assert "Retry" not in buttons(sealed) and "keep this to yourself" in text(sealed)
    assert "Skill in the daily is this score" in text(sealed)
    (refused,) = await world.at_once((alice, review.to_retry, 1))
    assert isinstance(refused, OthersStillPlaying)
    await world.restart(2 * DAY)
    closed = await alice.do("review", game=1)
    assert "Retry" in buttons(closed) and "keep this to yourself" not in text(closed)


@pytest.mark.slow
@pytest.mark.parametrize("weekday", [3, 4])
async def test_a_crowd_fits_the_cards_and_the_reader_is_always_shown(world, alice, weekday):
    await until(world, weekday)
    for number in range(MAX_STRIPS + 1):
        await solve(world.member(f"p{number}", nick=WORST_NAME), misses=7 if number < 8 else 0)
    await alice.do("daily")
    picture = check_card(await alice.press(await alice.do("giveup"), "Compare games"))
    assert message_of(picture).ephemeral and len(message_of(picture).attachments) == 1
    said = text(as_text := check_card(await alice.press(picture, "Show as text")))
    assert "You gave up" in text(await alice.press(as_text, "My result"))
    assert f"{MAX_COMPARED} of 12 finishers" in said and "← you" in said and "The solver" in said
    await world.redrawn()
    (strips,) = world.posts()
    assert text(check_card(strips)).count("🎯") == MAX_STRIPS and "11 of 12" in text(strips)


async def test_a_strip_goes_with_its_players_data_or_rank(world, admin, alice, bob):
    await solve(alice)
    await solve(bob)
    await erase(alice)
    await world.redrawn()
    assert "alice" not in text(world.posts()[-1]) and "bob" in text(world.posts()[-1])
    await admin.confirms("moderate unrank", member=bob, reason="a script")
    await world.redrawn()
    assert world.posts() == []
