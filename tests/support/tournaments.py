"""What the tests of tournaments share."""

import csv
import io
import json
from contextlib import asynccontextmanager
from unittest.mock import patch

from hunch.services.tournaments import running, standings
from hunch.store.tournaments import steps
from hunch.store.tournaments.steps import Step
from tests.support.economy import allow_stakes, books_balance, give
from tests.support.world import text

FEE, PURSE = 100, 1_000
LIVE = ("sign_up", "check_in", "round", "closing", "break")


class Cup:
    """A tournament, and the members who were made to play in it."""

    def __init__(self, world, number, players):
        self.world, self.number, self.players = world, number, players
        self.name = f"#{number}"

    @classmethod
    async def announced(cls, world, format, players=2, paid=False, **options):
        if paid:
            await allow_stakes(world, account_days=0, member_days=0)
            options["fee"] = str(FEE)
        options = {"name": "Cup", "start": "in 1 hour"} | options
        assert "is announced" in await world.admin.says("host create", format=format, **options)
        ((number,),) = world.sql("SELECT max(id) FROM tournament")
        names = [f"p{n}" for n in range(players)] if isinstance(players, int) else players
        cup = cls(world, number, [world.member("player", nick=name) for name in names])
        for player in cup.players:
            if paid:
                await give(player, PURSE)
            assert "You are in" in await cup.join(player)
        return cup

    @classmethod
    async def started(cls, world, *terms, **options):
        cup = await cls.announced(world, *terms, **options)
        assert "has started" in await cup.host("start")
        return cup

    @property
    def phase(self):
        return self.world.sql("SELECT phase FROM tournament WHERE id = ?", self.number)[0][0]

    @property
    def details(self):
        ((stored,),) = self.world.sql("SELECT details FROM tournament WHERE id = ?", self.number)
        return json.loads(stored)

    @property
    def round(self):
        return self.details["round"]

    @property
    def coins(self):
        return [player.coins for player in self.players]

    @property
    def news(self):
        return "\n".join(map(text, self.world.posts()))

    def due(self, step):
        query = "SELECT due FROM deadline WHERE subject_id = ? AND kind = ?"
        return self.world.sql(query, self.number, step)[0][0]

    def column(self, name):
        query = f"SELECT player_id, {name} FROM entrant WHERE tournament_id = ?"
        found = dict(self.world.sql(query, self.number))
        return [found.get(player.id) for player in self.players]

    async def table(self):
        return await self.world.write(standings.table, self.number)

    async def host(self, act, **options):
        return await self.world.admin.confirms(f"host {act}", name=self.name, **options)

    async def join(self, member):
        shown = await member.do("tournament join", name=self.name)
        return text(await member.press(shown, f"Join ({FEE})") if "costs" in text(shown) else shown)

    async def open(self, member):
        return await member.says("tournament play", name=self.name)

    async def leave(self, member):
        return await member.confirms("tournament leave", name=self.name)

    async def play(self, member, misses=0):
        """Win the member's game, if they have one to play."""
        if "game ends <t:" not in await self.open(member):
            return None
        for _ in range(misses):
            await member.miss()
        return await member.hit()

    async def play_all(self):
        """Those who joined first need the fewest attempts."""
        for misses, player in enumerate(self.players):
            await self.play(player, misses)
        await self.judged()

    async def judged(self):
        waiting = """SELECT 1 FROM bout WHERE state = 'changed'
                     UNION SELECT 1 FROM deadline WHERE kind = 'next_round' AND due <= ?"""
        for _ in range(10):
            await self.world.wait(1)
            if not self.world.sql(waiting, self.world.now + 1):
                return
        raise AssertionError("a bout was never judged")

    @asynccontextmanager
    async def closing(self):
        """Let the round's time run out, and keep its matches from being judged meanwhile."""

        async def later(tx, tournament):
            await steps.at(tx, tournament.id, Step.JUDGE, tx.now + 1)

        with patch.dict(running._STEPS, {Step.JUDGE: later}):
            await self.until("end_round")
            yield

    async def until(self, step):
        await self.world.wait(max(61, self.due(step) - self.world.now + 1))

    async def step(self):
        """Wait for whatever comes next."""
        if self.phase != "closing":
            await self.until({"round": "end_round", "break": "next_round"}.get(self.phase, "start"))
        await self.judged()

    async def run_out(self):
        for _ in range(20):
            if self.phase not in LIVE:
                return await self.check_settled()
            await self.step()
        raise AssertionError("the tournament has stalled")

    async def check_settled(self):
        sql = self.world.sql
        assert self.phase not in LIVE
        assert await books_balance(self.world)
        assert not sql("SELECT 1 FROM account WHERE kind = 'pool' AND balance <> 0")
        assert not sql("SELECT 1 FROM game WHERE mode = 'tournament' AND ended_at IS NULL")
        waiting = "SELECT 1 FROM deadline WHERE subject = 'tournament' AND subject_id = ?"
        assert not sql(waiting, self.number)


def attachments(result):
    return (result.followups[-1] if result.followups else result.response).attachments


async def sheet_of(shown):
    (file,) = attachments(shown)
    return list(csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig"))))
