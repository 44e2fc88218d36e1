"""Chats, through the real process. One member has installed the app, and their friend has not."""

import re
import time

import pytest

from tests.support import databases
from tests.support.process.chat_plays import game_on, secret_of, shown, win
from tests.support.process.fake_chats import INSTALLER, Chat
from tests.support.process.host import Host, eventually, shard
from tests.support.process.payloads import Context, Mention, guild_id

FRIEND = 45
NO_BOT = 5
"""A server that has not added the bot. With two shards, it is on the second."""
PASSES = "SELECT pass FROM move WHERE pass IS NOT NULL"


@pytest.fixture(autouse=True)
def user_install(discord):
    discord.user_install = True


def run_out(host, kind):
    host.sql("UPDATE deadline SET due = ? WHERE kind = ?", int(time.time()) - 1, kind)


async def miss(host, chat, card, player):
    """Make a wrong guess on a board that has no twist."""
    wrong = secret_of(host, chat, game_on(card)) % 100 + 1
    return await chat.type_in(card, "guess", str(wrong), player)


async def start_coop(host, chat):
    """Start one for both, and return its card once that has been posted anew to call a player."""
    card = await chat.ask("party", kind="coop")
    await chat.press(card, "sit", FRIEND)
    await chat.press(card, "begin")
    await host.until("SELECT * FROM outbox", [])
    return await shown(chat, "guesses now")


async def test_a_restart_costs_nobody_a_turn_and_each_card_is_right_at_its_next_press(
    either_host, discord
):
    host, chat = either_host, Chat(discord, 900)
    bot = await host.start()
    daily = await chat.ask("daily")
    daily_board = await chat.press(daily, "daily-of", FRIEND)
    duel = await chat.ask("duel", member=Mention(FRIEND))
    duel_board = await chat.press(duel, "accept", FRIEND)
    assert (daily_board.viewer, duel_board.viewer) == (FRIEND, FRIEND)
    await start_coop(host, chat)
    duel = await shown(chat, "Round 1 is on")
    await host.stop(bot)

    host.sql("UPDATE heartbeat SET at = at - 1000")
    chat.expire_tokens()
    bot = await host.start()
    unseen = "SELECT topic FROM post WHERE out_of_reach = 1 ORDER BY topic"
    await host.until(unseen, [("party 1",)])
    run_out(host, "turn")
    await host.until("SELECT kind FROM deadline WHERE subject = 'party'", [("lapse",)])
    await chat.press(await shown(chat, "guesses now"), "seat", FRIEND)
    await host.until(unseen, [])
    party = await shown(chat, f"<@{INSTALLER}>) guesses now")
    assert int(re.search(r"Time is up at <t:(\d+)", party.text)[1]) > time.time()
    await miss(host, chat, party, INSTALLER)
    await shown(chat, f"<@{FRIEND}>) guesses now")

    for board in (daily_board, duel_board):
        await win(host, chat, board, FRIEND)
    await eventually(lambda: len(host.sql(unseen)) == 2)
    assert "Nobody has finished" in daily.text
    await chat.press(daily, "daily-of")
    assert await shown(chat, "Solved by 1 of 1") is daily
    own_board = await miss(host, chat, await chat.press(duel, "duel!"), INSTALLER)
    await win(host, chat, own_board, INSTALLER)
    await shown(chat, "user45 beats user44")
    await host.until("SELECT * FROM outbox", [])
    assert (host.sql(PASSES), len(chat.public), chat.refused) == ([], 3, [])
    await host.stop(bot)


async def test_each_chat_keeps_its_own_game_and_none_is_taken_for_a_server_that_left(
    either_host, discord
):
    host = either_host
    chats = [
        # An old server's first channel has the server's id.
        Chat(discord, guild_id(NO_BOT), Context.SERVER, server=NO_BOT),
        Chat(discord, 901, Context.SERVER, server=NO_BOT),
        Chat(discord, 902, Context.BOT_DM, installer=None),
        Chat(discord, 903),
    ]
    bot = await host.start()
    for high, chat in enumerate(chats, 200):
        await chat.ask("play", high=high)
    await discord.ask("play", server=3)
    await host.stop(bot)

    discord.gateway.servers.remove(3)
    bot = await host.start()
    await host.until("SELECT id FROM guild WHERE left_at IS NOT NULL", [(int(guild_id(3)),)])
    for high, chat in enumerate(chats, 200):
        assert f"1–{high}" in (await chat.ask("guess", number="150")).text
    moves = host.sql("SELECT guild_id FROM move")
    assert sorted(key for (key,) in moves) == sorted(chat.key for chat in chats)
    assert host.sql("SELECT id FROM guild WHERE left_at IS NOT NULL") == [(int(guild_id(3)),)]
    assert [code for chat in chats for code in chat.refused] == []
    await host.stop(bot)


async def test_where_replies_are_forced_private_it_says_so_and_solo_games_work(host, discord):
    chat = Chat(discord, 900, Context.SERVER, server=NO_BOT)
    chat.forces_privacy = True
    bot = await host.start()
    for command, options in (("party", {"kind": "coop"}), ("duel", {}), ("daily", {})):
        notice = await chat.ask(command, **options)
        await eventually(lambda notice=notice: "only to you" in notice.text)
    board = await chat.press(notice, "daily")
    assert "You found" in (await win(host, chat, board, INSTALLER)).text
    await host.until("SELECT * FROM outbox", [])
    assert host.sql("SELECT stage FROM party UNION ALL SELECT stage FROM duel") == [
        ("closed",),
        ("withdrawn",),
    ]
    assert (len(chat.messages), chat.refused) == (3, [])
    await host.stop(bot)


async def test_the_process_that_hears_a_chat_serves_it_while_the_other_is_down(
    tmp_path, discord, postgres, address
):
    chat = Chat(discord, 900, Context.SERVER, server=NO_BOT)
    async with Host(tmp_path, discord, address) as host:
        first, second = await host.start(**shard(0, 2)), await host.start(**shard(1, 2))
        chat.heard_with = 0
        party = await start_coop(host, chat)
        first.kill()

        chat.heard_with = NO_BOT
        await miss(host, chat, party, INSTALLER)
        await shown(chat, f"<@{FRIEND}>) guesses now")
        await host.until("SELECT * FROM outbox", [])
        assert len(chat.public) == 1
        run_out(host, "turn")
        await shown(chat, f"<@{INSTALLER}>) guesses now")

        await win(host, chat, await chat.ask("play"), INSTALLER)
        await host.until("SELECT count(*) FROM game WHERE accuracy IS NOT NULL", [(1,)])
        assert chat.refused == []
        await host.stop(second)


async def play_a_daily(host, chat):
    bot = await host.start()
    card = await chat.ask("daily")
    await win(host, chat, await chat.press(card, "daily-of", FRIEND), FRIEND)
    await host.stop(bot)
    return card


async def play_on(host, chat, card):
    """The friend's result is still there, and the old card takes the installer's too."""
    status, output = await host.outcome(await host.launch("audit"))
    assert (status, "Mismatches: 0" in output, "Chats checked" in output) == (0, True, True)
    bot = await host.start()
    await win(host, chat, await chat.press(card, "daily-of"), INSTALLER)
    host.sql("UPDATE outbox SET due = 0")
    assert await shown(chat, "Solved by 2 of 2") is card
    await host.stop(bot)


async def test_a_restore_brings_a_chat_back_and_keeps_a_newer_chats_numbers(either_host, discord):
    host, chat, newer = either_host, Chat(discord, 900), Chat(discord, 901)
    card = await play_a_daily(host, chat)
    assert (await host.outcome(await host.launch("backup", "copy.db")))[0] == 0
    bot = await host.start()
    undone = [game_on(await each.ask("play")) for each in (chat, newer)]
    await host.stop(bot)
    status, output = await host.outcome(await host.launch("restore", "copy.db"))
    assert (status, "Warning" in output) == (0, False), output
    await play_on(host, chat, card)
    await host.start()
    for each, game in zip((chat, newer), undone, strict=True):
        assert game_on(await each.ask("play")) > game


async def test_a_move_to_postgresql_carries_chats(host, discord, postgres, address):
    card = await play_a_daily(host, chat := Chat(discord, 900))
    moving = await host.launch("migrate", databases.setting(address))
    status, output = await host.outcome(moving)
    assert (status, "they match" in output) == (0, True), output
    host.database = address
    await play_on(host, chat, card)
