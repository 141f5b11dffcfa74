"""Draws pictures in worker processes, and shares the drawing fairly among people."""

import logging
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import partial
from typing import Any

from PIL.Image import Image

from bot.processes import IDLE, NoWorkers, Processes
from bot.services.fair_queue import FairQueue
from bot.ui.drawing import encoded
from bot.ui.reply import Upload
from bot.ui.wording import Players
from render import replay
from render.banner import paint_with_banner
from render.encode import QUICK_EXTENSION
from render.painters import paint, scene_of
from rules.game import Event
from rules.match import Match
from rules.step import Step

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2
"""How long a private picture may wait for its turn."""
STUCK_SECONDS = 300
SLOTS_A_PROCESS = 3
"""A process needs its next pictures at hand, or it would stand idle whenever the event loop is busy."""
WAITING_A_PROCESS = 20
"""About a second of drawing when the cores are full."""
NICENESS = 3
"""Acknowledgements come before pictures. Replays rank with computers, or they would hold up their moves."""


class Renderer:
    """Public pictures go first. A private one that would be late gives way to words."""

    def __init__(self, processes: int) -> None:
        self._painters = Processes(processes, NICENESS)
        self._queue = FairQueue(SLOTS_A_PROCESS * processes, "pictures", most_each=4, most=200)
        self._most_waiting = WAITING_A_PROCESS * processes
        self._animator = Processes(1, IDLE)
        self.replays = FairQueue(1, "replays", most_each=1, most=8)
        """Load and animate a match only inside a request to this queue."""

    def is_behind(self) -> bool:
        """Whether so many people wait for pictures that more work would only make them all late."""
        return self._queue.people_waiting >= self._most_waiting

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
        foot: str = "",
    ) -> list[Upload]:
        """A position as the seat sees it. The work counts towards `user_id`'s share of the queue.

        `banner` goes above the picture, and `foot` takes the place of its news.
        """
        scene = scene_of(match, seat, players.drawn, picked, offered, players.computers)
        if foot:
            scene = replace(scene, news=(Event(foot),))
        draw = partial(paint_with_banner, scene, banner) if banner else partial(paint, scene)
        return await self.picture(user_id, draw, match.text(seat, players.drawn), public=public)

    async def picture(
        self, user_id: int, draw: Callable[[], Image], alt: str, *, name: str = "board", public: bool = False
    ) -> list[Upload]:
        """Any picture; or nothing if it fails or is late, since words can carry a game.

        `draw` goes to another process, so it is a `partial` of a module's function, and not a lambda.
        """
        try:
            async with self._queue.turn(
                user_id, urgent=public, patience=None if public else PATIENCE_SECONDS
            ):
                data = await self._drawn(partial(encoded, draw))
            return [Upload(f"{name}.{QUICK_EXTENSION}", data, alt)]
        except TimeoutError:
            log.debug("A private picture gave way to words")
        except NoWorkers as error:
            log.warning("No drawing process can be started, so a picture gave way to words: %s", error)
        except Exception:
            log.exception("A picture could not be drawn")
        return []

    async def _drawn(self, work: Callable[[], bytes]) -> bytes:
        try:
            return await self._painters.run(work, STUCK_SECONDS)
        except BrokenProcessPool:
            log.warning("A drawing process has died, and is started again")
            return await self._painters.run(work, STUCK_SECONDS)

    async def animate(self, match: Match[Any], names: Sequence[str], most_bytes: int) -> bytes:
        """In a process of its own, so that no board waits behind a replay. Its memory goes with it."""
        try:
            return await self._animator.run(
                partial(replay.animation, match, names, most_bytes), STUCK_SECONDS
            )
        finally:
            if not self.replays.crowded:
                self._animator.close()

    def close(self) -> None:
        self._painters.close()
        self._animator.close()
