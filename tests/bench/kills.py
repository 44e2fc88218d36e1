"""Kills the bot under load again and again.

Run: python -m tests.bench.kills [KILLS]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.support.bench.tables import show
from tests.support.databases import PrivatePostgres
from tests.support.process.fake_discord import FakeDiscord
from tests.support.process.host import Host
from tests.support.process.kills import kill_repeatedly

KILLS = 250
SEED = 1
MAX_LIFE = 3
"""Long enough for many lives to see the outbox and the deadlines at work, which begin after 2 s."""


async def measure(folder, database, kills):
    async with FakeDiscord(servers=4) as discord, Host(folder, discord, database) as host:
        after = await kill_repeatedly(host, kills, SEED, MAX_LIFE)
        promises, breaches = after.promises, after.promises.breaches(host)
        done = {
            "Kills": kills,
            "Guesses acknowledged": promises.count("guess"),
            "Changes to a balance acknowledged": sum(map(bool, promises.made.values())),
            "Party seats and votes acknowledged": promises.count("seat", "vote"),
            "Traps and tries acknowledged": promises.count("trap", "try"),
            "Tournament entries acknowledged": promises.count("entry"),
            "Of all those, in chats": promises.count_in_chats(host),
            "Commands cut off between commit and answer": after.cut_off,
        }
        wrong = {
            "Acknowledged, but lost": len(breaches.lost),
            "Applied twice": len(breaches.doubled),
            "Applied unasked": len(breaches.unasked),
            "Tallies that differ from the games": len(breaches.miscounted),
            "Results posted twice": after.posted_twice,
            "Errors logged": len(after.errors),
            "Audit mismatches": await host.audit(),
        }
    if any(wrong.values()):
        print(breaches, *after.errors, sep="\n", file=sys.stderr)
    return done, wrong


async def main(kills):
    with tempfile.TemporaryDirectory() as scratch, PrivatePostgres(durable=True) as postgres:
        folder = Path(scratch)
        databases = (folder / "hunch.db", postgres.new_database())
        runs = await asyncio.gather(*(measure(folder, database, kills) for database in databases))
    first, second = (done | wrong for done, wrong in runs)
    rows = ([name, f"{first[name]:,}", f"{second[name]:,}"] for name in first)
    show(["", "SQLite", "PostgreSQL"], *rows)
    return any(count for _, wrong in runs for count in wrong.values())


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else KILLS)))
