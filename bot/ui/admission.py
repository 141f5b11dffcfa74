"""Which interactions are handled: each once, and no more than a person's share."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import FIFOCache

from bot.config import Config
from bot.services.errors import Refusal
from bot.ui.rate_limits import Quota
from rules.kit.prose import count

IDS_KEPT = 10_000
MOST_OPEN_EACH = 10
MOST_PEOPLE = 200
"""How many people are served at once. When there are more, the bot is not keeping up."""
MOST_UNANSWERED = 700
"""Interactions at any stage, refusals included. Any more are dropped, since each holds an open file."""
TOO_BUSY = "I am too busy just now, so nothing has changed. Please try again in a moment."


class Admission:
    def __init__(
        self,
        config: Config,
        started_at: float,
        now: Callable[[], float],
        overloaded: Callable[[], bool] = lambda: False,
    ) -> None:
        self._overloaded = overloaded
        self.started_at = started_at
        """A Unix time. An earlier interaction may have been answered by an earlier process."""
        self._quotas = {
            "command": Quota(config.commands_per_minute, now),
            "tap": Quota(config.taps_per_minute, now),
        }
        self._seen: FIFOCache[int, None] = FIFOCache(IDS_KEPT)
        self._open: Counter[int] = Counter()
        self.unanswered = 0

    def is_new(self, interaction_id: int) -> bool:
        """True the first time that an id is seen. The gateway can repeat an interaction on reconnecting."""
        new = interaction_id not in self._seen
        self._seen[interaction_id] = None
        return new

    def spend(self, user_id: int, *, tap: bool) -> None:
        kind = "tap" if tap else "command"
        if wait := self._quotas[kind].spend(user_id):
            limit, seconds = count(self._quotas[kind].per_minute, kind), count(math.ceil(wait), "second")
            raise Refusal(f"That is over the limit of {limit} a minute. Try again in {seconds}.")

    def too_busy_for(self, user_id: int) -> bool:
        return (self._overloaded() or len(self._open) >= MOST_PEOPLE) and user_id not in self._open

    @contextmanager
    def handling(self, user_id: int) -> Iterator[None]:
        """Bounds the handlers that run at once, and so the memory that they hold."""
        if self._open[user_id] >= MOST_OPEN_EACH:
            raise Refusal("I am still working on your earlier taps and commands, so this one did nothing.")
        if self.too_busy_for(user_id):
            raise Refusal(TOO_BUSY)
        self._open[user_id] += 1
        try:
            yield
        finally:
            self._open[user_id] -= 1
            if not self._open[user_id]:
                del self._open[user_id]
