"""DMs, group DMs and servers without the bot, which simcord does not have.

To simcord, each chat is the one channel of a server that is hidden from the bot. What passes
between the two is rewritten to what Discord sends in a chat, and held to Discord's rules there.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from functools import partial
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import actors
from simcord.backend import Backend, errors, serializers
from simcord.backend.command_access import Access, command_access
from simcord.backend.models import EPHEMERAL_FLAG, Interaction
from simcord.backend.ops import commands
from simcord.gateway import FakeGateway
from simcord.http import router

MAX_FOLLOWUPS = 5
SERVER_INSTALL, USER_INSTALL = 0, 1
NEW_MESSAGE_CALLBACKS = (4, 5)

Payload = dict[str, Any]


class Context(IntEnum):
    """Where an interaction happens, by Discord's numbers."""

    SERVER = 0
    BOT_DM = 1
    GROUP_DM = 2


class Chat(simcord.ChannelHandle):
    """A channel that the bot can reach only by answering interactions."""

    def __init__(
        self, env: simcord.Env, context: Context, users: Sequence[simcord.UserHandle], name: str
    ) -> None:
        with patch.object(env.backend, "emit"):
            # A server's owner is one of its members, and a DM has nobody but its users.
            owner = None if context is Context.SERVER else users[0]
            self.server = env.create_guild(name, owner=owner)
            channel = self.server.create_text_channel(name)
            self.members = {user.id: self.server.add_member(user) for user in users}
        super().__init__(env, self.server, env.backend.get_channel(channel.id))
        self.backend, self.context, self.installer = env.backend, context, users[0]
        self.install = USER_INSTALL
        """How the app got here. Only the DM with the bot can be reached by a server's install."""
        self.allows_external_apps = True
        """Whether members have Use External Apps. Without it, every reply is private."""
        self.forces_private = False
        """Whether every reply is private for a reason that no payload shows, such as slow mode."""
        self.private_followups = False
        """Whether follow-ups are private although first responses are not."""

    @property
    def owners(self) -> dict[str, str]:
        return {str(self.install): str(self.installer.id if self.install == USER_INSTALL else 0)}

    def offers(self, command: Payload, user_id: int) -> bool:
        """Say whether this user sees the command here."""
        return (
            user_id == self.installer.id
            and self.context in (command.get("contexts") or list(Context))
            and self.install in (command.get("integration_types") or [self.install])
        )

    def rewrite_interaction(self, payload: Payload) -> None:
        allowed = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
        if self.context is Context.SERVER:
            allowed = discord.Permissions(int(payload["member"]["permissions"]))
            allowed.use_external_apps = self.allows_external_apps
            payload["member"]["permissions"] = str(allowed.value)
            payload["guild"] = {"id": payload["guild_id"], "locale": "en-US", "features": []}
        else:
            payload["user"] = payload.pop("member")["user"]
            del payload["guild_id"], payload["guild_locale"]
            payload["data"].get("resolved", {}).pop("members", None)
            channel = {key: payload["channel"][key] for key in ("id", "last_message_id")}
            if self.context is Context.BOT_DM:
                allowed.external_emojis = True
                recipient = serializers.user_payload(self.backend.get_user(self.installer.id))
                payload["channel"] = channel | {"type": 1, "recipients": [recipient]}
            else:
                owner = str(self.installer.id)
                payload["channel"] = channel | {"type": 3, "name": self.name, "owner_id": owner}
        payload["context"], payload["app_permissions"] = int(self.context), str(allowed.value)
        payload["authorizing_integration_owners"] = self.owners
        self._rewrite_message(payload.get("message", {}))

    def _rewrite_message(self, payload: Payload) -> None:
        payload.pop("guild_id", None)
        if "interaction_metadata" in payload:
            payload["interaction_metadata"]["authorizing_integration_owners"] = self.owners

    def answer(self, send: Any, record: Interaction, method: str, path: str, body: Any) -> Any:
        """Pass on a call made with an interaction's token, if Discord would take it."""
        private = self.forces_private or not self.allows_external_apps
        if path.endswith("/callback"):
            if private and body["type"] in NEW_MESSAGE_CALLBACKS:
                body = body | {"data": _made_private(body.get("data") or {})}
        elif self.backend.now_iso() >= str(record.expires_at):
            raise errors.BackendError(401, 50027, "Invalid Webhook Token")
        elif path.endswith(f"/messages/{record.source_message_id}"):
            raise errors.unknown_message()  # The pressed message is reached only as @original.
        elif method == "POST" and not record.loading:
            if self.install == USER_INSTALL and len(record.followup_ids) >= MAX_FOLLOWUPS:
                raise errors.BackendError(400, 40094, "Too many follow-up messages")
            if private or self.private_followups:
                body = _made_private(body)
        answer = send(json=body)
        if answer:
            self._rewrite_message(answer.get("resource", {}).get("message", answer))
        return answer


def _made_private(message: Payload) -> Payload:
    return message | {"flags": int(message.get("flags") or 0) | EPHEMERAL_FLAG}


class Chats:
    """The chats of one simulated Discord, and the application's setting that allows them."""

    def __init__(self) -> None:
        self.user_install = True
        """Whether User Install is ticked in the developer portal."""
        self.trespasses: list[str] = []
        """The calls that the bot made to a chat with its own token, all of which were refused."""
        self._chats: dict[int, Chat] = {}
        """Each chat, by its channel's id and by its hidden server's."""

    @classmethod
    @contextmanager
    def simulated(cls) -> Iterator["Chats"]:
        """Stand between simcord and the bot. Enter this before the bot logs in."""
        chats, feed = cls(), FakeGateway.feed

        def feed_rewritten(gateway: FakeGateway, event: str, payload: Payload) -> None:
            if chats._passes_on(gateway._backend, event, payload):
                feed(gateway, event, payload)

        with ExitStack() as stack:
            for owner, name, replacement in (
                (FakeGateway, "feed", feed_rewritten),
                (router, "dispatch", partial(chats._dispatch, router.dispatch)),
                (actors, "command_access", chats._command_access),
                (commands, "command_access", chats._command_access),
            ):
                stack.enter_context(patch.object(owner, name, replacement))
            yield chats

    def open(
        self, env: simcord.Env, context: Context, users: Sequence[simcord.UserHandle], name: str
    ) -> Chat:
        """Open a chat of these users, of whom only the first has installed the app."""
        chat = Chat(env, context, users, name)
        self._chats[chat.id] = self._chats[chat.server.id] = chat
        return chat

    def find(self, backend: Backend, channel_or_server: int | str | None) -> Chat | None:
        chat = self._chats.get(int(channel_or_server or 0))
        return chat if chat and chat.backend is backend else None

    def _command_access(
        self, backend: Backend, command: Payload, *, user_id: int, channel_id: int
    ) -> Access:
        chat = self.find(backend, channel_id)
        if not chat:
            return command_access(backend, command, user_id=user_id, channel_id=channel_id)
        if not chat.offers(command, user_id) or (
            chat.install == USER_INSTALL and not self.user_install
        ):
            return Access(False, "not installed by this user, or not for this context")
        if chat.context is not Context.SERVER:
            return Access(True, None)
        return command_access(backend, command, user_id=user_id, channel_id=channel_id)

    def _passes_on(self, backend: Backend, event: str, payload: Payload) -> bool:
        """Rewrite a gateway event, and say whether the bot hears it."""
        server = payload.get("guild_id") or (payload.get("id") if "GUILD" in event else None)
        chat = self.find(backend, server)
        if event != "INTERACTION_CREATE":
            return not chat
        if chat:
            chat.rewrite_interaction(payload)
        elif server:
            payload["authorizing_integration_owners"] = {str(SERVER_INSTALL): server}
        return True

    def _dispatch(
        self, dispatch: Any, backend: Backend, method: str, path: str, **request: Any
    ) -> Any:
        send = partial(dispatch, backend, method, path, **request)
        match path.strip("/").split("/"):
            case ["channels" | "guilds", found, *_] if self.find(backend, found):
                self.trespasses.append(f"{method} {path}")
                raise errors.missing_access()
            case ["interactions" | "webhooks", _, token, *_]:
                record = backend.interactions.get(backend.interaction_tokens.get(token, 0))
                if record and (chat := self.find(backend, record.channel_id)):
                    return chat.answer(send, record, method, path, request.get("json"))
            case ["users", "@me", "guilds"]:
                return [server for server in send() if not self.find(backend, server["id"])]
            case ["oauth2", "applications", "@me"]:
                ticked = [SERVER_INSTALL, USER_INSTALL] if self.user_install else [SERVER_INSTALL]
                return send() | {"integration_types_config": {str(kind): {} for kind in ticked}}
            case ["applications", _, "commands"] if method == "PUT" and not self.user_install:
                if any(USER_INSTALL in (c.get("integration_types") or ()) for c in request["json"]):
                    raise errors.invalid_form_body("integration_types: User Install is off")
        return send()
