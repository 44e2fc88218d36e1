"""Enough of Discord's HTTP API, with its gateway, on loopback, for the real `hunch run`."""

import asyncio
import itertools
import json
import re
import time
from collections import Counter, defaultdict, deque

from aiohttp import web

from tests.support.process import payloads
from tests.support.process.fake_channels import FakeChannels
from tests.support.process.fake_chats import MISSING_ACCESS, TOKEN_SECONDS, Refused
from tests.support.process.fake_gateway import FakeGateway
from tests.support.process.payloads import USER_INSTALL, Context

TOKEN = "MTIz.not-a-real.token"
HANG_UP = 0
RETRY_AFTER = 0.2
DEFERRED, DEFERRED_UPDATE = 5, 6
UNKNOWN_INTERACTION, ALREADY_ACKNOWLEDGED = 10062, 40060
FIRST_REPLY_SECONDS = 3
EPOCH_MS = 1_420_070_400_000
ENTRY_POINT = 4
USER_AGENT = re.compile(r"DiscordBot \(https://\S+,? \d[\w.]*\)")
"""discord.py's own leaves the comma out."""


def as_json(body, status=200, **headers):
    # discord.py takes the body for JSON only if the header is exactly this.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def refusal(status, code, **more):
    # Without a Via header discord.py takes a 429 for a ban, and does not try again.
    return as_json({"code": code, "message": "refused", **more}, status, Via="1.1 fake")


async def body_of(request):
    try:
        if request.content_type == "multipart/form-data":
            return json.loads((await request.post())["payload_json"])
        return await request.json()
    except ConnectionError:  # The bot was killed in mid-sentence.
        raise web.HTTPBadRequest from None


class FakeDiscord:
    def __init__(self, servers=1):
        self.gateway = FakeGateway(servers)
        self.channels = FakeChannels(self.gateway)
        self.chats = {}
        """Each `Chat`, by its channel's id."""
        self.tokens = {}
        """By interaction id: the `Token` of each interaction in a chat."""
        self.commands_only = set()
        """Servers that have installed the commands without the bot user."""
        self.user_install = False
        """Whether User Install is ticked in the developer portal."""
        self.needs_two_factor = False
        """Whether changes of role are refused because the bot's owner has no 2FA."""
        self.needs_user_agent = True
        self.nameless = []
        """The requests that were blocked for their User-Agent."""
        self.syncs = 0
        self.posts = []
        """The body of each post and edit in a channel, with its `channel` and `message`."""
        self.faults = defaultdict(deque)
        """For "callback", "edit", "post", "react" and "sync": the next faults.

        Each is a status, a status and an error code, or `HANG_UP`.
        """
        self.late_faults = defaultdict(deque)
        """As `faults`, but each comes after its request has taken effect."""
        self.acknowledged = set()
        """The interactions that have had their one callback."""
        self.replies = defaultdict(asyncio.Queue)
        """By interaction id: each callback, and each edit of the original response."""
        self.seen_by_all = []
        """The body of each reply to an interaction that the whole channel can see."""
        self.originals = {}
        """By interaction id: the flags of its original response, until that is deleted."""
        self.first_uploads = 0
        """How many first responses carried a file, and so raced the three seconds."""
        self.expired = set()
        """The interactions whose three seconds count as over, whatever their age."""
        self.patient = set()
        """The interactions whose first reply is taken however late it is."""
        self.too_late = set()
        """The interactions whose first reply was refused for coming too late."""
        self.edited = []
        """The message id and body of each edit by token of a message other than `@original`."""
        self.commands = []
        """The application's commands. An entry point among them cannot be synced away."""
        self.held = {}
        """By interaction id: an event that its callback waits for before Discord answers it."""
        self.reactions = []
        """The message and emoji of each reaction that was asked for."""
        self.takes_reactions = asyncio.Event()
        """While it is clear, a reaction waits for its answer."""
        self.takes_reactions.set()
        self.permissions = payloads.EVERYTHING
        """What the list of servers says that the bot's roles allow."""
        self.clock_behind = 0
        self._nonces = {}
        self._thinking = set()
        self._ids = (self._snowflake(serial) for serial in itertools.count())

    async def __aenter__(self):
        app = web.Application(middlewares=[self._check_user_agent, self._keep_out_of_chats])
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._callback)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/api/gateway/bot", self._shards)
        app.router.add_get("/api/users/@me", self._login)
        app.router.add_get("/api/oauth2/applications/@me", self._application)
        app.router.add_put("/api/applications/{app}/commands", self._sync)
        app.router.add_get("/api/applications/{app}/commands", self._commands)
        app.router.add_patch(r"/api/webhooks/{app}/secret-{id}/messages/{m:\d+}", self._redraw)
        app.router.add_patch("/api/webhooks/{app}/secret-{id}/messages/@original", self._edit)
        app.router.add_delete("/api/webhooks/{app}/secret-{id}/messages/@original", self._dismiss)
        app.router.add_post("/api/webhooks/{app}/secret-{id}", self._edit)
        app.router.add_post("/api/webhooks/{app}/chat-secret-{id}", self._in_a_chat)
        app.router.add_route(
            "*", "/api/webhooks/{app}/chat-secret-{id}/messages/{m}", self._in_a_chat
        )
        app.router.add_get("/api/applications/{app}/guilds/{guild}/commands", self._own_commands)
        app.router.add_delete("/api/channels/{id}/messages/{message}", self._delete)
        app.router.add_put("/api/guilds/{guild}/members/{id}/roles/{role}", self._grant)
        app.router.add_post("/api/channels/{id}/messages", self._post)
        app.router.add_patch("/api/channels/{id}/messages/{message}", self._post)
        app.router.add_get("/api/guilds/{guild}/members/{id}", self._member)
        app.router.add_put("/api/channels/{id}/messages/{message}/reactions/{e}/@me", self._react)
        app.router.add_get("/api/users/@me/guilds", self._servers)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1_024).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway.url = f"http://{address}/api", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.nameless, f"No valid User-Agent on {self.nameless[:5]}"

    async def send(self, command, /, player=44, server=0, interaction=None, where=None, **options):
        """Deliver a slash command, perhaps in the channel `where`. Gives the interaction's id."""
        data, place = payloads.command(command, options), {"channel": where} if where else {}
        return await self._interact(interaction, 2, server, player, data, **place)

    async def press(self, custom_id, player=44, server=0, interaction=None, **place):
        """Press a button on a public message, and return the interaction's id."""
        data, pressed = {"custom_id": custom_id, "component_type": 2}, payloads.message(1, {})
        return await self._interact(interaction, 3, server, player, data, message=pressed, **place)

    async def press_on(self, shown, custom_id, player=44, server=0):
        """Press a button on a message, which Discord sends along as the bot `shown` it."""
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(
            None, 3, server, player, data, message=payloads.message(1, shown)
        )

    async def submit(self, shown, custom_id, player=44, server=0, **typed):
        """Submit a modal that a button on that message opened."""
        data = payloads.pop_up(custom_id, typed)
        return await self._interact(
            None, 5, server, player, data, message=payloads.message(1, shown)
        )

    async def say(self, content, player=44, server=0, message=None):
        """Deliver a member's message, and return its id."""
        said = payloads.message(message or next(self._ids), {"content": content})
        said |= {"guild_id": payloads.guild_id(server), "channel_id": payloads.channel_id(server)}
        said |= {
            "author": payloads.user(player),
            "member": payloads.member(player),
            "mention_roles": [],
        }
        await self.gateway.dispatch(server, "MESSAGE_CREATE", said)
        return said["id"]

    async def reply(self, interaction, within=20):
        async with asyncio.timeout(within):
            body = await self.replies[interaction].get()
        if self.replies[interaction].empty():
            del self.replies[interaction]
        return body

    async def first_reply(self, interaction):
        """The reply to an interaction that has just been sent, or None if none comes in time."""
        try:
            return await self.reply(interaction, FIRST_REPLY_SECONDS + 0.1)
        except TimeoutError:
            if interaction in self.acknowledged:  # This process was too busy to notice it.
                return await self.reply(interaction)
            self.replies.pop(interaction, None)
            return None

    async def answer(self, interaction, within=60):
        """The reply that follows any deferral, as JSON text."""
        body = await self.reply(interaction, within)
        if body.get("type") in (DEFERRED, DEFERRED_UPDATE):
            body = await self.reply(interaction, within)
        return json.dumps(body, ensure_ascii=False)

    async def ask(self, command, /, **options):
        return await self.answer(await self.send(command, **options))

    def results(self):
        """How often each game's result was posted, by its channel and number."""
        return Counter(
            (int(post["channel"]), int(game))
            for post in self.posts
            for game in re.findall(r'"review:(\d+)"', json.dumps(post))
            if "-# Game " in json.dumps(post)
        )

    def times_posted(self, words):
        return sum(json.dumps(post, ensure_ascii=False).count(words) for post in self.posts)

    @web.middleware
    async def _check_user_agent(self, request, handler):
        if USER_AGENT.match(request.headers.get("User-Agent", "")) or not self.needs_user_agent:
            return await handler(request)
        self.nameless.append(f"{request.method} {request.path}")
        return web.Response(status=403, text="error code: 1010")

    @web.middleware
    async def _keep_out_of_chats(self, request, handler):
        """The bot's own token reaches no chat but its DMs, and no server that it is not in."""
        found = self.chats and re.match(r"/api/(channels|guilds)/(-?\d+)", request.path)
        for chat in self.chats.values() if found else ():
            if chat.is_closed_to(*found.groups()):
                chat.refused.append(MISSING_ACCESS)
                return refusal(403, MISSING_ACCESS)
        return await handler(request)

    async def _interact(self, interaction, kind, server, player, data, **more):
        interaction = interaction or str(next(self._ids))
        payload = payloads.interaction(interaction, kind, server, player, data) | more
        await self.gateway.dispatch(server, "INTERACTION_CREATE", payload)
        return interaction

    def new_id(self, age=0):
        """An id that was made so many seconds ago."""
        return str(next(self._ids) - (int(age * 1000) << 22))

    def age_of(self, snowflake):
        return time.time() - self.clock_behind - ((int(snowflake) >> 22) + EPOCH_MS) / 1000

    def _snowflake(self, serial):
        now = int((time.time() - self.clock_behind) * 1000)
        return (now - EPOCH_MS) << 22 | serial % (1 << 22)

    def _fault(self, route, request):
        return self._fail(self.faults[route], request) if self.faults[route] else None

    def _taken(self, route, request, response):
        return self._fail(self.late_faults[route], request) if self.late_faults[route] else response

    def _fail(self, faults, request):
        fault = faults.popleft()
        status, code = fault if isinstance(fault, tuple) else (fault, 0)
        if status == HANG_UP:
            request.transport.abort()
        # Without a Via header discord.py takes a 429 for a ban, and does not try again.
        body = {"code": code, "message": "a fault", "retry_after": RETRY_AFTER, "global": False}
        return as_json(body, status or 500, Via="1.1 fake")

    async def _shards(self, _):
        limit = {"total": 9, "remaining": 9, "reset_after": 0, "max_concurrency": 1}
        return as_json({"url": self.gateway.url, "shards": 1, "session_start_limit": limit})

    async def _login(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return as_json({"code": 0, "message": "401: Unauthorized"}, 401)
        return as_json(payloads.user(payloads.APPLICATION))

    async def _application(self, _):
        flags = self.gateway.allows_message_content << 19
        installs = {"0": {}} | ({"1": {}} if self.user_install else {})
        more = {"flags": flags, "integration_types_config": installs}
        return as_json(payloads.application() | more)

    async def _servers(self, _):
        ids = map(payloads.guild_id, sorted(self.gateway.servers))
        return as_json([{"id": guild, "permissions": str(self.permissions)} for guild in ids])

    async def _react(self, request):
        if (fault := self._fault("react", request)) is not None:
            return fault
        self.reactions.append((request.match_info["message"], request.match_info["e"]))
        await self.takes_reactions.wait()
        return web.Response(status=204)

    async def _member(self, request):
        return as_json(payloads.member(request.match_info["id"]))

    async def _grant(self, _):
        return refusal(403, 60003) if self.needs_two_factor else web.Response(status=204)

    async def _own_commands(self, request):
        installed = map(payloads.guild_id, self.gateway.servers | self.commands_only)
        return as_json([]) if request.match_info["guild"] in installed else refusal(403, 50001)

    async def _commands(self, _):
        return as_json(self.commands)

    async def _sync(self, request):
        if (fault := self._fault("sync", request)) is not None:
            return fault
        sent = await request.json()
        if any(c["type"] == ENTRY_POINT and c not in sent for c in self.commands):
            return refusal(400, 50240)
        if not all(map(self._may_be_installed, sent)):
            return refusal(400, 50035)
        self.syncs += 1
        made = {"application_id": payloads.APPLICATION}
        self.commands = [made | {"id": self.new_id()} | command for command in sent]
        return as_json(self.commands)

    def _may_be_installed(self, command):
        by_users = USER_INSTALL in command.get("integration_types", ())
        return (
            self.user_install if by_users else Context.OTHER_DM not in command.get("contexts", ())
        )

    async def _callback(self, request):
        if (fault := self._fault("callback", request)) is not None:
            return fault
        interaction, body = request.match_info["id"], await body_of(request)
        if interaction in self.acknowledged:
            said = "Interaction has already been acknowledged."
            return as_json({"code": ALREADY_ACKNOWLEDGED, "message": said}, 400)
        late = self.age_of(interaction) > FIRST_REPLY_SECONDS and interaction not in self.patient
        if late or interaction in self.expired:
            self.too_late.add(interaction)
            return as_json({"code": UNKNOWN_INTERACTION, "message": "Unknown interaction"}, 404)
        self.acknowledged.add(interaction)
        self.first_uploads += request.content_type == "multipart/form-data"
        token = self.tokens.get(interaction)
        message = token.respond(body) if token else self._respond(interaction, body)
        self.replies[interaction].put_nowait(body)
        if interaction in self.held:
            await self.held[interaction].wait()
        if request.query.get("with_response") not in ("1", "true"):
            return self._taken("callback", request, web.Response(status=204))
        made = {"interaction": {"id": interaction, "type": 2}}
        if body["type"] in (4, DEFERRED):
            made["interaction"] |= {
                "response_message_id": message["id"],
                "response_message_ephemeral": bool(message["flags"] & payloads.EPHEMERAL),
            }
        if body["type"] in (4, 7):
            made["resource"] = {"type": body["type"], "message": message}
        return self._taken("callback", request, as_json(made))

    def _respond(self, interaction, body):
        """Take a first response in a server, and return the message that it made or changed."""
        data = body.get("data") or {}
        if body["type"] not in (4, DEFERRED):
            return payloads.message(1, data)
        self.originals[interaction] = data.get("flags", 0)
        if body["type"] == DEFERRED:
            self._thinking.add(interaction)
        else:
            self._show(data, self.originals[interaction])
        return payloads.message(self.new_id(), data)

    async def _in_a_chat(self, request):
        if (fault := self._fault("edit", request)) is not None:
            return fault
        interaction, which = request.match_info["id"], request.match_info.get("m")
        body = await body_of(request) if request.can_read_body else {}
        token = self.tokens[interaction]
        token.expired |= self.age_of(interaction) > TOKEN_SECONDS
        unanswered = token.answer is None
        try:
            if request.method == "DELETE":
                token.delete(which)
                return web.Response(status=204)
            message = token.edit(which, body) if which else token.follow_up(body)
        except Refused as refused:
            token.chat.refused.append(refused.args[1])
            return refusal(*refused.args)
        if unanswered and token.answer:
            self.replies[interaction].put_nowait(body)
        return self._taken("edit", request, as_json(message.payload))

    async def _edit(self, request):
        if (fault := self._fault("edit", request)) is not None:
            return fault
        interaction, body = request.match_info["id"], await body_of(request)
        # A follow-up to "thinking" is taken for an edit, and no edit changes who sees a message.
        edits = request.method == "PATCH" or interaction in self._thinking
        self._thinking.discard(interaction)
        flags = self.originals.get(interaction, 0) if edits else body.get("flags", 0)
        self._show(body, flags)
        self.replies[interaction].put_nowait(body)
        shown = payloads.message(next(self._ids), body | {"flags": flags})
        return self._taken("edit", request, as_json(shown))

    async def _redraw(self, request):
        if (fault := self._fault("edit", request)) is not None:
            return fault
        message, body = request.match_info["m"], await body_of(request)
        self.edited.append((message, body))
        return as_json(payloads.message(message, body))

    def _show(self, body, flags):
        if not flags & payloads.EPHEMERAL:
            self.seen_by_all.append(body)

    async def _dismiss(self, request):
        self.originals.pop(request.match_info["id"], None)
        return web.Response(status=204)

    async def _post(self, request):
        if (fault := self._fault("post", request)) is not None:
            return fault
        channel, edited = request.match_info["id"], request.match_info.get("message")
        if refused := self.channels.refusal(channel, edited):
            return refusal(*refused, retry_after=self.channels.retry_after)
        body, new = await body_of(request), next(self._ids)
        made = self._nonces.setdefault(body["nonce"], new) if body.get("enforce_nonce") else new
        if made == new:
            self.posts.append(body | {"channel": channel, "message": int(edited or made)})
        await self.channels.archive(channel, archived=False)
        return self._taken("post", request, as_json(payloads.message(edited or made, body)))

    async def _delete(self, request):
        self.channels.deleted.add(int(request.match_info["message"]))
        return web.Response(status=204)
