"""Shares the computers' thinking time among people, and gives hints."""

import time
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

from cachetools import TTLCache

from bot.config import Config
from bot.model.game import HostedGame
from bot.services.actor import Actor
from bot.services.clock import HOUR
from bot.services.errors import Refusal, refusing
from bot.services.fair_queue import FairQueue
from bot.services.games import Games
from bot.services.workers import Thinker
from rules.game import Level
from rules.step import Step

SLOW_GAME_FACTOR = 4
"""An expert thinks this many times as long in a slow game with a clock, where nobody sits waiting."""
LONGEST_SECONDS = 60
EXTRA_SECONDS_AN_HOUR = 300
"""For all of one person's games together. After that, their experts think for the usual time."""
PEOPLE_KEPT = 10_000
PATIENCE_SECONDS = 60
T = TypeVar("T")


class Thinking:
    """Of a running game, only a seat's view is ever sent to a thinker."""

    def __init__(self, games: Games, thinker: Thinker, config: Config) -> None:
        self._games, self._thinker, self._seconds = games, thinker, config.thinking_seconds
        self._queue = FairQueue(config.thinking_workers, "hints", most_each=2, most=50)
        self._extra_seconds: TTLCache[int, list[float]] = TTLCache(PEOPLE_KEPT, HOUR)

    async def move(
        self, game: HostedGame, seat: int, level: Level, seconds: float
    ) -> tuple[Sequence[Step], float]:
        """A computer's next steps, and how many of the `seconds` it used. Waiting does not count."""
        owner = game.table.owner
        async with self._queue.turn(owner):
            began, factor = time.perf_counter(), self._time_factor(game, level)
            steps = await self._think(game, seat, level, seconds * factor)
            took = time.perf_counter() - began
            if factor > 1:
                self._extra_seconds.setdefault(owner, []).append(took - took / factor)
            return steps, took / factor

    def _time_factor(self, game: HostedGame, level: Level) -> float:
        """Extra time is given only while nobody waits for a thinker, and the owner has some left."""
        slow = game.table.setup.pace not in ("none", "live") and not game.real_time
        used = sum(self._extra_seconds.get(game.table.owner, ()))
        if level != "expert" or not slow or self._queue.crowded or used >= EXTRA_SECONDS_AN_HOUR:
            return 1
        return min(SLOW_GAME_FACTOR, LONGEST_SECONDS / self._seconds)

    async def hint(self, actor: Actor, table_id: int) -> tuple[HostedGame, int, Step]:
        """The game, the actor's seat, and a good step for it."""
        game = await self._games.get(table_id, actor)
        seat = actor.playing_in(game)
        if not game.table.gives_hints:
            raise Refusal("Hints are for games against computers, or where the lobby allowed them.")
        with refusing(game.table):
            game.match.check_up(seat)
        steps = await self._queue.request(
            actor.id, (table_id, game.match.position), lambda: self._think(game, seat, "hard", self._seconds)
        )
        return game, seat, steps[0]

    async def asked(
        self, actor: Actor, key: Hashable, seconds: float, work: Callable[..., T], *more: object
    ) -> T:
        """Other thinking that a person is waiting for. It shares their turns with their hints."""
        return await self._queue.request(actor.id, key, lambda: self._thinker.run(seconds, work, *more))

    @asynccontextmanager
    async def low_priority_turn(self, actor: Actor) -> AsyncIterator[Thinker]:
        """The thinker, once no other work is waiting for it. Raises `TimeoutError` if that takes too long."""
        async with self._queue.turn(actor.id, low_priority=True, patience=PATIENCE_SECONDS):
            yield self._thinker

    async def _think(self, game: HostedGame, seat: int, level: Level, seconds: float) -> Sequence[Step]:
        return await self._thinker.think(game.table.setup.slug, game.match.view(seat), seat, level, seconds)
