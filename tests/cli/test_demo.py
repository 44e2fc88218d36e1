"""The demo's options."""

import re
import socket

import discord
import pytest
import simcord
from simcord.components import walk_components

from hunch.cli import main
from hunch.cli.demo.chats import Chats
from hunch.cli.demo.presses import keep_late_presses
from hunch.cli.demo.simulator import clients_in, create_group_chat, create_server
from hunch.client import Hunch
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.store.core import servers
from tests.support.world import text


def test_an_unknown_language_is_refused_with_those_that_there_are(capsys):
    assert main(["demo", "--language", "klingon"]) == 2
    refusal = capsys.readouterr().err
    assert all(word in refusal for word in ("--language", "klingon", "de", "pt-BR"))


def test_a_busy_port_is_refused_with_what_to_do(hunch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, said = hunch("demo", "--no-browser", "--port", port)
    assert status == 2
    assert f"Cannot use port {port}" in said and "--port" in said


async def test_members_and_the_server_speak_the_chosen_language(tmp_path):
    async with SqliteDatabase.opened(tmp_path / "demo.db") as database:
        bot = Hunch(database, Workers(on_a_thread), shard_count=1)
        async with simcord.run(bot) as env:
            with clients_in("de"):
                channel, members, _ = await create_server(env, bot, "de")
                board = await members[1].slash(channel, "play", high=500_000)
            (guild,) = bot.guilds
            assert "500.000" in text(board)
            assert guild.preferred_locale is discord.Locale.german
            assert (await bot.app.backend.read(guild.id, servers.settings)).language == "de"


async def test_the_group_chat_has_one_installer_who_has_the_commands_it_names(tmp_path):
    async with SqliteDatabase.opened(tmp_path / "demo.db") as database:
        bot = Hunch(database, Workers(on_a_thread), shard_count=1)
        with Chats.simulated() as chats:
            async with simcord.run(bot) as env:
                chat, (installer, *friends), advice = await create_group_chat(env, chats)
                offered = {name.split()[0] for name in installer.available_commands(chat)}
                assert {"daily"} <= set(re.findall(r"/(\w+)", advice)) <= offered
                assert friends and not any(friend.available_commands(chat) for friend in friends)
                assert not bot.guilds


@pytest.mark.parametrize(("changed", "is_taken"), [("another card", True), ("its card", False)])
async def test_a_late_press_is_taken_unless_its_own_card_has_changed(tmp_path, changed, is_taken):
    async with SqliteDatabase.opened(tmp_path / "demo.db") as database:
        bot = Hunch(database, Workers(on_a_thread), shard_count=1)
        async with simcord.run(bot) as env:
            channel, (me, other, *_), _ = await create_server(env, bot, "en-US")
            board = (await me.slash(channel, "play", high=500_000)).response
            async with env.preview(channel, viewers=[me], layout="channel") as preview:
                keep_late_presses(preview)
                page = preview._open_page()
                shown = walk_components(page.snapshot["messages"][str(board.id)]["components"])
                (button,) = [part for part in shown if part.get("label") == "Give up"]
                press = {
                    "protocol_version": 3,
                    "sequence": 1,
                    "request_id": "press",
                    "generation": page.generation,
                    "bot_generation": env._generation,
                    "published_revision": page.revision,
                    "kind": "click",
                    "target_id": str(board.id),
                    "control_key": button["control_key"],
                }
                if changed == "its card":
                    await me.click(board, label="250,000")
                else:
                    await other.slash(channel, "duel")
                await preview.refresh()
                answer = await preview._action(page.id, press)
            assert ("Give up game 1?" in text(board.message)) == is_taken
            assert ("stale-revision" in str(answer)) != is_taken
