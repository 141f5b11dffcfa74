"""Draws pictures off the event loop."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bot.model import Table
from bot.ui.reply import Upload
from render import replay
from render.encode import EXTENSION, encode
from render.kit.names import drawable_name
from render.painters import paint, scene_of
from rules.match import Match
from rules.step import Step

log = logging.getLogger(__name__)


def drawn_names(table: Table) -> list[str]:
    return [
        drawable_name(name, seat.person.username if seat.person else "", at)
        for at, (seat, name) in enumerate(zip(table.seats, table.names, strict=True))
    ]


class Studio:
    def __init__(self, threads: int) -> None:
        self._boards = ThreadPoolExecutor(threads, "drawing")
        self._replays = ThreadPoolExecutor(1, "replays")

    async def draw(
        self,
        match: Match[Any],
        seat: int | None,
        names: Sequence[str] = (),
        picked: Step = (),
        offered: Iterable[str] = (),
    ) -> list[Upload]:
        """The picture with its alt text; or nothing if the painter fails, since words can carry a game."""

        def work() -> Upload:
            picture = encode(paint(scene_of(match, seat, names, picked, offered)))
            return Upload(f"board.{EXTENSION}", picture, match.text(seat, names))

        try:
            return [await asyncio.get_running_loop().run_in_executor(self._boards, work)]
        except Exception:
            log.exception("A picture of %s could not be drawn", match.game.info.title)
            return []

    async def animate(self, match: Match[Any], names: Sequence[str], most_bytes: int) -> bytes:
        """One at a time, in a thread of its own, so that no board waits behind a replay."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._replays, replay.animation, match, names, most_bytes)

    def close(self) -> None:
        self._boards.shutdown(wait=False, cancel_futures=True)
        self._replays.shutdown(wait=False, cancel_futures=True)
