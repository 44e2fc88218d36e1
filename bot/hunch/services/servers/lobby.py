"""When the lobby's card is drawn again.

Discord tells the bot of no message, posted or deleted, so it also looks at the card unasked.
"""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.outbox import Note
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject

LOOK_SECONDS = 60
MOVE_SECONDS = 600
"""The least time that a buried card stays where it is."""
IDLE_LOOK_SECONDS = 3_600


@dataclass(frozen=True)
class LobbyChanged(Note, kind="LobbyChanged"):
    """Its lane is the channel that is the lobby, or has just ceased to be."""


async def is_in(tx: Tx, channel: int) -> bool:
    return (await servers.settings(tx)).lobby_channel == channel


async def moved(tx: Tx, old: int | None, new: int | None) -> None:
    await deadlines.clear(tx, Subject.LOBBY, 0)
    if old is not None:
        await outbox.send(tx, old, LobbyChanged())
    if new is not None:
        await look(tx, 0)


async def redraw(tx: Tx, only_in: int | None = None) -> None:
    channel = (await servers.settings(tx)).lobby_channel
    if channel is not None and only_in in (None, channel):
        await outbox.send(tx, channel, LobbyChanged())
        await _look_in(tx, "later", MOVE_SECONDS + LOOK_SECONDS)


async def look_soon(tx: Tx, channel: int) -> None:
    """People are playing in the channel. Look in a while, and again when the card may move."""
    if await is_in(tx, channel):
        if "soon" not in await deadlines.of(tx, Subject.LOBBY, 0):
            await _look_in(tx, "soon", LOOK_SECONDS)
        await _look_in(tx, "later", MOVE_SECONDS + LOOK_SECONDS)


async def look(tx: Tx, _: int) -> None:
    for kind, due in (await deadlines.of(tx, Subject.LOBBY, 0)).items():
        if due <= tx.now:
            await deadlines.remove(tx, Subject.LOBBY, 0, kind)
    await _look_in(tx, "idle", IDLE_LOOK_SECONDS)
    if (channel := (await servers.settings(tx)).lobby_channel) is not None:
        await outbox.send(tx, channel, LobbyChanged())


async def _look_in(tx: Tx, kind: str, seconds: int) -> None:
    await deadlines.put(tx, Subject.LOBBY, 0, kind, tx.now + seconds, pauses=False)
