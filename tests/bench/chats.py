"""What idle chats cost the running bot, beside the same bot with none.

Two friends play one chat's daily on two days, through the real process, and four more days pass.
The rows that this leaves are then copied. Scheduled backups are off, and retention is on.

Run: python -m tests.bench.chats [--chats N] [sqlite] [postgres]
"""

import argparse
import asyncio
import json
import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import psutil

from hunch.services.core.calendar import DAY
from tests.support import databases
from tests.support.bench.tables import show
from tests.support.bench.timed import CATCH_UP, FILE_CHECK
from tests.support.databases import PrivatePostgres
from tests.support.process import chat_plays, plays
from tests.support.process.fake_chats import INSTALLER, Chat
from tests.support.process.fake_discord import FakeDiscord
from tests.support.process.host import Host, eventually

SERVERS, MODEL, FIRST_CHANNEL = 4, 900, 10**17
DAYS_AGO_PLAYED, DAYS_AGO_IDLE = (6, 5), (3, 0)
ROUNDS, TICKS = 5, 6
OUTAGE_SECONDS = 20 * 60
TIMERS = {
    "tick": "A tick of the deadlines and the outbox",
    "score": "A tick of the scorer",
    "retry": "A tick of the retries",
    "prune": "A tick of the sweep and retention",
}


class Run:
    """One life of the bot, which was last up `down` seconds before it."""

    def __init__(self, host, days_ago=0, down=0):
        self._host, self._ago, self._down = host, days_ago * DAY, down
        self._file = host.folder / "timings.jsonl"

    async def __aenter__(self):
        host = self._host
        if host.processes:
            host.sql("UPDATE heartbeat SET at = ?", int(time.time()) - self._ago - self._down)
        host.discord.clock_behind = self._ago
        self._file.write_text("")
        self.began = time.perf_counter()
        self.bot = await host.start(
            module="tests.support.bench.timed",
            TIMINGS=str(self._file),
            SECONDS_AGO=str(self._ago),
            HUNCH_BACKUP_HOURS="off",
            HUNCH_RETENTION_DAYS="365",
        )
        return self

    async def __aexit__(self, *_):
        await self._host.stop(self.bot)

    def timings(self):
        found = defaultdict(list)
        for line in self._file.read_text().split("\n")[:-1]:
            name, seconds = json.loads(line)
            found[name].append(seconds)
        return found

    async def ticks(self, count):
        await eventually(lambda: all(len(self.timings()[t]) >= count for t in TIMERS), every=0.5)


async def play_the_model(host):
    chat = Chat(host.discord, MODEL)
    for days_ago in (*DAYS_AGO_PLAYED, *DAYS_AGO_IDLE):
        async with Run(host, days_ago) as run:
            if days_ago in DAYS_AGO_PLAYED:
                card = await chat.ask("daily")
                for player in (INSTALLER, INSTALLER + 1):
                    board = await chat.press(card, "daily-of", player)
                    await chat_plays.win(host, chat, board, player)
                for server in range(SERVERS):
                    await plays.win(host, server=server)
            await run.ticks(3)
            await host.until("SELECT * FROM outbox WHERE guild_id < 0", [])
    streaks = host.sql("SELECT played_days FROM member WHERE guild_id < 0")
    assert streaks == [(len(DAYS_AGO_PLAYED),)] * 2, streaks
    assert host.sql("SELECT 1 FROM post WHERE guild_id < 0 AND message_id IS NOT NULL")


def erase_the_model(address):
    for table, key in reversed(keys_of(address).items()):
        databases.sql(address, f"DELETE FROM {table} WHERE {key} = -{MODEL}")


def keys_of(address):
    """The column that holds a place's key, for each table that has one. Parents come first."""
    tables = [table for table, names in databases.columns(address).items() if "guild_id" in names]
    return {"guild": "id"} | dict.fromkeys(("game", "post", *tables), "guild_id")


def copy_the_model(address, chats):
    """Add copies, each with its own channel and members, and return the model's rows in all."""
    channel = f"({FIRST_CHANNEL} + n)"
    changed = {
        "guild_id": f"-{channel}",
        "channel_id": channel,
        "message_channel_id": channel,
        "player_id": "player_id + 2 * n",
        "topic": f"replace(topic, ' {MODEL}', ' ' || {channel})",
    }
    numbers = f"""WITH RECURSIVE up(n) AS (
        SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < {chats})"""
    tables, rows = databases.columns(address), 0
    for table, key in keys_of(address).items():
        names = [name for name in tables[table] if name != "tag"]
        values = [changed.get("guild_id" if name == key else name, name) for name in names]
        model = f"{table} WHERE {key} = -{MODEL}"
        rows += len(databases.sql(address, f"SELECT 1 FROM {model}"))
        databases.sql(
            address,
            f"""INSERT INTO {table} ({", ".join(names)}) {numbers}
                SELECT {", ".join(values)} FROM up CROSS JOIN {model}""",
        )
    if not isinstance(address, Path):
        databases.script(address, "VACUUM ANALYZE")
    return rows


async def measure(host, costs):
    for down, name in ((0, "a restart"), (OUTAGE_SECONDS, "an outage of 20 minutes")):
        async with Run(host, down=down) as run:
            connected = time.perf_counter()
            await host.discord.ask("play")
            answered, checking = time.perf_counter(), sum(run.timings()[FILE_CHECK])
            if checking:
                costs["Checking the SQLite file, at each start"].append(checking)
            costs[f"The rest of the start, after {name}"].append(connected - run.began - checking)
            costs[f"From then to the first answer, after {name}"].append(answered - connected)
            if down:
                continue
            await run.ticks(TICKS)
            timings = run.timings()
            costs["Checking which servers have left"] += timings[CATCH_UP]
            costs["The daily sweep"].append(timings["prune"].pop(0))
            for timer, label in TIMERS.items():
                costs[label].append(median(timings[timer]))
            costs["Memory"].append(psutil.Process(run.bot.pid).memory_info().rss / 1e6)


def duration(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1e3 * seconds:.3g} ms"


async def compare(engine, folder, played, copy_of, chats):
    async with FakeDiscord(SERVERS) as discord, Host(folder, discord, played) as host:
        discord.user_install = True
        await play_the_model(host)
        addresses = {0: copy_of(played), chats: played}
        erase_the_model(addresses[0])
        rows = copy_the_model(played, chats - 1)
        costs = {size: defaultdict(list) for size in addresses}
        for _ in range(ROUNDS):
            for size, host.database in addresses.items():
                await measure(host, costs[size])
    table = []
    for name in sorted(costs[0], key=lambda name: name != "Memory"):
        none, many = (median(costs[size][name]) for size in addresses)
        shown = [f"{v:,.0f} MB" if name == "Memory" else duration(v) for v in (none, many)]
        table.append([name, *shown, f"{many / none:.2f}×"])
    if isinstance(played, Path):
        sizes = (f"{path.stat().st_size / 1e6:,.1f} MB" for path in addresses.values())
        table.append(["The file", *sizes, ""])
    show([engine, "No chats", f"{chats:,} chats of {rows} rows", "Ratio"], *table)


async def main(folder, chats, engines):
    if "sqlite" in engines:
        other = folder / "none.db"
        await compare(
            "SQLite", folder, folder / "hunch.db", lambda path: shutil.copy(path, other), chats
        )
    if "postgres" in engines:
        with PrivatePostgres() as postgres:

            def copy_of(url):
                return postgres.new_database(f"TEMPLATE {url.url.rpartition('/')[2]}")

            await compare("PostgreSQL", folder, postgres.new_database(), copy_of, chats)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--chats", type=int, default=100_000)
    parser.add_argument("engines", nargs="*", help="sqlite, postgres")
    asked = parser.parse_args()
    if unknown := set(asked.engines) - {"sqlite", "postgres"}:
        parser.error(f"no engine {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), asked.chats, asked.engines or ("sqlite", "postgres")))
