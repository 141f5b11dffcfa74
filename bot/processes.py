"""A pool of worker processes, for work that would hold the GIL: thinking and drawing."""

import asyncio
import contextlib
import copy
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import BaseContext
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from bot import memory

T = TypeVar("T")

IDLE = 19
"""The niceness of work that gets only the time that nothing else wants."""


class NoWorkers(Exception):
    """The system cannot start a process just now: it is out of memory, open files or the like."""


def worker_context() -> BaseContext:
    """Never a plain fork, which would copy the bot's threads and connections."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["bot.worker_start"])
    return context


def _remembering(workers: list[BaseProcess]) -> BaseContext:
    """A context that lists its processes, since a pool has no way to kill them before Python 3.14."""
    context: Any = copy.copy(worker_context())
    make = context.Process

    def remember(**options: Any) -> BaseProcess:
        workers.append(make(**options))
        return workers[-1]

    context.Process = remember
    return cast(BaseContext, context)


class Processes:
    """Starts on first use, and again after it was closed or a worker has died or hung."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count, self._niceness = count, niceness
        self._pool: ProcessPoolExecutor | None = None
        self._workers: list[BaseProcess] = []

    async def run(self, work: Callable[[], T], seconds: float) -> T:
        """`work` and its result have to be picklable. Raises `NoWorkers`, or `TimeoutError` when late."""
        pool = self._pool
        try:
            result = self._submit(work)
            pool = self._pool
            async with asyncio.timeout(seconds):
                return await result
        except (BrokenProcessPool, TimeoutError):
            if self._pool is pool:
                self.close()
            raise

    def _submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        try:
            if self._pool is None:
                context = _remembering(self._workers)
                self._pool = ProcessPoolExecutor(self._count, context, _start_worker, (self._niceness,))
            return asyncio.get_running_loop().run_in_executor(self._pool, work)
        except OSError as error:
            self.close()
            raise NoWorkers(error.strerror) from None

    def close(self) -> None:
        """Work that is under way or waiting fails with `BrokenProcessPool`."""
        if self._pool:
            for worker in self._workers:
                if worker.pid:
                    worker.kill()
            self._pool.shutdown(wait=False)
        self._pool, self._workers = None, []


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(AttributeError, OSError):  # Not every system has both.
        os.nice(niceness)
        if niceness == IDLE:
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    memory.tune_allocator()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
