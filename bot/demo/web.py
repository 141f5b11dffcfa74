"""The page's web server. It listens on loopback, and answers only its own page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from msgspec import Struct

from bot.demo.errors import BadInput
from bot.demo.files import Files
from bot.demo.guild import PEOPLE, DemoGuild
from bot.demo.view import page_view
from bot.demo.visitor import File, Visitor
from bot.errors import CommandError

PAGE = Path(__file__).parent / "page"
HOST = "127.0.0.1"
LARGEST_REQUEST = 15 << 20
"""Room for Discord's 10 MiB of upload in Base64."""
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Place(Struct):
    """Who a page is, and which channel it has open."""

    person: str
    channel: int


class Watch(Struct):
    place: Place
    serial: int
    """Sent back with each view, so that the page can ignore views of a place that it has left."""


class Send(Struct, tag="send"):
    place: Place
    text: str
    file: File | None = None


class Suggest(Struct, tag="suggest"):
    place: Place
    text: str


class UseControl(Struct, tag="control"):
    place: Place
    message: int
    custom_id: str
    values: list[str] = []


class SubmitModal(Struct, tag="modal"):
    place: Place
    texts: dict[str, list[str]]
    files: dict[str, list[File]]


class Dismiss(Struct, tag="dismiss"):
    place: Place
    message: int


_actions = msgspec.json.Decoder(Send | Suggest | UseControl | SubmitModal | Dismiss, strict=False)


@asynccontextmanager
async def serve_page(guild: DemoGuild, port: int) -> AsyncIterator[str]:
    """Serve the page, and give its address. Port 0 picks a free one."""
    routes = _Routes(guild)
    app = web.Application(middlewares=[_own_page_only], client_max_size=LARGEST_REQUEST)
    app.router.add_get("/views", routes.views)
    app.router.add_post("/actions", routes.action)
    app.router.add_get(r"/files/{id:\d{1,20}}", routes.file)
    app.router.add_get(r"/{name:[\w.-]*}", routes.static)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            raise CommandError(f"The demo cannot start: {error.strerror}. Try another --port.") from None
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse other sites' pages: they send their own Origin or, by DNS rebinding, their own Host."""
    own_origin = f"http://{request.host}"
    own_host = request.host.partition(":")[0] in (HOST, "localhost")
    if not own_host or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    return await handler(request)


class _Routes:
    def __init__(self, guild: DemoGuild) -> None:
        self._guild, self._files = guild, Files()
        self._static = {path.name: path for path in PAGE.iterdir() if path.suffix in MEDIA_TYPES}

    async def static(self, request: web.Request) -> web.FileResponse:
        if not (path := self._static.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        # Python's own guess comes from the registry on Windows, where it can be wrong for scripts.
        headers = {"Content-Type": f"{MEDIA_TYPES[path.suffix]}; charset=utf-8", "Cache-Control": "no-cache"}
        return web.FileResponse(path, headers=HEADERS | headers)

    async def file(self, request: web.Request) -> web.Response:
        if not (found := await self._files.read(int(request.match_info["id"]))):
            raise web.HTTPNotFound(text="The demo no longer keeps that file.")
        data, picture_type = found
        headers = HEADERS | {"Cache-Control": "private, max-age=3600"}
        return web.Response(
            body=data, content_type=picture_type or "application/octet-stream", headers=headers
        )

    async def action(self, request: web.Request) -> web.Response:
        try:
            result = await self._act(await request.read())
        except (BadInput, msgspec.DecodeError) as error:
            return web.json_response({"error": str(error)}, status=400)
        return web.json_response(body=msgspec.json.encode({"result": result}))

    async def _act(self, body: bytes) -> object:
        action = _actions.decode(body)
        person = self._guild.people.get(action.place.person)
        if not person or not (channel := self._guild.channel(person, action.place.channel)):
            raise BadInput("That person or channel is not on this server. Reload the page.")
        visitor = Visitor(self._guild, person, channel)
        match action:
            case Send():
                return await visitor.send(action.text, action.file)
            case Suggest():
                return await visitor.suggest(action.text)
            case UseControl():
                return await visitor.use_control(action.message, action.custom_id, action.values)
            case SubmitModal():
                return await visitor.submit_modal(action.texts, action.files)
            case Dismiss():
                visitor.dismiss(action.message)
        return None

    async def views(self, request: web.Request) -> web.WebSocketResponse:
        """A page says which place it watches, and is sent a view of it now and after every change."""
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sender: asyncio.Task[None] | None = None
        try:
            with suppress(msgspec.DecodeError):
                async for frame in socket:
                    if frame.type is not WSMsgType.TEXT:
                        break
                    watch = msgspec.json.decode(frame.data, type=Watch, strict=False)
                    if sender:
                        sender.cancel()
                    sender = asyncio.create_task(self._send_views(socket, watch))
        finally:
            if sender:
                sender.cancel()
        return socket

    async def _send_views(self, socket: web.WebSocketResponse, watch: Watch) -> None:
        """An unknown person or channel becomes the first, and another's direct messages become one's own."""
        guild = self._guild
        person = guild.people.get(watch.place.person, guild.people[PEOPLE[0]])
        channel = guild.channel(person, watch.place.channel) or guild.channels[0]
        if any(each.direct.id == watch.place.channel for each in guild.people.values()):
            channel = person.direct
        sent = None
        with suppress(ConnectionError):
            while True:
                guild.mark_read(person, channel)
                changed = guild.changed
                view = await page_view(guild, self._files, person, channel)
                if view != sent:
                    await socket.send_json(view | {"serial": watch.serial})
                sent = view
                await changed.wait()
