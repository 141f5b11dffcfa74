"""The one place that decides whose slow work goes next."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from bot.services.errors import Refusal

T = TypeVar("T")
_Waiting = dict[int, deque[asyncio.Future[None]]]


class Busy(Refusal):
    """The queue, or this person's share of it, is full."""


class FairQueue:
    """Shares a few slots among people. Each person has at most one at a time, and they take turns.

    `most_each` and `most` bound the work that people ask for, running or waiting. `what` names it for them.
    """

    def __init__(self, slots: int, what: str, *, most_each: int, most: int) -> None:
        self._slots, self._what, self._most_each, self._most = slots, what, most_each, most
        self._running: set[int] = set()
        self._urgent: _Waiting = {}
        self._plain: _Waiting = {}
        self._low: _Waiting = {}
        self._requests: dict[tuple[int, Hashable], asyncio.Future[Any]] = {}

    @property
    def crowded(self) -> bool:
        """Whether anything is waiting."""
        return bool(self._urgent or self._plain)

    @property
    def people_waiting(self) -> int:
        return len(self._urgent.keys() | self._plain.keys())

    async def request(
        self, user_id: int, key: Hashable, work: Callable[[], Awaitable[T]], *, patience: float | None = None
    ) -> T:
        """Do work that a person asked for. A repeat with the same `key` shares the first one's result.

        Raises `Busy` at once if there is no room, and `TimeoutError` after waiting `patience` seconds.
        """
        job: asyncio.Future[T] | None = self._requests.get((user_id, key))
        if job is None:
            if sum(owner == user_id for owner, _ in self._requests) >= self._most_each:
                raise Busy(f"I am still working on your earlier {self._what}. Ask again when that is done.")
            if len(self._requests) >= self._most:
                raise Busy(f"I am busy with other people's {self._what}. Please try again in a minute.")
            job = self._requests[user_id, key] = asyncio.ensure_future(
                self._run(user_id, key, work, patience)
            )
        return await asyncio.shield(job)

    async def _run(
        self, user_id: int, key: Hashable, work: Callable[[], Awaitable[T]], patience: float | None
    ) -> T:
        try:
            async with self.turn(user_id, patience=patience):
                return await work()
        finally:
            del self._requests[user_id, key]

    @asynccontextmanager
    async def turn(
        self, user_id: int, *, urgent: bool = False, low_priority: bool = False, patience: float | None = None
    ) -> AsyncIterator[None]:
        """A slot for work that the bot owes, which is never refused.

        Urgent work goes before the rest, and work of low priority after it.
        """
        lane = self._urgent if urgent else self._low if low_priority else self._plain
        granted = asyncio.get_running_loop().create_future()
        lane.setdefault(user_id, deque()).append(granted)
        self._grant()
        try:
            async with asyncio.timeout(patience):
                await asyncio.shield(granted)
            yield
        finally:
            if granted.done():
                self._release(user_id)
            else:
                _remove(lane, user_id, granted)

    def _release(self, user_id: int) -> None:
        self._running.remove(user_id)
        for lane in (self._urgent, self._plain, self._low):
            if user_id in lane:
                lane[user_id] = lane.pop(user_id)  # To the back of the line.
        self._grant()

    def _grant(self) -> None:
        for lane in (self._urgent, self._plain, self._low):
            while len(self._running) < self._slots:
                user_id = next((each for each in lane if each not in self._running), None)
                if user_id is None:
                    break
                granted = lane[user_id][0]
                _remove(lane, user_id, granted)
                self._running.add(user_id)
                granted.set_result(None)


def _remove(lane: _Waiting, user_id: int, waiter: asyncio.Future[None]) -> None:
    lane[user_id].remove(waiter)
    if not lane[user_id]:
        del lane[user_id]
