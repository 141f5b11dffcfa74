"""The processes in which computers think, at the lowest priority so that people never wait for them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from bot.processes import IDLE, Processes
from rules.ai.player import think
from rules.game import Level
from rules.registry import find
from rules.step import Step

T = TypeVar("T")

GRACE_SECONDS = 30
"""How far past its time limit a worker may be before it counts as stuck."""


class Thinker(Protocol):
    async def think(
        self, slug: str, view: Any, seat: int, level: Level, seconds: float
    ) -> Sequence[Step]: ...

    async def run(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        """Any other slow work, which should take `seconds` at most. All of it has to be picklable."""

    def close(self) -> None: ...


def _think(slug: str, view: Any, seat: int, level: Level, seconds: float) -> Sequence[Step]:
    return think(find(slug), view, seat, level, seconds)


class Workers:
    def __init__(self, count: int) -> None:
        self._processes = Processes(count, IDLE)

    async def think(self, slug: str, view: Any, seat: int, level: Level, seconds: float) -> Sequence[Step]:
        return await self.run(seconds, _think, slug, view, seat, level, seconds)

    async def run(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        return await self._processes.run(partial(work, *arguments), seconds + GRACE_SECONDS)

    def close(self) -> None:
        self._processes.close()
