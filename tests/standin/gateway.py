"""The gateway: one session a shard, which can be dropped and resumed."""

import asyncio
from collections import Counter, deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from tests.standin.world import APPLICATION, BOT, new_id

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = (
    0,
    1,
    2,
    6,
    7,
    9,
    10,
    11,
)


class Connection:
    """Frames leave in the order in which they were given. They are text, so never compressed."""

    def __init__(self, socket, transport):
        self.socket, self.transport, self._frames = socket, transport, asyncio.Queue()

    def send(self, op, data=None, **more):
        self._frames.put_nowait(msgspec.json.encode({"op": op, "d": data, **more}).decode())

    async def pump(self):
        with suppress(ConnectionError):
            while not self.socket.closed:
                await self.socket.send_str(await self._frames.get())


class Session:
    def __init__(self, connection):
        self.id, self.connection, self.sequence = str(new_id()), connection, 0
        self._recent = deque(maxlen=1000)

    def emit(self, name, data):
        self.sequence += 1
        self._recent.append((self.sequence, name, data))
        if self.connection:
            self.connection.send(DISPATCH, data, t=name, s=self.sequence)

    def resume(self, connection, seen):
        self.connection = connection
        for sequence, name, data in self._recent:
            if sequence > seen:
                connection.send(DISPATCH, data, t=name, s=sequence)
        self.emit("RESUMED", {})


class Gateway:
    def __init__(self, shards):
        self.shards, self.url, self.guild_ids = shards, "", []
        self.sessions, self.seen = {}, Counter()

    @property
    def connected(self):
        return sum(bool(session.connection) for session in self.sessions.values()) == self.shards

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shards

    def emit(self, guild_id, name, data):
        """With no session the event is lost; with a dropped one it waits for the resume."""
        if session := self.sessions.get(self.shard_of(guild_id)):
            session.emit(name, data)

    def drop(self, how, shard=0):
        """`how` is "cut", "reconnect" (asked for politely) or "invalid" (the session is over)."""
        session = self.sessions.get(shard)
        if not (session and session.connection):
            return
        connection, session.connection = session.connection, None
        if how == "cut":
            connection.transport.abort()
        elif how == "reconnect":
            connection.send(RECONNECT)
        else:
            del self.sessions[shard]
            connection.send(INVALID_SESSION, False)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        pump = asyncio.create_task(connection.pump())
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._received(connection, **frame.json())
        finally:
            pump.cancel()
            self.seen[f"closed {socket.close_code}"] += 1
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    def _received(self, connection, op, d):
        if op == HEARTBEAT:
            connection.send(HEARTBEAT_ACK)
        elif op == IDENTIFY:
            self.seen["identify"] += 1
            self._identify(connection, d["shard"][0])
        elif op == RESUME:
            self.seen["resume"] += 1
            if session := next((s for s in self.sessions.values() if s.id == d["session_id"]), None):
                session.resume(connection, d["seq"] or 0)
            else:
                connection.send(INVALID_SESSION, False)

    def _identify(self, connection, shard):
        session = self.sessions[shard] = Session(connection)
        own = [str(each) for each in self.guild_ids if self.shard_of(each) == shard]
        ready = {
            "user": BOT.payload(),
            "guilds": [{"id": each, "unavailable": True} for each in own],
            "session_id": session.id,
            "shard": [shard, self.shards],
            "resume_gateway_url": self.url,
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        session.emit("READY", ready)
        for each in own:
            session.emit(
                "GUILD_CREATE", {"id": each, "name": "Club", "unavailable": False, "member_count": 1}
            )
