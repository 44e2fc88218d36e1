"""Enough of Discord's HTTP API and gateway, on loopback, for the real `hunch run`."""

import asyncio
import itertools
import json
import time
from collections import defaultdict

from aiohttp import WSMsgType, web

TOKEN = "MTIz.not-a-real.token"
APPLICATION, GUILD, CHANNEL = "11", str(22 << 22), "33"
EVERYTHING = str((1 << 50) - 1)
LONG_AGO = "2020-01-01T00:00:00+00:00"


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    return {
        "user": user(user_id),
        "roles": [],
        "flags": 0,
        "joined_at": LONG_AGO,
        "permissions": EVERYTHING,
    }


def as_json(body, status=200):
    # discord.py takes the body for JSON only if the header is exactly this.
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def body_of(request):
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json()


class FakeDiscord:
    channel = {"id": CHANNEL, "type": 0, "name": "games", "position": 0}  # noqa: RUF012

    def __init__(self):
        self.ready = asyncio.Event()
        self.syncs = 0
        self.posts = []
        self.hang_ups = 0
        """How many of the next callbacks lose their connection."""
        self.in_guild = True
        self.replies = defaultdict(asyncio.Queue)
        """By interaction id: each callback, and each edit of the original response."""
        self._ids = itertools.count((int(time.time() * 1000) - 1_420_070_400_000) << 22)
        self._sequence = itertools.count(1)

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/api/gateway/bot", self._shards)
        app.router.add_get("/api/users/@me", self._login)
        app.router.add_get("/api/oauth2/applications/@me", self._application)
        app.router.add_put("/api/applications/{app}/commands", self._sync)
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._callback)
        app.router.add_patch("/api/webhooks/{app}/secret-{id}/messages/@original", self._edit)
        app.router.add_post("/api/channels/{id}/messages", self._post)
        app.router.add_patch("/api/channels/{id}/messages/{message}", self._post)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}/api", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def send(self, name, player=44, interaction=None, **options):
        """Deliver a slash command, and return the interaction's id."""
        interaction = interaction or str(next(self._ids))
        given = [
            {"name": key, "value": value, "type": 3 if isinstance(value, str) else 4}
            for key, value in options.items()
        ]
        payload = {
            "id": interaction,
            "token": f"secret-{interaction}",
            "type": 2,
            "version": 1,
            "application_id": APPLICATION,
            "guild_id": GUILD,
            "channel": self.channel,
            "member": member(player),
            "attachment_size_limit": 1 << 20,
            "data": {"id": "1", "type": 1, "name": name, "options": given},
        }
        await self._dispatch("INTERACTION_CREATE", payload)
        return interaction

    async def reply(self, interaction, within=20):
        async with asyncio.timeout(within):
            return await self.replies[interaction].get()

    async def ask(self, name, **options):
        """The first reply to a slash command, as JSON text."""
        return json.dumps(await self.reply(await self.send(name, **options)), ensure_ascii=False)

    async def end_session(self):
        await self._socket.send_json({"op": 9, "d": False})

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "s": next(self._sequence), "t": event, "d": data})

    async def _gateway(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            operation = frame.json()["op"] if frame.type is WSMsgType.TEXT else None
            if operation == 1:
                await socket.send_json({"op": 11})
            elif operation == 2:
                await self._identify()
        return socket

    async def _identify(self):
        session = {"session_id": "1", "resume_gateway_url": self.gateway_url, "shard": [0, 1]}
        guilds = [{"id": GUILD, "unavailable": True}] if self.in_guild else []
        await self._dispatch("READY", session | {"user": user(APPLICATION), "guilds": guilds})
        guild = {
            "id": GUILD,
            "name": "Server",
            "unavailable": False,
            "roles": [{"id": GUILD, "name": "@everyone", "permissions": EVERYTHING}],
            "channels": [self.channel],
            "members": [member(APPLICATION)],
        }
        if self.in_guild:
            await self._dispatch("GUILD_CREATE", guild)
        self.ready.set()

    async def _shards(self, _):
        limit = {"total": 9, "remaining": 9, "reset_after": 0, "max_concurrency": 1}
        return as_json({"url": self.gateway_url, "shards": 1, "session_start_limit": limit})

    async def _login(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return as_json({"code": 0, "message": "401: Unauthorized"}, 401)
        return as_json(user(APPLICATION))

    async def _application(self, _):
        blank = dict.fromkeys(("name", "description", "verify_key"), "")
        unset = dict.fromkeys(("icon", "bot_public", "bot_require_code_grant"))
        return as_json(blank | unset | {"id": APPLICATION, "owner": user(44)})

    async def _sync(self, _):
        self.syncs += 1
        return as_json([])

    async def _callback(self, request):
        if self.hang_ups:
            self.hang_ups -= 1
            request.transport.abort()
            return web.Response()
        self.replies[request.match_info["id"]].put_nowait(await body_of(request))
        return as_json({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _edit(self, request):
        self.replies[request.match_info["id"]].put_nowait(await body_of(request))
        return self._message()

    async def _post(self, request):
        self.posts.append(await body_of(request))
        return self._message()

    def _message(self):
        return as_json(
            {"id": str(next(self._ids)), "type": 0, "content": "", "channel_id": CHANNEL}
        )
