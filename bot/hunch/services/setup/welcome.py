"""Which servers are welcomed: those that have just added the bot, once each time."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.core.calendar import DAY
from hunch.services.core.posts import Post
from hunch.store.core import servers

LATEST_SECONDS = 7 * DAY
"""After a join. It also keeps a new or restored database from greeting every old server."""


@dataclass(frozen=True)
class WelcomePost(Post, kind="welcome"):
    pass


async def content(tx: Tx) -> None:
    """The welcome shows nothing stored. It is kept up so that it follows the language."""


def is_due(joined: int, now: int) -> bool:
    return joined > now - LATEST_SECONDS


async def greet(tx: Tx, joined: int, channel: int | None, language: str | None = None) -> None:
    """With no channel to post in, the chance is gone: a welcome days later would puzzle."""
    await servers.ensure(tx, language)
    if await servers.next_number(tx, f"welcome {joined}") == 1 and channel is not None:
        await posts.show(tx, channel, WelcomePost())
