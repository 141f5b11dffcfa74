"""Makes the moves of computer seats, and gives hints."""

import asyncio
import logging
import random
import time
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.manager.actor import Actor
from bot.manager.background import Background, PerTable
from bot.manager.errors import Refusal
from bot.manager.tables import NoSuchTable, Tables
from bot.manager.workers import Thinker
from bot.model import Sitting
from bot.storage import lookups
from rules.errors import MoveError
from rules.game import Level
from rules.line import Line
from rules.match import Match
from rules.step import Step

log = logging.getLogger(__name__)

TRIES = 3
LEAST_SECONDS = 0.02
MOST_UNATTENDED = 1500
"""Computers that are left among themselves for this many moves are taken to be going in circles."""


class Computers:
    def __init__(self, tables: Tables, thinker: Thinker, background: Background) -> None:
        self._tables, self._thinker = tables, thinker
        self.players = PerTable("A computer's move", background, self._play)
        tables.listeners.append(self._notice)

    def _notice(self, sitting: Sitting) -> None:
        if sitting.computers_up:
            self.players.wake(sitting.table.id)

    async def resume(self) -> None:
        for table_id in await lookups.thinking(self._tables.db):
            self.players.wake(table_id)

    async def hint(self, actor: Actor, table_id: int) -> tuple[Sitting, int, Step]:
        sitting = await self._tables.get(table_id, actor)
        seat, table = actor.playing_in(sitting), sitting.table
        if not table.gives_hints:
            raise Refusal("Hints are for games against computers, or where the lobby allowed them.")
        try:
            sitting.match.check_up(seat)
        except MoveError as error:
            raise Refusal(error.template, table) from None
        match, seconds = sitting.match, self._tables.config.thinking_seconds
        return (
            sitting,
            seat,
            (await self._thinker.think(table.slug, match.view(seat), seat, "hard", seconds))[0],
        )

    async def _play(self, table_id: int) -> None:
        spent: dict[tuple[int, int], float] = {}
        config = self._tables.config
        try:
            while up := (sitting := await self._tables.get(table_id)).computers_up:
                seat = min(up, key=lambda at: sitting.table.seats[at].ready_at)
                if sitting.live:
                    wait = sitting.table.seats[seat].ready_at - self._tables.clock.now()
                    await asyncio.sleep(
                        min(wait, config.cooldown_seconds)
                        if sitting.match.position
                        else config.cooldown_seconds
                    )
                    spent.clear()
                    sitting = await self._tables.get(table_id)
                    if seat not in sitting.computers_up:
                        continue
                turn, began = (sitting.match.turn, seat), time.perf_counter()
                left = config.thinking_seconds / (len(up) if sitting.live else 1) - spent.get(turn, 0)
                steps = await self._decide(sitting, seat, max(left, LEAST_SECONDS))
                spent[turn] = spent.get(turn, 0) + time.perf_counter() - began
                await self._move(sitting, seat, steps)
        except NoSuchTable:
            return

    async def _decide(self, sitting: Sitting, seat: int, seconds: float) -> Sequence[Step]:
        """Only the seat's view leaves this process. If thinking keeps failing, the game still goes on."""
        table, match = sitting.table, sitting.match
        level: Level = table.seats[seat].computer or "easy"
        legal = match.steps(seat)
        for _ in range(TRIES if len(legal) > 1 else 0):
            try:
                steps = await self._thinker.think(table.slug, match.view(seat), seat, level, seconds)
            except Exception:
                log.exception("A computer failed to think in %s", table.title)
                continue
            if steps and steps[0] in legal:
                return steps
        return [random.choice(legal)]

    async def _move(self, seen: Sitting, seat: int, steps: Sequence[Step]) -> None:
        async with self._tables.locked(seen.table.id) as sitting:
            if seat not in sitting.computers_up or sitting.match.opened[seat] != seen.match.opened[seat]:
                return
            match = _after(sitting.match, seat, steps[:1] if sitting.live else steps)
            if match is None:
                return
            table = replace(sitting.table, unattended=sitting.table.unattended + 1)
            if sitting.live:
                table = table.with_seat(
                    seat, ready_at=self._tables.clock.now() + self._tables.config.cooldown_seconds
                )
            if table.unattended >= MOST_UNATTENDED and not match.outcome and not sitting.voters:
                match = match.ended("Only computers are left, and they are getting nowhere.")
            await self._tables.commit(sitting, table, match)


def _after(match: Match[Any], seat: int, steps: Sequence[Step]) -> Match[Any] | None:
    """As much of a plan as is still legal; None if nothing is."""
    line = Line.begin(match, seat)
    for step in steps:
        if line.final or line.turn_over or step not in line.preview.steps(seat):
            break
        line = line.then(step)
    return line.played().settled() if line.steps else None
