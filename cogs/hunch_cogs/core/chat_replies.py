"""What answering takes in a chat, where a shared card is a reply and every token is of use."""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from hunch.services.core import chats, posts
from hunch.services.core.posts import Post
from hunch_cogs.core.chat_cards import replies_are_private_card
from hunch_cogs.core.reply import NETWORK_ERRORS
from hunch_cogs.core.request import Request
from hunch_cogs.core.sent_message import SentMessage
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import language, speaking

if TYPE_CHECKING:
    from hunch_cogs.core.app import App

log = logging.getLogger(__name__)


async def card_as_reply(
    app: "App", request: Request, post: Post, then_privately: Card | None = None
) -> Card | None:
    """Draw a card that has just been shown, for the request to answer with.

    Return None where the bot can post, since there the outbox does so.
    """
    guild, updater = request.caller.guild, app.sender.posts
    if request.caller.place.lets_the_bot_post or not (found := await updater.read(guild, post)):
        return None
    with speaking(language()):  # Drawing switches to the chat's language.
        drawing = await updater.draw(guild, found)

    async def adopt(message: SentMessage) -> None:
        if not message.public:
            return await app.backend.write(guild, posts.note_not_shared, post)
        await updater.record(guild, found.row, drawing, message.id)
        if then_privately:
            try:
                await request.interaction.followup.send(view=then_privately.view(), ephemeral=True)
            except (discord.HTTPException, *NETWORK_ERRORS) as error:
                log.warning("Discord did not take an answer: %r", error)
        return None

    request.afterwards, request.reply.calling = adopt, drawing.calling
    return drawing.card and replace(drawing.card, public=True)


async def follow_through(app: "App", request: Request, answer: Card, sent: SentMessage) -> None:
    """Give the outbox the token. If Discord has made a public card private, say so instead."""
    guild, pressed = request.caller.guild, request.reply.pressed
    if answer.public and not sent.public:
        try:
            await sent.edit(replies_are_private_card())
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            log.warning("Discord did not take an answer: %r", error)
        return
    public = [message for message in (pressed, sent) if message and message.public]
    # Discord shows on a follow-up whose interaction it came from, and that command's options.
    is_secret = request.is_secret or (bool(request.options) and not sent.public)
    may_follow_up = not (is_secret or request.is_alone)  # In a DM there is nobody to call.
    app.sender.chats.keep(guild, public, request.interaction if may_follow_up else None)
    if pressed and pressed.public:
        shard = app.backend.uptime.chat_shard(request.caller.heard_in)
        await app.backend.write(guild, chats.pressed, pressed.id, shard)
