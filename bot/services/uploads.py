"""Records and transcripts that people upload. They are read in a worker, and kept as pages."""

import asyncio
import io
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from bot import record_files
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal
from bot.services.fair_queue import FairQueue
from bot.services.history import Contents, first_event, near
from bot.services.studies import KEPT_DAYS
from bot.services.thinking import Thinking
from bot.storage.store import Store
from rules.errors import RecordError
from rules.game import Outcome
from rules.info import Value
from rules.log import Entry
from rules.match import Match
from rules.record import read_entry
from rules.registry import find

T = TypeVar("T")
Download = Callable[[], Awaitable[bytes]]

READING_SECONDS = 90


class _Page(Struct, array_like=True):
    turn: int
    first_event: str
    resigned: frozenset[int]
    entries: Raw
    """The last of them keeps the page's position."""


class _Pages(Struct):
    slug: str
    version: int
    options: dict[str, Value]
    names: tuple[str, ...]
    verdict: Outcome | None
    pages: list[_Page]


@dataclass(frozen=True)
class UploadedPage:
    upload_id: int
    names: tuple[str, ...]
    contents: Contents
    match: Match[Any]
    """Its log is what happened since the page before."""


class Uploads:
    """A person has one upload at a time."""

    def __init__(self, thinking: Thinking, store: Store, clock: Clock) -> None:
        self._thinking, self._store, self._clock = thinking, store, clock
        self._queue = FairQueue(1, "uploads", most_each=1, most=8)

    async def keep(self, actor: Actor, size: int, download: Download) -> int:
        """Store the file's game in place of the person's last, and give the upload's id."""
        pages, upload_id = await self._read(actor, size, download, _packed), actor.interaction_id
        await self._store.write(
            lambda s: s.studies.save_upload(actor.id, upload_id, pages, self._clock.wall())
        )
        return upload_id

    async def read(self, actor: Actor, size: int, download: Download) -> tuple[Match[Any], tuple[str, ...]]:
        """The file's match and names. Nothing is stored."""
        return await self._read(actor, size, download, _match_in)

    async def page(self, actor: Actor, upload_id: int, number: int) -> UploadedPage:
        stored = await self._store.studies.upload(actor.id)
        if not stored or stored[0] != upload_id:
            raise Refusal(
                f"I keep only your latest upload, for {KEPT_DAYS} days. Send it again with `/explore`."
            )
        return await asyncio.to_thread(_page, upload_id, stored[1], number)

    async def _read(self, actor: Actor, size: int, download: Download, work: Callable[[bytes], T]) -> T:
        async def job() -> T:
            raw = await download()
            async with self._thinking.low_priority_turn(actor) as thinker:
                return await thinker.run(READING_SECONDS, work, raw)

        try:
            record_files.check_size(size)
            return await self._queue.request(actor.id, actor.interaction_id, job)
        except RecordError as error:
            raise BadFile(str(error)) from None
        except TimeoutError:
            raise Refusal("That file took too long, or I am too busy. Please try again later.") from None


class BadFile(Exception):
    """Its text can quote the file, so it has to be escaped."""


async def exported(store: Store, user_id: int) -> Raw | None:
    stored = await store.studies.upload(user_id)
    return Raw(await asyncio.to_thread(zlib.decompress, stored[1])) if stored else None


def _match_in(raw: bytes) -> tuple[Match[Any], tuple[str, ...]]:
    return record_files.read(io.BytesIO(raw))


def _packed(raw: bytes) -> bytes:
    match, names = _match_in(raw)
    log = (*match.log[:-1], msgspec.structs.replace(match.log[-1], state=match.state))
    pages, entries, resigned = list[_Page](), list[Entry[Any]](), frozenset[int]()
    for entry in log:
        entries.append(entry)
        if entry.kind == "resign" and entry.seat is not None:
            resigned |= {entry.seat}
        if entry.state is not None:
            _check_text(match.as_of([entry]))
            pages.append(
                _Page(entry.turn, first_event(entries, None), resigned, Raw(msgspec.json.encode(entries)))
            )
            entries = []
    info = match.game.info
    whole = _Pages(info.slug, info.version, dict(match.options), names, match.verdict, pages)
    return zlib.compress(msgspec.json.encode(whole))


def _check_text(match: Match[Any]) -> None:
    try:
        match.text(None)
    except Exception:  # Games trust their states, so an edited one can fail in any way.
        raise RecordError(f"The record is damaged at step {match.position}.") from None


def _page(upload_id: int, packed: bytes, number: int) -> UploadedPage:
    whole = msgspec.json.decode(zlib.decompress(packed), type=_Pages)
    game, pages, players = find(whole.slug), whole.pages, len(whole.names)
    number = min(max(number, 1), len(pages))
    page, verdict = pages[number - 1], whole.verdict if number == len(pages) else None
    log = tuple(read_entry(game, whole.version, each) for each in msgspec.json.decode(page.entries))
    options, opened = game.info.settle(whole.options), (0,) * players
    match = Match(game, players, options, None, log[-1].state, log, opened, page.resigned, verdict)
    moves = {each: pages[each - 1].first_event for each in near(number, len(pages))}
    return UploadedPage(upload_id, whole.names, Contents(number, [each.turn for each in pages], moves), match)
