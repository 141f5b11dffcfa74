"""Tells when taking on more work would get less of it done."""

import time
from collections.abc import Callable

BUSY_SHARE = 0.4
"""The share of a core above which the event loop leaves too little for drawing, on a two-core machine."""
SAMPLE_SECONDS = 0.5


class Overload:
    """The bot is overloaded when drawing is behind and the event loop is busy, both at once.

    Drawing that is behind by itself, as after a start or when a tournament's round begins, catches up.
    """

    def __init__(
        self,
        drawing_is_behind: Callable[[], bool],
        now: Callable[[], float],
        cpu: Callable[[], float] = time.thread_time,
    ) -> None:
        self._drawing_is_behind, self._now, self._cpu = drawing_is_behind, now, cpu
        self._sampled_at, self._cpu_used, self._share = now(), cpu(), 0.0

    def is_on(self) -> bool:
        """Call it on the event loop's thread."""
        if (seconds := self._now() - self._sampled_at) >= SAMPLE_SECONDS:
            self._share = (self._cpu() - self._cpu_used) / seconds
            self._sampled_at, self._cpu_used = self._now(), self._cpu()
        return self._share >= BUSY_SHARE and self._drawing_is_behind()
