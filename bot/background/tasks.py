"""Work that outlives the request that caused it."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1
LAST_RETRY_SECONDS = 120


class TryLater(Exception):
    """A failure that is expected to pass."""


def _unexpected(error: BaseException) -> BaseException | None:
    """Only these are worth a traceback."""
    return None if isinstance(error, TryLater | StorageError) else error


class Tasks:
    """Keeps tasks alive, logs their failures, and stops them all at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = self.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def create_task(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return asyncio.create_task(work)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed: %r", error, exc_info=_unexpected(error))

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


class _Lane:
    def __init__(self, slots: int) -> None:
        self.free = slots
        self.waiting: dict[int, None] = {}


class Jobs:
    """Runs a job by its number: one run at a time, once more if woken meanwhile, and again after a failure.

    Urgent and routine runs each have their own slots, so no backlog of routine work delays an urgent run.
    A job that waits for a slot or a retry is only a number, so a backlog takes next to no memory.
    """

    def __init__(
        self,
        name: str,
        tasks: Tasks,
        job: Callable[[int], Coroutine[Any, Any, None]],
        *,
        urgent_slots: int,
        routine_slots: int,
    ) -> None:
        self._name, self._tasks, self._job = name, tasks, job
        self._urgent, self._routine = _Lane(urgent_slots), _Lane(routine_slots)
        self._running: dict[int, _Lane | None] = {}
        """With the lane in which each has been woken again. A pause after a failure counts as running."""
        self._pauses: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._running) + len(self._urgent.waiting) + len(self._routine.waiting)

    def wake(self, number: int, *, urgent: bool = True) -> None:
        if number in self._running:
            self._running[number] = self._urgent if urgent else self._running[number] or self._routine
        elif number not in self._urgent.waiting:
            lane = self._urgent if urgent else self._routine
            if urgent:
                self._routine.waiting.pop(number, None)
            lane.waiting[number] = None
            self._start(lane)

    def _start(self, lane: _Lane) -> None:
        while lane.free and lane.waiting:
            number = next(iter(lane.waiting))
            del lane.waiting[number]
            lane.free -= 1
            self._running[number] = None
            self._tasks.spawn(self._run(number, lane))

    async def _run(self, number: int, lane: _Lane) -> None:
        try:
            await self._job(number)
            self._pauses.pop(number, None)
        except Exception as error:
            last = self._pauses.get(number)
            pause = FIRST_RETRY_SECONDS if last is None else min(2 * last, LAST_RETRY_SECONDS)
            self._pauses[number] = pause
            message = "%s %d failed (%r); trying again in %d s"
            log.warning(message, self._name, number, error, pause, exc_info=_unexpected(error))
        lane.free += 1
        self._start(lane)
        if number in self._pauses:
            await asyncio.sleep(self._pauses[number])
            self.wake(number, urgent=lane is self._urgent)
        if again := self._running.pop(number):
            self.wake(number, urgent=again is self._urgent)
