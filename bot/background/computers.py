"""Makes the moves of computer seats."""

import asyncio
import logging
import random
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.background.tasks import Jobs, Tasks, TryLater
from bot.config import Config
from bot.model.game import HostedGame
from bot.processes import NoWorkers
from bot.services.clock import Clock
from bot.services.errors import NoSuchGame
from bot.services.games import Games
from bot.services.thinking import Thinking
from bot.storage.store import Store
from rules.line import Line
from rules.match import Match
from rules.step import Step

log = logging.getLogger(__name__)

TRIES = 3
LEAST_SECONDS = 0.02
MOST_UNATTENDED = 1500
"""Computers that are left among themselves for this many moves are taken to be going in circles."""


class Computers:
    def __init__(
        self, games: Games, thinking: Thinking, store: Store, clock: Clock, config: Config, tasks: Tasks
    ) -> None:
        self._games, self._thinking, self._store, self._clock = games, thinking, store, clock
        self._seconds, self._cooldown = config.thinking_seconds, config.cooldown_seconds
        self.players = Jobs(
            "A computer's move in game", tasks, self._play, urgent_slots=2000, routine_slots=50
        )
        games.listeners.append(self._notice)

    def _notice(self, game: HostedGame, urgent: bool) -> None:
        if game.computers_up:
            self.players.wake(game.table.id, urgent=urgent)

    async def resume(self) -> None:
        for table_id in await self._store.find.thinking():
            self.players.wake(table_id, urgent=False)

    async def _play(self, table_id: int) -> None:
        spent: dict[tuple[int, int], float] = {}
        with suppress(NoSuchGame):
            while up := (game := await self._games.load(table_id)).computers_up:
                seat = min(up, key=lambda at: game.table.seats[at].clock.ready_at)
                if game.real_time:
                    wait = game.table.seats[seat].clock.ready_at - self._clock.now()
                    await asyncio.sleep(min(wait, self._cooldown) if game.match.position else self._cooldown)
                    spent.clear()
                    game = await self._games.load(table_id)
                    if seat not in game.computers_up:
                        continue
                turn = game.match.turn, seat
                left = self._seconds / (len(up) if game.real_time else 1) - spent.get(turn, 0)
                steps, seconds = await self._decide(game, seat, max(left, LEAST_SECONDS))
                spent[turn] = spent.get(turn, 0) + seconds
                await self._move(game, seat, steps)

    async def _decide(self, game: HostedGame, seat: int, seconds: float) -> tuple[Sequence[Step], float]:
        """The steps, and the time that they took. If thinking keeps failing, the game still goes on."""
        legal, level = game.match.steps(seat), game.table.seats[seat].computer or "easy"
        for _ in range(TRIES if len(legal) > 1 else 0):
            try:
                steps, took = await self._thinking.move(game, seat, level, seconds)
            except NoWorkers as error:
                raise TryLater(f"no process can be started: {error}") from None
            except Exception:
                log.exception("A computer failed to think in %s", game.table.title)
                continue
            if steps and steps[0] in legal:
                return steps, took
        return [random.choice(legal)], 0

    async def _move(self, seen: HostedGame, seat: int, steps: Sequence[Step]) -> None:
        async with self._games.locked(seen.table.id, None) as game:
            if seat not in game.computers_up or game.match.opened[seat] != seen.match.opened[seat]:
                return
            match = _after(game.match, seat, steps[:1] if game.real_time else steps)
            if match is None:
                return
            table = replace(game.table, unattended=game.table.unattended + 1)
            if game.real_time:
                table = table.with_seat_clock(seat, ready_at=self._clock.now() + self._cooldown)
            if table.unattended >= MOST_UNATTENDED and not match.outcome and not game.voters:
                match = match.ended("Only computers are left, and they are getting nowhere.")
            await self._games.commit(game, table, match)


def _after(match: Match[Any], seat: int, steps: Sequence[Step]) -> Match[Any] | None:
    """As much of a plan as is still legal; None if nothing is."""
    line = Line.begin(match, seat)
    for step in steps:
        if not line.may_go_on or step not in line.preview.steps(seat):
            break
        line = line.then(step)
    return line.played().settled() if line.steps else None
