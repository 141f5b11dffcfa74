"""People's attempts at puzzles, their streaks, and the daily deal."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from itertools import count
from typing import Any

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.setup import Setup
from bot.model.study import Attempt, Solver
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal, Stale
from bot.services.lobbies import Lobbies
from bot.services.thinking import Thinking
from bot.storage.store import Session, Store
from rules import puzzles
from rules.errors import MoveError
from rules.line import Line
from rules.puzzles import Difficulty, Puzzle, Verdict

PRACTICE = 0
"""In place of a day, for a puzzle that was asked for."""
JUDGING_SECONDS = 60


@dataclass(frozen=True)
class OpenPuzzle:
    puzzle: Puzzle[Any]
    day: int
    attempt: Attempt
    miss: tuple[Line[Any], Verdict] | None = None
    """The answer that has just been turned down."""

    @property
    def line(self) -> Line[Any]:
        """The draft, or the answer; as much of it as is legal."""
        line = self.puzzle.line()
        with suppress(MoveError):
            for step in self.puzzle.solution if self.attempt.status == "shown" else self.attempt.steps:
                line = line.then_line(line.base.game.spell(step))
        return line


@dataclass(frozen=True)
class Standing:
    """A day's results in one server or chat."""

    solvers: list[Solver]
    deal_scores: list[tuple[str, int]]
    """The best first."""


class Puzzles:
    def __init__(self, lobbies: Lobbies, thinking: Thinking, store: Store, clock: Clock) -> None:
        self._lobbies, self._thinking, self._store, self._clock = lobbies, thinking, store, clock

    @property
    def today(self) -> int:
        """The UTC date's ordinal, so that a day begins at the same moment for everyone."""
        return datetime.fromtimestamp(self._clock.wall(), UTC).toordinal()

    async def daily(self, actor: Actor, day: int) -> OpenPuzzle:
        return await self.show(actor, (await daily_puzzle(self._known_day(day))).id, day)

    async def another(self, actor: Actor, game: str | None, difficulty: Difficulty | None) -> OpenPuzzle:
        """One that is new to the person while there are any, and not today's."""
        seen = {puzzle_id for puzzle_id, _ in await self._store.puzzles.seen(actor.id)}
        today = (await daily_puzzle(self.today)).id
        puzzle = await asyncio.to_thread(puzzles.pick, game, difficulty, seen, today)
        before = await self.get(actor, puzzle.id, PRACTICE)
        return await self._save(actor, before, Attempt())

    async def show(self, actor: Actor, puzzle_id: str, day: int) -> OpenPuzzle:
        """As `get`, and it becomes the puzzle that a typed answer is for."""
        found = await self.get(actor, puzzle_id, day)
        with suppress(Stale):
            await self._save(actor, found, found.attempt, changed=False)
        return found

    async def get(self, actor: Actor, puzzle_id: str, day: int) -> OpenPuzzle:
        puzzle = await asyncio.to_thread(puzzles.by_id, puzzle_id)
        if not puzzle or (day != PRACTICE and puzzle is not await daily_puzzle(self._known_day(day))):
            raise Refusal("I no longer have that puzzle. `/puzzle` gives today's.")
        return OpenPuzzle(puzzle, day, await self._store.puzzles.attempt(actor.id, puzzle_id, day))

    async def latest(self, actor: Actor) -> OpenPuzzle:
        seen = await self._store.puzzles.seen(actor.id)
        if not seen:
            raise Refusal("Look at a puzzle first: `/puzzle` gives today's.")
        return await self.get(actor, *seen[0])

    async def answer(self, actor: Actor, before: OpenPuzzle, line: Line[Any]) -> OpenPuzzle:
        """Keep an open line as the draft, and judge a closed one. Raises `Stale`."""
        attempt, puzzle = before.attempt, before.puzzle
        if attempt.status != "open":
            raise Stale
        if not line.steps or not line.closed:
            return await self._save(actor, before, replace(attempt, steps=line.steps))
        key = (puzzle.id, line.steps)
        verdict = await self._thinking.asked(actor, key, JUDGING_SECONDS, puzzle.judge, line.steps)
        if verdict.result == "right":
            return await self._save(actor, before, replace(attempt, status="solved", steps=line.steps))
        misses = attempt.misses + 1 if verdict.result == "wrong" else attempt.misses
        after = await self._save(actor, before, replace(attempt, steps=(), misses=misses))
        return OpenPuzzle(puzzle, after.day, after.attempt, (line, verdict))

    async def give_up(self, actor: Actor, before: OpenPuzzle) -> OpenPuzzle:
        if before.attempt.status != "open":
            return before
        return await self._save(actor, before, replace(before.attempt, status="shown", steps=()))

    async def streak(self, user_id: int) -> int:
        """Days in a row whose puzzle was solved on the day. It stands until today is over."""
        days = set(await self._store.puzzles.days_solved(user_id))
        last = self.today if self.today in days else self.today - 1
        return next(length for length in count() if last - length not in days)

    async def standing(self, actor: Actor, day: int) -> Standing:
        pool, info = actor.place.pool, daily_deal(self._known_day(day)).rules.info
        solvers = await self._store.puzzles.solvers(pool, day)
        scores = await self._store.puzzles.deal_scores(pool, day)
        return Standing(
            sorted(solvers, key=lambda each: each.misses),
            sorted(scores, key=lambda each: each[1], reverse=not info.low_score),
        )

    async def deal_of(self, actor: Actor) -> int | None:
        """The number of the game in which they play today's deal, if they have begun it."""
        return await self._store.puzzles.deal_of(actor.id, self.today)

    async def start_deal(self, actor: Actor, *, thread: bool) -> HostedGame:
        today, setup = self.today, daily_deal(self.today)

        async def note(session: Session, game: HostedGame) -> None:
            if not await session.puzzles.save_deal(actor.id, today, game.table.id):
                raise Refusal("You have begun today's deal already. `/games` lists your games.")

        return await self._lobbies.open(actor, setup, at_once=True, seed=setup.seed, thread=thread, also=note)

    def _known_day(self, day: int) -> int:
        if not 0 < day <= self.today:
            raise Refusal("That day has no puzzle yet. `/puzzle` gives today's.")
        return day

    async def _save(
        self, actor: Actor, before: OpenPuzzle, attempt: Attempt, *, changed: bool = True
    ) -> OpenPuzzle:
        puzzle_id, day, pool = before.puzzle.id, before.day, actor.place.pool
        if changed:
            attempt = replace(attempt, revision=before.attempt.revision + 1)

        async def job(session: Session) -> None:
            if await session.puzzles.attempt(actor.id, puzzle_id, day) != before.attempt:
                raise Stale
            await session.puzzles.save_attempt(
                actor.person, pool, puzzle_id, day, attempt, self._clock.wall()
            )
            if changed and attempt.status == "solved":
                await session.puzzles.note_solved(actor.id, pool, puzzle_id, day, self.today)

        await self._store.write(job)
        return OpenPuzzle(before.puzzle, day, attempt)


async def daily_puzzle(day: int) -> Puzzle[Any]:
    """A game's puzzles are read from disk on first use, so this is off the event loop."""
    return await asyncio.to_thread(puzzles.daily, date.fromordinal(day))


def daily_deal(day: int) -> Setup:
    match = puzzles.daily_deal(date.fromordinal(day))
    return Setup(match.game.info.slug, dict(match.options), players=1, seed=match.seed)
