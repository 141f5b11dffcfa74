"""Drawing in a thread, which spares a test the start of a process and its empty caches."""

import asyncio
import hashlib
import pickle
from concurrent.futures import ThreadPoolExecutor


class Threads:
    """Takes the place of `Processes`, and like it gives the work only a pickled copy of its arguments."""

    results = None
    """A test can set this to a dict, so that no picture in it is drawn again."""

    def __init__(self, count, niceness):
        self._pool = ThreadPoolExecutor(count)

    async def run(self, work, seconds):
        pickled, results = pickle.dumps(work), {} if self.results is None else self.results
        key = hashlib.sha256(pickled).digest()
        if key not in results:
            results[key] = await asyncio.get_running_loop().run_in_executor(self._pool, pickle.loads(pickled))
        return results[key]

    def close(self):
        pass
