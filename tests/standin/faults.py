"""The ways in which a request can go wrong."""

import asyncio
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from tests.standin.limits import Refused, too_many


class HangUp(Exception):
    """The connection ends with no answer."""


@dataclass(frozen=True)
class Fault:
    """A wait of `seconds`, then `answer`: a status, "global", "hang up", or None for the true answer."""

    answer: int | str | None = None
    seconds: float = 0
    after: bool = False
    """The request has its effect first, so only the answer goes wrong."""
    code: int = 0
    """Discord's error code. A 403 without one is Cloudflare's."""

    def __str__(self):
        return {None: "late", "hang up": "silence"}.get(self.answer) or str(self.answer)

    async def strike(self):
        await asyncio.sleep(self.seconds)
        if self.answer == "hang up":
            raise HangUp
        if self.answer in (429, "global"):
            raise too_many(RETRY_AFTER if self.answer == 429 else GLOBAL_RETRY_AFTER, SCOPES[self.answer])
        if self.answer:
            raise Refused(self.answer, self.code)


RETRY_AFTER, GLOBAL_RETRY_AFTER = 0.2, 1.5
SCOPES = {429: "shared", "global": "global"}
SILENCE = Fault("hang up", seconds=120)
SILENCE_AFTER = Fault("hang up", seconds=120, after=True)


class Faults:
    def __init__(self):
        self.struck = Counter()
        self.at_random = lambda route: None
        self._planned = defaultdict(deque)

    def plan(self, route, *faults):
        """For the next requests to a route, which is named as in `rest.py`."""
        self._planned[route].extend(faults)

    def pending(self, route):
        return len(self._planned[route])

    def next(self, route):
        fault = self._planned[route].popleft() if self._planned[route] else self.at_random(route)
        if fault:
            self.struck[str(fault)] += 1
        return fault
