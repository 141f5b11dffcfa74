"""Two kinds of rate limit: the bot's towards Discord, and each person's towards the bot."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable


def wait_for_room(times: deque[float], seconds: float, now: float) -> float:
    """How long until the last `seconds` hold fewer of these times than their `maxlen`; 0 if they do now."""
    return max(0, times[0] + seconds - now) if len(times) == times.maxlen else 0


class Pacer:
    """Spaces requests so that no second has more than `per_second`. Urgent ones go first."""

    def __init__(self, per_second: int) -> None:
        self._sent: deque[float] = deque(maxlen=per_second)
        self._urgent, self._plain = asyncio.Lock(), asyncio.Lock()

    def try_now(self) -> bool:
        """For a request that is better dropped than queued. It leaves half of the second to the others."""
        now, half = asyncio.get_running_loop().time(), (self._sent.maxlen or 0) // 2
        if self._urgent.locked() or (len(self._sent) > half and self._sent[-half - 1] > now - 1):
            return False
        self._sent.append(now)
        return True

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
        self._uses: OrderedDict[int, deque[float]] = OrderedDict()

    def spend(self, user_id: int) -> float:
        """0 if the use is allowed, or else the seconds until one is."""
        now = self._now()
        while self._uses and next(iter(self._uses.values()))[-1] <= now - 60:
            self._uses.popitem(last=False)
        uses = self._uses.setdefault(user_id, deque(maxlen=self.per_minute))
        if wait := wait_for_room(uses, 60, now):
            return wait
        uses.append(now)
        self._uses.move_to_end(user_id)
        return 0
