"""A noisy neighbour: one server holds a large timed arena with the liar, while another plays on.

Everything is a real interaction with `hunch run`, against a fake Discord on loopback.
Run: python -m tests.bench.neighbour [PLAYERS] [--engine sqlite|postgres] [--skill] [--rounds N]
"""

import argparse
import asyncio
import gc
import itertools
import json
import random
import re
import statistics
import sys
import time
from collections import Counter

from tests.support.bench import load
from tests.support.bench.load import Crowd, meanwhile, percentile, running
from tests.support.bench.tables import Targets, show
from tests.support.databases import PrivatePostgres
from tests.support.process.fake_discord import DEFERRED, DEFERRED_UPDATE
from tests.support.process.payloads import guild_id
from tests.support.process.plays import TOO_BUSY

FULL_SIZE = 2_000
NOISY, QUIET = 0, 1
QUIET_RATE = 20
CALM_SECONDS, HINTS = 30, 20
THINKING_SECONDS = (2, 10)
"""At full size. A smaller field thinks faster, and so presses as often in all."""
GUESS_SECONDS = 15
STANDINGS_RATE, REVIEWERS, ODDS_ASKERS = 10, 0.1, 20
IN_PLAY = "game ends <t:"

targets = Targets()
bystanders = itertools.count(10**7)
chance = random.Random(1)


class Figures(dict):
    """Each is also printed as it is found, since a run takes minutes."""

    def __setitem__(self, name, figure):
        print(f"{name}: {figure}", file=sys.stderr, flush=True)
        super().__setitem__(name, figure)


class Noisy:
    """The noisy server's members."""

    def __init__(self, host, size):
        self.host, self.discord = host, host.discord
        self.players, self.scale = range(1_000, 1_000 + size), size / FULL_SIZE
        self.acknowledged, self.counts, self.last_guess = [], Counter(), 0

    async def answer(self, sending):
        began, interaction = time.perf_counter(), await sending
        if (body := await self.discord.first_reply(interaction)) is None:
            self.counts["unanswered"] += 1
            return TOO_BUSY  # Either way, the player tries again.
        self.acknowledged.append(time.perf_counter() - began)
        if body["type"] in (DEFERRED, DEFERRED_UPDATE):
            body = await self.discord.reply(interaction, 300)
        text = json.dumps(body, ensure_ascii=False)
        assert "went wrong" not in text, text
        return text

    async def ask(self, command, player, **options):
        return await self.answer(self.discord.send(command, player, NOISY, **options))

    async def press(self, custom_id, player):
        return await self.answer(self.discord.press(custom_id, player, NOISY))

    async def column(self, query):
        rows = await asyncio.to_thread(self.host.sql, query, int(guild_id(NOISY)))
        return [value for (value,) in rows]

    async def number(self, query):
        (found,) = await self.column(query)
        return found

    async def entrants(self):
        return await self.column("SELECT player_id FROM entrant WHERE guild_id = ? ORDER BY 1")

    async def reaches(self, *phases):
        query = "SELECT phase FROM tournament WHERE guild_id = ?"
        async with asyncio.timeout(600):
            while await self.number(query) not in phases:  # noqa: ASYNC110 - another process.
                await asyncio.sleep(0.1)

    async def think(self):
        await asyncio.sleep(chance.uniform(*THINKING_SECONDS) * self.scale)

    async def play_round(self, player):
        """Aim near the middle of what the hints say, and start afresh when they contradict."""
        await self.think()
        while IN_PLAY not in (board := await self.press("round:1", player)):
            assert TOO_BUSY in board, board
            self.counts["busy"] += 1
            await asyncio.sleep(1)
        low, high, left = 1, 100, set(range(1, 101))
        while IN_PLAY in board:
            await self.think()
            aim = (low + high) / 2 + chance.uniform(-0.1, 0.1) * (high - low)
            guess = min(left, key=lambda number: abs(number - aim))
            reply = await self.ask("guess", player, number=str(guess))
            if TOO_BUSY in reply:
                self.counts["busy"] += 1
                continue
            board, self.last_guess = reply, time.perf_counter()
            left.remove(guess)
            if hint := re.search(rf"\*\*{guess}\*\* \S+ (Higher|Lower)", board):
                low, high = (guess + 1, high) if hint[1] == "Higher" else (low, guess - 1)
            if low > high:
                low, high = 1, 100

    async def review(self, player):
        self.counts["reviews"] += ".png" in await self.ask("review", player)

    async def look_at_standings(self):
        async def look():
            shown = await self.press("standings:1", chance.choice(self.players))
            self.counts["standings"] += "csv:1" in shown

        async with asyncio.TaskGroup() as looks:
            while True:
                looks.create_task(look())
                await asyncio.sleep(chance.expovariate(STANDINGS_RATE))

    async def repeat_odds(self):
        """Each time for another range, since the worker remembers its answers."""
        player = next(bystanders)
        while True:
            shown = await self.ask("odds", player, twists="all", high=chance.randrange(100, 1_000))
            self.counts["odds"] += ".png" in shown
            await asyncio.sleep(0.2)

    def odds_askers(self):
        return [self.repeat_odds() for _ in range(ODDS_ASKERS)]


def quiet_p99(crowd):
    return percentile(crowd.answered["guess"] or [float("nan")], 0.99)


def ms(seconds):
    return f"{seconds * 1e3:,.0f} ms"


async def join(noisy, figures, options):
    """Have everyone press Join at once. Only those who get in stay among the players."""
    await noisy.ask("twist on", 44, name="timer", per_guess=GUESS_SECONDS)
    plan = {"name": "Cup", "format": "arena", "start": "in 2 hours", "twists": "liar timer"}
    plan |= {"rounds": options.rounds, "minutes": 30, "budget": "10000"}
    plan |= {"scoring": "skill"} if options.skill else {}
    assert "announced" in await noisy.ask("host create", 44, **plan)
    began = time.perf_counter()
    await asyncio.gather(*(noisy.press("join:1:0", player) for player in noisy.players))
    figures["Joining: all answered in"] = f"{time.perf_counter() - began:.1f} s"
    noisy.players = await noisy.entrants()
    entered, late = len(noisy.players), noisy.counts.pop("unanswered", 0)
    figures["Joining: got in"] = f"{entered:,} of {options.players:,}"
    figures["Joining: slowest first reply"] = ms(max(noisy.acknowledged))
    figures["Joining: no reply within 3 s"] = late
    targets.check(entered == options.players and not late, "all join in time")


async def arena(noisy, figures, options):
    async def take_part(player):
        await noisy.play_round(player)
        if chance.random() < REVIEWERS:
            reviews.append(asyncio.create_task(noisy.review(player)))

    quiet, closes, reviews = Crowd(noisy.discord, QUIET), [], []
    noisy.acknowledged.clear()
    others = (quiet.at_rate(3_600, QUIET_RATE), noisy.look_at_standings(), *noisy.odds_askers())
    async with meanwhile(*others):
        assert "has started" in await noisy.ask("host start", 44)
        # A press of Join that got no reply in time may have been stored since.
        noisy.players = await noisy.entrants()
        for _ in range(options.rounds):
            await noisy.reaches("round")
            await asyncio.gather(*map(take_part, noisy.players))
            await noisy.reaches("break", "finished")
            closes.append(time.perf_counter() - noisy.last_guess)
        await noisy.reaches("finished")
        paid = time.perf_counter() - noisy.last_guess
        await asyncio.gather(*reviews)
    lost = await noisy.number("SELECT count(pass) FROM move WHERE guild_id = ?")
    prizes = await noisy.number("SELECT sum(prize) FROM entrant WHERE guild_id = ?")
    assert prizes == 10_000, prizes
    guesses, counts = quiet.answered["guess"], noisy.counts
    figures["Quiet guess, beside the arena: median"] = ms(statistics.median(guesses))
    figures["Quiet guess, beside the arena: p99"] = ms(quiet_p99(quiet))
    figures["Quiet server: busy or unanswered"] = missed = len(quiet.answered["busy"] + quiet.lost)
    targets.check(not missed, "the quiet server is always answered")
    figures["Arena: attempts lost to the clock"] = lost
    figures["Arena: moves busy or unanswered"] = counts["busy"]
    figures["Arena: slowest first reply"] = ms(max(noisy.acknowledged))
    figures["Arena: slowest close of a round, after its last guess"] = f"{max(closes):.1f} s"
    figures["Arena: prizes, after the last guess"] = f"{paid:.1f} s"
    figures["Standings, odds and reviews answered"] = ", ".join(
        f"{counts[name]:,}" for name in ("standings", "odds", "reviews")
    )
    targets.check(not lost, "no attempt lost")
    targets.check(max(closes) <= 10, "a round closes within 10 s")
    return quiet_p99(quiet)


async def hint_seconds(discord, server):
    player = next(bystanders)
    board = await discord.ask("play", player=player, server=server, twist="liar")
    await discord.ask("guess", player=player, server=server, number=str(chance.randrange(20, 80)))
    game, began = re.search(r"Game (\d+)", board)[1], time.perf_counter()
    shown = await discord.answer(await discord.press(f"hint:{game}", player, server))
    seconds = time.perf_counter() - began
    await discord.ask("giveup", player=player, server=server)
    if "is over" in shown:  # The one guess was a hit.
        return await hint_seconds(discord, server)
    assert ".png" in shown, shown
    return seconds


async def hint_times(noisy, server):
    count = max(3, round(HINTS * noisy.scale))
    return [await hint_seconds(noisy.discord, server) for _ in range(count)]


async def hints_beside_odds(noisy, figures, usual):
    async with meanwhile(*noisy.odds_askers()):
        await asyncio.sleep(2)
        for where, server in (("another server", QUIET), ("their server", NOISY)):
            slowest = max(await hint_times(noisy, server))
            figures[f"Hint beside twenty `/odds`, on {where}: slowest"] = ms(slowest)
            targets.check(slowest <= usual + 1, f"a hint on {where} within a second of usual")


async def measure(database, options):
    figures = Figures()
    async with running(database=database, servers=2) as host:
        noisy, calm = Noisy(host, options.players), Crowd(host.discord, QUIET)
        await load.warm(host)
        gc.disable()  # A pause in this process would be put down to the bot.
        await calm.at_rate(max(3, CALM_SECONDS * noisy.scale), QUIET_RATE)
        figures["Quiet guess, calm: median"] = ms(statistics.median(calm.answered["guess"]))
        figures["Quiet guess, calm: p99"] = ms(quiet_p99(calm))
        usual = statistics.median(await hint_times(noisy, QUIET))
        beside = Crowd(host.discord, QUIET)
        async with meanwhile(beside.at_rate(3_600, QUIET_RATE)):
            await join(noisy, figures, options)
        figures["Quiet guess, beside the joining: p99"] = ms(quiet_p99(beside))
        # Within three times the calm figure, or under 50 ms.
        allowed = max(3 * quiet_p99(calm), 0.05)
        targets.check(quiet_p99(beside) <= allowed, "a quiet p99 beside the joining")
        slow = await arena(noisy, figures, options)
        figures["Quiet p99 beside the arena, against calm"] = f"{slow / quiet_p99(calm):.1f}×"
        targets.check(slow <= allowed, "a quiet p99 beside the arena")
        figures["Hint: usual"] = ms(usual)
        await hints_beside_odds(noisy, figures, usual)
        await host.stop(host.processes[0])
        figures["Audit mismatches"] = mismatches = await host.audit()
        targets.check(not mismatches, "the books balance")
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="?", default=FULL_SIZE)
    parser.add_argument("--engine", choices=("sqlite", "postgres"))
    parser.add_argument("--skill", action="store_true", help="every score decides something")
    parser.add_argument("--rounds", type=int, default=2)
    options, columns = parser.parse_args(), {}
    if options.engine != "postgres":
        columns["SQLite"] = asyncio.run(measure(None, options))
    if options.engine != "sqlite":
        with PrivatePostgres(durable=True) as postgres:
            columns["PostgreSQL"] = asyncio.run(measure(postgres.new_database(), options))
    names = next(iter(columns.values()))
    show(["", *columns], *([name, *(each[name] for each in columns.values())] for name in names))
    return targets.status()


if __name__ == "__main__":
    sys.exit(main())
