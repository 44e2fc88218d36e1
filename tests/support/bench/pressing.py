"""A crowd that starts a game with /play and then guesses on its private board, as on a phone."""

import re

import orjson

from tests.support.bench.load import Crowd
from tests.support.process.payloads import EPHEMERAL


class Tappers(Crowd):
    """A guess is one press, on its number."""

    def __init__(self, discord, server=None):
        super().__init__(discord, server)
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
        button = re.search(rf'"(tap:\d+:\d+:{options["number"]})"', text)[1]
        return await self.discord.press_on(shown, button, player, server)
