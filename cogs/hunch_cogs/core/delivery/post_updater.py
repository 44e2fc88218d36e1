"""Brings a posted card's message in line with a fresh drawing of it.

`services/core/posts.py` decides when that is needed. A cog supplies the drawing, with `@draws`.
"""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import discord

from hunch.services.core import posts
from hunch.services.core.backend import Backend
from hunch.services.core.outbox import Delivery
from hunch.services.core.posts import DeleteMessage, Drawn, Loader, Post, PostRow, Redraw, Snapshot
from hunch.services.core.refusals import Refusal
from hunch.services.core.types import Place
from hunch_cogs.core.delivery.chat_poster import ChatPoster
from hunch_cogs.core.delivery.poster import Edit, OutOfReach, Poster
from hunch_cogs.core.delivery.scroll_tracker import age_of
from hunch_cogs.core.reply import NETWORK_ERRORS
from hunch_cogs.ui.card import Card

EDITABLE_SECONDS = 55 * 60
"""Discord caps the edits to messages that are over an hour old."""
JUST_POSTED_SECONDS = 2


class PostLocation(NamedTuple):
    """Where a card is posted."""

    guild: int
    channel: int
    message: int | None

    @property
    def place(self) -> Place:
        return Place(self.guild)


@dataclass(frozen=True)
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
    """This runs in the transaction that records a changed drawing, or that it is out of reach."""

    @cached_property
    def digest(self) -> str | None:
        return digest_of(self.card) if self.card else None


Draw = Callable[[PostLocation, Any], Awaitable[Drawing]]


def digest_of(card: Card) -> str:
    drawn = hashlib.sha256(json.dumps(card.components()).encode())
    for file in card.files():
        drawn.update(file.fp.read())
    return drawn.hexdigest()[:16]


class PostUpdater:
    def __init__(
        self,
        backend: Backend,
        servers: Poster,
        chats: ChatPoster,
        use_language_of: Callable[..., None],
    ) -> None:
        self._backend, self._use_language_of = backend, use_language_of
        self._servers, self._chats = servers, chats
        self.kinds: dict[type[Post], tuple[Loader, Draw]] = {}
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    async def redraw(self, delivery: Delivery, note: Redraw) -> None:
        guild, post = delivery.guild, Post.named(note.topic)
        # A card that is moving to another channel has a note in the lane of each.
        async with self._locks.setdefault((guild, note.topic), asyncio.Lock()):
            found = await self.read(guild, post)
            if found is None or not found.row.is_stale or found.row.channel_id != delivery.lane:
                return
            drawing = await self.draw(guild, found)
            try:
                message = await self._show(delivery, found.row, drawing)
            except (OutOfReach, discord.HTTPException, *NETWORK_ERRORS) as error:
                if not Place(guild).lets_the_bot_post:
                    await self._backend.write(guild, posts.note_out_of_reach, post, drawing.then)
                if isinstance(error, OutOfReach):
                    return
                raise
            await self.record(guild, found.row, drawing, message)

    async def delete(self, delivery: Delivery, note: DeleteMessage) -> None:
        try:
            await self._route(delivery).delete(delivery, note.message)
        except OutOfReach:
            await self._backend.write(delivery.guild, posts.note_old_copy, note.message)

    async def record(self, guild: int, row: PostRow, drawing: Drawing, message: int | None) -> None:
        """Store that the message now shows the drawing, which was made from `row`."""
        keeps_old = drawing.keeps_old_message
        drawn = Drawn(
            message, drawing.digest, drawing.pace_seconds, drawing.kept_seconds, keeps_old
        )
        is_news = drawing.digest != row.digest or keeps_old
        await self._backend.write(
            guild, posts.record, row, drawn, drawing.then if is_news else None
        )

    async def draw(self, guild: int, found: Snapshot) -> Drawing:
        row = found.row
        self._use_language_of(guild, row.channel_id, found.settings)
        _, draw = self.kinds[type(Post.named(row.topic))]
        return await draw(PostLocation(guild, row.channel_id, row.message_id), found.state)

    async def read(self, guild: int, post: Post) -> Snapshot | None:
        """Read what the card shows, and again after subscribing to any new source."""
        load, _ = self.kinds[type(post)]
        try:
            while found := await self._backend.read(guild, posts.snapshot, post, load):
                if found.new_sources is None:
                    return found
                await self._backend.write(guild, posts.subscribe, post, found.new_sources)
        except Refusal:  # What it showed has been erased or pruned.
            await self._backend.write(guild, posts.discard, post)
        return None

    def _route(self, delivery: Delivery) -> Poster | ChatPoster:
        return self._servers if Place(delivery.guild).lets_the_bot_post else self._chats

    async def _show(self, delivery: Delivery, row: PostRow, drawing: Drawing) -> int | None:
        """Show the drawing. Where a chat can take no new message, edit the old one instead."""
        try:
            return await self._edit_or_post(delivery, row, drawing)
        except OutOfReach:
            card, message = drawing.card, row.message_id
            if card and message and await self._chats.edit(delivery, message, card) is Edit.DONE:
                return message
            raise

    async def _edit_or_post(self, delivery: Delivery, row: PostRow, drawing: Drawing) -> int | None:
        """Edit or post the card, and return the message that shows it now."""
        card, message, is_over = drawing.card, row.message_id, drawing.kept_seconds is not None
        if card is None:
            return None
        if row.wants_new_message:
            return await self._post(delivery, card, drawing.calling, drawing.role)
        if message is None:
            return None if is_over else await self._post(delivery, card)
        if drawing.digest == row.digest and not (drawing.always_edit or drawing.moves_down):
            return message
        if drawing.moves_down:
            return await self._post(delivery, card, drawing.calling, silent=True)
        if drawing.moves_down is None and drawing.in_use and age_of(message) >= EDITABLE_SECONDS:
            return await self._post(delivery, card)
        try:
            edit = await self._route(delivery).edit(delivery, message, card)
        except (discord.RateLimited, OutOfReach):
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
        message = await self._route(delivery).post(delivery, card, calling, role, silent=silent)
        if age_of(message) > JUST_POSTED_SECONDS:  # An earlier try got through, with an older card.
            await self._route(delivery).edit(delivery, message, card)
        return message
