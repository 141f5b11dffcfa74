"""Bounds the bot's requests to Discord in time and rate, and sorts their many failures into a few."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import aiohttp
import discord

from bot.background.delivery import MessageGone, Unreachable
from bot.background.tasks import TryLater
from bot.model.game import Obstacle
from bot.model.shards import ALL_SHARDS, Shards
from bot.ui.rate_limits import Pacer, wait_for_room

REQUEST_SECONDS = 30
MOST_REFUSALS_A_MINUTE = 200
"""Discord bans an address that gets 1,000 a minute for ten minutes."""

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
"""Everything that a request to Discord can raise."""

NO_UPLOADS = 400001
_CLOUDFLARE = 40333
_CHANNEL_WRITE_LIMIT = 20028
_FIRST_FILTER_CODE = 200000
_CANNOT_EDIT = {10008, 30046, 50083}
_OBSTACLES: dict[int, Obstacle] = {
    10003: "deleted",
    10004: "left",
    40058: "no_messages",
    50001: "no_access",
    50013: "no_permission",
    50083: "locked",
    160005: "locked",
}


class Rejected(Exception):
    """Discord will not take this request: a filter objects to a name, or we built it wrongly."""

    def __init__(self, code: int, text: str) -> None:
        super().__init__(code, text)
        self.code = code


class OverLimit(TryLater):
    """An impatient request met its route's rate limit."""

    def __init__(self, seconds: float, *, succeeded: bool) -> None:
        super().__init__(f"rate limited for {seconds:.0f} s")
        self.seconds, self.succeeded = seconds, succeeded


TROUBLE = (MessageGone, Unreachable, Rejected, TryLater)
"""Everything that `Requests.one` raises."""


@dataclass
class _Attempt:
    timeout: asyncio.Timeout
    impatient: bool
    over_limit: OverLimit | None = None
    created: asyncio.Future[int] | None = None


_attempt: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)


def tracing() -> aiohttp.TraceConfig:
    """For the client's `http_trace`. It lets a request see the rate limit that discord.py is waiting out."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_note_response)
    return trace


async def _note_response(session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
    attempt, status, headers = _attempt.get(), end.response.status, end.response.headers
    if attempt is None or attempt.timeout.expired():
        return
    now = asyncio.get_running_loop().time()
    seconds = float(headers.get("Retry-After") or headers.get("X-RateLimit-Reset-After") or 0)
    if status == 429 and "X-RateLimit-Global" in headers:
        # discord.py holds all requests while one waits out a global limit, and for ever if that is cancelled.
        attempt.timeout.reschedule(now + seconds + REQUEST_SECONDS)
    elif attempt.impatient and (status == 429 or headers.get("X-RateLimit-Remaining") == "0"):
        attempt.over_limit = OverLimit(seconds, succeeded=status < 300)
        attempt.timeout.reschedule(now)
    elif attempt.created and status < 300:
        attempt.created.set_result(int((await end.response.json())["id"]))


async def id_when_sent(sending: Awaitable[discord.Message]) -> int:
    """The id of a new message, inside a `time_limit`.

    discord.py can hold a request that has succeeded until its route's limit resets.
    """
    attempt, task = _attempt.get(), asyncio.ensure_future(sending)
    assert attempt
    attempt.created = created = asyncio.get_running_loop().create_future()
    try:
        await asyncio.wait([task, created], return_when=asyncio.FIRST_COMPLETED)
    except asyncio.CancelledError:
        task.cancel()
        raise
    return created.result() if created.done() else task.result().id


@asynccontextmanager
async def time_limit(*, impatient: bool = False) -> AsyncIterator[None]:
    """Raises `TimeoutError`; or, if `impatient`, `OverLimit` as soon as discord.py would start to wait."""
    attempt = _Attempt(asyncio.timeout(REQUEST_SECONDS), impatient)
    token = _attempt.set(attempt)
    try:
        async with attempt.timeout:
            yield
    except TimeoutError as error:
        raise attempt.over_limit or error from None
    finally:
        _attempt.reset(token)


class Requests:
    """Every request that counts towards Discord's global limit goes through `one`."""

    def __init__(self, per_second: int, shards: Shards = ALL_SHARDS) -> None:
        """`per_second` is for the whole bot, of which these shards take their share."""
        self._pacer = Pacer(shards.share_of(per_second))
        self._refusals: deque[float] = deque(maxlen=shards.share_of(MOST_REFUSALS_A_MINUTE))

    @property
    def has_room(self) -> bool:
        """Whether the rate limit has room for a request that is better dropped than queued."""
        return self._pacer.has_room()

    @asynccontextmanager
    async def one(
        self, *, urgent: bool = True, editing: bool = False, impatient: bool = False
    ) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        if wait_for_room(self._refusals, 60, loop.time()):
            raise TryLater("Discord has refused too many requests")
        await self._pacer.turn(urgent=urgent)
        try:
            async with time_limit(impatient=impatient):
                yield
        except discord.HTTPException as error:
            if error.status in (401, 403, 429):
                self._refusals.append(loop.time())
            raise _classified(error, editing) from None
        except FAILURES as error:
            raise TryLater(type(error).__name__) from None


def _classified(error: discord.HTTPException, editing: bool) -> Exception:
    if editing and error.code in _CANNOT_EDIT:
        return MessageGone()
    if error.code in _OBSTACLES:
        return Unreachable(_OBSTACLES[error.code])
    no_fault_of_the_channel = error.code in (0, _CLOUDFLARE) and error.status in (403, 404)
    if no_fault_of_the_channel or error.status in (401, 429) or error.status >= 500:
        return TryLater(f"HTTP {error.status}")
    if error.code == _CHANNEL_WRITE_LIMIT:
        return TryLater("the channel is busy")
    if error.status in (403, 404) and error.code < _FIRST_FILTER_CODE:
        return Unreachable("refused")
    return Rejected(error.code, error.text)
