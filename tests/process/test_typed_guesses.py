"""Typed guesses in the real process: intents, Discord's limits, and two processes."""

import discord as library

from hunch_cogs.races.reactions import MAX_WAITING
from tests.support.process import payloads
from tests.support.process.host import eventually

ALL = {"HUNCH_TYPED_GUESSES": "all"}
GUESSES = "SELECT guess FROM move WHERE guess IS NOT NULL ORDER BY position"


async def test_without_the_intent_the_start_and_the_doctor_name_the_cure(host, discord):
    status, output = await host.outcome(await host.launch("run", **ALL))
    assert (status, "Traceback" in output, len(discord.gateway.intents)) == (2, False, 1)
    assert "needs the Message Content intent" in output.splitlines()[-1]

    status, output = await host.outcome(await host.launch("doctor", **ALL))
    assert (status, output.count("needs the Message Content intent")) == (1, 1)

    discord.gateway.allows_message_content = True
    discord.permissions = payloads.ORDINARY | library.Permissions(add_reactions=True).value
    status, output = await host.outcome(await host.launch("doctor", **ALL))
    assert (status, "Message Content" in output, "Add Reactions" in output) == (0, False, False)
    assert "lack Read Message History, which it needs to react to typed guesses, in 4" in output


async def test_mentions_need_no_privileged_intent_and_no_text_is_logged(host, discord):
    bot = await host.start(HUNCH_TYPED_GUESSES="Mentions", HUNCH_LOG_LEVEL="DEBUG")
    assert discord.gateway.intents == [library.Intents(guilds=True, guild_messages=True).value]
    await discord.ask("race start", high=10**9)
    await discord.say(f"<@{payloads.APPLICATION}> sesame")
    await discord.say("2")
    discord.faults["react"].append(429)
    guess = await discord.say(f"<@{payloads.APPLICATION}> 1")
    await eventually(lambda: discord.reactions == [(guess, "⬆️")])
    bot.terminate()
    status, output = await host.outcome(bot)
    assert (status, "sesame" in output, " ERROR " in output) == (0, False, False)


async def test_when_reactions_fall_behind_every_guess_counts_in_order(either_host, discord):
    discord.gateway.allows_message_content = True
    host, crowd = either_host, range(1, 61)
    bot = await host.start(**ALL)
    await discord.ask("race start", high=10**9)
    await discord.ask("race start", server=1, high=10**9)
    discord.takes_reactions.clear()
    sent = [await discord.say(str(number), player=100 + number) for number in crowd]
    await host.until(GUESSES, [(number,) for number in crowd])
    await eventually(lambda: discord.times_posted("60 guesses"))
    elsewhere = await discord.say("1", server=1)
    await eventually(lambda: (elsewhere, "⬆️") in discord.reactions)
    discord.takes_reactions.set()
    await host.stop(bot)
    assert discord.reactions[0] == (sent[0], "⬆️")
    assert not {message for message, _ in discord.reactions} & set(sent[MAX_WAITING:])


async def test_two_processes_count_and_answer_a_message_once(either_host, discord, postgres):
    discord.gateway.allows_message_content = True
    bots = [await either_host.start(**ALL) for _ in range(2)]
    await discord.ask("race start", high=10**9)
    sent = [await discord.say(str(number), player=100 + number) for number in range(1, 6)]
    await eventually(lambda: len(discord.reactions) >= len(sent))
    for bot in bots:
        await either_host.stop(bot)
    assert sorted(discord.reactions) == [(message, "⬆️") for message in sorted(sent)]
    assert sorted(either_host.sql(GUESSES)) == [(number,) for number in range(1, 6)]


async def test_the_demo_reads_the_setting(host):
    status, output = await host.outcome(
        await host.launch("demo", "--no-browser", HUNCH_TYPED_GUESSES="on")
    )
    assert (status, "'off', 'mentions' or 'all'" in output) == (2, True)
