"""Where the lobby is, and when the bot checks whether its card has been buried or deleted.

The bot gets no event when a message is posted or deleted, so it checks at intervals.
"""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.core.posts import Post
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject

CHECK_SECONDS = 60
MOVE_SECONDS = 600
"""A buried card is moved at most once in this many seconds."""
IDLE_CHECK_SECONDS = 3_600


@dataclass(frozen=True)
class LobbyPost(Post, kind="lobby"):
    channel: int


async def is_in(tx: Tx, channel: int) -> bool:
    return (await servers.settings(tx)).lobby_channel == channel


async def moved(tx: Tx, old: int | None, new: int | None) -> None:
    await deadlines.clear(tx, Subject.LOBBY, 0)
    if old is not None:
        await posts.remove(tx, LobbyPost(old))
    if new is not None:
        await look(tx, 0)


async def check_soon(tx: Tx, channel: int) -> None:
    """Check the card in a minute, and again when it may move, since people are playing here."""
    if await is_in(tx, channel):
        if "soon" not in await deadlines.of(tx, Subject.LOBBY, 0):
            await _schedule_check(tx, "soon", CHECK_SECONDS)
        await check_later(tx)


async def check_later(tx: Tx) -> None:
    """Check the card again once it is old enough to move."""
    await _schedule_check(tx, "later", MOVE_SECONDS + CHECK_SECONDS)


async def look(tx: Tx, _: int) -> None:
    for kind, due in (await deadlines.of(tx, Subject.LOBBY, 0)).items():
        if due <= tx.now:
            await deadlines.remove(tx, Subject.LOBBY, 0, kind)
    await _schedule_check(tx, "idle", IDLE_CHECK_SECONDS)
    if (channel := (await servers.settings(tx)).lobby_channel) is not None:
        await posts.ensure_shown(tx, channel, LobbyPost(channel))
        await posts.check(tx, LobbyPost(channel))


async def _schedule_check(tx: Tx, kind: str, seconds: int) -> None:
    await deadlines.put(tx, Subject.LOBBY, 0, kind, tx.now + seconds, pauses=False)
