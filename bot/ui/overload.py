"""Tells when taking on more work would get less of it done."""

import time
from collections.abc import Callable

BUSY_SHARE = 0.4
"""Of a core. With the event loop above this, drawing is short of time on a machine with two."""
SAMPLE_SECONDS = 0.5


class Overload:
    """Pictures are late while the event loop is busy.

    Late pictures alone, as after a start or when a tournament's round begins, pass by themselves.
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
