"""People's study boards. Nothing here can change a hosted game."""

import asyncio
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.config import Config
from bot.model.game import HostedGame
from bot.model.study import Origin
from bot.services.actor import Actor
from bot.services.clock import DAY, Clock
from bot.services.errors import Refusal, Stale
from bot.services.games import Games
from bot.services.thinking import Thinking
from bot.storage.sql import is_row_id
from bot.storage.store import Session, Store
from rules.ai import chances
from rules.ai.player import think
from rules.errors import RecordError
from rules.match import Match
from rules.step import Step
from rules.study import Study

MOST_EACH = 10
KEPT_DAYS = 30


@dataclass(frozen=True)
class OpenStudy:
    id: int
    revision: int
    origin: Origin
    study: Study[Any]
    game: HostedGame | None
    """The one that it came from, as it is now."""
    may_be_advised: bool


class Studies:
    def __init__(self, games: Games, thinking: Thinking, store: Store, clock: Clock, config: Config) -> None:
        self._games, self._thinking, self._store, self._clock = games, thinking, store, clock
        self._seconds = config.thinking_seconds

    async def of_game(self, actor: Actor, game: HostedGame, match: Match[Any] | None = None) -> OpenStudy:
        """A board at any position of a game that the actor may see; by default, the present one."""
        if not game.started:
            raise Refusal(f"{game.table.title} has not started, so there is nothing to explore.")
        match, seat, table_id = match or game.match, game.table.seat_of(actor.id), game.table.id
        if not game.table.open:
            return await self.create(actor, Study.with_real_secrets(match), Origin(table_id))
        study = Study.begin(match, seat)
        return await self.create(
            actor, study, Origin(table_id, imagined=study.match.state != match.view(seat))
        )

    async def create(self, actor: Actor, study: Study[Any], origin: Origin) -> OpenStudy:
        """Past `MOST_EACH`, the person's least recently used board makes room."""
        record = _packed(study)

        async def job(session: Session) -> int:
            for old in (await session.studies.ids_of(actor.id))[MOST_EACH - 1 :]:
                await session.studies.delete(old)
            return await session.studies.create(actor.id, origin, record, self._clock.wall())

        return await self._opened(actor, await self._store.write(job), 0, origin, study)

    async def get(self, actor: Actor, study_id: int) -> OpenStudy:
        stored = await self._store.studies.load(actor.id, study_id) if is_row_id(study_id) else None
        if stored is None:
            raise Refusal(
                f"That study board is gone. I keep your last {MOST_EACH}, for {KEPT_DAYS} days. "
                "`/explore` opens a new one."
            )
        try:
            study = await asyncio.to_thread(_unpacked, stored.record)
        except RecordError:
            raise Refusal("That study board can no longer be read. `/explore` opens a new one.") from None
        return await self._opened(actor, stored.id, stored.revision, stored.origin, study)

    async def latest(self, actor: Actor) -> OpenStudy | None:
        ids = await self._store.studies.ids_of(actor.id)
        return await self.get(actor, ids[0]) if ids else None

    async def change(self, board: OpenStudy, change: Callable[[Study[Any]], Study[Any]]) -> OpenStudy:
        """Raises `Stale` if another tap has changed the board meanwhile."""
        study = change(board.study)
        record, now = await asyncio.to_thread(_packed, study), self._clock.wall()
        if not await self._store.write(lambda s: s.studies.update(board.id, board.revision, record, now)):
            raise Stale
        return replace(board, revision=board.revision + 1, study=study)

    async def advice(self, actor: Actor, board: OpenStudy, seat: int) -> tuple[Step, float]:
        """A good step for the seat, and its chance to win."""
        if not board.may_be_advised:
            raise Refusal(
                "I give my opinion only on a game that is over or allows hints, or on a finished puzzle."
            )
        match, key = board.study.match, ("study", board.id, board.revision, seat)
        return await self._thinking.asked(actor, key, self._seconds, _opinion, match, seat, self._seconds)

    async def forget_untouched(self) -> None:
        since = self._clock.wall() - KEPT_DAYS * DAY
        await self._store.write(lambda session: session.studies.forget_untouched(since))

    async def _opened(
        self, actor: Actor, study_id: int, revision: int, origin: Origin, study: Study[Any]
    ) -> OpenStudy:
        """An upload is never advised on: it may be a running game, whatever its last line says."""
        game, may_be_advised = None, False
        if origin.table_id:
            game = await self._games.get(origin.table_id, actor)
            may_be_advised = game.table.gives_hints or not game.table.open
        elif origin.puzzle_id:
            attempt = await self._store.puzzles.attempt(actor.id, origin.puzzle_id, origin.day)
            may_be_advised = attempt.status != "open"
        return OpenStudy(study_id, revision, origin, study, game, may_be_advised)


async def exported(store: Store, user_id: int) -> list[dict[str, object]]:
    """For a person's export. A board holds nothing that they could not see."""
    boards = [await store.studies.load(user_id, each) for each in await store.studies.ids_of(user_id)]
    return [{"from": each.origin, "record": zlib.decompress(each.record).decode()} for each in boards if each]


def _packed(study: Study[Any]) -> bytes:
    return zlib.compress(study.encode().encode())


def _unpacked(record: bytes) -> Study[Any]:
    return Study.decode(zlib.decompress(record).decode())


def _opinion(match: Match[Any], seat: int, seconds: float) -> tuple[Step, float]:
    step = think(match.game, match.view(seat), seat, "hard", 0.9 * seconds)[0]
    return step, chances(match, seat, 0.1 * seconds)[seat]
