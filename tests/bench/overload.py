"""Twice what the real process can serve, against a fake Discord that allows three seconds.

Run: python -m tests.bench.overload [--seconds N] [--only many|one]
"""

import argparse
import asyncio
import gc
import sys
import time
from statistics import median

from tests.support.bench import load
from tests.support.bench.load import Crowd, capacity, meanwhile, running
from tests.support.bench.tables import Targets, show
from tests.support.process.fake_discord import FIRST_REPLY_SECONDS

NOISY, QUIET = 0, 1
QUIET_RATE = 20
RECOVERY_SECONDS = 5
PARTS = 4

targets = Targets()


def waits(crowd, since, until):
    """How long each command that was sent in this time took to be served."""
    return [took for sent, took in crowd.timeline if since <= sent < until]


async def watch_memory(host, sizes, every):
    while True:
        await asyncio.sleep(every)
        sizes.append((await asyncio.to_thread(load.megabytes, host))[0])


async def measure(name, server, seconds):
    async with running() as host:
        discord, sizes, part = host.discord, [], seconds / PARTS
        await load.warm(host)
        trial = min(load.SECONDS, part)
        most, _ = await capacity(host, crowd=Crowd(discord, server), seconds=trial)
        crowd, after = Crowd(discord, server), Crowd(discord, server)
        quiet = Crowd(discord, QUIET)
        gc.disable()  # A pause in this process would be put down to the bot.
        began = time.perf_counter()

        async def afterwards():
            await asyncio.sleep(seconds)
            await after.at_rate(2 * RECOVERY_SECONDS, most / 2)

        async with meanwhile(watch_memory(host, sizes, part)):
            beside = [] if server is None else [quiet.at_rate(seconds, QUIET_RATE)]
            await asyncio.gather(crowd.at_rate(seconds, 2 * most), afterwards(), *beside)
        gc.enable()
        applied = {str(interaction) for (interaction,) in host.sql("SELECT id FROM interaction")}

    parts = [waits(crowd, began + n * part, began + (n + 1) * part) for n in range(PARTS)]
    in_time = [[took for took in each if took <= FIRST_REPLY_SECONDS] for each in parts]
    shares = [len(each) / part / most for each in in_time]
    unseen = len(applied.intersection(crowd.lost + after.lost + quiet.lost))
    late = [sent for sent, took in after.timeline if took > 1]
    recovery = max(late, default=began + seconds) - began - seconds
    missed = len(quiet.lost) + len(quiet.answered["busy"])
    if server is None:
        targets.check(min(shares) >= 0.7, f"{name}: 70% of capacity to the end")
    targets.check(not unseen, f"{name}: nothing applied unseen")
    targets.check(sizes[PARTS - 1] <= 1.1 * sizes[1], f"{name}: flat memory")
    targets.check(recovery <= RECOVERY_SECONDS, f"{name}: back to normal within 5 s")
    targets.check(not missed, f"{name}: the quiet server is always answered")
    return {
        "Capacity, a second": f"{most:,.0f}",
        "Sent, a second": f"{sum(map(len, parts)) / seconds:,.0f}",
        "Served within 3 s, of capacity, by quarter": ", ".join(f"{s:.0%}" for s in shares),
        "Median wait, in the last quarter": f"{median(in_time[-1] or [float('nan')]):.2f} s",
        "Applied unseen": unseen,
        "Megabytes, by quarter": ", ".join(f"{size:.0f}" for size in sizes[:PARTS]),
        "Back to answers within 1 s, at half of capacity": f"{recovery:.1f} s",
        "Quiet server's commands unanswered": f"{missed} of {len(quiet.timeline):,}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120)
    loads = {"many": (f"{load.SERVERS} servers", None), "one": ("One server", NOISY)}
    parser.add_argument("--only", choices=loads, help="send the load from many servers, or one")
    options = parser.parse_args()
    columns = {
        name: asyncio.run(measure(name, server, options.seconds))
        for name, server in ([loads[options.only]] if options.only else loads.values())
    }
    rows = next(iter(columns.values()))
    show(["", *columns], *([row, *(each[row] for each in columns.values())] for row in rows))
    return targets.status()


if __name__ == "__main__":
    sys.exit(main())
