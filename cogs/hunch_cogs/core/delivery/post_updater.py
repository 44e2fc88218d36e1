"""Brings a posted card's message in line with a fresh drawing of it.

`services/core/posts.py` decides when that is needed. A cog supplies the drawing, with `@draws`.
"""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import discord

from hunch.services.core import posts
from hunch.services.core.backend import Backend
from hunch.services.core.outbox import Delivery
from hunch.services.core.posts import DeleteMessage, Drawn, Loader, Post, PostRow, Redraw, Snapshot
from hunch.services.core.refusals import Refusal
from hunch_cogs.core.delivery.poster import Edit, Poster
from hunch_cogs.core.delivery.scroll_tracker import age_of
from hunch_cogs.ui.card import Card

EDITABLE_SECONDS = 55 * 60
"""Discord caps the edits to messages that are over an hour old."""
JUST_POSTED_SECONDS = 2


class PostLocation(NamedTuple):
    """Where a card is posted."""

    guild: int
    channel: int
    message: int | None


@dataclass(frozen=True, slots=True)
class Drawing:
    """What a post should show now, and how its message is to be treated."""

    card: Card | None
    """This is None if the post should have no message for now."""
    pace_seconds: int = 2
    """The least time from one redraw to the next."""
    kept_seconds: int | None = None
    """Set this once the subject is over. The card is redrawn for this much longer, then left."""
    calling: Sequence[int] = ()
    role: int | None = None
    """`calling` and `role` are pinged only by the message that `posts.show` asked for.

    A card that `moves_down` mentions `calling` again, silently, as its old mention is deleted.
    """
    in_use: bool = False
    """People are playing on it, so it is posted anew where Discord would hold up an edit."""
    moves_down: bool | None = None
    """Whether to post it anew at the bottom. By default, a card in use moves once it is old."""
    keeps_old_message: bool = False
    always_edit: bool = False
    """Edit it even if the drawing is the same, since a press or a member may have changed it."""
    then: Loader | None = None
    """This runs in the transaction that records the drawing, if the drawing has changed."""


Draw = Callable[[PostLocation, Any], Awaitable[Drawing]]


def digest_of(card: Card) -> str:
    drawn = hashlib.sha256(json.dumps(card.components()).encode())
    for file in card.files():
        drawn.update(file.fp.read())
    return drawn.hexdigest()[:16]


class PostUpdater:
    def __init__(
        self, backend: Backend, poster: Poster, use_language_of: Callable[..., None]
    ) -> None:
        self._backend, self._poster, self._use_language_of = backend, poster, use_language_of
        self.kinds: dict[type[Post], tuple[Loader, Draw]] = {}
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    async def redraw(self, delivery: Delivery, note: Redraw) -> None:
        guild, post = delivery.guild, Post.named(note.topic)
        # A card that is moving to another channel has a note in the lane of each.
        async with self._locks.setdefault((guild, note.topic), asyncio.Lock()):
            found = await self._read(guild, post)
            if found is None or not found.row.is_stale or found.row.channel_id != delivery.lane:
                return
            row, drawing = found.row, await self.draw(guild, found)
            digest = digest_of(drawing.card) if drawing.card else None
            message = await self._place(delivery, row, drawing, is_same=digest == row.digest)
            drawn = Drawn(
                message,
                digest,
                drawing.pace_seconds,
                drawing.kept_seconds,
                drawing.keeps_old_message,
            )
            is_news = digest != row.digest or drawing.keeps_old_message
            await self._backend.write(
                guild, posts.record, row, drawn, drawing.then if is_news else None
            )

    async def delete(self, delivery: Delivery, note: DeleteMessage) -> None:
        await self._poster.delete(delivery, note.message)

    async def draw(self, guild: int, found: Snapshot) -> Drawing:
        row = found.row
        self._use_language_of(guild, row.channel_id, found.settings)
        _, draw = self.kinds[type(Post.named(row.topic))]
        return await draw(PostLocation(guild, row.channel_id, row.message_id), found.state)

    async def _read(self, guild: int, post: Post) -> Snapshot | None:
        """Read again after subscribing to a new source, which may have changed in between."""
        load, _ = self.kinds[type(post)]
        try:
            while found := await self._backend.read(guild, posts.snapshot, post, load):
                if found.new_sources is None:
                    return found
                await self._backend.write(guild, posts.subscribe, post, found.new_sources)
        except Refusal:  # What it showed has been erased or pruned.
            await self._backend.write(guild, posts.discard, post)
        return None

    async def _place(
        self, delivery: Delivery, row: PostRow, drawing: Drawing, *, is_same: bool
    ) -> int | None:
        """Edit or post the card, and return the message that shows it now."""
        card, message, is_over = drawing.card, row.message_id, drawing.kept_seconds is not None
        if card is None:
            return None
        if row.wants_new_message:
            return await self._post(delivery, card, drawing.calling, drawing.role)
        if message is None:
            return None if is_over else await self._post(delivery, card)
        if is_same and not (drawing.always_edit or drawing.moves_down):
            return message
        if drawing.moves_down:
            return await self._post(delivery, card, drawing.calling, silent=True)
        if drawing.moves_down is None and drawing.in_use and age_of(message) >= EDITABLE_SECONDS:
            return await self._post(delivery, card)
        try:
            edit = await self._poster.edit(delivery, message, card)
        except discord.RateLimited:
            if not drawing.in_use:
                raise
            return await self._post(delivery, card)
        if edit is Edit.DONE:
            return message
        # A finished card that somebody has deleted stays deleted.
        return None if edit is Edit.GONE and is_over else await self._post(delivery, card)

    async def _post(
        self,
        delivery: Delivery,
        card: Card,
        calling: Sequence[int] = (),
        role: int | None = None,
        *,
        silent: bool = False,
    ) -> int:
        message = await self._poster.post(delivery, card, calling, role, silent=silent)
        if age_of(message) > JUST_POSTED_SECONDS:  # An earlier try got through, with an older card.
            await self._poster.edit(delivery, message, card)
        return message
