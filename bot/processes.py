"""How worker processes are started."""

import multiprocessing
from multiprocessing.context import BaseContext


def worker_context() -> BaseContext:
    """Never a plain fork, which would copy the bot's threads and connections."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["bot.worker_start"])
    return context
