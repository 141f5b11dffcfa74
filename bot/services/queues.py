"""Decisions that a person makes ahead of their time: drafting, queueing and withdrawing them."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.model.game import HostedGame
from bot.services.actor import Actor
from bot.services.errors import BadMove, Stale, refusing
from bot.services.games import Games
from bot.services.turns import replayed
from rules import queue
from rules.line import Line
from rules.match import Match
from rules.menu import Menu
from rules.queue import Offer, Queue
from rules.step import END, Step


@dataclass(frozen=True)
class Planning:
    """One decision that a person is drafting ahead."""

    game: HostedGame
    offer: Offer[Any]
    line: Line[Any]
    """The draft, on a supposed position."""
    words: Step = ()
    """The start of the step that they are picking."""

    @property
    def checksum(self) -> int:
        """Tells one draft from another, and this round's decision from the next round's."""
        return zlib.crc32(repr((self.offer.decision.when, self.line.steps)).encode())


def offers_to(game: HostedGame, seat: int | None) -> list[Offer[Any]]:
    if seat is None or not game.table.seats[seat].present:
        return []
    return queue.offers(game.match, seat, game.table.seats[seat].plans.queue)


class Queues:
    """Its methods give a `Planning` while there is more to pick, and the game once the queue has changed."""

    def __init__(self, games: Games) -> None:
        self._games = games

    async def open(self, actor: Actor, table_id: int, key: str) -> Planning | HostedGame:
        """Start on a decision, or go on with its draft. A lone roll needs no draft, and is queued."""
        async with self._games.locked(table_id, actor) as game:
            offer = _offer(game, actor, key)
            if offer.line:
                return _planning(game, actor, offer)
            return await self._queue(actor, game, offer.entry())

    async def pick(
        self, actor: Actor, table_id: int, key: str, checksum: int, words: Step
    ) -> Planning | HostedGame:
        """Go down a level of the menu, or add a step. The step that completes the decision queues it."""
        async with self._games.locked(table_id, actor) as game:
            now = _tapped(game, actor, key, checksum)
            steps = Menu.of(now.line.preview, now.line.seat).under(words)
            if not steps:
                raise Stale
            if steps != [words]:
                return Planning(game, now.offer, now.line, words)
            line = now.line.then(words)
            if not line.closed:
                return await self._keep(actor, now, line)
            rest = (END,) if line.may_go_on else ()
            return await self._queue(actor, game, now.offer.entry((*line.steps, *rest)))

    async def back(self, actor: Actor, table_id: int, key: str, checksum: int) -> Planning:
        """Take the last step off the draft."""
        async with self._games.locked(table_id, actor) as game:
            now = _tapped(game, actor, key, checksum)
            return await self._keep(actor, now, replayed(now.line.base, now.line.seat, now.line.steps[:-1]))

    async def withdraw(self, actor: Actor, table_id: int, key: str) -> HostedGame:
        """Raises `Stale` if the entry has been played or dropped meanwhile."""

        def without(entries: Queue, match: Match[Any], seat: int) -> Queue:
            if (left := queue.withdrawn(entries, key)) == entries:
                raise Stale
            return left

        return await self.change(actor, table_id, without)

    async def change(
        self, actor: Actor, table_id: int, changed: Callable[[Queue, Match[Any], int], Queue]
    ) -> HostedGame:
        """Replace the person's queue by `changed(queue, match, seat)`, which may raise a `MoveError`."""
        async with self._games.locked(table_id, actor) as game:
            seat = actor.playing_in(game)
            with refusing(game.table, BadMove):
                entries = changed(game.table.seats[seat].plans.queue, game.match, seat)
            return await self._store(actor, game, queue=entries)

    async def _queue(self, actor: Actor, game: HostedGame, entry: queue.Queued) -> HostedGame:
        entries = game.table.seats[actor.playing_in(game)].plans.queue
        return await self._store(actor, game, queue=queue.added(entries, entry), draft=None)

    async def _keep(self, actor: Actor, now: Planning, line: Line[Any]) -> Planning:
        game = await self._store(actor, now.game, draft=now.offer.entry(line.steps))
        return Planning(game, now.offer, line)

    async def _store(self, actor: Actor, game: HostedGame, **plans: Any) -> HostedGame:
        """Nothing public changes, unless this picks up a game that was put away or an entry is due."""
        seat = actor.playing_in(game)
        table = game.table.with_plans(seat, dropped=(), **plans)
        return await self._games.commit(game, table, actor=actor, mover=seat, shown=table.shelved)


def _offer(game: HostedGame, actor: Actor, key: str) -> Offer[Any]:
    if game.started and not game.table.open:
        raise Stale
    offers = offers_to(game, actor.playing_in(game))
    if offer := next((each for each in offers if each.decision.key == key), None):
        return offer
    raise Stale


def _planning(game: HostedGame, actor: Actor, offer: Offer[Any]) -> Planning:
    if offer.line is None:
        raise Stale
    draft = game.table.seats[actor.playing_in(game)].plans.draft
    steps = draft.steps if draft and draft.answers(offer.decision) else ()
    line = replayed(offer.line.base, offer.line.seat, steps)
    if line.closed:  # The others' moves have cut the decision short, so its last step is to pick again.
        line = replayed(line.base, line.seat, line.steps[:-1])
    return Planning(game, offer, line)


def _tapped(game: HostedGame, actor: Actor, key: str, checksum: int) -> Planning:
    planning = _planning(game, actor, _offer(game, actor, key))
    if planning.checksum != checksum:
        raise Stale
    return planning
