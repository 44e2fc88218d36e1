"""Plays the largest arena and Swiss with solver players.

The real bot runs on the real clock, with durable commits and its worker process, against a fake
Discord on loopback. Players call the services directly, so every API call counted is the
tournament's own. Run: python -m tests.bench.tournaments [MAX_PLAYERS]
"""

import asyncio
import itertools
import sys
import tempfile
import time
from pathlib import Path

from hunch.cli.serve.connecting import point_at
from hunch.client import Hunch
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.services.core.backend import Caller, Location
from hunch.services.core.queues.workers import Workers, in_a_process
from hunch.services.economy import audit
from hunch.services.games import moves
from hunch.services.games.views import InPlay
from hunch.services.tournaments import entering, hosting, lookup, running
from hunch.services.tournaments.planning import PlanChanges
from hunch.settings import Settings
from hunch.solver.numbers.strategies import best
from hunch.store.tournaments.tournaments import RUNNING, Format, Phase
from tests.support.bench.tables import show
from tests.support.process.fake_discord import TOKEN, FakeDiscord
from tests.support.process.payloads import channel_id, guild_id

EVENTS = [(Format.ARENA, 2_000, 3), (Format.SWISS, 1_024, 10)]
HEAD = ["Format", "Players", "Rounds", "API calls", "A round", "Longest stall", "Audit mismatches"]
AT_ONCE = 50
HOST = 99
GUILD, CHANNEL = guild_id(0), channel_id(0)

interactions = itertools.count(1)


def caller(player):
    return Caller(
        int(GUILD), Location(int(CHANNEL)), player, f"Player {player}", next(interactions)
    )


async def crowd(players, act):
    waiting = iter(players)

    async def one_after_another():
        for player in waiting:
            await act(player)

    await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))


async def watch(stalls):
    while True:
        before = time.perf_counter()
        await asyncio.sleep(0.005)
        stalls.append(time.perf_counter() - before - 0.005)


async def hold(backend, discord, format_, size, rounds):
    asked = PlanChanges(
        format_.value, backend.clock() + 3_600, rounds=rounds, minutes=60, budget=10_000
    )
    number = (await backend.act(caller(HOST), hosting.create, format_, asked)).tournament.id
    players, stalls = range(1_000, 1_000 + size), []
    watching = asyncio.create_task(watch(stalls))

    async def take_part(player):
        view = await backend.act(caller(player), entering.play, number)
        while isinstance(view, InPlay):
            view = await backend.act(caller(player), moves.make, best(view.board), view.heading.id)

    await crowd(players, lambda player: backend.act(caller(player), entering.join, number, 0))
    await asyncio.sleep(4)
    calls, played = len(discord.posts), 0
    await backend.act(caller(HOST), hosting.start_now, number)
    async with asyncio.timeout(1_200):
        while (now := await backend.read(int(GUILD), lookup.load, number)).phase in RUNNING:
            if now.round > played:
                played = now.round
                await crowd(players, take_part)
            await asyncio.sleep(0.2)
    await asyncio.sleep(4)
    watching.cancel()
    assert (now.phase, played) == (Phase.FINISHED, rounds)
    calls, wrong = len(discord.posts) - calls, await backend.read(int(GUILD), audit.mismatches)
    stall = f"{max(stalls) * 1e3:.0f} ms"
    return format_, f"{size:,}", rounds, calls, f"{calls / rounds:.1f}", stall, len(wrong)


async def main(folder, most=2_000):
    running.BREAK_SECONDS = 1
    async with FakeDiscord() as discord, SqliteDatabase.opened(folder / "hunch.db") as database:
        point_at(Settings(HUNCH_API_URL=discord.api_url, HUNCH_GATEWAY_URL=discord.gateway.url))
        async with Hunch(database, Workers(in_a_process)) as bot:
            connection = asyncio.create_task(bot.start(TOKEN))
            await bot.wait_until_ready()
            rows = [
                await hold(
                    bot.app.backend,
                    discord,
                    format_,
                    min(size, most),
                    min(rounds, (most - 1).bit_length()),
                )
                for format_, size, rounds in EVENTS
            ]
        await connection
    show(HEAD, *rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), *map(int, sys.argv[1:])))
