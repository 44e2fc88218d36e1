"""What the outbox carries, and its retries. A note's kind and fields are stored."""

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
        """Runs once, in the transaction that takes the delivered note out of the outbox."""

    async def abandoned(self, tx: Tx) -> None:
        """Runs in place of `done` if the note can never be delivered."""


@dataclass(frozen=True)
class BoardChanged(Note, kind="BoardChanged"):
    """The clock, an admin or the other side has made the card that the player last saw untrue."""

    game: int


@dataclass(frozen=True)
class Logged(Note, kind="Logged"):
    """A line for the log channel. No actor means the bot itself."""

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
    """False if the server has no log channel, or that is the one that is blocked."""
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
    """Returns the next in its lane, as `failed` does."""
    if await outbox.remove(tx, delivery.lane, delivery.id):
        await delivery.note.done(tx)
    return await next_delivery(tx, delivery.lane)


async def postponed(tx: Tx, delivery: Delivery, seconds: int) -> Delivery | None:
    """Discord has said when to come back. That is no failure, so the note is never given up."""
    await outbox.postpone(tx, delivery.lane, delivery.id, tx.now + seconds)
    return await next_delivery(tx, delivery.lane)


async def failed(tx: Tx, delivery: Delivery, *, for_good: bool) -> Delivery | None:
    if for_good or delivery.tries >= len(RETRY_SECONDS):
        if await outbox.remove(tx, delivery.lane, delivery.id):
            await delivery.note.abandoned(tx)
    else:
        await outbox.retry(tx, delivery.lane, delivery.id, tx.now + RETRY_SECONDS[delivery.tries])
    return await next_delivery(tx, delivery.lane)
