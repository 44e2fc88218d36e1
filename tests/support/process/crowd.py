"""Players who each take a bonus, pay somebody, and play a game out, as fast as the bot answers."""

import asyncio
import itertools
import re
from collections import Counter
from contextlib import suppress
from functools import partial

from tests.support.process.host import eventually
from tests.support.process.payloads import Mention
from tests.support.process.plays import NOTHING_CHANGED, STILL_THINKING, TOO_BUSY, UNCONFIRMED
from tests.support.process.promises import FIRST_PLAYER, Fact, Promises

SEATS = 24
STAKING_SEATS = 5
PAYMENT, STAKE = 7, 10
EXCUSES = (NOTHING_CHANGED, STILL_THINKING, TOO_BUSY, UNCONFIRMED)


class LeftInDoubt(Exception):
    """The player cannot tell what became of a command, and gives their seat to the next."""


def number(pattern, reply):
    found = re.search(pattern, reply)
    assert found, f"{pattern} is not in {reply}"
    return int(found[1].replace(",", ""))


class Crowd:
    def __init__(self, host, *, stakes=True, events=()):
        self.host, self.discord = host, host.discord
        self._staking = STAKING_SEATS if stakes else 0
        self.players = itertools.count(FIRST_PLAYER)
        self._events = events
        """Each is held again and again on every server, given the crowd and the server."""
        self._seats, self._leaving = [], False
        self._waiting = {}
        """By interaction id: how to deliver it again, and the task that awaits its answer."""
        self.promises = Promises()
        self.excuses = Counter()
        self.games = 0

    async def __aenter__(self):
        servers = sorted(self.discord.gateway.servers)
        for server in servers:
            await self.discord.ask("economy set", server=server, stakes=True)
        self._seats = [
            asyncio.create_task(self._fill(servers[seat % len(servers)], seat < self._staking))
            for seat in range(SEATS)
        ]
        self._seats += [
            asyncio.create_task(self._hold(event, server))
            for event, server in itertools.product(self._events, servers)
        ]
        return self

    async def __aexit__(self, *_):
        for seat in self._seats:
            seat.cancel()
        await asyncio.wait(self._seats)
        self._raise_surprises()

    async def until(self, condition):
        await eventually(lambda: self._raise_surprises() or condition(), every=0.01)

    async def plays(self, games):
        """Wait until that many more games have been played out."""
        goal = self.games + games
        await self.until(lambda: self.games >= goal)

    async def leaves(self):
        """Wait until every player who has a seat has finished."""
        self._leaving = True
        await self.until(lambda: all(seat.done() for seat in self._seats))

    def applied_in_silence(self):
        """The interactions that took effect and have had no answer."""
        listed = ", ".join(["0", *self._waiting])
        rows = self.host.sql(f"SELECT id FROM interaction WHERE id IN ({listed})")
        return [str(interaction) for (interaction,) in rows]

    async def redeliver(self):
        """Deliver every unanswered interaction again. Returns how many had taken effect."""
        applied = self.applied_in_silence()
        for interaction, (deliver, answer) in list(self._waiting.items()):
            self.discord.acknowledged.discard(interaction)
            self.discord.patient.add(interaction)
            if interaction in applied:  # A repeat gets no answer.
                answer.cancel()
            await deliver(interaction=interaction)
        return len(applied)

    def _raise_surprises(self):
        for seat in self._seats:
            if seat.done() and not seat.cancelled():
                seat.result()

    async def _fill(self, server, staking):
        while not self._leaving:
            with suppress(LeftInDoubt):
                await self._visit(server, next(self.players), staking)

    async def _hold(self, event, server):
        while not self._leaving:
            await event(self, server)

    async def _visit(self, server, player, staking):
        send = partial(partial, self.discord.send, server=server, player=player)
        made, bonus = self.promises.made, Fact("bonus", player)
        made[bonus] = number(r"Bonus: \S+ (\d+)", await self.ask(send("bonus"), bonus))

        friend = next(self.players)
        sent, received = Fact("payment", player), Fact("payment", friend)
        pay = send("pay", member=Mention(friend), amount=str(PAYMENT))
        made[received] = number(r"paid .*?\*\*\S+ (\d+)", await self.ask(pay, sent, received))
        made[sent] = -PAYMENT

        if staking:
            offer, stake = await self.ask(send("play", stake=str(STAKE))), Fact("stake", player)
            (button,) = re.findall(r'"custom_id": "(stake:.*?)"', offer)
            board = await self.ask(partial(self.discord.press, button, player, server), stake)
            made[stake] = -STAKE
        else:
            board = await self.ask(send("play"))
        winnings = Fact("payout" if staking else "prize", player)
        await self._play_out(send, number(r"Game (\d+)", board), winnings)
        self.games += 1

    async def _play_out(self, send, game, winnings):
        low, high = 1, 100
        while True:
            guess = Fact("guess", winnings.player, game, middle := (low + high) // 2)
            reply = await self.ask(send("guess", number=str(middle)), guess, winnings)
            hint = re.search(rf"\*\*{middle}\*\* \S+ (Higher|Lower|Correct)", reply)
            assert hint, reply
            self.promises.made[guess] = 0
            if hint[1] == "Correct":
                if coins := number(r"\*\*\S+ \+?(\d+) coins?\*\*", reply):
                    self.promises.made[winnings] = coins
                return
            if "ran out of attempts" in reply:
                return
            low, high = (middle + 1, high) if hint[1] == "Higher" else (low, middle - 1)

    async def ask(self, deliver, *facts):
        """The answer to a command that may bring `facts` about. Tries until it is let in."""
        while True:
            self.promises.open.update(facts)
            reply = await self._answer(deliver)
            excuse = next((e for e in EXCUSES if e in reply), None)
            if excuse:
                self.excuses[excuse] += 1
            if excuse == UNCONFIRMED:
                raise LeftInDoubt
            self.promises.open.difference_update(facts)
            if not excuse:
                return reply
            await asyncio.sleep(0.1)

    async def _answer(self, deliver):
        interaction = await deliver()
        answer = asyncio.create_task(self._card(interaction))
        self._waiting[interaction] = deliver, answer
        try:
            await asyncio.wait([answer])
        finally:
            del self._waiting[interaction]
            answer.cancel()
        if answer.cancelled():
            raise LeftInDoubt
        return answer.result()

    async def _card(self, interaction):
        """An interaction that is delivered twice may be deferred twice."""
        while '"components"' not in (reply := await self.discord.answer(interaction, within=120)):
            pass
        return reply
