"""Draws pictures off the event loop."""

import asyncio
import itertools
import logging
import time
from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bot import memory
from bot.manager.easels import Easels
from bot.manager.limiter import wait_for_room
from bot.model import Table
from bot.ui.reply import Upload
from render import replay
from render.encode import EXTENSION, QUICK_EXTENSION, encode, encode_quickly
from render.kit.names import drawable_name
from render.painters import paint, scene_of
from rules.match import Match
from rules.step import Step

log = logging.getLogger(__name__)

PICTURES_BETWEEN_TRIMS = 50
BUSY_PICTURES_A_SECOND = 10
"""At this rate, encoding the slow way takes a third of a core."""
PATIENCE_SECONDS = 2
"""How long a private picture may wait for a thread."""


def drawn_names(table: Table) -> list[str]:
    return [
        drawable_name(name, seat.person.username if seat.person else "", at)
        for at, (seat, name) in enumerate(zip(table.seats, table.names, strict=True))
    ]


class Studio:
    """Under load, boards go first, pictures are encoded the quick way, and private ones give way to words."""

    def __init__(self, threads: int) -> None:
        self._boards, self._easels = ThreadPoolExecutor(threads, "drawing"), Easels(threads)
        self._replays = ThreadPoolExecutor(1, "replays")
        self._drawn = itertools.count(1)
        self._asked_at: deque[float] = deque(maxlen=BUSY_PICTURES_A_SECOND)

    async def draw(
        self,
        match: Match[Any],
        seat: int | None,
        names: Sequence[str] = (),
        picked: Step = (),
        offered: Iterable[str] = (),
        *,
        public: bool = False,
    ) -> list[Upload]:
        """The picture with its alt text; or nothing if it fails or is late, since words can carry a game."""
        busy = self._count_picture()

        def work() -> Upload:
            if next(self._drawn) % PICTURES_BETWEEN_TRIMS == 0:
                memory.give_back()
            image, alt = paint(scene_of(match, seat, names, picked, offered)), match.text(seat, names)
            if busy or self._easels.crowded:
                return Upload(f"board.{QUICK_EXTENSION}", encode_quickly(image), alt)
            return Upload(f"board.{EXTENSION}", encode(image), alt)

        try:
            async with self._easels.one(urgent=public, patience=None if public else PATIENCE_SECONDS):
                return [await asyncio.get_running_loop().run_in_executor(self._boards, work)]
        except TimeoutError:
            log.debug("A private picture of %s gave way to words", match.game.info.title)
        except Exception:
            log.exception("A picture of %s could not be drawn", match.game.info.title)
        return []

    def _count_picture(self) -> bool:
        """Whether they are coming thick and fast."""
        self._asked_at.append(now := time.monotonic())
        return wait_for_room(self._asked_at, 1, now) > 0

    async def animate(self, match: Match[Any], names: Sequence[str], most_bytes: int) -> bytes:
        """One at a time, in a thread of its own, so that no board waits behind a replay."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._replays, replay.animation, match, names, most_bytes)

    def close(self) -> None:
        self._boards.shutdown(wait=False, cancel_futures=True)
        self._replays.shutdown(wait=False, cancel_futures=True)
