"""Shares a few drawing threads among many pictures."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


class Easels:
    """A semaphore with two queues. The plain one moves only while the urgent one is empty."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._plain: deque[asyncio.Future[None]] = deque()

    @property
    def crowded(self) -> bool:
        return bool(self._urgent or self._plain)

    @asynccontextmanager
    async def one(self, *, urgent: bool, patience: float | None = None) -> AsyncIterator[None]:
        """Raises `TimeoutError` if none comes free within `patience` seconds."""
        if self._free:
            self._free -= 1
        else:
            async with asyncio.timeout(patience):
                await self._wait(self._urgent if urgent else self._plain)
        try:
            yield
        finally:
            self._pass_on()

    async def _wait(self, queue: deque[asyncio.Future[None]]) -> None:
        turn = asyncio.get_running_loop().create_future()
        queue.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._pass_on()
            with suppress(ValueError):
                queue.remove(turn)
            raise

    def _pass_on(self) -> None:
        while queue := self._urgent or self._plain:
            if not (turn := queue.popleft()).done():
                turn.set_result(None)
                return
        self._free += 1
