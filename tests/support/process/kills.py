"""`kill -9` at random moments, while a crowd plays."""

import asyncio
import random
import re
from dataclasses import dataclass

from tests.support.process.crowd import Crowd
from tests.support.process.events import EVENTS
from tests.support.process.promises import Promises


@dataclass
class Aftermath:
    promises: Promises
    cut_off: int
    """Commands that a kill caught between their commit and their answer."""
    posted_twice: int
    errors: list


async def kill_repeatedly(host, kills, seed, longest_life):
    """Each life lasts up to `longest_life` seconds from its first finished game."""
    chance, cut_off, logs = random.Random(seed), 0, []
    host.discord.user_install = True
    bot = await host.start()
    async with Crowd(host, events=EVENTS) as crowd:
        for _ in range(kills):
            await crowd.plays(1)
            await asyncio.sleep(chance.uniform(0, longest_life))
            bot.kill()
            logs.append((await host.outcome(bot))[1])
            bot = await host.start()
            cut_off += await crowd.redeliver()
        await crowd.leaves()
    await host.until("UPDATE outbox SET due = 0 RETURNING id", [])
    await host.stop(bot)
    results = host.discord.results()
    assert results
    errors = re.findall(r".* ERROR .*", "".join(logs))
    return Aftermath(crowd.promises, cut_off, results.total() - len(results), errors)
