"""Crowds that start a game with /play and then guess on its private board, as on a phone."""

import re

import orjson

from tests.support.bench.load import Crowd
from tests.support.process.payloads import EPHEMERAL

MODAL = 9


class Tappers(Crowd):
    """A guess is one press, on its number."""

    def __init__(self, discord):
        super().__init__(discord)
        self._boards = {}

    async def ask(self, command, player, server, **options):
        if text := await super().ask(command, player, server, **options):
            self._boards[player] = text
        return text

    async def send(self, command, player, server, **options):
        if command != "guess":
            return await super().send(command, player, server, **options)
        body = orjson.loads(text := self._boards[player])
        shown = body.get("data", body) | {"flags": EPHEMERAL}
        return await self.guess(shown, text, player, server, options["number"])

    async def guess(self, shown, text, player, server, number):
        button = re.search(rf'"(tap:\d+:\d+:{number}:0)"', text)[1]
        return await self.discord.press_on(shown, button, player, server)


class Typists(Tappers):
    """A guess is a press, and the pop-up that it opens."""

    async def guess(self, shown, text, player, server, number):
        button = re.search(r'"(guess:\d+)"', text)[1]
        while True:  # A bot that is too slow to open a pop-up shows the board again.
            pressed = await self.discord.press_on(shown, button, player, server)
            if (opened := await self.discord.reply(pressed, 120))["type"] == MODAL:
                form = opened["data"]["custom_id"]
                return await self.discord.submit(shown, form, player, server, number=number)
