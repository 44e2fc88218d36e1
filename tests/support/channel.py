"""What the tests of the lobby and of results share."""

from contextlib import contextmanager

import discord
from simcord.backend import Backend

from hunch.cli.demo.simulator import commit_as_discord_does
from hunch_cogs.core.delivery.poster import Poster
from hunch_cogs.games.results import GATHER_SECONDS
from tests.support.world import buttons, text


def hide_private_replies(monkeypatch):
    monkeypatch.setattr(Backend, "commit_message", commit_as_discord_does)


@contextmanager
def edits_capped(monkeypatch):
    """As the bot's HTTP hook reports Discord's cap, which simcord does not have."""

    async def capped(*_):
        raise discord.RateLimited(600)

    with monkeypatch.context() as patch:
        patch.setattr(Poster, "edit", capped)
        yield


def sent(world):
    """How many messages the bot has posted in the channel, deleted ones too."""
    path = f"/channels/{world.channel.id}/messages"
    return sum((call.method, call.path) == ("POST", path) for call in world.env.http_requests)


def lobby(world, channel=None):
    (found,) = (post for post in world.posts(channel) if "Daily" in buttons(post))
    return found


def race_id(world):
    return world.sql("SELECT max(id) FROM game WHERE mode = 'race'")[0][0]


def race(world):
    return world.game(race_id(world))


async def win_race(member):
    secret = race(member.world).truth.secret
    return await member.do("guess", number=str(secret), game=race_id(member.world))


async def rolled(world):
    """The lines of each rolling message, once the latest results have been gathered."""
    await world.wait(GATHER_SECONDS + 1)
    said = [text(post).splitlines() for post in world.posts()]
    return [lines[1:] for lines in said if lines[:1] == ["### Latest games"]]
