"""Looking back through a game. Every past position comes from the log, as a view."""

import asyncio
import dataclasses
from dataclasses import dataclass
from typing import Any

from bot.model.game import HostedGame
from bot.services.actor import Actor
from bot.services.errors import Refusal
from bot.services.games import Games
from bot.storage.documents import read_log
from bot.storage.store import Store
from rules.log import Entry
from rules.match import Match

LONG_LOG = 50
"""More entries than this are decoded off the event loop."""


@dataclass(frozen=True)
class Page:
    game: HostedGame
    seat: int | None
    number: int
    pages: int
    match: Match[Any]
    entries: tuple[Entry[Any], ...]
    """What happened since the page before."""


class History:
    def __init__(self, games: Games, store: Store) -> None:
        self._games, self._store = games, store

    async def page(self, actor: Actor, table_id: int, number: int | None = None) -> Page:
        """By default, the first page after the person's own last step."""
        game = await self._games.get(table_id, actor)
        if not game.started:
            raise Refusal(f"{game.table.title} has not started, so it has no history.")
        table, match, seat = game.table, game.match, game.table.seat_of(actor.id)
        kept = await self._store.games.kept_positions(table_id)
        ends = [*(each for each in kept if each < match.position), match.position]
        if number is None:
            seen = table.seats[seat].history.last_step if seat is not None and table.open else ends[-1]
            number = 1 + sum(end <= seen for end in ends)
        number = min(max(number, 1), len(ends))
        entries = await self._entries(game, ends[number - 2] + 1 if number > 1 else 0, ends[number - 1])
        if number < len(ends):
            resigned = match.resigned and await self._store.games.resigned_by(table_id, ends[number - 1])
            match = dataclasses.replace(match.as_of(entries), resigned=resigned)
        return Page(game, seat, number, len(ends), match, entries)

    async def finished_match(self, game: HostedGame) -> Match[Any]:
        """With all of its log, secrets included, so only for a game that is over."""
        check_over(game)
        return await self.match_since(game, 0)

    async def match_since(self, game: HostedGame, first: int) -> Match[Any]:
        """The match with its log from a position on, and the states that were kept. It holds secrets."""
        return dataclasses.replace(game.match, log=await self._entries(game, first, game.match.position))

    async def _entries(self, game: HostedGame, first: int, last: int) -> tuple[Entry[Any], ...]:
        rows = await self._store.games.log_rows(game.table.id, first, last)
        if len(rows) > LONG_LOG:
            return await asyncio.to_thread(read_log, game.match.game, rows)
        return read_log(game.match.game, rows)


def check_over(game: HostedGame) -> None:
    if game.table.open or not game.started:
        raise Refusal(
            f"{game.table.title} has not been played to its end. `/history` pages through it so far."
        )
