"""Whole games through the real process with durable commits, beside two baselines.

Run: python -m tests.bench.speed [throughput] [latency] [memory] [--seconds N] [--turns N]
"""

import argparse
import asyncio
import gc
import itertools
import sys
from contextlib import AsyncExitStack
from functools import partial
from statistics import median
from typing import NamedTuple

from tests.support.bench import load
from tests.support.bench.load import (
    AT_ONCE,
    SECONDS,
    Crowd,
    capacity,
    meanwhile,
    percentile,
    running,
    warm,
)
from tests.support.bench.pressing import Tappers
from tests.support.bench.tables import Targets, show
from tests.support.process.payloads import guild_id

ROUNDS, TURNS = 3, 5
FIELD = 1_024
MAX_MEGABYTES = 250
LEFT_OPEN = 6_000
"""This is more games than any of the bot's caches holds."""

targets = Targets()
bystanders = itertools.count(10**4)


class Entrant(NamedTuple):
    name: str
    bot: str
    time_share: float = 1
    server: int | None = None
    """The one that all its games are on, if they are not spread over all."""
    crowd: type[Crowd] = Crowd

    @property
    def settles(self):
        return load.settled if self.bot in ("hunch", "cards") else None


class Run(NamedTuple):
    commands: float
    games: float
    cpu_a_command: float


IDLE = Entrant("Does nothing", "idle", 0.6)
HUNCH = Entrant(f"Hunch, on {load.SERVERS} servers", "hunch")
ALONE = Entrant("Hunch, on one server", "hunch", server=0)
CARDS = Entrant("Hunch, with a card for every result", "cards")
TUNED = Entrant("Does nothing, on Hunch's event loop and collector settings", "tuned", 0.2)
TUTORIAL = Entrant("Tutorial", "tutorial", 0.2)
TAPPED = Entrant("Number buttons", "hunch", 0.5, crowd=Tappers)


async def take_turns(entrants, options):
    """Each one's runs. The bots stay up throughout, so a turn follows the last without a gap."""
    hosts, runs = {}, {entrant: [] for entrant in entrants}
    async with AsyncExitStack() as stack:
        for entrant in entrants:
            if (bot := entrant.bot) not in hosts:
                hosts[bot] = await stack.enter_async_context(running(bot))
            await entrant.crowd(hosts[bot].discord).flat_out(1, 20)
            if entrant.settles:
                await entrant.settles(hosts[bot])
        for _, entrant in itertools.product(range(options.turns), entrants):
            gc.freeze()
            crowd = entrant.crowd((host := hosts[entrant.bot]).discord, entrant.server)
            seconds = options.seconds * entrant.time_share
            rate, cpu = await capacity(host, settles=entrant.settles, crowd=crowd, seconds=seconds)
            games = rate * len(crowd.answered["play"]) / crowd.served
            runs[entrant].append(Run(rate, games, cpu))
    return runs


def spread(values, form):
    values = sorted(values)
    return f"{median(values):{form}} ({values[0]:{form}}–{values[-1]:{form}})"


async def throughput(options):
    runs = await take_turns((IDLE, HUNCH, ALONE, CARDS, TUNED, TUTORIAL, TAPPED), options)

    def ratios(one, other):
        return [a.commands / b.commands for a, b in zip(runs[one], runs[other], strict=True)]

    for each in (HUNCH, ALONE):
        targets.check(median(ratios(each, IDLE)) >= 0.45, f"{each.name}: 0.45 times doing nothing")
        targets.check(median(ratios(each, TUTORIAL)) >= 3, f"{each.name}: 3 times the tutorial")
    rows = (
        [
            each.name,
            spread([run.commands for run in runs[each]], ",.0f"),
            f"{1e3 * median(run.cpu_a_command for run in runs[each]):.2f} ms",
            spread(ratios(each, IDLE), ".2f"),
        ]
        for each in (IDLE, TUNED, TUTORIAL, HUNCH, ALONE, CARDS)
    )
    show(["Bot", "Commands a second (range)", "Processor time each", "Against nothing"], *rows)
    rows = (
        [
            "`/guess`" if each is HUNCH else each.name,
            spread([run.games for run in runs[each]], ",.0f"),
            f"{1e3 * median(r.cpu_a_command * r.commands / r.games for r in runs[each]):.1f} ms",
        ]
        for each in (HUNCH, TAPPED)
    )
    show(["Played by", "Games a second (range)", "Processor time each"], *rows)


async def reviews(discord, done):
    """Keep the worker busy with the reviews and odds of lying games, each with its chart."""
    for player in bystanders:
        await discord.ask("play", player=player, difficulty="hard", twist="liar")
        for number in (500, 250, 700, 600, 300):
            await discord.ask("guess", player=player, number=str(number + player % 40))
        await discord.ask("giveup", player=player)
        for command, options in (("review", {}), ("odds", {"high": 100 + player % 400})):
            assert ".png" in await discord.ask(command, player=player, **options)
            done.append(command)


async def sign_up(host, server):
    made = {"name": "Cup", "format": "swiss", "start": "in 2 hours"}
    assert "announced" in await host.discord.ask("host create", server=server, **made)
    for first in range(1_000, 1_000 + FIELD, 64):
        joins = (
            host.discord.ask("tournament join", server=server, player=player)
            for player in range(first, first + 64)
        )
        await asyncio.gather(*joins)


async def two_pairings(host, server):
    """Start the tournament, then hurry its first round on, until the second has been paired."""
    await asyncio.sleep(2)
    await host.discord.ask("host start", server=server)
    mine = f"guild_id = {guild_id(server)}"
    hurry = f"UPDATE deadline SET due = 0 WHERE {mine} AND kind IN ('end_round', 'next_round')"
    second = f"SELECT count(*) FROM bout WHERE {mine} AND round = 2"
    while await asyncio.to_thread(host.sql, second) != [(FIELD // 2,)]:
        await asyncio.to_thread(host.sql, hurry)
        await asyncio.sleep(1)


async def latency(options):
    async with running() as host:
        discord, done = host.discord, []
        await warm(host)
        most, _ = await capacity(host, seconds=options.seconds)
        calm, busy = Crowd(discord), Crowd(discord)
        for server in range(ROUNDS):
            await sign_up(host, server)
            await calm.at_rate(2 * options.seconds, most / 2)
            async with meanwhile(reviews(discord, done), reviews(discord, done)):
                pairing = asyncio.create_task(two_pairings(host, server))
                await busy.at_rate(2 * options.seconds, most / 2)
                assert pairing.done()
                await pairing
            await load.settled(host)
    loads = {
        f"Half of capacity, {most / 2:,.0f} a second": calm,
        f"The same, with {len(done)} charts and {2 * ROUNDS} pairings of {FIELD:,}": busy,
    }
    slow = {crowd: percentile(crowd.answered["guess"], 0.99) for crowd in loads.values()}
    targets.check(slow[busy] <= 3 * slow[calm], "a p99 that no more than triples")
    targets.check(not (calm.lost or busy.lost), "every command acknowledged within 3 s")
    rows = (
        [
            name,
            f"{1e3 * median(crowd.answered['guess']):,.1f} ms",
            f"{1e3 * slow[crowd]:,.0f} ms ({slow[crowd] / slow[calm]:.1f}×)",
            f"{1e3 * max(crowd.acknowledged):,.0f} ms",
            len(crowd.lost),
        ]
        for name, crowd in loads.items()
    )
    head = ["Load", "A guess, median", "p99", "Slowest acknowledgement", "Unanswered"]
    show(head, *rows)


async def costliest_games(host, server=load.SERVERS - 1):
    ask = partial(host.discord.ask, server=server)
    for twist in ("liar", "drift", "shift", "chaos"):
        await ask("twist on", name=twist)
    for player in itertools.islice(bystanders, 10):
        await ask("play", player=player, high=10**9)
        for turn in range(30):
            await ask("guess", player=player, number=str(5 * 10**8 + turn * 10**5 + player))
        await ask("giveup", player=player)
        assert ".png" in await ask("review", player=player)
    await ask("twist reset")


async def memory(options):
    rows = []

    def note(when):
        size, resident = load.megabytes(host)
        rows.append([when, f"{size:.0f} MB", f"{resident:.0f} MB"])
        targets.check(size < MAX_MEGABYTES, f"under {MAX_MEGABYTES} MB {when.lower()}")

    async def leave_open(players):
        for player in players:
            while await crowd.ask("play", player, player % load.SERVERS, twist="liar") is None:
                pass  # It was shed.

    async with running() as host:
        discord, crowd = host.discord, Crowd(host.discord)
        note("Connected")
        await sign_up(host, 0)
        async with meanwhile(reviews(discord, [])):
            await two_pairings(host, 0)
        await discord.ask("economy set", stakes=True)
        await discord.ask("bonus")
        assert "stake:" in await discord.ask("play", stake="10", twist="liar")
        await costliest_games(host)
        note("After charts, a stake, a tournament and the costliest twists")
        for _ in range(3):
            await crowd.flat_out(4 * options.seconds, AT_ONCE)
            await load.settled(host)
            note(f"After {len(crowd.answered['play']):,} games")
        for games in (LEFT_OPEN, 2 * LEFT_OPEN):
            players = itertools.islice(bystanders, LEFT_OPEN)
            await asyncio.gather(*(leave_open(players) for _ in range(AT_ONCE)))
            note(f"With {games:,} more left open")
    show(
        ["", "All processes", "With shared pages counted in each"],
        *rows,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("tables", nargs="*", help="throughput, latency or memory; by default all")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="the length of one run")
    parser.add_argument("--turns", type=int, default=TURNS, help="each bot's runs for throughput")
    given = parser.parse_args()
    tables = {"throughput": throughput, "latency": latency, "memory": memory}
    if unknown := set(given.tables) - set(tables):
        parser.error(f"there is no table {unknown.pop()}")
    for chosen in given.tables or tables:
        asyncio.run(tables[chosen](given))
    sys.exit(targets.status())
