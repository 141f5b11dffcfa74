"""Turns what a game or a tournament owes Discord into messages."""

import dataclasses
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.background.delivery import NoInteraction, Notice, Unreachable
from bot.background.tasks import Tasks
from bot.model.game import DeliveryState, HostedGame
from bot.model.place import Place
from bot.model.table import Table
from bot.tournaments.hosted import TournamentNotice
from bot.ui import actions, wording
from bot.ui.board_message import board_message
from bot.ui.lobby_message import lobby_message
from bot.ui.messenger import Messenger
from bot.ui.puzzle_message import daily_post, players_in
from bot.ui.renderer import Renderer
from bot.ui.reply import Button, Reply
from bot.ui.requests import Rejected
from bot.ui.tournaments.public_messages import public_message
from bot.ui.wording import Players
from rules.kit.prose import listing
from rules.puzzles import Puzzle

log = logging.getLogger(__name__)

T = TypeVar("T")


class DiscordTransport:
    def __init__(self, messenger: Messenger, renderer: Renderer, tasks: Tasks) -> None:
        self._messenger, self._renderer, self._tasks = messenger, renderer, tasks

    async def post(self, notice: Notice, nonce: str) -> int:
        place = notice.game.table.place
        if not (place.can_post or self._messenger.tokens.can_post(place.channel_id)):
            raise NoInteraction
        return await self._send(notice, lambda reply: self._messenger.post(place, reply, nonce, notice.pings))

    async def edit(self, message_id: int, notice: Notice) -> None:
        place = notice.game.table.place
        await self._send(notice, lambda reply: self._messenger.edit(place, message_id, reply, notice.pings))

    async def post_puzzle(self, place: Place, puzzle: Puzzle[Any], day: int) -> None:
        picture = await self._renderer.board(
            0, puzzle.match, puzzle.seat, players_in(puzzle), public=True, foot=puzzle.task
        )
        reply = dataclasses.replace(daily_post(puzzle, day), files=picture)
        try:
            await self._messenger.post(place, reply, nonce=f"{place.channel_id:x}-{day:x}")
        except Rejected:
            raise Unreachable("refused") from None

    def tidy_up(self, game: HostedGame, old: DeliveryState) -> None:
        self._tasks.spawn(self._tidy_up(game.table, old))

    async def _tidy_up(self, table: Table, old: DeliveryState) -> None:
        if old.message_id:
            await self._messenger.remove_buttons(table.place, old.channel_id, old.message_id)
        if not table.open and table.posting.own_thread == table.place.channel_id:
            await self._messenger.archive(table.place.channel_id)

    def may_open_thread(self, place: Place) -> bool:
        return self._messenger.may_open_thread(place)

    async def open_thread(self, message_id: int, table: Table) -> int | None:
        name = f"{table.title}: {listing(Players.at(table).labels)}"
        return await self._messenger.open_thread(table.place, message_id, name)

    async def post_tournament(self, notice: TournamentNotice, nonce: str) -> int:
        place = notice.hosted.place
        return await self._send_tournament(
            notice, lambda reply: self._messenger.post(place, reply, nonce, notice.pings)
        )

    async def edit_tournament(self, message_id: int, notice: TournamentNotice) -> None:
        place = notice.hosted.place
        await self._send_tournament(notice, lambda reply: self._messenger.edit(place, message_id, reply))

    async def _send_tournament(self, notice: TournamentNotice, send: Callable[[Reply], Awaitable[T]]) -> T:
        hosted = notice.hosted
        reply = await public_message(
            notice, self._renderer, pictured=self._messenger.takes_files(hosted.place)
        )
        news = f"🏆 There is news of a tournament. `/tournament` shows it. {wording.mentions(notice.pings)}"
        return await _send_either(send, reply, Reply(news, reply.rows), f"tournament {hosted.id}")

    async def _send(self, notice: Notice, send: Callable[[Reply], Awaitable[T]]) -> T:
        table, reply = notice.game.table, await self._message(notice)
        rows = reply.rows if notice.as_lobby else [[Button("Move", actions.OpenPanel(table.id), "primary")]]
        files = [dataclasses.replace(file, alt=table.title) for file in reply.files]
        nameless = Reply(f"{wording.heading(table)} {wording.mentions(notice.pings)}", rows, files)
        return await _send_either(send, reply, nameless, table.title)

    async def _message(self, notice: Notice) -> Reply:
        table = notice.game.table
        if notice.as_lobby:
            return lobby_message(table, notice.pings)
        reply, players = board_message(notice), Players.at(table)
        if self._messenger.takes_files(table.place):
            picture = await self._renderer.board(table.owner, notice.game.match, None, players, public=True)
            reply = dataclasses.replace(reply, files=picture)
        return reply.with_words() if notice.with_text else reply


async def _send_either(
    send: Callable[[Reply], Awaitable[T]], reply: Reply, nameless: Reply, subject: str
) -> T:
    """Send the reply; or `nameless` if Discord rejects that, since a filter may object to a name."""
    try:
        return await send(reply)
    except Rejected as error:
        log.error("Discord rejected a message of %s, so it goes without names: %s", subject, error)
    try:
        return await send(nameless)
    except Rejected:
        raise Unreachable("refused") from None
