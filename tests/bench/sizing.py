"""What one process and its database cost, for sizing a large bot.

Run: python -m tests.bench.sizing [engines] [servers] [cache]
"""

import asyncio
import gc
import json
import sys
import time
import tracemalloc
from statistics import median

import discord

from tests.support.bench import load
from tests.support.bench.load import capacity, running, warm
from tests.support.bench.tables import show
from tests.support.databases import PrivatePostgres
from tests.support.process import payloads
from tests.support.process.host import eventually

TURNS = 3
CHANNELS, ROLES = 50, 30
IDLE_SECONDS = 20
CACHED_SERVERS = 200


def stored(host, engine):
    """Games, and bytes. PostgreSQL's are counted without the rows that updates have left dead."""
    if engine == "PostgreSQL":
        host.sql("VACUUM FULL")
        size = "SELECT pg_database_size(current_database())"
    else:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return host.sql("SELECT count(*) FROM game")[0][0], host.sql(size)[0][0]


async def turn(host, postgres):
    """Commands a second, and the bot's and the server's processor time for each."""
    began, used = time.perf_counter(), postgres.cpu_seconds()
    rate, bot = await capacity(host)
    return rate, bot, (postgres.cpu_seconds() - used) / (time.perf_counter() - began) / rate


async def turns(host, postgres):
    found = [await turn(host, postgres) for _ in range(TURNS)]
    return [median(figures) for figures in zip(*found, strict=True)]


async def engines(postgres):
    rows = []
    for engine, database in (("SQLite", None), ("PostgreSQL", postgres.new_database())):
        async with running(database=database) as host:
            await warm(host)
            games_before, size_before = stored(host, engine)
            rate, bot, server = await turns(host, postgres)
            games, size = stored(host, engine)
        costs = [f"{1e3 * bot:.2f} ms", f"{1e3 * server:.2f} ms" if database else ""]
        each = (size - size_before) / (games - games_before)
        rows.append([engine, f"{rate:,.0f}", *costs, f"{each / 1e3:.1f} kB"])
    head = ["Engine", "Commands a second", "Bot's time each", "Server's", "Stored a game"]
    show(head, *rows)


def furnished(server):
    """A server with many channels and roles, all of which discord.py keeps in memory."""
    guild = payloads.guild(server)
    ids = [str(int(guild["id"]) + number) for number in range(1, CHANNELS + ROLES)]
    roles, channels = ids[: ROLES - 1], ids[ROLES:]
    overwrites = [{"id": role, "type": 0, "allow": "1024", "deny": "2048"} for role in roles[:2]]
    guild["roles"] += [{"id": role, "name": f"role {role}", "permissions": "0"} for role in roles]
    guild["channels"] += [
        payloads.channel(server)
        | {"id": channel, "name": f"channel-{channel}", "permission_overwrites": overwrites}
        for channel in channels
    ]
    return guild


async def serving(postgres, count, shards):
    settings = {"servers": count, "guild": furnished, "HUNCH_SHARD_COUNT": str(shards)}
    async with running(database=postgres.new_database(), **settings) as host:
        await eventually(lambda: len(host.discord.gateway.connected) == shards)
        await warm(host)
        rate, _, _ = await turns(host, postgres)
        used = load.cpu_seconds(host)
        await asyncio.sleep(IDLE_SECONDS)
        idle = (load.cpu_seconds(host) - used) / IDLE_SECONDS
        size, _ = load.megabytes(host)
    return [f"{count:,}", shards, f"{rate:,.0f}", f"{size:.0f} MB", f"{idle:.1%} of a core"]


async def servers(postgres):
    rows = [await serving(postgres, count, shards) for count, shards in ((100, 1), (10_000, 5))]
    head = ["Servers", "Shards", "Commands a second", "Memory", "With nobody playing"]
    show(head, *rows)


def cached_bytes(options, then=lambda guild: None):
    """What discord.py keeps of one furnished server, as a mean over many."""
    client = discord.Client(intents=discord.Intents(guilds=True), **options)
    state = client._connection
    state.user = discord.ClientUser(state=state, data=payloads.user(payloads.APPLICATION))
    tracemalloc.start()
    for server in range(CACHED_SERVERS):
        then(state._add_guild_from_data(json.loads(json.dumps(furnished(server)))))
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / CACHED_SERVERS


async def cache(_):
    def without_names(guild):
        for named in (*guild.channels, *guild.roles):
            named.name = ""

    least = {
        "max_messages": None,
        "member_cache_flags": discord.MemberCacheFlags.none(),
        "chunk_guilds_at_startup": False,
    }
    found = {
        "As Hunch runs it": cached_bytes({"max_messages": None}),
        "With every public option at its least": cached_bytes(least),
        "And with every name blanked": cached_bytes(least, without_names),
    }
    show(["discord.py's cache", "A server"], *([k, f"{v / 1e3:.1f} kB"] for k, v in found.items()))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (engines, servers, cache)}
    with PrivatePostgres(durable=True) as private:
        for chosen in sys.argv[1:] or tables:
            asyncio.run(tables[chosen](private))
