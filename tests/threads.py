"""Drawing in a thread, which spares a test the start of a process and its empty caches."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor


class Threads:
    """Takes the place of `Processes`, and like it gives the work only a pickled copy of its arguments."""

    def __init__(self, count, niceness):
        self._pool = ThreadPoolExecutor(count)

    async def run(self, work, seconds):
        return await asyncio.get_running_loop().run_in_executor(self._pool, pickle.loads(pickle.dumps(work)))

    def close(self):
        pass
