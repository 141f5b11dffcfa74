"""One sender a game, which delivers what is owed and always draws the latest position."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from bot.background.tasks import Jobs, Tasks, TryLater
from bot.config import Config
from bot.model.game import DeliveryState, HostedGame, Obstacle
from bot.model.place import Place, ServerId
from bot.model.table import Table, request_post
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import NoSuchGame, Refusal
from bot.services.games import Games
from bot.services.pings import Pings
from bot.storage.store import Store
from bot.tournaments.hosted import TournamentNotice
from rules.puzzles import Puzzle

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 4
"""How long a command waits to see whether its public message arrives."""


class Unreachable(Exception):
    """The channel is gone, locked or forbidden."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class MessageGone(Exception):
    """The message cannot be edited any more, so a new one is needed."""


class NoInteraction(Exception):
    """Here a message can only answer an interaction, and none is open."""


@dataclass(frozen=True)
class Notice:
    """A game's public message."""

    game: HostedGame
    as_lobby: bool
    since: int = 0
    """It tells what happened after this log position."""
    pings: tuple[int, ...] = ()
    with_text: bool = False
    new: bool = False
    """Whether it is a post, and not an edit."""
    clock_offset: float = 0
    """What to add to the table's times to get Unix times."""


class Transport(Protocol):
    """Discord, as the sender needs it. Any method may raise `Unreachable`, `NoInteraction` or `TryLater`."""

    async def post(self, notice: Notice, nonce: str) -> int:
        """Send a message to the game's channel and return its id. A repeated nonce makes no second one."""

    async def edit(self, message_id: int, notice: Notice) -> None: ...

    async def post_puzzle(self, place: Place, puzzle: Puzzle[Any], day: int) -> None: ...

    def tidy_up(self, game: HostedGame, old: DeliveryState) -> None:
        """In the background: take the buttons off the last message, and archive a finished game's thread."""

    def may_open_thread(self, place: Place) -> bool:
        """False while Discord is known to refuse new threads there."""

    async def open_thread(self, message_id: int, table: Table) -> int | None:
        """The id of the message's thread, or None if one cannot be had at once."""

    async def post_tournament(self, notice: TournamentNotice, nonce: str) -> int: ...

    async def edit_tournament(self, message_id: int, notice: TournamentNotice) -> None: ...


class _Sent(NamedTuple):
    state: DeliveryState
    change: Callable[[Table], Table] = lambda table: table


class Delivery:
    def __init__(
        self,
        games: Games,
        pings: Pings,
        store: Store,
        clock: Clock,
        config: Config,
        transport: Transport,
        tasks: Tasks,
    ) -> None:
        self._games, self._pings, self._store, self._clock = games, pings, store, clock
        self._transport, self._pause = transport, config.live_board_seconds
        self.senders = Jobs("Delivery for game", tasks, self._deliver, urgent_slots=250, routine_slots=4)
        self._unsure: set[int] = set()
        """Games whose last post may have arrived without that being stored."""
        self._unsaved: dict[int, _Sent] = {}
        """What has been sent and could not be stored yet. It must not be sent again."""
        self._watchers: dict[int, asyncio.Event] = {}
        games.listeners.append(self._notice_change)

    def _notice_change(self, game: HostedGame, urgent: bool) -> None:
        if game.owes_message:
            self.senders.wake(game.table.id, urgent=urgent or game.table.setup.pace == "live")

    async def resume(self) -> None:
        for table_id in await self._store.find.owed():
            self._unsure.add(table_id)
            self.senders.wake(table_id, urgent=False)

    async def resume_in(self, channel_id: int) -> None:
        """Deliver a channel's owed messages, now that there is an interaction whose token can send them."""
        for table_id in await self._store.find.owed_in(channel_id):
            self.senders.wake(table_id)

    async def channel_closed(self, channel_id: int) -> None:
        await self._try_again(await self._store.find.in_channel(channel_id, most=1000))

    async def server_closed(self, server_id: ServerId) -> None:
        await self._try_again(await self._store.find.in_server(server_id, open=True))

    async def _try_again(self, table_ids: list[int]) -> None:
        """Edit these games' boards, so that one that has lost its channel stops its clocks now."""
        for table_id in table_ids:
            with suppress(NoSuchGame):
                async with self._games.locked(table_id, None) as game:
                    await self._games.commit(game, game.table)

    async def repost(self, actor: Actor, table_id: int, *, movable: bool) -> HostedGame:
        """Post the board anew. If its channel is closed and `movable`, the game comes to the actor's."""
        async with self._games.locked(table_id, actor) as game:
            table = game.table
            if table.seat_of(actor.id) is None:
                raise Refusal(f"Only its players can pick up {table.title}.")
            fallback = actor.place if movable and actor.place.pool == table.place.pool else table.place
            return await self._games.commit(
                game, request_post(table).with_posting(fallback=fallback), actor=actor
            )

    async def first_try(self, game: HostedGame) -> HostedGame:
        """The game once its latest post has arrived or failed, or after a few seconds."""
        table_id = game.table.id
        now = await self._games.load(table_id)
        sent_from_here = now.table.place.can_post and self._games.is_own(now)
        if sent_from_here and now.owes_message and now.delivery.post < game.table.posting.post:
            tried = self._watchers.setdefault(table_id, asyncio.Event())
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await tried.wait()
        return await self._games.load(table_id)

    async def _deliver(self, table_id: int) -> None:
        try:
            await self._save(table_id)
            while (game := await self._games.load(table_id)).owes_message:
                sent = self._unsaved[table_id] = await self._try(game)
                await self._save(table_id)
                if sent.state.post > game.delivery.post:
                    self._transport.tidy_up(game, game.delivery)
                if sent.state.revision >= game.table.posting.revision:
                    self._tell_watchers(table_id)
                    if game.table.status == "playing" and (game.real_time or game.table.unattended > 2):
                        await asyncio.sleep(self._pause)
        except (NoSuchGame, NoInteraction):
            self._unsaved.pop(table_id, None)
            self._unsure.discard(table_id)
        finally:
            self._tell_watchers(table_id)

    def _tell_watchers(self, table_id: int) -> None:
        if tried := self._watchers.pop(table_id, None):
            tried.set()

    async def _save(self, table_id: int) -> None:
        if sent := self._unsaved.get(table_id):
            await self._games.record_delivery(table_id, *sent)
            del self._unsaved[table_id]

    async def _try(self, game: HostedGame) -> _Sent:
        table, old, fallback = game.table, game.delivery, game.table.posting.fallback

        def without_fallback(now: Table) -> Table:
            return now.with_posting(fallback=None) if now.posting.post == table.posting.post else now

        if old.obstacle and fallback is None:
            return _Sent(replace(old, revision=table.posting.revision))
        try:
            state, change = await self._send(game)
        except Unreachable as error:
            self._unsure.discard(table.id)
            if fallback and fallback.channel_id != table.place.channel_id:
                return _Sent(old, lambda now: _moved(now, table.place, fallback))
            log.info("Game %d cannot be posted until /board: %s", table.id, error)
            return _Sent(
                replace(old, revision=table.posting.revision, obstacle=error.obstacle), without_fallback
            )
        state = replace(state, obstacle=None, delivered_at=self._clock.now())
        posted = state.post == table.posting.post and state.message_id is not None
        return _Sent(state, without_fallback if posted else change)

    async def _send(self, game: HostedGame) -> _Sent:
        table, old, posting = game.table, game.delivery, game.table.posting
        if game.started and old.position < 0:
            return await self._close_lobby(game)
        if old.message_id and old.post == posting.post and old.channel_id == table.place.channel_id:
            try:
                await self._transport.edit(old.message_id, await self._notice(game))
            except MessageGone:
                if table.open and not table.shelved:
                    return _Sent(replace(old, message_id=None), request_post)
            return _Sent(replace(old, revision=posting.revision))
        sure = table.id not in self._unsure
        self._unsure.add(table.id)
        message_id = await self._transport.post(await self._notice(game), _nonce(table))
        self._unsure.discard(table.id)
        # A repeated nonce returns the first message as it was then, so an edit has to follow it.
        revision = posting.revision if sure else posting.revision - 1
        position = game.match.position if game.started else -1
        return _Sent(
            DeliveryState(table.place.channel_id, message_id, posting.post, revision, position, old.post)
        )

    async def _close_lobby(self, game: HostedGame) -> _Sent:
        """Edit the lobby's message into the game's heading, and open the game's thread on that message."""
        table, place, heading = game.table, game.table.place, Notice(game, as_lobby=True)
        message_id = game.delivery.message_id if game.delivery.channel_id == place.channel_id else None
        if self._waits_for_thread(table):
            raise TryLater("Discord allows no more threads there for now")
        if message_id:
            try:
                await self._transport.edit(message_id, heading)
            except MessageGone:
                message_id = None
        new_place = place
        if table.posting.wants_thread and self._transport.may_open_thread(place):
            nonce = f"{table.id}-{int(table.dates.created * 1000)}"
            message_id = message_id or await self._transport.post(heading, nonce)
            if thread_id := await self._transport.open_thread(message_id, table):
                new_place = place.thread(thread_id)
            elif self._waits_for_thread(table):
                return _Sent(DeliveryState(place.channel_id, message_id))
        return _Sent(DeliveryState(place.channel_id, position=0), lambda now: _moved(now, place, new_place))

    def _waits_for_thread(self, table: Table) -> bool:
        """A slow tournament's games wait out the limit on threads, since they last for weeks."""
        patient = table.fixture is not None and table.setup.pace != "live" and table.posting.wants_thread
        return patient and table.place.kind == "server" and not self._transport.may_open_thread(table.place)

    async def _notice(self, game: HostedGame) -> Notice:
        old = game.delivery
        # An edit names the people of its post again: that pings nobody, and keeps the message highlighted.
        new = old.post != game.table.posting.post
        pings = await self._pings.for_board(game, old.post if new else old.post_before)
        if not game.started:
            return Notice(game, as_lobby=True, pings=pings)
        settings = await self._store.people.settings([person.id for person in game.table.people])
        with_text = any(each.text_boards for each in settings.values())
        return Notice(game, False, old.position, pings, with_text, new, self._clock.wall_offset())


def _moved(table: Table, old: Place, new: Place) -> Table:
    """The table in its new place, unless a moderator has moved it from the old one meanwhile."""
    place = new if table.place.channel_id == old.channel_id else table.place
    made_for_it = table.posting.wants_thread and new.parent_id == old.channel_id
    own_thread = new.channel_id if made_for_it else table.posting.own_thread
    return replace(table, place=place).with_posting(wants_thread=False, own_thread=own_thread)


def _nonce(table: Table) -> str:
    """The same post in another channel needs another nonce. Version 1 stored none."""
    return f"{table.posting.nonce or f'{table.id}-{table.posting.post}'}-{table.place.channel_id % 9973}"
