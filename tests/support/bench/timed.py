"""Run `hunch`, and note how long its checks and timers take in the file that TIMINGS names.

Its clock is SECONDS_AGO in the past. Every timer fires each second, so a short run sees them all.
"""

import json
import os
import runpy
import time
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

import discord

from hunch.database.sqlite import file as sqlite_file
from hunch_cogs.upkeep.loops import Upkeep
from hunch_cogs.upkeep.server_events import ServerEvents

CATCH_UP, FILE_CHECK = "catch up", "file check"


@contextmanager
def timing(name):
    began = time.perf_counter()
    yield
    seconds = time.perf_counter() - began
    with Path(os.environ["TIMINGS"]).open("a") as file:
        print(json.dumps([name, seconds]), file=file)


async def timed(name, work):
    with timing(name):
        await work()


def instrument():
    now, ago = discord.utils.utcnow, timedelta(seconds=int(os.environ["SECONDS_AGO"]))
    discord.utils.utcnow = lambda: now() - ago
    run_round, catch_up = Upkeep._round, ServerEvents._catch_up
    Upkeep._round = lambda cog, loop, work: run_round(
        cog, loop, lambda: timed(loop.coro.__name__, work)
    )
    ServerEvents._catch_up = lambda cog: timed(CATCH_UP, lambda: catch_up(cog))
    sqlite_file.inspect = timing(FILE_CHECK)(sqlite_file.inspect)
    for loop in (Upkeep.retry, Upkeep.prune):
        loop.change_interval(seconds=1)


if __name__ == "__main__":
    instrument()
    runpy.run_module("hunch", run_name="__main__")
