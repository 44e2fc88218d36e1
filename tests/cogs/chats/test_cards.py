"""A chat's cards offer only what works there, and all of it by buttons."""

import re

import discord
import pytest

from hunch.services.servers.presets import RUNGS
from tests.support.chats import card_in
from tests.support.crawler import Crawler, wording
from tests.support.world import buttons, components, text

OF_SERVERS = re.compile(
    r"🪙|\b(coin|bank|balance|bonus|wallet|shop|wager|admin|tournament|season|races|server)",
    re.IGNORECASE,
)


def server_talk(*said):
    return {line for each in said for line in each.splitlines() if OF_SERVERS.search(line)}


async def walk(member, shown, *labels):
    for label in labels:
        shown = await member.press(shown, label)
    return shown


@pytest.mark.slow
async def test_a_friend_without_the_app_reaches_everything_by_buttons(world, alice, bob):
    carol = world.member("carol")
    chat = world.group_dm(alice, bob, carol)
    crawler = Crawler(bob, carol, leaving_out={"erase"})
    await crawler.crawl(await alice.do("daily", chat))
    for pair in ((carol, bob), (bob, carol)):
        crawler.member, crawler.friend = pair
        await world.redrawn()
        for post in world.posts(chat):
            await crawler.crawl(post)

    assert crawler.offered <= world.bot.app.for_chats
    assert {"help", "export", "odds", "hint", "verify", "climb", "profile"} <= crawler.pressed
    assert "erase" in crawler.offered
    assert server_talk(*crawler.read) == set()
    assert [said for said in crawler.read if re.search(r"[`<]/\w", said)] == []
    assert world.sql("SELECT count(*) FROM score WHERE board = 'wins'") != [(0,)]
    assert world.sql("SELECT * FROM transfer") == world.sql("SELECT * FROM account") == []


async def test_help_and_privacy_are_close_to_any_shared_card(world, alice, bob):
    home = await bob.press(await alice.do("daily", world.group_dm(alice, bob)), "Home")
    assert "Add Hunch to your account" in text(home)
    helped = await bob.press(home, "Help")
    assert "Anyone here can play by the buttons" in text(helped)
    assert "/hunch" not in text(helped)
    assert {"Export", "Delete…"} < set(buttons(await bob.press(helped, "Privacy")))


async def test_a_win_pays_points_alone_and_a_stake_or_wager_is_refused(world, alice, bob):
    chat = world.group_dm(alice, bob)
    for command, asked in (("play", {"stake": "all"}), ("duel", {"wager": "10"})):
        assert "A chat has no coins" in await alice.says(command, chat, **asked)
    assert world.sql("SELECT * FROM game") == world.sql("SELECT * FROM duel") == []
    rules, won = await alice.says("rules", chat), text(await alice.win(where=chat))
    assert "A win pays 40–70 points." in rules and "+70 points" in won
    assert not server_talk(rules, won) and "cap" not in rules + won
    assert world.sql("SELECT * FROM transfer") == []


async def test_the_ladder_is_climbed_for_its_top(world, alice):
    chat = world.dm(alice)
    seen = [await alice.says("ladder", chat)]
    for rung in range(2, len(RUNGS) + 1):
        won = await alice.hit(chat)
        seen.append(text(won))
        landing = await alice.press(won, "Next rung")
        assert f"rung {rung} of" in text(landing) and buttons(landing) == ["Climb", "Home"]
        seen += [text(landing), text(await alice.press(landing, "Climb"))]
    top = await alice.hit(chat)
    assert "The top of the ladder!" in text(top) and "Summit" in text(top)
    seen += [text(top), text(await alice.press(top, "Ladder"))]
    assert "rung 1 of" in seen[-1]
    assert not server_talk(*seen, await alice.says("giveup", chat))
    assert world.sql("SELECT * FROM transfer") == []


async def test_the_boards_keep_everyone_and_have_no_coins_races_or_seasons(world, alice, bob):
    chat = world.foreign_channel(alice, bob)
    board = await walk(bob, await alice.do("daily", chat), "Home", "Play")
    await bob.submit(await bob.press(board, "Type"), bob.game.truth.secret)
    await world.wait(600)
    page = await alice.do("leaderboard", chat)
    assert "🥇 bob" in text(page)
    assert not re.search("Prizes|Race|season", wording(components(page)))
    for asked in ({"board": "coins"}, {"board": "races"}, {"period": "season"}, {"season": 1}):
        assert "no such board here" in await alice.says("leaderboard", chat, **asked)


async def test_whoever_manages_a_server_without_the_bot_is_no_admin(world, alice):
    chat = world.foreign_channel(alice)
    managers = chat.server.create_role(
        "Managers", permissions=discord.Permissions(manage_guild=True)
    )
    await world.change("add_member_role", chat.server.id, alice.id, managers.id)
    assert "Set up" not in buttons(await walk(alice, await alice.do("hunch", chat), "Settings"))
    said = await alice.says("help", chat)
    assert "/daily" in said and "/setup" not in said


async def test_a_seat_and_a_trap_speak_of_no_channel(world, alice, bob):
    chat = world.group_dm(alice, bob)
    await alice.do("party", chat, kind="coop")
    seat = await walk(alice, card_in(chat, world), "Join", "My seat")
    assert "Its card in this chat" in text(seat)
    await bob.press(card_in(chat, world), "Join")
    await world.redrawn()
    assert "Its card in this chat" in text(seat)
    await alice.do("trap", chat, number="42")
    said = [text(post) for post in chat.history(viewer=chat.installer) if post.components]
    assert any("Your number is **42**" in each for each in said)
    assert [each for each in said if "<#" in each or "channel" in each] == []


async def test_a_party_that_everyone_left_blames_no_admin(world, alice):
    chat = world.dm(alice)
    await alice.do("party", chat, kind="coop")
    await alice.press(card_in(chat, world), "Start")
    await world.redrawn()
    await walk(alice, card_in(chat, world), "My seat", "Leave")
    await world.redrawn()
    assert "Nobody was playing any more.\n" in text(card_in(chat, world))


async def test_one_who_accepts_their_own_challenge_is_told_why_not(world, alice, bob):
    refusal = text(await alice.press(await alice.do("duel", world.group_dm(alice, bob)), "Accept"))
    assert "You cannot play yourself" in refusal and not server_talk(refusal)


async def test_only_the_player_on_turn_is_told_to_tap_a_number(world, alice, bob):
    chat = world.group_dm(alice, bob)
    await alice.do("party", chat, kind="coop")
    await bob.press(card_in(chat, world), "Join")
    await alice.press(card_in(chat, world), "Start")
    await world.redrawn()
    on_turn, waiting = [text(await m.press(card_in(chat, world), "My seat")) for m in (alice, bob)]
    assert "Tap a number" in on_turn and "I will mention you" not in on_turn
    assert "Tap a number" not in waiting and "I will mention you" in waiting
