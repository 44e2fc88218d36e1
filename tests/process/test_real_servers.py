"""Where real servers differ from the simulator: threads, installs, old cards and deferrals."""

import json
import re
import time

import pytest

from tests.support.process import payloads
from tests.support.process.fake_discord import DEFERRED, DEFERRED_UPDATE
from tests.support.process.host import eventually
from tests.support.process.payloads import Channel, Mention, Role
from tests.support.process.plays import newest_game

CUP = {"name": "Cup", "format": "arena", "start": "in 1 hour"}
LOG, PRIZE = Channel("700"), Role("800")
TWO_HOURS = 7_200_000 << 22


def words(body):
    return json.dumps(body, ensure_ascii=False)


def button(body, label):
    return re.search(rf'"label": "{label}[^"]*", "custom_id": "([^"]+)"', words(body))[1]


def posts_in(discord, channel):
    return [post for post in discord.posts if post["channel"] == channel]


async def drained(host):
    await host.until("SELECT * FROM outbox", [])


@pytest.fixture
def ordinary(discord):
    """The bot is no administrator, and the server requires 2FA of its moderators."""

    def guild(server):
        everyone = payloads.role(payloads.guild_id(server), 0, payloads.ORDINARY)
        roles = [everyone, payloads.role(PRIZE), payloads.role("801", 2, payloads.MANAGE_ROLES)]
        bot = payloads.member(payloads.APPLICATION) | {"roles": ["801"]}
        return payloads.guild(server) | {
            "roles": roles,
            "members": [bot],
            "mfa_level": 1,
            "owner_id": "44",
        }

    discord.gateway.guild = guild


async def test_where_the_bot_is_blocked_everyone_is_told_the_cause(host, discord, ordinary):
    bot, channels = await host.start(), discord.channels
    await channels.add(LOG)
    await discord.ask("settings", log_channel=LOG)
    private = await channels.add_thread("502", payloads.PRIVATE_THREAD)
    closed = [
        (await channels.add_thread("501", locked=True), "is locked", "An unlocked thread"),
        (private, "I am not in it", "A place in this private thread"),
        (await channels.add("503", payloads.VOICE, payloads.CONNECT), "**Connect**", "Connect"),
        (await channels.add("504", deny=payloads.VIEW_CHANNEL), "cannot see it", "View Channel"),
    ]
    for where, cause, need in closed:
        refused = await discord.ask("race start", where=where)
        assert "⚠️ I cannot post" in refused and cause in refused
        assert f"- **{need}**" in await discord.ask("permissions", where=where)
    assert host.sql("SELECT * FROM game") == []
    assert "I cannot see <#504>, so" in await discord.ask("permissions")

    for where, cause, _ in (closed[0], closed[2], closed[2]):
        await discord.ask("play", where=where)
        _, secret = newest_game(host)
        assert f"**{secret}** ✅ Correct" in await discord.ask("guess", where=where, number=secret)
        await drained(host)
        assert discord.times_posted(cause) == 1
    assert (discord.seen_by_all, channels.refused) == ([], [])

    await channels.invite_the_bot("502")
    asked = await discord.ask("race start", where=private, winner_role=PRIZE)
    go_on = await discord.press(button(json.loads(asked), "It has no powers"), channel=private)
    assert "The race is on" in await discord.answer(go_on)
    assert "(2FA)" in await discord.ask("permissions")
    discord.needs_two_factor = True
    await discord.ask("guess", where=private, player=45, number=newest_game(host)[1])
    await eventually(lambda: "(2FA)" in words(posts_in(discord, LOG)))
    await channels.remove_the_bot("502")
    await discord.ask("balance")  # Its listener has run by the time that this is answered.
    assert "I am not in it" in await discord.ask("race start", where=private)

    bot.terminate()
    _, log = await host.outcome(bot)
    assert "lacks Connect" in log and "(2FA)" in log and " ERROR " not in log


async def test_a_card_is_kept_up_to_date_when_it_is_archived_old_or_deleted(host, discord):
    bot, channels = await host.start(), discord.channels
    thread = await channels.add_thread("501")

    def card():
        return host.sql("SELECT message_id FROM post WHERE topic = 'tournament 1'")[0][0]

    def grow_old():
        host.sql("UPDATE post SET message_id = message_id - ?", TWO_HOURS)
        return card()

    async def rename(name):
        await discord.ask("host edit", new_name=name)

    await discord.ask("host create", where=thread, **CUP)
    await drained(host)
    for name, mishap in [("Young", "archived"), ("Old", "archived"), ("Lost", "deleted")]:
        before = card() if name == "Young" else grow_old()
        if mishap == "archived":
            await channels.archive("501")
        else:
            channels.deleted.add(before)
        await rename(name)
        await drained(host)
        assert name in words(discord.posts[-1]) and before in channels.deleted
        assert discord.posts[-1]["message"] == card() != before

    old, channels.old_edits_capped = grow_old(), True
    await rename("First")
    await host.until(f"SELECT due > {time.time() + 60} FROM outbox", [(1,)])
    for name in ("Second", "Latest"):
        await rename(name)
    await host.until(f"SELECT kind, due > {time.time() + 60} FROM outbox", [("Redraw", 1)])
    assert channels.refused.count(30046) <= 3  # Only a change makes it try again.

    # Neither a post nor an edit in the same channel waits for it.
    race = "SELECT message_id FROM post WHERE topic LIKE 'race %' AND message_id > 0"
    await discord.ask("race start", where=thread)
    await eventually(lambda: host.sql(race))
    ((board,),) = host.sql(race)
    await discord.ask("race stop", where=thread)
    await eventually(lambda: sum(post["message"] == board for post in discord.posts) == 2)
    await host.until("SELECT kind FROM outbox", [("Redraw",)])

    await host.stop(bot)
    channels.old_edits_capped = False
    host.sql("UPDATE outbox SET due = 0")
    await host.start()
    await drained(host)
    (edit,) = [post for post in discord.posts if post["message"] == old]
    assert "Latest" in words(edit)

    await discord.ask("race start", where=thread)
    await drained(host)
    board = discord.posts[-1]["message"] - TWO_HOURS
    grow_old()
    channels.old_edits_capped, channels.retry_after = True, 0
    channels.refused.clear()
    await discord.ask("race stop", where=thread)
    await eventually(lambda: 30046 in channels.refused)
    channels.old_edits_capped = False
    await drained(host)
    assert [post["message"] for post in discord.posts].count(board) == 1


async def test_a_server_without_the_bot_user_gets_the_link_and_keeps_its_data(host, discord):
    bot = await host.start()
    for server in (0, 1):
        await discord.ask("host create", server=server, **CUP)
        await discord.ask("bonus", server=server)
    await drained(host)
    await host.stop(bot)
    # The first has only the commands now, the second removed the app, and the third is new.
    discord.gateway.servers -= {0, 1, 2}
    discord.commands_only |= {0, 2}
    bot = await host.start()
    left = "SELECT left_at IS NOT NULL FROM guild ORDER BY id"
    await host.until(left, [(0,), (1,)])
    discord.commands_only.add(1)

    for server in (0, 1, 2):
        card = await discord.ask("host create", server=server, **CUP)
        assert "⚠️" in card and "client_id=11&scope=bot+applications.commands" in card
        assert f"guild_id={payloads.guild_id(server)}" in card
    assert "add me" in await discord.answer(await discord.press(button(discord.posts, "Join")))
    assert host.sql(left) == [(0,), (1,)]
    assert host.sql("SELECT phase FROM tournament") == [("sign_up",)] * 2

    for server in (0, 1, 2):
        assert "Export" in await discord.ask("privacy", server=server)
        export = await discord.press("export", server=server)
        assert (await discord.reply(export))["type"] in (DEFERRED, DEFERRED_UPDATE)
        assert "hunch-data.json" in await discord.answer(export)
        assert "is deleted" in await discord.answer(await discord.press("erase", server=server))
    assert host.sql("SELECT * FROM member") == []
    assert host.sql(left) == [(0,), (1,), (1,)]
    assert discord.first_uploads == 0
    assert "hunch-data.json" not in words(discord.seen_by_all)
    await host.stop(bot)


async def test_after_a_deferral_a_public_reply_is_public_and_a_refusal_is_not(host, discord):
    bot = await host.start()
    await discord.ask("bonus")
    await discord.ask("settings", boards="public")
    end = button(json.loads(await discord.ask("season end", board="coins")), "End")

    async def late(act):
        """Each seems later than the last, so the bot does not put it down to its own clock."""
        discord.clock_behind += 60
        interaction = await act
        assert (await discord.reply(interaction))["type"] in (DEFERRED, DEFERRED_UPDATE)
        return interaction, await discord.answer(interaction)

    _, refused = await late(discord.send("pay", member=Mention("45"), amount="9999"))
    assert "⚠️" in refused and discord.seen_by_all == []

    for command, options in [("pay", {"member": Mention("45"), "amount": "5"}), ("play", {})]:
        interaction, _ = await late(discord.send(command, **options))
        await eventually(lambda: interaction not in discord.originals)  # noqa: B023 - awaited here.
    await late(discord.press(end))
    paid, board = map(words, discord.seen_by_all)
    assert "<@45>" in paid and "attempts left" in board
    await eventually(lambda: any("Season 1" in words(post) for post in discord.posts))
    await host.stop(bot)
