"""The gateway: one session a shard, which can be dropped, resumed and kept down."""

import asyncio
from collections import Counter, deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from tests.standin.world import APPLICATION, BOT, new_id

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11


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
    def __init__(self, discord, shards):
        self._discord, self.shards, self.url = discord, shards, ""
        self.sessions, self.seen = {}, Counter()
        self.refusing = False
        """No connection is accepted, though REST works."""
        self.down = set()
        """The shards that are cut off as soon as they say who they are."""

    @property
    def guild_ids(self):
        """The servers that the bot has joined."""
        return [guild.id for guild in self._discord.guilds.values() if guild.has_bot]

    @property
    def connected(self):
        """Whether the bot has every shard that is not down."""
        return self.has(range(self.shards))

    def has(self, shards):
        up = {shard for shard, session in self.sessions.items() if session.connection}
        return set(shards) <= up | self.down

    def shard_of(self, guild_id):
        """What happens outside any server goes to shard 0."""
        return ((guild_id or 0) >> 22) % self.shards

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

    def take_down(self, shard):
        self.down.add(shard)
        self.drop("cut", shard)

    async def serve(self, request):
        if self.refusing or self._discord.outage:
            self.seen["refused"] += 1
            return web.Response(status=503)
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
            self._identify(connection, d.get("shard", [0])[0])
        elif op == RESUME:
            self.seen["resume"] += 1
            self._resume(connection, d["session_id"], d["seq"] or 0)

    def _resume(self, connection, session_id, seen):
        shard = next((shard for shard, each in self.sessions.items() if each.id == session_id), None)
        if shard is None:
            connection.send(INVALID_SESSION, False)
        elif shard in self.down:
            connection.transport.abort()
        else:
            self.sessions[shard].resume(connection, seen)

    def _identify(self, connection, shard):
        if shard in self.down:
            connection.transport.abort()
            return
        session = self.sessions[shard] = Session(connection)
        own = [each for each in self.guild_ids if self.shard_of(each) == shard]
        ready = {
            "user": BOT.payload(),
            "guilds": [{"id": str(each), "unavailable": True} for each in own],
            "session_id": session.id,
            "shard": [shard, self.shards],
            "resume_gateway_url": self.url,
            "application": {"id": str(APPLICATION), "flags": 0},
        }
        session.emit("READY", ready)
        for each in own:
            session.emit("GUILD_CREATE", self._discord.guild_payload(each))
