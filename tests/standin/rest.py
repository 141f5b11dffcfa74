"""The REST routes that Parlor uses, with Discord's refusals."""

import re
import time
from collections import Counter

import msgspec
from aiohttp import web

from tests.standin import world
from tests.standin.faults import HangUp
from tests.standin.limits import Refused
from tests.standin.world import APPLICATION, BOT, EPHEMERAL, Channel, Message, new_id

TOKEN = "stand-in.token"
ACKNOWLEDGE_SECONDS, TOKEN_SECONDS, NONCE_SECONDS = 3, 15 * 60, 120

_ROUTES = {
    "callback": r"POST interactions/(\d+)/\w+/callback",
    "reply": r"PATCH webhooks/\d+/token(\d+)/messages/@original",
    "follow_up": r"POST webhooks/\d+/token(\d+)",
    "post": r"POST channels/(\d+)/messages",
    "edit": r"PATCH channels/(\d+)/messages/(\d+)",
    "thread": r"POST channels/(\d+)/messages/(\d+)/threads",
    "login": r"GET users/@me",
    "application": r"GET oauth2/applications/@me",
    "shards": r"GET gateway/bot",
    "sync": r"PUT applications/\d+/commands",
}
_BY_INTERACTION = ("callback", "reply", "follow_up")


class Rest:
    def __init__(self, discord):
        self._discord, self._nonces = discord, {}
        self.requests = Counter()
        self.mistakes = []
        """Requests that no correct bot would make."""

    async def serve(self, request):
        line = f"{request.method} {request.match_info['path']}"
        found = ((route, re.fullmatch(pattern, line)) for route, pattern in _ROUTES.items())
        route, ids = next(((route, ids) for route, ids in found if ids), (None, None))
        headers = {}
        try:
            if route is None:
                raise self._mistake(f"There is no route {line}")
            body, files = _unpacked(request, await request.read())
            status, answer = 200, await self._answer(request, route, ids.groups(), body, files, headers)
        except Refused as refusal:
            status, answer = refusal.status, refusal.body
            headers |= refusal.headers
        except (HangUp, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        headers |= {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        return web.Response(body=msgspec.json.encode(answer), status=status, headers=headers)

    async def _answer(self, request, route, ids, body, files, headers):
        self.requests[route] += 1
        ids, limits = [*map(int, ids)], self._discord.limits
        if route not in _BY_INTERACTION:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401)
            limits.spend_global()
        if route in ("post", "edit"):
            headers |= limits.spend_channel(ids[0])
        fault = self._discord.faults.next(route)
        if fault and not fault.after:
            await fault.strike()
        answer = getattr(self, route)(*ids, body, files)
        if fault and fault.after:
            await fault.strike()
        return answer

    def login(self, body, files):
        return BOT.payload()

    def application(self, body, files):
        flags = {"bot_public": True, "bot_require_code_grant": False, "icon": None, "verify_key": ""}
        return {"id": str(APPLICATION), "name": BOT.name, "description": "", "owner": BOT.payload(), **flags}

    def shards(self, body, files):
        return {
            "url": self._discord.gateway.url,
            "shards": self._discord.gateway.shards,
            "session_start_limit": {},
        }

    def sync(self, body, files):
        self._discord.commands = [command["name"] for command in body]
        return []

    def callback(self, interaction_id, body, files):
        exchange, data = self._discord.exchanges[interaction_id], body.get("data") or {}
        if exchange.acknowledged_at:
            raise Refused(400, 40060)
        if time.monotonic() > exchange.sent_at + ACKNOWLEDGE_SECONDS:
            raise Refused(404, 10062)
        exchange.acknowledged_at = time.monotonic()
        if body["type"] == 8:
            exchange.choices = data["choices"]
            exchange.answered.set()
        else:
            exchange.original = self._new_reply(exchange, data) if body["type"] in (4, 5) else exchange.source
        if body["type"] in (4, 7):
            self._show(exchange.original, data, files, exchange)
        return {"interaction": {"id": str(interaction_id), "type": exchange.type}}

    def reply(self, interaction_id, body, files):
        exchange = self._live(interaction_id)
        if exchange.original.deleted:
            raise Refused(404, 10008)
        return self._show(exchange.original, body, files, exchange)

    def follow_up(self, interaction_id, body, files):
        exchange = self._live(interaction_id)
        unfilled = not exchange.original.looks  # Then this fills it, and its own flags are ignored.
        return self._show(
            exchange.original if unfilled else self._new_reply(exchange, body), body, files, exchange
        )

    def post(self, channel_id, body, files):
        channel = self._open(channel_id, files)
        if not channel.permissions & (world.SEND_IN_THREADS if channel.parent else world.SEND):
            raise Refused(403, 50013)
        channel.archived = False
        until, first = self._nonces.get(body.get("nonce"), (0, None))
        if body.get("enforce_nonce") and time.monotonic() < until:
            return first.payload()
        allowed = map(int, body.get("allowed_mentions", {}).get("users", ()))
        pings = tuple(each for each in allowed if f"<@{each}>" in body["content"])
        message = Message(new_id(), channel, pings=pings)
        self._discord.messages[message.id] = message
        self._nonces[body.get("nonce")] = time.monotonic() + NONCE_SECONDS, message
        return self._show(message, body, files)

    def edit(self, channel_id, message_id, body, files):
        if self._open(channel_id, files).archived:
            raise Refused(400, 50083)
        return self._show(self._message(channel_id, message_id), body, files)

    def thread(self, channel_id, message_id, body, files):
        channel, channels = self._open(channel_id, files), self._discord.channels
        self._message(channel_id, message_id)
        if channel.parent:
            raise Refused(400, 50024)
        if not channel.permissions & world.MAKE_THREADS:
            raise Refused(403, 50013)
        if message_id in channels:
            raise Refused(400, 160004)
        channels[message_id] = Channel(message_id, channel.guild_id, channel)
        return channels[message_id].payload()

    def _open(self, channel_id, files):
        channel = self._discord.channels.get(channel_id)
        if channel is None or channel.gone:
            raise Refused(404, 10003)
        if not channel.permissions & world.VIEW:
            raise Refused(403, 50001)
        if files and not channel.permissions & world.ATTACH:
            raise Refused(403, 50013)
        if channel.locked:
            raise Refused(403, 160005)
        return channel

    def _message(self, channel_id, message_id):
        message = self._discord.messages.get(message_id)
        if message is None or message.deleted or message.channel.id != channel_id:
            raise Refused(404, 10008)
        return message

    def _live(self, interaction_id):
        exchange = self._discord.exchanges[interaction_id]
        if not exchange.original or time.monotonic() > exchange.sent_at + TOKEN_SECONDS:
            raise Refused(404, 10015)
        if exchange.channel.gone:
            raise Refused(404, 10003)
        return exchange

    def _new_reply(self, exchange, body):
        return Message(
            new_id(), exchange.channel, exchange.user if body.get("flags", 0) & EPHEMERAL else None
        )

    def _show(self, message, body, files, exchange=None):
        look = message.look.changed(body, files)
        ids = [control["custom_id"] for control in look.controls]
        too_long = len(look.content) > 2000 or len(look.rows) > 5 or any(len(each) > 100 for each in ids)
        if too_long or len(set(ids)) < len(ids):
            raise self._mistake(f"This message is past a limit: {body}")
        message.looks.append(look)
        if message.only_for:
            exchange.private = message
            exchange.replies.append(look)
            exchange.answered.set()
        else:
            self._discord.published(message)
        return message.payload()

    def _mistake(self, text):
        self.mistakes.append(text)
        return Refused(400, 50035)


def _unpacked(request, raw):
    """The JSON and the files. aiohttp's own form reader would take a good share of a benchmark's CPU."""
    kind, _, boundary = request.headers.get("Content-Type", "").partition("; boundary=")
    if not kind.startswith("multipart"):
        return msgspec.json.decode(raw or b"{}"), []
    parts = [part.partition(b"\r\n\r\n")[2][:-2] for part in raw.split(f"--{boundary}".encode())[1:-1]]
    return msgspec.json.decode(parts[0]), parts[1:]
