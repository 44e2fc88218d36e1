"""Whole games through the real process with durable commits, beside two baselines.

Run: python -m tests.bench.speed [throughput] [latency] [memory] [--before CHECKOUT]

`throughput` also plays the last version without number buttons, which it takes from git unless it
is given a checkout.
"""

import argparse
import asyncio
import gc
import io
import itertools
import subprocess
import sys
import tempfile
import zipfile
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from hunch.services.core.queues.turns import LONGEST_WAIT_SECONDS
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
from tests.support.bench.pressing import Tappers, Typists
from tests.support.bench.tables import Targets, show
from tests.support.process.host import ROOT
from tests.support.process.payloads import guild_id

ROUNDS, TURNS = 3, 5
FIELD = 1_024
BEFORE = "1a79f9f"

targets = Targets()
bystanders = itertools.count(10**4)


class Entrant(NamedTuple):
    name: str
    bot: str
    seconds: int
    crowd: type[Crowd] = Crowd

    @property
    def settles(self):
        if self.bot in ("hunch", "cards", "before"):
            return partial(load.settled, has_lines=self.bot != "before")
        return None


class Run(NamedTuple):
    commands: float
    games: float
    cpu_a_command: float


IDLE = Entrant("Does nothing", "idle", 6)
HUNCH = Entrant("Hunch", "hunch", SECONDS)
CARDS = Entrant("Hunch, with a card for every result", "cards", SECONDS)
OLD = Entrant(f"Commit {BEFORE}, which posts such cards", "before", SECONDS)
TUNED = Entrant("Does nothing, on Hunch's loop and collector settings", "tuned", 2)
TUTORIAL = Entrant("Tutorial", "tutorial", 2)
TAPPED = Entrant("Number buttons", "hunch", 5, Tappers)
POPPED_UP = Entrant(f"Button and pop-up, at commit {BEFORE}", "before", 5, Typists)


def checked_out(folder):
    packed = subprocess.check_output(["git", "archive", "--format=zip", BEFORE], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(packed)).extractall(folder)
    return Path(folder)


async def take_turns(entrants, before):
    """Each one's runs. The bots stay up throughout, so a turn follows the last without a gap."""
    hosts, runs = {}, {entrant: [] for entrant in entrants}
    async with AsyncExitStack() as stack:
        before = before or checked_out(stack.enter_context(tempfile.TemporaryDirectory()))
        for entrant in entrants:
            if (bot := entrant.bot) not in hosts:
                started = running(bot, checkout=before if bot == "before" else None)
                hosts[bot] = await stack.enter_async_context(started)
            await entrant.crowd(hosts[bot].discord).flat_out(1, 20)
            if entrant.settles:
                await entrant.settles(hosts[bot])
        for _, entrant in itertools.product(range(TURNS), entrants):
            gc.freeze()
            crowd = entrant.crowd((host := hosts[entrant.bot]).discord)
            rate, cpu = await capacity(
                host, settles=entrant.settles, crowd=crowd, seconds=entrant.seconds
            )
            games = rate * len(crowd.answered["play"]) / crowd.served
            runs[entrant].append(Run(rate, games, cpu))
    return runs


def spread(values, form):
    values = sorted(values)
    return f"{median(values):{form}} ({values[0]:{form}}–{values[-1]:{form}})"


async def throughput(before=None):
    runs = await take_turns((IDLE, HUNCH, CARDS, OLD, TUNED, TUTORIAL, TAPPED, POPPED_UP), before)

    def ratios(one, other):
        return [a.commands / b.commands for a, b in zip(runs[one], runs[other], strict=True)]

    targets.check(median(ratios(HUNCH, IDLE)) >= 0.6, "0.6 times the speed of doing nothing")
    targets.check(median(ratios(HUNCH, TUTORIAL)) >= 3, "three times the tutorial's speed")
    rows = (
        [
            each.name,
            spread([run.commands for run in runs[each]], ",.0f"),
            f"{1e3 * median(run.cpu_a_command for run in runs[each]):.2f} ms",
            spread(ratios(each, IDLE), ".2f"),
        ]
        for each in (IDLE, TUNED, TUTORIAL, HUNCH, CARDS, OLD)
    )
    show(["Bot", "Commands a second (range)", "Processor time each", "Against nothing"], *rows)
    rows = (
        [
            "`/guess`" if each is HUNCH else each.name,
            spread([run.games for run in runs[each]], ",.0f"),
            f"{1e3 * median(r.cpu_a_command * r.commands / r.games for r in runs[each]):.1f} ms",
        ]
        for each in (HUNCH, TAPPED, POPPED_UP)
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


async def latency():
    async with running() as host:
        discord, done = host.discord, []
        await warm(host)
        most, _ = await capacity(host)
        calm, busy, past = Crowd(discord), Crowd(discord), Crowd(discord)
        for server in range(ROUNDS):
            await sign_up(host, server)
            await calm.at_rate(2 * SECONDS, most / 2)
            async with meanwhile(reviews(discord, done), reviews(discord, done)):
                pairing = asyncio.create_task(two_pairings(host, server))
                await busy.at_rate(2 * SECONDS, most / 2)
                assert pairing.done()
                await pairing
            await load.settled(host)
        # The wait grows by half a second a second, and must pass the longest that is allowed.
        await past.at_rate(4 * LONGEST_WAIT_SECONDS, 1.5 * most)
    loads = {
        f"Half of capacity, {most / 2:,.0f} a second": calm,
        f"The same, with {len(done)} charts and {2 * ROUNDS} pairings of {FIELD:,}": busy,
        f"Past capacity, {1.5 * most:,.0f} a second": past,
    }
    slow = {crowd: percentile(crowd.answered["guess"], 0.99) for crowd in loads.values()}
    targets.check(slow[busy] <= 3 * slow[calm], "a p99 that no more than triples")
    targets.check(all(max(c.acknowledged) < 3 for c in slow), "every acknowledgement within 3 s")
    targets.check(past.answered["busy"], "a busy reply past capacity")
    rows = (
        [
            name,
            f"{1e3 * median(crowd.answered['guess']):,.1f} ms",
            f"{1e3 * slow[crowd]:,.0f} ms ({slow[crowd] / slow[calm]:.1f}×)",
            f"{1e3 * max(crowd.acknowledged):,.0f} ms",
            f"{len(away) / len(crowd.acknowledged):.0%}, in {1e3 * median(away):,.0f} ms"
            if (away := crowd.answered["busy"])
            else "none",
        ]
        for name, crowd in loads.items()
    )
    head = ["Load", "A guess, median", "p99", "Slowest acknowledgement", "Told “busy”"]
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


async def memory():
    rows = []

    def note(when):
        size, resident = load.megabytes(host)
        rows.append([when, f"{size:.0f} MB", f"{resident:.0f} MB"])
        targets.check(size < 200, f"under 200 MB {when.lower()}")

    async def leave_open(players):
        for player in players:
            await discord.ask("play", player=player, server=player % load.SERVERS, twist="liar")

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
            await crowd.flat_out(4 * SECONDS, AT_ONCE)
            await load.settled(host)
            note(f"After {len(crowd.answered['play']):,} games")
        for games in (25_000, 50_000):
            players = itertools.islice(bystanders, 25_000)
            await asyncio.gather(*(leave_open(players) for _ in range(AT_ONCE)))
            note(f"With {games:,} more left open")
    show(
        ["", "All processes", "With shared pages counted in each"],
        *rows,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("tables", nargs="*", help="throughput, latency or memory; by default all")
    parser.add_argument("--before", type=lambda path: Path(path).resolve())
    given = parser.parse_args()
    if given.before and not (given.before / "bot" / "hunch").is_dir():
        parser.error(f"{given.before} is not a checkout of Hunch")
    tables = {"throughput": partial(throughput, given.before), "latency": latency, "memory": memory}
    if unknown := set(given.tables) - set(tables):
        parser.error(f"there is no table {unknown.pop()}")
    for chosen in given.tables or tables:
        asyncio.run(tables[chosen]())
    sys.exit(targets.status())
