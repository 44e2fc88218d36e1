"""Welcome a server once each time that it adds the bot."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.core.calendar import DAY
from hunch.services.core.posts import Post
from hunch.store.core import servers

MAX_SECONDS_SINCE_JOIN = 7 * DAY
"""A server is welcomed only this soon after it adds the bot, so old ones are never greeted."""


@dataclass(frozen=True)
class WelcomePost(Post, kind="welcome"):
    pass


async def content(tx: Tx) -> None:
    """Load nothing. The welcome is redrawn only when the server's language changes."""


def is_due(joined: int, now: int) -> bool:
    return joined > now - MAX_SECONDS_SINCE_JOIN


async def greet(tx: Tx, joined: int, channel: int | None, language: str | None = None) -> None:
    """Post the welcome once for this join.

    If there is no channel to post in, it is never sent, since a late welcome would be confusing.
    """
    await servers.ensure(tx, language)
    if await servers.next_number(tx, f"welcome {joined}") == 1 and channel is not None:
        await posts.show(tx, channel, WelcomePost())
