"""Makes a finished game's review in pieces, behind all other thinking, and keeps it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from bot.model.game import HostedGame
from bot.services.actor import Actor
from bot.services.errors import Refusal
from bot.services.fair_queue import FairQueue
from bot.services.games import Games
from bot.services.history import History
from bot.services.thinking import Thinking
from bot.storage.store import Store
from rules import review
from rules.match import Match
from rules.review import Review
from rules.review.progress import SECONDS

PIECE_SECONDS = 1.0
"""So a computer's move or a hint waits little longer than this for a review."""

OnProgress = Callable[[float], Awaitable[None]]


@dataclass(frozen=True)
class Reviewed:
    game: HostedGame
    match: Match[Any]
    """With its whole log."""
    review: Review


class Reviews:
    def __init__(self, games: Games, history: History, thinking: Thinking, store: Store) -> None:
        self._games, self._history, self._thinking, self._store = games, history, thinking, store
        self._queue = FairQueue(4, "reviews", most_each=1, most=12)

    async def get(self, actor: Actor, table_id: int, on_progress: OnProgress) -> Reviewed:
        """The review that is kept, or else one that is made now, from wherever an earlier try stopped."""
        game = await self._games.get(table_id, actor)
        match = await self._history.finished_match(game)
        found = await self._store.studies.review(table_id)
        if not found or not found.is_done:
            try:
                found = await self._queue.request(
                    actor.id, table_id, lambda: self._finish(actor, table_id, match, on_progress)
                )
            except TimeoutError:
                raise Refusal(
                    "I am busy with running games. What I have done is kept: press **Review** again later."
                ) from None
        return Reviewed(game, match, found)

    async def _finish(
        self, actor: Actor, table_id: int, match: Match[Any], on_progress: OnProgress
    ) -> Review:
        while not (found := await self._one_piece(actor, table_id, match)).is_done:
            await on_progress(found.progress)
        return found

    async def _one_piece(self, actor: Actor, table_id: int, match: Match[Any]) -> Review:
        """It starts from what is stored, so that two people who ask at once share the work."""
        async with self._thinking.low_priority_turn(actor) as thinker:
            before = await self._store.studies.review(table_id)
            if before and before.is_done:
                return before
            found = await thinker.run(SECONDS, _advanced, match, before, SECONDS)
            await self._store.write(lambda session: session.studies.save_review(table_id, found))
        return found


def _advanced(match: Match[Any], before: Review | None, seconds: float) -> Review:
    return review.advance(match, before, PIECE_SECONDS, seconds) if before else review.begin(match)
