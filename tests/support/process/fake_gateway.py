"""Discord's gateway: sessions that identify, resume, and hear their own shard's events."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager, suppress

from aiohttp import WSMsgType, web

from tests.support.process import payloads

HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = 1, 2, 6, 7, 9, 10, 11
REPLAYED = 100
MESSAGE_CONTENT, DISALLOWED_INTENTS = 1 << 15, 4014


class Session:
    def __init__(self, socket, shard, count):
        self.socket, self.shard, self.count = socket, shard, count
        self.sequence, self.recent = 0, deque(maxlen=REPLAYED)

    def serves(self, server):
        return (int(payloads.guild_id(server)) >> 22) % self.count == self.shard

    async def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": 0, "s": self.sequence, "t": event, "d": data})
        self.recent.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)


class FakeGateway:
    def __init__(self, servers):
        self.url = None
        self.servers = set(range(servers))
        """Those that the bot is in."""
        self.guild = payloads.guild
        self.sessions = []
        self.resumes = 0
        self.intents = []
        """Those that each IDENTIFY asked for."""
        self.allows_message_content = False
        self.ready = asyncio.Event()
        """Set by each new session."""
        self._reachable, self._knocked = asyncio.Event(), asyncio.Event()
        self._reachable.set()
        self._transports = {}

    @property
    def connected(self):
        return [session for session in self.sessions if session.socket is not None]

    async def dispatch(self, server, event, data):
        """Every session of the server's shard hears it, as both do when two processes overlap."""
        for session in self.sessions:
            if session.serves(server):
                await session.dispatch(event, data)

    async def tell_all(self, operation):
        for session in self.connected:
            await session.socket.send_json({"op": operation, "d": False})

    async def drop_all(self):
        """With no closing frame, as a failing network does."""
        for session in self.connected:
            self._transports[session.socket].abort()

    @asynccontextmanager
    async def outage(self, begun_by):
        """The block runs once the bot has tried to come back, and keeps it waiting."""
        self._reachable.clear()
        self._knocked.clear()
        try:
            await begun_by
            await asyncio.wait_for(self._knocked.wait(), 60)
            yield
        finally:
            self._reachable.set()

    async def serve(self, request):
        self._knocked.set()
        await self._reachable.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self._transports[socket] = request.transport
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
            async for frame in socket:
                said = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if said["op"] == HEARTBEAT:
                    await socket.send_json({"op": ACK})
                elif said["op"] == IDENTIFY:
                    self.intents.append(said["d"]["intents"])
                    if self.intents[-1] & MESSAGE_CONTENT and not self.allows_message_content:
                        await socket.close(code=DISALLOWED_INTENTS)
                    else:
                        await self._identify(socket, *said["d"]["shard"])
                elif said["op"] == RESUME:
                    await self._resume(socket, said["d"]["session_id"], said["d"]["seq"])
        except ConnectionError:
            pass  # The bot was killed.
        finally:
            del self._transports[socket]
            for session in self.sessions:
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _identify(self, socket, shard, count):
        self.sessions = [s for s in self.sessions if s.socket is not None or s.shard != shard]
        self.sessions.append(session := Session(socket, shard, count))
        own = [server for server in sorted(self.servers) if session.serves(server)]
        ready = {
            "session_id": str(id(session)),
            "resume_gateway_url": self.url,
            "shard": [shard, count],
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": payloads.guild_id(server), "unavailable": True} for server in own],
        }
        await session.dispatch("READY", ready)
        for server in own:
            await session.dispatch("GUILD_CREATE", self.guild(server))
        self.ready.set()

    async def _resume(self, socket, session_id, heard):
        (session,) = [s for s in self.sessions if str(id(s)) == session_id]
        session.socket = socket
        for sequence, frame in list(session.recent):
            if sequence > heard:
                await socket.send_str(frame)
        await session.dispatch("RESUMED", {})
        self.resumes += 1
