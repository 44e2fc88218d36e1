"""Chats, where the bot speaks through the tokens of interactions, and what each token may do."""

import json
import re

from tests.support.process import payloads
from tests.support.process.payloads import EPHEMERAL, GUILD_INSTALL, USER_INSTALL, Context

MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
TOKEN_SECONDS = 15 * 60
MAX_FOLLOW_UPS = 5
UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, TOO_MANY_FOLLOW_UPS = 10008, 10015, 40094
MISSING_ACCESS, INVALID_TOKEN = 50001, 50027
INSTALLER = 44


class Refused(Exception):
    """Its arguments are Discord's status and error code."""


class Message:
    def __init__(self, chat, sender, viewer):
        self.id = chat.discord.new_id()
        cause = {"id": self.id, "type": 2, "user": payloads.user(sender)}
        self._origin = {
            "channel_id": chat.channel,
            "interaction_metadata": cause | {"authorizing_integration_owners": chat.owners},
        }
        self.viewer = viewer
        """The one member who can see it, or None if it is public."""
        self.body = {}

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def payload(self):
        flags = self.body.get("flags", 0) & ~EPHEMERAL | (EPHEMERAL if self.viewer else 0)
        return payloads.message(self.id, self.body | {"flags": flags}) | self._origin

    def button(self, name):
        """The custom id of its first component with that action, or None."""
        found = re.search(rf'"custom_id": "({re.escape(name)}(:[^"]*)?)"', self.text)
        return found and found[1]


class Token:
    """An interaction's token. It reaches its own messages, and a pressed one that it took over."""

    def __init__(self, chat, player, pressed):
        self.chat, self._player, self._pressed = chat, player, pressed
        self.expired = False
        self.original = None
        self.answer = None
        """The first message that it sent or changed."""
        self._own, self._follow_ups = {}, 0
        self._responded = self._thinking = False

    def respond(self, body):
        """Take the first response, and return what Discord says of the message, if there is one."""
        kind, data = body["type"], body.get("data") or {}
        self._responded, self._thinking = True, kind == THINKING
        if kind in (MESSAGE, THINKING):
            self.original = self._create(data)
        elif kind in (DEFERRED_UPDATE, UPDATE):
            self.original = self._pressed
        if kind in (MESSAGE, UPDATE):
            self.original.body |= data
            self.answer = self.original
        return self.original and self.original.payload

    def follow_up(self, body):
        self._check()
        if self._thinking:  # Discord takes it for an edit.
            return self.edit("@original", body)
        if self._follow_ups >= MAX_FOLLOW_UPS and str(GUILD_INSTALL) not in self.chat.owners:
            raise Refused(400, TOO_MANY_FOLLOW_UPS)
        self._follow_ups += 1
        message = self._create(body)
        self.answer = self.answer or message
        return message

    def edit(self, which, body):
        message = self._find(which)
        message.body |= body
        self._thinking, self.answer = False, self.answer or message
        return message

    def delete(self, which):
        del self.chat.messages[self._find(which).id]

    def _find(self, which):
        self._check()
        message = self.original if which == "@original" else self._own.get(which)
        if message is None or message.id not in self.chat.messages:
            raise Refused(404, UNKNOWN_MESSAGE)
        return message

    def _check(self):
        if self.expired:
            raise Refused(401, INVALID_TOKEN)
        if not self._responded:
            raise Refused(404, UNKNOWN_WEBHOOK)

    def _create(self, body):
        private = self.chat.forces_privacy or body.get("flags", 0) & EPHEMERAL
        message = Message(self.chat, self._player, self._player if private else None)
        message.body |= body
        self._own[message.id] = self.chat.messages[message.id] = message
        return message


class Chat:
    """A DM with the bot, a group DM, or a channel of the numbered `server`, which lacks the bot.

    Only the `installer` has commands. With none, it is the bot's DM through a server's install.
    """

    def __init__(self, discord, channel, context=Context.OTHER_DM, installer=INSTALLER, server=0):
        self.discord, self.channel, self.context = discord, str(channel), context
        self._installer, self._server = installer, server
        self.owners = {str(USER_INSTALL): str(installer)} if installer else {"0": "0"}
        self.heard_with = server if context is Context.SERVER else 0
        """The server whose shard hears the chat. Discord does not say which for a server's chat."""
        self.forces_privacy = False
        self.messages = {}
        self.refused = []
        """The error code of each call that Discord refused here."""
        discord.chats[self.channel] = self

    @property
    def key(self):
        """What the bot stores it under."""
        return -int(self.channel)

    @property
    def public(self):
        return [message for message in self.messages.values() if message.viewer is None]

    def is_closed_to(self, resource, resource_id):
        """Whether the bot's own token is refused for one of the `channels` or `guilds`."""
        if resource == "channels":
            return resource_id == self.channel and self.context is not Context.BOT_DM
        outside = (
            self.context is Context.SERVER and self._server not in self.discord.gateway.servers
        )
        its_server = outside and resource_id == payloads.guild_id(self._server)
        return its_server or resource_id == str(self.key)

    def expire_tokens(self):
        """As if 15 minutes had passed."""
        for token in self.discord.tokens.values():
            token.expired |= token.chat is self

    async def deliver(self, command, /, player=INSTALLER, interaction=None, **options):
        """Deliver a slash command, and return the interaction's id."""
        (synced,) = (c for c in self.discord.commands if c["name"] == command.split()[0])
        assert self._installer in (player, None), "only the installer sees the commands"
        assert self.context in synced["contexts"], f"/{command} is not offered here"
        assert {*map(int, self.owners)} & {*synced["integration_types"]}, "it is not installed"
        data = payloads.command(command, options)
        if self.context is not Context.SERVER:
            data.get("resolved", {}).pop("members", None)
        return await self._interact(interaction, 2, player, data)

    async def deliver_press(self, message, custom_id, player=INSTALLER, interaction=None):
        """Deliver a press of one of the message's buttons, and return the interaction's id."""
        assert message.viewer in (player, None), "it is somebody else's private message"
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(interaction, 3, player, data, message)

    async def deliver_pop_up(self, message, custom_id, player, interaction=None, **typed):
        """Deliver a pop-up that a button on the message opened, and return the interaction's id."""
        data = payloads.pop_up(custom_id, typed)
        return await self._interact(interaction, 5, player, data, message)

    async def ask(self, command, /, player=INSTALLER, **options):
        """Send a slash command, and return the message that answers it."""
        return await self._answer(await self.deliver(command, player, **options))

    async def press(self, message, name, player=INSTALLER):
        """Press the message's button with that action, and return the message that answers it."""
        custom_id = message.button(name)
        assert custom_id, f"no {name} in {message.text}"
        return await self._answer(await self.deliver_press(message, custom_id, player))

    async def type_in(self, message, name, text, player=INSTALLER):
        """Press the button that opens a pop-up of one field, and submit the text."""
        opened = await self.discord.answer(
            await self.deliver_press(message, message.button(name), player)
        )
        pop_up = json.loads(opened)["data"]
        (field,) = (label["component"] for label in pop_up["components"])
        typed = {field["custom_id"]: text}
        return await self._answer(
            await self.deliver_pop_up(message, pop_up["custom_id"], player, **typed)
        )

    async def _answer(self, interaction):
        await self.discord.answer(interaction, within=30)
        return self.discord.tokens[interaction].answer

    async def _interact(self, interaction, kind, player, data, pressed=None):
        interaction = interaction or self.discord.new_id()
        self.discord.tokens[interaction] = Token(self, player, pressed)
        payload = payloads.chat_interaction(
            payloads.interaction(interaction, kind, self._server, player, data),
            self.context,
            self.channel,
            self.owners,
        )
        if pressed:
            payload["message"] = pressed.payload
        await self.discord.gateway.dispatch(self.heard_with, "INTERACTION_CREATE", payload)
        return interaction
