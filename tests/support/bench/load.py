"""A crowd that plays whole games by halving, and the processes that it plays against."""

import asyncio
import gc
import itertools
import math
import random
import re
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import orjson
import psutil

from tests.support.process import payloads
from tests.support.process.fake_discord import DEFERRED, DEFERRED_UPDATE, FakeDiscord
from tests.support.process.host import Host

SERVERS, SECONDS, AT_ONCE = 50, 10, 200
GAMES_A_PLAYER = 5
"""Few enough that the daily cap stops no prize: every win is paid and scored."""
UNSETTLED = """SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM game
               WHERE ended_at IS NOT NULL AND accuracy_version IS NULL)"""
UNSHOWN = "SELECT count(*) FROM result_line WHERE shown = 0"

_HINT = re.compile(r"Higher|Lower|Correct")
_players = itertools.count(10**6)


class Counted(list):
    """Stands in for the fake's list of posts, which would grow by a gigabyte."""

    total = 0

    def append(self, _):
        self.total += 1


@asynccontextmanager
async def running(
    bot="hunch",
    database=None,
    servers=SERVERS,
    guild=payloads.guild,
    module="tests.bench.baselines",
    **settings,
):
    """A host whose one process is Hunch, or the module's bot of that name.

    As "cards", Hunch posts a card for every result, where a new server has a line.
    """
    with tempfile.TemporaryDirectory() as folder:
        database = database or Path(folder) / "hunch.db"
        async with FakeDiscord(servers) as discord, Host(folder, discord, database) as host:
            discord.posts, discord.gateway.guild = Counted(), guild
            # Plain discord.py leaves it off replies.
            discord.needs_user_agent = bot in ("hunch", "cards")
            if bot == "hunch":
                await host.start(module="hunch", **settings)
            elif bot == "cards":
                await host.start(**settings)
            else:
                await host.start(bot, module=module)
            await asyncio.sleep(3)  # discord.py waits 2 s for more servers before it is ready.
            gc.freeze()  # A pause in this process would be put down to the bot.
            yield host


def family(host):
    bot = psutil.Process(host.processes[0].pid)
    return [bot, *bot.children(recursive=True)]


def cpu_seconds(host):
    return sum(sum(process.cpu_times()[:2]) for process in family(host))


def megabytes(host):
    """The processes' proportional sizes added up, and their resident sizes."""
    sizes = [process.memory_full_info() for process in family(host)]
    return sum(size.pss for size in sizes) / 1e6, sum(size.rss for size in sizes) / 1e6


async def settled(host):
    """Wait for what follows a game: its result in the channel, and its accuracy."""
    for query in (UNSHOWN, UNSETTLED):
        await host.until(query, [(0,)])


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


class Crowd:
    def __init__(self, discord, server=None):
        """On one server, or else on them all."""
        self.discord, self._server = discord, server
        self.acknowledged, self.answered = [], defaultdict(list)
        """Seconds until the first reply; and by command or "busy", until the answer."""
        self.lost = []
        """The interactions that had no reply within Discord's three seconds."""
        self.timeline = []
        """When each command was sent, and the seconds until it was served, or infinity."""
        self._random = random.Random(1)

    @property
    def served(self):
        return sum(len(times) for name, times in self.answered.items() if name != "busy")

    async def send(self, command, player, server, **options):
        return await self.discord.send(command, player, server, **options)

    async def ask(self, command, player, server, **options):
        """The answer as text, or None if the bot dropped the command or turned it away."""
        began = time.perf_counter()
        interaction = await self.send(command, player, server, **options)
        if (body := await self.discord.first_reply(interaction)) is None:
            self.lost.append(interaction)
            self.timeline.append((began, math.inf))
            return None
        self.acknowledged.append(time.perf_counter() - began)
        if body["type"] in (DEFERRED, DEFERRED_UPDATE):
            body = await self.discord.reply(interaction, 120)
        text = orjson.dumps(body).decode()
        refused = "too busy" in text or "is locked" in text
        self.answered["busy" if refused else command].append(took := time.perf_counter() - began)
        self.timeline.append((began, math.inf if refused else took))
        return None if refused else text

    def seat(self):
        """The commands of one player after another. Send it each answer."""
        server = self._random.randrange(len(self.discord.gateway.servers))
        server = server if self._server is None else self._server
        for player in _players:
            for _ in range(GAMES_A_PLAYER):
                while (yield "play", player, server, {}) is None:
                    pass
                low, high, attempts = 1, 100, 0
                while low <= high and attempts < 7:
                    middle = (low + high) // 2
                    if text := (yield "guess", player, server, {"number": str(middle)}):
                        if not (hints := _HINT.findall(text)):  # An earlier try did count.
                            break
                        hint, attempts = hints[-1], attempts + 1
                        low = low if hint == "Lower" else middle + 1
                        high = high if hint == "Higher" else middle - 1

    async def flat_out(self, seconds, at_once):
        """Each seat sends its next command when the last is answered, and finishes its game."""
        end = time.perf_counter() + seconds

        async def play(seat):
            command, player, server, options = next(seat)
            while command != "play" or time.perf_counter() < end:
                answer = await self.ask(command, player, server, **options)
                command, player, server, options = seat.send(answer)

        await asyncio.gather(*(play(self.seat()) for _ in range(at_once)))

    async def at_rate(self, seconds, rate):
        """Commands arrive at random, `rate` a second, however slow the answers are."""
        free, turns = [], set()

        async def turn():
            seat, (command, player, server, options) = (
                free.pop() if free else (new := self.seat(), next(new))
            )
            free.append((seat, seat.send(await self.ask(command, player, server, **options))))

        due = began = time.perf_counter()
        while (due := due + self._random.expovariate(rate)) < began + seconds:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            turns.add(task := asyncio.create_task(turn()))
            task.add_done_callback(turns.discard)
        await asyncio.gather(*turns)


async def capacity(host, *, settles=settled, crowd=None, seconds=SECONDS):
    """Commands a second, and processor time for each.

    What follows the last game waits for timers, so it counts by the processor time that it takes.
    """
    crowd, before, began = crowd or Crowd(host.discord), cpu_seconds(host), time.perf_counter()
    await crowd.flat_out(seconds, AT_ONCE)
    took, played = time.perf_counter() - began, cpu_seconds(host)
    if settles:
        await settles(host)
    after = cpu_seconds(host)
    return crowd.served / (took + after - played), (after - before) / crowd.served


async def warm(host):
    await Crowd(host.discord).flat_out(1, 20)
    await settled(host)


@asynccontextmanager
async def meanwhile(*work):
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
