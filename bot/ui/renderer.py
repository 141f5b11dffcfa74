"""Draws pictures off the event loop, and shares the drawing fairly among people."""

import asyncio
import itertools
import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from PIL.Image import Image

from bot import memory
from bot.services.fair_queue import FairQueue
from bot.ui.reply import Upload
from bot.ui.wording import Players
from render import replay
from render.banner import paint_with_banner
from render.encode import QUICK_EXTENSION, encode_quickly
from render.painters import paint, scene_of
from rules.match import Match
from rules.step import Step

log = logging.getLogger(__name__)

PICTURES_BETWEEN_TRIMS = 50
PATIENCE_SECONDS = 2
"""How long a private picture may wait for its turn."""


class Renderer:
    """Public pictures go first. A private one that would be late gives way to words."""

    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, "drawing")
        self._queue = FairQueue(threads, "pictures", most_each=4, most=200)
        self._replay_thread = ThreadPoolExecutor(1, "replays")
        self.replays = FairQueue(1, "replays", most_each=1, most=8)
        """Load and animate a match only inside a request to this queue."""
        self._drawn = itertools.count(1)

    async def board(
        self,
        user_id: int,
        match: Match[Any],
        seat: int | None,
        players: Players,
        picked: Step = (),
        offered: Iterable[str] = (),
        *,
        public: bool = False,
        banner: str = "",
    ) -> list[Upload]:
        """A position as the seat sees it, on the share of the person with this id."""
        scene = scene_of(match, seat, players.drawn, picked, offered, players.computers)
        draw = partial(paint_with_banner, scene, banner) if banner else partial(paint, scene)
        return await self.picture(user_id, draw, match.text(seat, players.drawn), public=public)

    async def picture(
        self, user_id: int, draw: Callable[[], Image], alt: str, *, name: str = "board", public: bool = False
    ) -> list[Upload]:
        """Any picture; or nothing if it fails or is late, since words can carry a game."""
        try:
            async with self._queue.turn(
                user_id, urgent=public, patience=None if public else PATIENCE_SECONDS
            ):
                data = await asyncio.get_running_loop().run_in_executor(self._threads, self._encoded, draw)
            return [Upload(f"{name}.{QUICK_EXTENSION}", data, alt)]
        except TimeoutError:
            log.debug("A private picture gave way to words")
        except Exception:
            log.exception("A picture could not be drawn")
        return []

    def _encoded(self, draw: Callable[[], Image]) -> bytes:
        if next(self._drawn) % PICTURES_BETWEEN_TRIMS == 0:
            memory.give_back()
        return encode_quickly(draw())

    async def animate(self, match: Match[Any], names: Sequence[str], most_bytes: int) -> bytes:
        """In a thread of its own, so that no board waits behind a replay."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._replay_thread, replay.animation, match, names, most_bytes)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._replay_thread.shutdown(wait=False, cancel_futures=True)
