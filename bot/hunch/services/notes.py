"""What the outbox carries, and its retries. A note's kind and fields are stored."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from hunch.store import guilds, outbox
from hunch.store.database import Tx
from hunch.store.shards import Shards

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
class GameEnded(Note, kind="GameEnded"):
    game: int


@dataclass(frozen=True)
class BoardChanged(Note, kind="BoardChanged"):
    """The clock made a move, so the board that the player last saw is out of date."""

    game: int


@dataclass(frozen=True)
class Logged(Note, kind="Logged"):
    """A line for the log channel. No actor means the bot itself."""

    actor: int | None
    setting: str
    value: Any
    scope: int | None = None


@dataclass(frozen=True, slots=True)
class Parcel:
    guild: int
    lane: int
    id: int
    note: Note
    tries: int


async def send(tx: Tx, lane: int, note: Note) -> None:
    await outbox.add(tx, lane, note.kind, asdict(note))


async def log(tx: Tx, entry: Logged) -> None:
    if (channel := (await guilds.settings(tx)).log_channel) is not None:
        await send(tx, channel, entry)


async def waiting_lanes(tx: Tx, shards: Shards) -> list[tuple[int, int]]:
    return await outbox.due_lanes(tx, shards)


async def next_parcel(tx: Tx, lane: int) -> Parcel | None:
    if (entry := await outbox.next_due(tx, lane)) is None:
        return None
    return Parcel(tx.guild, lane, entry.id, _KINDS[entry.kind](**entry.payload), entry.tries)


async def delivered(tx: Tx, parcel: Parcel) -> Parcel | None:
    """Returns the next in its lane, as `failed` does."""
    if await outbox.remove(tx, parcel.lane, parcel.id):
        await parcel.note.done(tx)
    return await next_parcel(tx, parcel.lane)


async def failed(tx: Tx, parcel: Parcel, *, for_good: bool) -> Parcel | None:
    if for_good or parcel.tries >= len(RETRY_SECONDS):
        if await outbox.remove(tx, parcel.lane, parcel.id):
            await parcel.note.abandoned(tx)
    else:
        await outbox.retry(tx, parcel.lane, parcel.id, tx.now + RETRY_SECONDS[parcel.tries])
    return await next_parcel(tx, parcel.lane)
