"""One sender a table, which delivers what is owed and always draws the latest position."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.manager import handover
from bot.manager.actor import Actor
from bot.manager.background import Background, PerTable
from bot.manager.errors import Refusal
from bot.manager.tables import NoSuchTable, Tables
from bot.model import Board, Sitting
from bot.settings import UserSettings
from bot.storage import boards, lookups, people

log = logging.getLogger(__name__)


class Unreachable(Exception):
    """The channel is gone, locked or forbidden. Its text says which, for the players."""


class MessageGone(Exception):
    """The message cannot be edited any more, so a new one is needed."""


@dataclass(frozen=True)
class Notice:
    """A table's public message."""

    sitting: Sitting
    as_lobby: bool
    since: int = 0
    """It tells what happened after this log position."""
    pings: tuple[int, ...] = ()
    with_text: bool = False


class Outlet(Protocol):
    """Discord, as the sender needs it. Any method may raise `Unreachable` or `TryLater`."""

    async def post(self, channel_id: int, notice: Notice, nonce: str) -> int:
        """Send a new message and give its id. The same nonce again gives the same message."""

    async def edit(self, channel_id: int, message_id: int, notice: Notice) -> None: ...

    def retire(self, channel_id: int, message_id: int) -> None:
        """Take the buttons off an old message in the background, if that is cheap."""

    async def open_thread(self, channel_id: int, message_id: int, sitting: Sitting) -> int | None:
        """The id of the message's thread, or None where the bot may not make one."""


class Delivery:
    def __init__(self, tables: Tables, outlet: Outlet, background: Background) -> None:
        self._tables, self._outlet = tables, outlet
        self.senders = PerTable("Delivery", background, self._deliver)
        self._unsure: set[int] = set()
        """Tables whose last post may have arrived without that being stored."""
        tables.listeners.append(lambda sitting: self.senders.wake(sitting.table.id))

    async def resume(self) -> None:
        for table_id in await lookups.owed(self._tables.db):
            self._unsure.add(table_id)
            self.senders.wake(table_id)

    async def trouble(self, table_id: int) -> str | None:
        """Why a table's boards are not being delivered, unless a new try is under way."""
        if (await self._tables.get(table_id)).table.fallback_id is not None:
            return None
        return (await boards.load(self._tables.db, table_id)).parked

    async def repost(self, actor: Actor, table_id: int, *, movable: bool) -> Sitting:
        """Post the board anew. If its channel is closed and `movable`, the game comes to the actor's."""
        async with self._tables.locked(table_id, actor) as sitting:
            if sitting.table.seat_of(actor.id) is None:
                raise Refusal(f"Only its players can pick up {sitting.table.title}.")
            fallback_id = actor.channel_id if movable else sitting.table.channel_id
            table = replace(handover.calling(sitting.table, []), fallback_id=fallback_id)
            return await self._tables.commit(sitting, table, actor=actor)

    async def _deliver(self, table_id: int) -> None:
        board = await boards.load(self._tables.db, table_id)
        while True:
            try:
                sitting = await self._tables.get(table_id)
            except NoSuchTable:
                return
            table = sitting.table
            if board.revision >= table.revision:
                return
            if board.parked and table.fallback_id is None:
                board = replace(board, revision=table.revision)
                await boards.save(self._tables.db, board)
                return
            board = await self._send_or_park(sitting, board)
            if sitting.table.status == "playing" and (sitting.live or sitting.table.unattended > 2):
                await asyncio.sleep(self._tables.config.live_board_seconds)

    async def _send_or_park(self, sitting: Sitting, old: Board) -> Board:
        table = sitting.table
        try:
            board = replace(await self._send(sitting, old), parked=None)
        except Unreachable as error:
            if table.fallback_id not in (None, table.channel_id):
                await self._move(table.id, table.fallback_id or table.channel_id, table.fallback_id)
                return old
            log.info("Game %d is parked until /board: %s", table.id, error)
            board = replace(old, revision=table.revision, parked=str(error))
        await boards.save(self._tables.db, board)
        if board.post == table.post and not board.parked:
            self._unsure.discard(table.id)
        if table.fallback_id is not None and (board.parked or board.post == table.post):
            await self._drop_fallback(table.id, table.post)
        if old.message_id and board.message_id not in (None, old.message_id):
            self._outlet.retire(old.channel_id, old.message_id)
        return board

    async def _send(self, sitting: Sitting, board: Board) -> Board:
        table = sitting.table
        if sitting.started and board.position < 0:
            return await self._close_lobby(sitting, board)
        if board.message_id and board.post == table.post and board.channel_id == table.channel_id:
            try:
                await self._outlet.edit(
                    board.channel_id, board.message_id, await self._notice(sitting, board)
                )
                return replace(board, revision=table.revision)
            except MessageGone:
                if not table.open or table.shelved:
                    return replace(board, revision=table.revision)
                await self._owe_new_post(table.id)
                return replace(board, message_id=None)
        sure = table.id not in self._unsure
        self._unsure.add(table.id)
        notice = await self._notice(sitting, board)
        message_id = await self._outlet.post(
            table.channel_id, notice, f"{table.id}-{table.post}-{table.channel_id % 9973}"
        )
        # A repeated nonce returns the first message as it was then, so an edit has to follow it.
        revision = table.revision if sure else table.revision - 1
        position = sitting.match.position if sitting.started else -1
        return Board(table.id, table.channel_id, message_id, table.post, revision, position, board.post)

    async def _close_lobby(self, sitting: Sitting, board: Board) -> Board:
        """The lobby turns into the game's heading, and the thread hangs from it."""
        table, heading = sitting.table, Notice(sitting, as_lobby=True)
        message_id = board.message_id if board.channel_id == table.channel_id else None
        if message_id:
            try:
                await self._outlet.edit(board.channel_id, message_id, heading)
            except MessageGone:
                message_id = None
        if table.wants_thread:
            message_id = message_id or await self._outlet.post(
                table.channel_id, heading, f"{table.id}-heading"
            )
            thread_id = await self._outlet.open_thread(table.channel_id, message_id, sitting)
            await self._move(table.id, thread_id or table.channel_id, table.fallback_id)
        return Board(table.id, table.channel_id, position=0)

    async def _notice(self, sitting: Sitting, board: Board) -> Notice:
        table = sitting.table
        if not sitting.started:
            return Notice(
                sitting, as_lobby=True, pings=table.invited if board.post == 0 or table.post == 1 else ()
            )
        seated = {seat.person.id: seat for seat in table.seats if seat.person}
        settings = await people.user_settings(self._tables.db, seated)
        # An edit names the people of its post again: that pings nobody, and keeps the message highlighted.
        told = board.post_before if board.post == table.post else board.post
        pings = [
            user_id
            for user_id, seat in seated.items()
            if seat.called > told and self._may_ping(settings[user_id], seat.reminded)
        ]
        pings += [table.offer.user_id] if table.offer and table.offer.post > told else []
        return Notice(
            sitting, False, board.position, tuple(pings), any(s.text_boards for s in settings.values())
        )

    def _may_ping(self, settings: UserSettings, reminder: bool) -> bool:
        wanted = settings.pings == "all" or (reminder and settings.pings == "reminders")
        return wanted and not settings.quiet_for(self._tables.clock.wall())

    async def _move(self, table_id: int, channel_id: int, fallback_id: int | None) -> None:
        async with self._tables.locked(table_id) as sitting:
            table = replace(sitting.table, channel_id=channel_id, wants_thread=False, fallback_id=fallback_id)
            await self._tables.commit(sitting, table)

    async def _owe_new_post(self, table_id: int) -> None:
        async with self._tables.locked(table_id) as sitting:
            await self._tables.commit(sitting, handover.calling(sitting.table, []))

    async def _drop_fallback(self, table_id: int, post: int) -> None:
        async with self._tables.locked(table_id) as sitting:
            if sitting.table.post == post:
                await self._tables.commit(sitting, replace(sitting.table, fallback_id=None), shown=False)
