"""Shares the computers' thinking time among people, and gives hints."""

import time
from collections.abc import Sequence

from bot.config import Config
from bot.model.game import HostedGame
from bot.services.actor import Actor
from bot.services.errors import Refusal, refusing
from bot.services.fair_queue import FairQueue
from bot.services.games import Games
from bot.services.workers import Thinker
from rules.game import Level
from rules.step import Step


class Thinking:
    """Only a seat's view is ever sent to a thinker."""

    def __init__(self, games: Games, thinker: Thinker, config: Config) -> None:
        self._games, self._thinker, self._seconds = games, thinker, config.thinking_seconds
        self.queue = FairQueue(config.thinking_workers, "hints", most_each=2, most=50)

    async def move(
        self, game: HostedGame, seat: int, level: Level, seconds: float
    ) -> tuple[Sequence[Step], float]:
        """A computer's next steps, and the seconds that it thought, without those that it waited."""
        async with self.queue.turn(game.table.owner):
            began = time.perf_counter()
            steps = await self._think(game, seat, level, seconds)
            return steps, time.perf_counter() - began

    async def hint(self, actor: Actor, table_id: int) -> tuple[HostedGame, int, Step]:
        """The game, the actor's seat, and a good step for it."""
        game = await self._games.get(table_id, actor)
        seat = actor.playing_in(game)
        if not game.table.gives_hints:
            raise Refusal("Hints are for games against computers, or where the lobby allowed them.")
        with refusing(game.table):
            game.match.check_up(seat)
        steps = await self.queue.request(
            actor.id, (table_id, game.match.position), lambda: self._think(game, seat, "hard", self._seconds)
        )
        return game, seat, steps[0]

    async def _think(self, game: HostedGame, seat: int, level: Level, seconds: float) -> Sequence[Step]:
        return await self._thinker.think(game.table.setup.slug, game.match.view(seat), seat, level, seconds)
