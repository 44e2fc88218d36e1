"""Commands that really do arrive together, or twice."""

import asyncio

from tests.support.process.payloads import Mention
from tests.support.process.plays import newest_game


async def together(discord, command, each):
    sent = [await discord.send(command, **options) for options in each]
    return await asyncio.gather(*map(discord.answer, sent))


def saying(words, replies):
    return sum(words in reply for reply in replies)


async def test_commands_at_once_take_turns(either_host, discord):
    host = either_host
    bot = await host.start()

    bonuses = await together(discord, "bonus", [{}] * 20)
    assert (saying("Bonus:", bonuses), saying("had today's bonus", bonuses)) == (1, 19)

    payments = await together(discord, "pay", [{"member": Mention(45), "amount": "20"}] * 20)
    assert (saying(" paid ", payments), saying("you have 10.", payments)) == (2, 18)

    await together(discord, "play", [{"high": 10**9}] * 20)
    assert host.sql("SELECT count(*) FROM game") == [(1,)]

    same = await together(discord, "guess", [{"number": "1"}] * 10)
    assert saying("29 attempts left", same) == 1
    await together(discord, "guess", [{"number": str(n), "game": 1} for n in range(2, 42)])
    assert host.sql("SELECT count(*), count(DISTINCT guess) FROM move") == [(30, 30)]
    assert host.sql("SELECT ending FROM game") == [("out_of_attempts",)]

    await discord.ask("race start", server=1, prize="300")
    _, secret = newest_game(host, server=1)
    racers = [{"server": 1, "player": player, "number": secret} for player in range(100, 150)]
    replies = await together(discord, "guess", racers)
    (winner,) = [r["player"] for r, said in zip(racers, replies, strict=True) if "You won" in said]
    assert host.sql("SELECT actor, amount FROM transfer WHERE reason = 'race'") == [(winner, 300)]
    await host.stop(bot)


async def test_a_command_that_was_refused_is_not_applied_when_it_comes_again(either_host, discord):
    bot = await either_host.start()
    refused = await discord.send("guess", number="1")
    assert "no game open" in await discord.answer(refused)
    await discord.ask("play", high=10**9)
    await discord.send("guess", interaction=refused, number="1")
    await discord.ask("guess", number="2")
    await either_host.stop(bot)
    assert either_host.sql("SELECT guess FROM move") == [(2,)]


async def test_replies_that_discord_is_slow_to_take_hold_up_nobody(host, discord):
    bot, taken = await host.start(), asyncio.Event()
    await discord.ask("play", high=10**9)
    for player in range(100, 610):
        discord.held[interaction := discord.new_id()] = taken
        await discord.send("balance", player, interaction=interaction)
        await discord.reply(interaction)
    assert "29 attempts left" in await discord.ask("guess", number="1")
    assert "Bonus:" in await discord.ask("bonus", server=1)
    taken.set()
    await host.stop(bot)
