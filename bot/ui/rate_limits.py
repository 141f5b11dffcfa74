"""Two kinds of rate limit: the bot's towards Discord, and each person's towards the bot."""

import asyncio
from collections import deque
from collections.abc import Callable

from cachetools import TTLCache

PEOPLE_KEPT = 100_000


def wait_for_room(times: deque[float], seconds: float, now: float) -> float:
    """How long until the last `seconds` hold fewer of these times than their `maxlen`; 0 if they do now."""
    return max(0, times[0] + seconds - now) if len(times) == times.maxlen else 0


class Pacer:
    """Spaces requests so that no second has more than `per_second`. Urgent ones go first."""

    def __init__(self, per_second: int) -> None:
        self._sent: deque[float] = deque(maxlen=per_second)
        self._urgent, self._plain = asyncio.Lock(), asyncio.Lock()

    def has_room(self) -> bool:
        """Whether half of this second's requests are still free."""
        now, half = asyncio.get_running_loop().time(), (self._sent.maxlen or 0) // 2
        return not self._urgent.locked() and (len(self._sent) <= half or self._sent[-half - 1] <= now - 1)

    async def turn(self, *, urgent: bool) -> None:
        if urgent:
            await self._take()
            return
        async with self._plain:  # So at most one plain request is ever ahead of the urgent ones.
            await self._take()

    async def _take(self) -> None:
        async with self._urgent:
            if wait := wait_for_room(self._sent, 1, asyncio.get_running_loop().time()):
                await asyncio.sleep(wait)
            self._sent.append(asyncio.get_running_loop().time())


class Quota:
    """So many uses a minute for each person."""

    def __init__(self, per_minute: int, now: Callable[[], float]) -> None:
        self.per_minute, self._now = per_minute, now
        self._uses: TTLCache[int, deque[float]] = TTLCache(PEOPLE_KEPT, 60, now)

    def spend(self, user_id: int) -> float:
        """0 if the use is allowed, or else the seconds until one is."""
        now = self._now()
        uses = self._uses.get(user_id) or deque(maxlen=self.per_minute)
        if wait := wait_for_room(uses, 60, now):
            return wait
        uses.append(now)
        self._uses[user_id] = uses
        return 0
