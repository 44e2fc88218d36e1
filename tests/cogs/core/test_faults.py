"""Channels that go, permissions that are lost, and Discord or the database failing."""

import re

import pytest

from hunch.engine.game import Ending
from hunch.services.games import results, rewards
from hunch_cogs.core import dispatcher
from hunch_cogs.ui.actions import OpenGuess
from tests.support.events import happen
from tests.support.world import text

MESSAGES = ("POST", "/channels/*/messages")


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_a_deleted_channel_leaves_no_game_or_setting_stuck(world, admin, alice, bot_is):
    doomed = world.guild.create_text_channel("doomed")
    await admin.do("settings", allow_channel=doomed, log_channel=doomed)
    await alice.do("play", doomed)
    await happen(world, bot_is, "delete_channel", doomed.id)
    assert "already have a game open" in await alice.says("play")
    await alice.hit()
    assert "alice found" in text(world.posts()[-1])
    assert "7 attempts left" in await alice.says("play")
    assert "**Log channel:** none" in await admin.says("settings")


async def test_a_result_for_a_deleted_channel_is_dropped_after_one_try(world, alice):
    doomed = world.guild.create_text_channel("doomed")
    await alice.do("play", doomed)
    await world.change("delete_channel", doomed.id)
    await world.wait(7 * 3600)
    assert alice.game.ending is Ending.EXPIRED
    assert world.sql("SELECT * FROM outbox") == []


async def test_an_outage_is_not_a_removal(world, alice):
    await alice.do("play")
    await world.change("emit", "GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    assert world.bot.get_guild(world.guild.id).unavailable
    assert alice.game.ending is None


async def test_without_permission_to_post_the_player_gets_the_whole_result(world, alice):
    await world.mute_bot()
    result = await alice.win()
    assert f"**{alice.game.truth.secret}** ✅ Correct" in text(result)
    assert (alice.coins, world.posts(), world.sql("SELECT * FROM outbox")) == (70, [], [])
    assert "7 attempts left" in text(await alice.press(result, "Play again"))


async def test_a_post_that_fails_is_tried_again_even_after_a_restart(world, alice):
    world.env.inject_error(*MESSAGES, status=503, times=2)
    await alice.win()
    await world.wait(6)
    assert world.posts() == []
    await world.restart()
    await world.wait(20)
    assert len(world.posts()) == 1


async def test_a_post_that_always_fails_is_given_up(world, alice):
    world.env.inject_error(*MESSAGES, status=503, times=None)
    await alice.win()
    for _ in range(6):
        assert len(world.sql("SELECT * FROM outbox")) == 1
        await world.wait(3601)
    assert world.sql("SELECT * FROM outbox") == []


@pytest.mark.usefixtures("full_results")
async def test_a_channel_that_is_far_behind_gets_no_more_results_and_the_player_does(
    world, alice, monkeypatch
):
    monkeypatch.setattr(results, "MAX_RESULTS_WAITING", 2)
    world.env.inject_error(*MESSAGES, status=503, times=None)
    endings = [text(await alice.win()) for _ in range(3)]
    assert all("Correct" in ending for ending in endings)
    assert len(world.sql("SELECT * FROM outbox")) == 2


async def test_past_capacity_a_command_is_turned_away_and_changes_nothing(
    world, alice, monkeypatch
):
    before = world.dump()
    with monkeypatch.context() as full:
        full.setattr(dispatcher, "MAX_ANSWERING", 0)
        assert "too busy" in await alice.says("bonus")
    assert world.dump() == before
    await alice.do("bonus")
    assert alice.coins == 50


async def test_a_reply_that_is_lost_does_not_lose_the_guess(world, alice):
    await alice.do("play")
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await alice.actor.slash(world.channel, "guess", number=str(alice.wrong))
    assert "6 attempts left" in await alice.says("play")


async def test_a_bug_gives_a_reference_that_the_log_explains_and_changes_nothing(
    world, alice, monkeypatch, caplog
):
    await alice.do("play")
    before = world.dump()
    with monkeypatch.context() as patch:
        patch.setattr(rewards, "worth", lambda *_: 1 // 0)
        answer = text(await alice.hit())
    (reference,) = re.findall(r"`(\w{6})`", answer)
    assert f"reference {reference}\nTraceback" in caplog.text
    assert "ZeroDivision" not in answer
    assert world.dump() == before
    assert "You found" in text(await alice.hit())
    caplog.clear()


async def test_a_button_from_another_version_gets_an_answer(world, alice):
    board = await alice.do("play")
    del world.bot.app.actions[OpenGuess.name]
    assert "not one that I know" in text(await alice.press(board, "Type"))


async def test_commands_are_synced_only_when_they_changed(world):
    def syncs():
        return sum(call.method == "PUT" for call in world.env.http_requests)

    at_first = syncs()
    await world.restart()
    assert syncs() == at_first
    world.sql("UPDATE meta SET value = 'older' WHERE key = 'commands'")
    await world.restart()
    assert syncs() == at_first + 1


async def test_no_view_or_modal_is_kept_in_memory(world, alice):
    await alice.press(await alice.do("play"), "Type")
    await alice.hit()
    kept = world.bot._connection._view_store
    assert (kept._modals, kept._views, kept._synced_message_views) == ({}, {}, {})
