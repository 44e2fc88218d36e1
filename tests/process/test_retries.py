"""Discord's HTTP API fails, before or after it has taken a request."""

from tests.support.process.fake_discord import DEFERRED, HANG_UP
from tests.support.process.host import eventually
from tests.support.process.payloads import Mention
from tests.support.process.plays import win


def faults(discord):
    early, late = discord.faults, discord.late_faults
    return [(early, 429), (early, 502), (early, HANG_UP), (late, 502), (late, HANG_UP)]


def all_met(discord):
    return not any([*discord.faults.values(), *discord.late_faults.values()])


async def test_whatever_fails_a_command_is_answered_and_a_result_is_posted_once(host, discord):
    bot, games = await host.start(), []
    await discord.ask("play", high=10**9, twist="liar")
    for number, (when, fault) in enumerate(faults(discord), 1):
        when["callback"].append(fault)
        assert f"**{number}**" in await discord.ask("guess", number=str(number))
    assert host.sql("SELECT guess FROM move ORDER BY position") == [(n,) for n in range(1, 6)]

    for when, fault in faults(discord):
        when["edit"].append(fault)
        assert "odds.png" in await discord.ask("odds")

    for player, (when, fault) in enumerate([*faults(discord), (discord.faults, 503)], 100):
        when["post"].append(fault)
        games.append(await win(host, player, server=player % 4))
        await eventually(lambda: all_met(discord))
    # An update that returns the rows, to skip the waits between tries and see when none is left.
    await host.until("UPDATE outbox SET due = 0 RETURNING id", [])
    await host.stop(bot)
    assert [discord.results()[game] for game in games] == [1] * 6


async def test_an_answer_follows_a_deferral_whatever_became_of_its_receipt(host, discord):
    await host.start()
    for fault in (HANG_UP, 502):
        discord.late_faults["callback"].append(fault)
        interaction = await discord.send("odds")
        assert (await discord.reply(interaction))["type"] == DEFERRED
        assert "odds.png" in await discord.answer(interaction)

    discord.faults["callback"].append(HANG_UP)
    interaction = await discord.send("odds")
    assert "odds.png" in await discord.answer(interaction)
    assert interaction in discord.acknowledged


async def test_a_duels_card_survives_a_second_delivery_and_no_edit_pings(host, discord):
    await host.start()
    discord.faults["post"].append(418)
    await discord.ask("duel", member=Mention("45"))
    await host.until("SELECT tries FROM outbox", [(1,)])
    (note,) = host.sql("SELECT guild_id, lane, id, kind, payload FROM outbox")
    for _ in range(2):
        host.sql("REPLACE INTO outbox VALUES (?, ?, ?, ?, ?, 0, 0)", *note)
        await host.until("SELECT * FROM outbox", [])
    (challenge,) = discord.posts
    assert "Accept" in str(challenge)

    await discord.ask("settings", language="de")
    await eventually(lambda: len(discord.posts) == 2)
    assert discord.posts[1]["allowed_mentions"] == {"parse": []}
