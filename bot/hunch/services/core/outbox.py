"""The notes that the outbox delivers, and their retries. Each is stored as its kind and fields."""

from dataclasses import dataclass
from typing import Any, ClassVar

from hunch.database.base import Tx
from hunch.store.core import outbox, servers, stored_json
from hunch.store.core.servers import ServerSettings
from hunch.store.core.shards import Shards

RETRY_SECONDS = (5, 15, 60, 300, 900, 3600)

_KINDS: dict[str, type["Note"]] = {}


@dataclass(frozen=True)
class Note:
    kind: ClassVar[str]

    def __init_subclass__(cls, *, kind: str) -> None:
        if kind in _KINDS:
            raise TypeError(f"two notes are of the kind {kind}")
        cls.kind, _KINDS[kind] = kind, cls

    async def done(self, tx: Tx) -> None:
        """This runs once, in the transaction that takes the delivered note out of the outbox."""

    async def abandoned(self, tx: Tx) -> None:
        """This runs in place of `done` if the note can never be delivered."""


@dataclass(frozen=True)
class BoardChanged(Note, kind="BoardChanged"):
    """A player's board is out of date, because of the clock, an admin or an opponent."""

    game: int


@dataclass(frozen=True)
class Logged(Note, kind="Logged"):
    """A line for the log channel. If it has no actor, the bot itself acted."""

    actor: int | None
    setting: str
    value: Any
    scope: int | None = None


@dataclass(frozen=True)
class Blocked(Note, kind="Blocked"):
    """A line for the log channel: why Discord refuses a post in a channel, or a change of role."""

    cause: str
    channel: int | None = None


@dataclass(frozen=True, slots=True)
class Delivery:
    guild: int
    lane: int
    id: int
    note: Note
    tries: int
    settings: ServerSettings


async def send(tx: Tx, lane: int, note: Note) -> None:
    await outbox.add(tx, lane, note.kind, stored_json.write(note))


async def log(tx: Tx, entry: Logged) -> None:
    if (channel := (await servers.settings(tx)).log_channel) is not None:
        await send(tx, channel, entry)


async def log_blocked(tx: Tx, blocked: Blocked) -> bool:
    """Queue a line for the log channel. Return False if there is none, or it is the blocked one."""
    channel = (await servers.settings(tx)).log_channel
    if channel is None or channel == blocked.channel:
        return False
    await send(tx, channel, blocked)
    return True


async def waiting_lanes(tx: Tx, shards: Shards) -> list[tuple[int, int]]:
    return await outbox.due_lanes(tx, shards)


async def next_delivery(tx: Tx, lane: int) -> Delivery | None:
    if (entry := await outbox.next_due(tx, lane)) is None:
        return None
    note = stored_json.read(_KINDS[entry.kind], entry.payload)
    return Delivery(tx.guild, lane, entry.id, note, entry.tries, await servers.settings(tx))


async def delivered(tx: Tx, delivery: Delivery) -> Delivery | None:
    """Remove a delivered note, and return the next one in its lane."""
    if await outbox.remove(tx, delivery.lane, delivery.id):
        await delivery.note.done(tx)
    return await next_delivery(tx, delivery.lane)


async def postponed(tx: Tx, delivery: Delivery, seconds: int) -> Delivery | None:
    """Retry after the wait that Discord asked for. This does not count as a failed attempt."""
    await outbox.postpone(tx, delivery.lane, delivery.id, tx.now + seconds)
    return await next_delivery(tx, delivery.lane)


async def failed(tx: Tx, delivery: Delivery, *, for_good: bool) -> Delivery | None:
    if for_good or delivery.tries >= len(RETRY_SECONDS):
        if await outbox.remove(tx, delivery.lane, delivery.id):
            await delivery.note.abandoned(tx)
    else:
        await outbox.retry(tx, delivery.lane, delivery.id, tx.now + RETRY_SECONDS[delivery.tries])
    return await next_delivery(tx, delivery.lane)
