"""The processes in which computers think, at the lowest priority so that people never wait for them."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Protocol, TypeVar

from bot.processes import worker_context
from rules.ai.player import think
from rules.game import Level
from rules.registry import find
from rules.step import Step

T = TypeVar("T")

GRACE_SECONDS = 30
"""How far past its time limit a worker may be before it counts as stuck."""


class Thinker(Protocol):
    async def think(
        self, slug: str, view: Any, seat: int, level: Level, seconds: float
    ) -> Sequence[Step]: ...

    async def run(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        """Any other slow work, which should take `seconds` at most. All of it has to be picklable."""

    def close(self) -> None: ...


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(AttributeError, OSError):  # Not every system has both.
        os.nice(19)
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _think(slug: str, view: Any, seat: int, level: Level, seconds: float) -> Sequence[Step]:
    return think(find(slug), view, seat, level, seconds)


class Workers:
    """Starts on first use, and again after a worker has died or hung."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, slug: str, view: Any, seat: int, level: Level, seconds: float) -> Sequence[Step]:
        return await self.run(seconds, _think, slug, view, seat, level, seconds)

    async def run(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(self._count, worker_context(), _start_worker)
        try:
            job = asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
            return await asyncio.wait_for(job, seconds + GRACE_SECONDS)
        except (BrokenProcessPool, TimeoutError):
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for worker in multiprocessing.active_children():
                worker.kill()
        self._pool = None
