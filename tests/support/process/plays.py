"""Steps of a game that several tests take, through the fake Discord."""

import json
import re

from hunch.engine.game import start
from hunch.engine.rules import Rules
from tests.support.process.payloads import guild_id

NOTHING_CHANGED = "so nothing changed"
TOO_BUSY = "too busy just now, and did nothing"
STILL_THINKING = "still working on your last request"
UNCONFIRMED = "may or may not have gone through"


def newest_game(host, server=0):
    """Its channel and number, which tell its result from others, and its secret."""
    ((channel, number, rules, seed),) = host.sql(
        "SELECT channel_id, id, rules, seed FROM game WHERE guild_id = ? ORDER BY id DESC LIMIT 1",
        int(guild_id(server)),
    )
    game = start(Rules.from_json(json.loads(rules), any_kind=True), seed)
    return (channel, number), str(game.truth.secret)


async def win(host, player=44, server=0):
    """Win a game at the first guess, and return its channel and number."""
    await host.discord.ask("play", player=player, server=server)
    game, secret = newest_game(host, server)
    assert "You found" in await host.discord.ask(
        "guess", player=player, server=server, number=secret
    )
    return game


async def start_timed(discord, player=44, server=0):
    """Start a game that no test outlasts, and return when its first guess is due."""
    await discord.ask("twist on", server=server, name="timer", per_guess=600)
    return await guess_due(discord, player, server)


async def guess_due(discord, player=44, server=0):
    board = await discord.ask("play", player=player, server=server, high=10**9)
    return int(re.search(r"guess due <t:(\d+)", board)[1])
