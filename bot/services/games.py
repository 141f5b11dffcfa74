"""The one way in which a game is read or changed: under its lock, in one transaction, and only then told."""

import asyncio
import dataclasses
import logging
import random
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

from cachetools import LRUCache
from msgspec.structs import replace

from bot import metrics
from bot.model.game import DeliveryState, HostedGame
from bot.model.seat import Readiness
from bot.model.table import Dates, Lobby, Table
from bot.services import handover, queued_steps
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.deadlines import Deadlines
from bot.services.errors import NoSuchGame
from bot.services.locks import Locks
from bot.storage.errors import Conflict, StorageError, Uncertain, Unreadable
from bot.storage.sql import is_row_id
from bot.storage.store import Session, Store
from rules.log import RECENT_ENTRIES
from rules.match import Match

log = logging.getLogger(__name__)

CACHED = 1000

Listener = Callable[[HostedGame, bool], None]
"""Told of each committed change to this process's games, and whether somebody is waiting to see it."""
FollowUp = Callable[[Session, HostedGame], Awaitable[None]]
"""More work for the transaction that stores a game."""


class Games:
    """Whatever is shown to a person comes from a method that takes their `Actor`, and checks their access."""

    def __init__(self, store: Store, clock: Clock, deadlines: Deadlines, locks: Locks) -> None:
        self._store, self._clock, self._deadlines, self._locks = store, clock, deadlines, locks
        self._cache: LRUCache[int, HostedGame] = LRUCache(CACHED)
        self.listeners: list[Listener] = []
        self.at_the_end: list[FollowUp] = []
        """Run in order, in the transaction that finishes a game or calls it off."""

    async def get(self, table_id: int, actor: Actor) -> HostedGame:
        return _shown_to(actor, await self.load(table_id))

    async def visible(self, table_ids: Iterable[int], actor: Actor) -> list[HostedGame]:
        """Those of these games that the actor may see."""
        found = []
        for table_id in table_ids:
            with suppress(NoSuchGame):
                game = await self.load(table_id)
                if actor.may_see(game.table):
                    found.append(game)
        return found

    async def load(self, table_id: int) -> HostedGame:
        """The game as last committed, for the bot's own use."""
        if table_id in self._cache:
            return await self._current(table_id, locked=False)
        async with self._locks.game(table_id):
            return await self._current(table_id)

    @asynccontextmanager
    async def locked(self, table_id: int, actor: Actor | None) -> AsyncIterator[HostedGame]:
        """For a change. None is the bot itself."""
        async with self._locks.game(table_id):
            game = await self._current(table_id)
            yield _shown_to(actor, game) if actor else game

    async def create(
        self,
        table: Table,
        match: Match[Any] | None = None,
        *,
        actor: Actor | None = None,
        also: FollowUp | None = None,
    ) -> HostedGame:
        """Store a lobby or, with a match from `begin` or any other position, a running game.

        The table's id is filled in. No person has to be behind it.
        """
        now = self._clock.wall()
        table = replace(table, dates=Dates(created=actor.asked_at if actor else 0), revision=0)
        table = await self._deadlines.with_vacations(table.with_clock(touched_at=self._clock.now()))

        async def job(session: Session) -> HostedGame:
            after = self._completed(None, replace(table, id=await session.games.new_id()), match, now)
            await self._save(session, None, after, actor, also)
            return after

        game = await self._store.write(job)
        self._store.backend.note_game_number(game.table.id)
        return self._cache_and_notify(game, urgent=actor is not None)

    async def commit(
        self,
        before: HostedGame,
        table: Table,
        match: Match[Any] | None = None,
        *,
        actor: Actor | None = None,
        mover: int | None = None,
        shown: bool = True,
        also: FollowUp | None = None,
    ) -> HostedGame:
        """Store a change made under the game's lock, and the queued steps that it makes due.

        With `shown`, it owes Discord a message or an edit.
        """
        if actor:
            table = replace(table.with_clock(touched_at=self._clock.now()), shelved=False)
            if actor.place.channel_id == table.place.channel_id and before.table.open:
                table = replace(table, place=actor.place)  # Parlor may have joined or left the server.
        if before.started and before.table.open:
            table, played = queued_steps.play(before, table, match or before.match, mover)
            if played.position > (match or before.match).position:
                match, shown = played, True
        if match and (not before.started or table.people != before.table.people):
            table = await self._deadlines.with_vacations(table)
        after = self._completed(before, table, match, self._clock.wall(), mover=mover, shown=shown)
        try:
            await self._store.write(lambda session: self._save(session, before, after, actor, also))
        except (asyncio.CancelledError, Conflict, Uncertain):
            self._cache.pop(table.id, None)
            raise
        steps = 0
        if match and before.started:
            steps = sum(bool(entry.step) for entry in match.entries_after(before.match.position))
            metrics.MOVES.inc(steps)
        return self._cache_and_notify(after, urgent=actor is not None or steps > 0)

    async def record_delivery(
        self, table_id: int, state: DeliveryState, change: Callable[[Table], Table]
    ) -> None:
        """Store what has reached Discord, with any change to the table that comes of it."""
        async with self.locked(table_id, None) as game:
            table, stored = change(game.table), self._cache.get(table_id)
            game_now = dataclasses.replace(game, delivery=state)

            async def save(session: Session, _: object = None) -> None:
                await session.games.save_delivery(table_id, state)

            if stored and table == stored.table and state.obstacle == game.delivery.obstacle:
                await self._store.write(save)
                self._cache[table_id] = game_now
            else:
                await self.commit(game_now, table, shown=False, also=save)

    async def delete(self, table_id: int) -> None:
        async with self._locks.game(table_id):
            await self._store.write(lambda session: session.games.delete(table_id))
            self._cache.pop(table_id, None)

    def is_own(self, game: HostedGame) -> bool:
        """Whether its messages, timers and computers are this process's. Any process may change it."""
        return self._store.shards.serves(game.table.place.server_id)

    async def changed_elsewhere(self, table_id: int) -> None:
        """Follow up on a change that another process has committed."""
        with suppress(NoSuchGame):
            async with self.locked(table_id, None) as game:
                self._notify(game, urgent=True)

    def empty_cache(self) -> None:
        self._cache.clear()

    def _completed(
        self,
        before: HostedGame | None,
        table: Table,
        match: Match[Any] | None,
        wall_time: float,
        *,
        mover: int | None = None,
        shown: bool = True,
    ) -> HostedGame:
        """A change with all that follows from it: pings, deadlines, dates and the message that it owes."""
        old_match = before.match_if_started if before else None
        if match and old_match is None:
            table = replace(table, status="playing", dates=replace(table.dates, started=wall_time))
        if match and table.status == "playing":
            match = handover.called_off_if_unplayed(table, match)
            table = handover.after_change(old_match, table, match, mover)
        if not table.open and (before is None or before.table.open):
            table = replace(table, dates=replace(table.dates, ended=wall_time))
        game = HostedGame(table, match or old_match, before.delivery if before else DeliveryState())
        table = replace(self._deadlines.set_for(game, before), revision=table.revision + 1)
        if before is None or table.posting.post != before.table.posting.post:
            table = table.with_posting(nonce=secrets.token_hex(8))
        if shown:
            behind = before is not None and (before.owes_message or before.delivery.obstacle)
            owed_since = table.posting.owed_since if behind else self._clock.now()
            table = table.with_posting(revision=table.revision, owed_since=owed_since)
        return dataclasses.replace(game, table=table)

    async def _save(
        self,
        session: Session,
        before: HostedGame | None,
        after: HostedGame,
        actor: Actor | None,
        also: FollowUp | None,
    ) -> None:
        if actor:
            await session.games.note_handled(actor.interaction_id, self._clock.wall())
        await session.games.save(before, after, self._deadlines.due_at(after))
        if also:
            await also(session, after)
        if after.started and not after.table.open and (before is None or before.table.open):
            for step in self.at_the_end:
                await step(session, after)

    def _cache_and_notify(self, game: HostedGame, *, urgent: bool) -> HostedGame:
        self._cache[game.table.id] = _with_short_log(game)
        self._notify(game, urgent=urgent)
        return game

    def _notify(self, game: HostedGame, *, urgent: bool) -> None:
        if self.is_own(game):
            for listener in self.listeners:
                listener(game, urgent)

    async def _current(self, table_id: int, *, locked: bool = True) -> HostedGame:
        """The game from the cache or the database. If other processes write too, a cached one is verified."""
        game = self._cache.get(table_id)
        if game is None or not (self._store.shards.whole or await self._store.games.is_current(game)):
            game = await self._read(table_id)
            if locked:  # Otherwise a commit may have overtaken the reading.
                self._cache[table_id] = game
        table = self._deadlines.extended(game)
        return game if table is game.table else dataclasses.replace(game, table=table)

    async def _read(self, table_id: int) -> HostedGame:
        try:
            game = await self._store.games.load(table_id) if is_row_id(table_id) else None
        except Unreadable as error:
            reason = str(error)
            log.error("Game %d cannot be read and is set aside: %s", table_id, reason)
            with suppress(StorageError):
                await self._store.write(lambda session: session.games.set_aside(table_id, reason))
            raise NoSuchGame(
                f"Game #{table_id} cannot be read. It is kept as it is, and the bot's operator has been told."
            ) from None
        if game is None:
            self._cache.pop(table_id, None)
            raise NoSuchGame.numbered(table_id)
        return game


def begin(table: Table) -> tuple[Table, Match[Any]]:
    """Seat the players in the set-up's order, and deal the match. Raises `SetupError`."""
    setup, seats = table.setup, table.seats
    match = Match.start(setup.rules, len(seats), setup.options, setup.seed)
    if setup.order == "reversed":
        seats = seats[::-1]
    elif setup.order == "shuffled":
        seats = tuple(random.SystemRandom().sample(seats, len(seats)))
    seats = tuple(replace(seat, readiness=Readiness(), ping_in=0) for seat in seats)
    table = replace(table, seats=seats, assisted=any(seat.computer for seat in seats))
    return replace(table, lobby=Lobby(table.lobby.host_id)), match


def _shown_to(actor: Actor, game: HostedGame) -> HostedGame:
    if not actor.may_see(game.table):
        raise NoSuchGame.numbered(game.table.id)
    if actor.shown_at is not None and actor.shown_at < game.table.dates.created:
        # The button is older than the game, so its number was given out by a database that has been lost.
        raise NoSuchGame("That button belongs to a game that I no longer have. `/games` lists yours.")
    return game


def _with_short_log(game: HostedGame) -> HostedGame:
    if not game.started:
        return game
    recent = game.match.log[-RECENT_ENTRIES:]
    light = tuple(entry if entry.state is None else replace(entry, state=None) for entry in recent)
    return dataclasses.replace(game, match_if_started=dataclasses.replace(game.match, log=light))
