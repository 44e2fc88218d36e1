"""Cards that stay posted in a channel, and stay true.

A feature calls `show` once, to put a card up. It never asks for a redraw. Instead:

1. When the card is drawn, the store records which sources were read for it (`sources.py`).
2. Every write ends with `mark_stale`, which finds the cards that were drawn from what the write has
   changed, and puts a `Redraw` in the outbox for each.
3. The cogs' `PostUpdater` draws the card afresh, and edits its message if the two differ.

A card has at most one `Redraw` waiting, so a burst of changes makes one edit.

In a chat the bot can change a card only for a while after a press. A card that is out of reach
stays out of date until its next press, and its feature is told so that no clock runs unseen.
"""

from collections.abc import Callable, Coroutine
from dataclasses import astuple, dataclass, fields, replace
from typing import Any, ClassVar

from hunch.database.base import Tx, TxJob
from hunch.services.core import outbox
from hunch.services.core.outbox import Note
from hunch.store.core import deadlines, servers, sources, stored_json
from hunch.store.core import outbox as stored_outbox
from hunch.store.core import posts as stored
from hunch.store.core.deadlines import Subject
from hunch.store.core.places import Place
from hunch.store.core.posts import PostRow as PostRow
from hunch.store.core.servers import ServerSettings
from hunch.store.core.sources import Source

RETRY_SECONDS = 5
"""A change brings a failed redraw forward to this long from now."""
UNREACHABLE_KEPT_SECONDS = 30 * 86_400
"""A card that could not be delivered is forgotten after this long, unless a redraw gets through."""

_KINDS: dict[str, type["Post"]] = {}
_REVISION = "revision"

Loader = Callable[..., Coroutine[Any, Any, Any]]
"""A function that reads what a card shows. It takes a transaction, then the `Post`'s fields."""


@dataclass(frozen=True)
class Post:
    """The identity of one posted card. It is stored under a topic made of its kind and fields."""

    kind: ClassVar[str]

    def __init_subclass__(cls, *, kind: str) -> None:
        if kind in _KINDS:
            raise TypeError(f"two posts are of the kind {kind}")
        cls.kind, _KINDS[kind] = kind, cls

    @property
    def topic(self) -> str:
        return " ".join(map(str, (self.kind, *astuple(self))))

    @staticmethod
    def named(topic: str) -> "Post":
        kind, *values = topic.split()
        names = [field.name for field in fields(_KINDS[kind])]
        return stored_json.read(_KINDS[kind], "{}", **dict(zip(names, values, strict=True)))

    async def never_seen(self, tx: Tx) -> None:
        """This runs if the outbox gives up on the card's first message."""

    async def not_shared(self, tx: Tx) -> None:
        """This runs if the card was sent as a reply, and Discord made that reply private."""

    async def out_of_reach(self, tx: Tx) -> None:
        """This runs when a chat first cannot be shown a change to the card."""

    async def back_in_view(self, tx: Tx, *, missed_its_call: bool) -> None:
        """This runs when a card that was out of reach is up to date again."""


@dataclass(frozen=True)
class Redraw(Note, kind="Redraw"):
    topic: str

    async def done(self, tx: Tx) -> None:
        """Queue another redraw if a source changed while the card was on its way to Discord."""
        if (row := await stored.load(tx, self.topic)) and row.is_stale and not row.out_of_reach:
            await _queue(tx, row, max(row.next_draw_at, tx.now + 1))

    async def abandoned(self, tx: Tx) -> None:
        """Leave the card until its next change."""
        if (row := await stored.load(tx, self.topic)) is None:
            return
        expires_at = row.expires_at or tx.now + UNREACHABLE_KEPT_SECONDS
        await stored.save(
            tx, replace(row, next_draw_at=tx.now + RETRY_SECONDS, expires_at=expires_at)
        )
        if row.message_id is None:
            await Post.named(self.topic).never_seen(tx)


@dataclass(frozen=True)
class DeleteMessage(Note, kind="DeleteMessage"):
    message: int


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A post, and the state that its card should show, both read in one transaction."""

    row: PostRow
    settings: ServerSettings
    state: Any
    new_sources: frozenset[str] | None
    """Set if the state came from a source that the post is not yet subscribed to."""


@dataclass(frozen=True, slots=True)
class Drawn:
    """The outcome of posting or editing a card's message."""

    message: int | None
    digest: str | None
    pace_seconds: int
    kept_seconds: int | None
    keeps_old_message: bool = False


async def show(tx: Tx, channel: int, post: Post, *, after_seconds: int = 0) -> None:
    """Post the card at the bottom of the channel, with its mentions. Any older copy is deleted."""
    await stored.remove_expired(tx)
    row = await stored.load(tx, post.topic) or PostRow(post.topic, channel)
    version = row.version + 1
    row = replace(
        row, channel_id=channel, version=version, announced_version=version, expires_at=None
    )
    await stored.save(tx, row)
    await _queue(tx, row, tx.now + after_seconds, urgent=True)


async def ensure_shown(tx: Tx, channel: int, post: Post) -> None:
    """Post the card, unless it is posted and kept up to date already."""
    if await stored.load(tx, post.topic) is None:
        await show(tx, channel, post)


async def adopt(tx: Tx, channel: int, post: Post, message: int, digest: str) -> None:
    """Keep a message that was sent as a reply up to date, and delete the card's older message."""
    old = await stored.load(tx, post.topic) or PostRow(post.topic, channel)
    new = PostRow(post.topic, channel, message, channel, digest, old.version, old.drawn_version)
    if (old.message_id or 0) > message:  # A newer reply has been adopted already.
        old, new = new, old
    if old.message_id != new.message_id:
        await _delete_message(tx, old)
    await _outdate(tx, new)


async def hand_over(tx: Tx, old: Post, new: Post) -> None:
    """Let a card that has just been shown take over another's message, so nothing is posted."""
    before, after = await stored.load(tx, old.topic), await stored.load(tx, new.topic)
    await stored.remove(tx, old.topic)
    if before and after and before.message_id:
        await stored.save(
            tx, replace(before, topic=new.topic, announced_version=0, version=before.version + 1)
        )


async def check(tx: Tx, post: Post) -> None:
    """Draw the card again although nothing stored has changed, as when it may have been buried."""
    if row := await stored.load(tx, post.topic):
        await _outdate(tx, row)


async def distrust(tx: Tx, post: Post) -> None:
    """Edit the card although its drawing may be the same, since a reply has changed its message."""
    if row := await stored.load(tx, post.topic):
        await _outdate(tx, replace(row, digest=None))


async def remove(tx: Tx, post: Post) -> None:
    """Delete the card's message, if it has one."""
    if row := await stored.load(tx, post.topic):
        await stored.remove(tx, row.topic)
        await _delete_message(tx, row)


async def is_kept(tx: Tx, post: Post) -> bool:
    """Return whether the card is still kept up to date."""
    row = await stored.load(tx, post.topic)
    return row is not None and (row.expires_at is None or tx.now < row.expires_at)


async def has_message(tx: Tx, post: Post) -> bool:
    return bool((row := await stored.load(tx, post.topic)) and row.message_id)


async def is_out_of_reach(tx: Tx, post: Post) -> bool:
    return bool((row := await stored.load(tx, post.topic)) and row.out_of_reach)


async def missed_its_call(tx: Tx, post: Post) -> bool:
    """Return whether the card is out of reach, and has not been seen since it was last shown."""
    row = await stored.load(tx, post.topic)
    return bool(row and row.out_of_reach and row.wants_new_message)


async def note_out_of_reach(tx: Tx, post: Post, then: TxJob[None] | None) -> None:
    """Leave a chat's card out of date until it is pressed, or changes again."""
    if row := await stored.load(tx, post.topic):
        expires_at = tx.now + UNREACHABLE_KEPT_SECONDS
        await stored.save(tx, replace(row, out_of_reach=1, expires_at=expires_at))
        if not row.out_of_reach:
            await post.out_of_reach(tx)
        if then is not None:
            await then(tx)


async def note_old_copy(tx: Tx, message: int) -> None:
    """Remember a message that could not be deleted, so that its next press deletes it."""
    await stored.add_old_copy(tx, message)


async def within_reach(tx: Tx, message: int) -> None:
    """Do to a chat's message what could not be done before: redraw it, or delete it."""
    if row := await stored.shown_in(tx, message):
        if row.is_stale:
            await stored.save(tx, replace(row, next_draw_at=tx.now))
            await _queue(tx, row, tx.now, urgent=True)
    elif await stored.remove_old_copy(tx, message):
        await outbox.send(tx, Place.of(tx).chat_channel, DeleteMessage(message))


async def note_not_shared(tx: Tx, post: Post) -> None:
    """Give up a new message for the card, since nobody else could see the reply that held it."""
    await post.not_shared(tx)
    if (row := await stored.load(tx, post.topic)) and row.message_id:
        await stored.save(tx, replace(row, announced_version=0))
    else:
        await stored.remove(tx, post.topic)


async def every(tx: Tx) -> list[Post]:
    return [Post.named(row.topic) for row in await stored.every(tx)]


async def channel_gone(tx: Tx, channel: int) -> None:
    await stored.remove_in(tx, channel)


async def check_all(tx: Tx, _: int = 0) -> None:
    """Check every card of the server, after a change made from outside, such as to its clocks."""
    await deadlines.clear(tx, Subject.POSTS, 0)
    for row in await stored.every(tx):
        await _outdate(tx, row)


async def distrust_all(tx: Tx) -> None:
    """Edit every card of the server, since after a restore nobody knows what its message shows."""
    for row in await stored.every(tx):
        await _outdate(tx, replace(row, digest=None))


async def mark_stale(tx: Tx) -> None:
    """Queue a redraw of each card that was drawn from something that this transaction changed."""
    topics = await stored.drawn_from(tx, tx.sources_written)
    if topics and any(sources.was_written(tx, each) for each in (Source.SERVER, Source.MEMBERS)):
        await servers.next_number(tx, _REVISION)
    for topic in topics:
        if row := await stored.load(tx, topic):
            await _outdate(tx, row)


async def revision(tx: Tx) -> int:
    """Return a number that changes with the server's settings and with its members' names."""
    sources.read(tx, Source.MEMBERS)
    return await servers.last_number(tx, _REVISION)


async def snapshot(tx: Tx, post: Post, load: Loader) -> Snapshot | None:
    """Read what the card should show. Return None if it is no longer kept up to date."""
    if (row := await stored.load(tx, post.topic)) is None:
        return None
    tx.sources_read.clear()
    settings, state = await servers.settings(tx), await load(tx, *astuple(post))
    read = frozenset(tx.sources_read)
    is_subscribed = read <= await stored.sources_of(tx, row.topic)
    return Snapshot(row, settings, state, None if is_subscribed else read)


async def subscribe(tx: Tx, post: Post, read: frozenset[str]) -> None:
    if await stored.load(tx, post.topic):
        await stored.set_sources(tx, post.topic, read)


async def discard(tx: Tx, post: Post) -> None:
    """Stop updating a card whose subject is no longer stored. If it was left untrue, delete it."""
    if await is_out_of_reach(tx, post):
        await remove(tx, post)
    else:
        await stored.remove(tx, post.topic)


async def record(tx: Tx, seen: PostRow, drawn: Drawn, then: TxJob[None] | None) -> None:
    """Store the outcome of a redraw that began from `seen`."""
    is_new = drawn.message != seen.message_id
    after = replace(seen, message_id=drawn.message, message_channel_id=seen.channel_id)
    row = await stored.load(tx, seen.topic)
    if row is None or row.message_id != seen.message_id:  # It was removed or replaced meanwhile.
        return await _delete_message(tx, after) if is_new else None
    if is_new and not drawn.keeps_old_message:
        await _delete_message(tx, seen)
    expires_at, was_out_of_reach = None, row.out_of_reach
    if drawn.kept_seconds is not None and row.version == seen.version:
        kept_until = None if was_out_of_reach else row.expires_at
        expires_at = kept_until or tx.now + (drawn.kept_seconds if drawn.message else 0)
    row = replace(
        row,
        message_id=after.message_id,
        message_channel_id=after.message_channel_id,
        digest=drawn.digest,
        drawn_version=seen.version,
        next_draw_at=tx.now + (0 if seen.wants_new_message else drawn.pace_seconds),
        expires_at=expires_at,
        out_of_reach=0,
    )
    await stored.save(tx, row)
    if was_out_of_reach:
        await Post.named(row.topic).back_in_view(tx, missed_its_call=seen.wants_new_message)
    if then is not None:
        await then(tx)
    if expires_at is not None and expires_at <= tx.now:
        await stored.remove(tx, row.topic)
    return None


async def _outdate(tx: Tx, row: PostRow) -> None:
    if row.expires_at is not None and row.expires_at <= tx.now:
        return await stored.remove(tx, row.topic)
    await stored.save(tx, replace(row, version=row.version + 1))
    return await _queue(tx, row, max(tx.now, row.next_draw_at))


async def _queue(tx: Tx, row: PostRow, due: int, *, urgent: bool = False) -> None:
    entry = (row.channel_id, Redraw.kind, stored_json.write(Redraw(row.topic)))
    if not await stored_outbox.bring_forward(tx, *entry, due if urgent else due + RETRY_SECONDS):
        await stored_outbox.add(tx, *entry, due)


async def _delete_message(tx: Tx, row: PostRow) -> None:
    if row.message_id and row.message_channel_id:
        await outbox.send(tx, row.message_channel_id, DeleteMessage(row.message_id))
