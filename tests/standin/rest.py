"""Receives REST requests: finds the route, checks the token and the rate limits, and applies faults."""

import re
from collections import Counter

import msgspec
from aiohttp import web

from tests.standin.bot_routes import BotRoutes
from tests.standin.faults import HangUp
from tests.standin.limits import Mistake, Refused
from tests.standin.token_routes import TokenRoutes

_BY_TOKEN = {
    "callback": r"POST interactions/(\d+)/\w+/callback",
    "reply": r"PATCH webhooks/\d+/token(\d+)/messages/(?:@|%40)original",
    "follow_up": r"POST webhooks/\d+/token(\d+)",
    "edit_follow_up": r"PATCH webhooks/\d+/token(\d+)/messages/(\d+)",
    "read_reply": r"GET webhooks/\d+/token(\d+)/messages/(?:@|%40)original",
    "delete_reply": r"DELETE webhooks/\d+/token(\d+)/messages/(?:@|%40)original",
}
_BY_BOT = {
    "post": r"POST channels/(\d+)/messages",
    "edit": r"PATCH channels/(\d+)/messages/(\d+)",
    "delete": r"DELETE channels/(\d+)/messages/(\d+)",
    "thread": r"POST channels/(\d+)/messages/(\d+)/threads",
    "read_channel": r"GET channels/(\d+)",
    "archive": r"PATCH channels/(\d+)",
    "join_thread": r"(?:PUT|POST) channels/(\d+)/thread-members/@me",
    "add_to_thread": r"PUT channels/(\d+)/thread-members/(\d+)",
    "thread_member": r"GET channels/(\d+)/thread-members/(\d+)",
    "read_guild": r"GET guilds/(\d+)",
    "member": r"GET guilds/(\d+)/members/(\d+)",
    "open_direct": r"POST users/@me/channels",
    "login": r"GET users/@me",
    "application": r"GET (?:oauth2/)?applications/@me",
    "shards": r"GET gateway/bot",
    "sync": r"PUT applications/\d+/commands",
    "commands": r"GET applications/\d+/commands",
}
_ROUTES = {name: re.compile(pattern) for name, pattern in (_BY_TOKEN | _BY_BOT).items()}


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._by_token, self._by_bot = TokenRoutes(discord), BotRoutes(discord)
        self.requests = Counter()
        self.mistakes = []
        """Requests that no correct bot would make."""

    async def serve(self, request):
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        try:
            status, answer = 200, await self._answer(request, headers)
        except Refused as refusal:
            if isinstance(refusal, Mistake):
                self.mistakes.append(refusal.text)
            if refusal.status == 403 and not refusal.body["code"]:
                return web.Response(
                    status=403, text="<h1>Blocked by Cloudflare</h1>", content_type="text/html"
                )
            status, answer = refusal.status, refusal.body
            headers |= refusal.headers
        except (HangUp, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        return web.Response(body=msgspec.json.encode(answer), status=status, headers=headers)

    async def _answer(self, request, headers):
        route, ids = _route(f"{request.method} {request.match_info['path']}")
        body, files = _unpacked(request, await request.read())
        self.requests[route] += 1
        if self._discord.outage:
            raise Refused(503)
        if route in _BY_BOT:
            if request.headers.get("Authorization") != f"Bot {self._discord.application.token}":
                raise Refused(401)
            headers |= self._discord.limits.spend(route, *ids[:1])
        fault = self._discord.faults.next(route)
        if fault and not fault.after:
            await fault.strike()
        answer = getattr(self._by_bot if route in _BY_BOT else self._by_token, route)(*ids, body, files)
        if fault and fault.after:
            await fault.strike()
        return answer


def _route(line):
    for name, pattern in _ROUTES.items():
        if found := pattern.fullmatch(line):
            return name, [int(each) for each in found.groups()]
    raise Mistake(f"There is no route {line}")


def _unpacked(request, raw):
    """The JSON and the files. aiohttp's own form reader would take a good share of a benchmark's CPU."""
    kind, _, boundary = request.headers.get("Content-Type", "").partition("; boundary=")
    if not kind.startswith("multipart"):
        return msgspec.json.decode(raw or b"{}"), []
    parts = [part.partition(b"\r\n\r\n")[2][:-2] for part in raw.split(f"--{boundary}".encode())[1:-1]]
    return msgspec.json.decode(parts[0]), parts[1:]
