"""Looking back through a game. Every past position comes from the log, as a view."""

import asyncio
import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.model.game import HostedGame
from bot.services.actor import Actor
from bot.services.errors import Refusal
from bot.services.fair_queue import FairQueue
from bot.services.games import Games
from bot.storage.documents import read_log
from bot.storage.store import Store
from rules.log import Entry, events_for
from rules.match import Match

LONG_LOG = 50
"""More entries than this are decoded off the event loop."""
MOVES_LISTED = 25


@dataclass(frozen=True)
class Contents:
    """Where a page stands among a game's pages, which are counted from 1."""

    number: int
    turns: Sequence[int]
    """Each page's turn."""
    moves: Mapping[int, str]
    """The first thing that happened on each of the pages nearby, with the names left open."""

    @property
    def pages(self) -> int:
        return len(self.turns)


@dataclass(frozen=True)
class Page:
    game: HostedGame
    seat: int | None
    contents: Contents
    match: Match[Any]
    entries: tuple[Entry[Any], ...]
    """What happened since the page before."""


def near(number: int, pages: int) -> range:
    """The pages to list around one."""
    first = max(1, min(number - MOVES_LISTED // 2, pages + 1 - MOVES_LISTED))
    return range(first, min(pages + 1, first + MOVES_LISTED))


def first_event(entries: Sequence[Entry[Any]], seat: int | None) -> str:
    return next((event.text for event in events_for(entries, seat)), "Nothing to tell.")


class History:
    def __init__(self, games: Games, store: Store) -> None:
        self._games, self._store = games, store
        self._transcripts = FairQueue(1, "transcripts", most_each=1, most=20)

    async def page(
        self, actor: Actor, table_id: int, number: int | None = None, *, turn: int | None = None
    ) -> Page:
        """By its number or its turn; by default, the first page after the person's own last step."""
        game = await self._started(actor, table_id)
        table, match, seat = game.table, game.match, game.table.seat_of(actor.id)
        turns = await self._store.games.kept_turns(table_id) | {match.position: match.log[-1].turn}
        ends = [each for each in turns if each <= match.position]
        if turn is not None:
            if turn > match.turn:
                raise Refusal(f"{table.title} has reached only turn {match.turn}.")
            number = next((at for at, end in enumerate(ends, 1) if end and turns[end] >= turn), len(ends))
        elif number is None:
            seen = table.seats[seat].history.last_step if seat is not None and table.open else ends[-1]
            number = 1 + sum(end <= seen for end in ends)
        number = min(max(number, 1), len(ends))
        entries = await self._entries(game, _first_position(ends, number), ends[number - 1])
        if number < len(ends):
            resigned = match.resigned and await self._store.games.resigned_by(table_id, ends[number - 1])
            match = dataclasses.replace(match.as_of(entries), resigned=resigned)
        moves = await self._moves(table_id, ends, near(number, len(ends)), seat)
        return Page(game, seat, Contents(number, [turns[end] for end in ends], moves), match, entries)

    async def _moves(
        self, table_id: int, ends: Sequence[int], pages: range, seat: int | None
    ) -> dict[int, str]:
        start = _first_position(ends, pages[0])
        log = await self._store.games.entries(table_id, start, ends[pages[-1] - 1])
        return {
            page: first_event(log[_first_position(ends, page) - start : ends[page - 1] + 1 - start], seat)
            for page in pages
        }

    async def transcript(self, actor: Actor, table_id: int) -> tuple[HostedGame, str]:
        """As a spectator saw it, so it holds no secret of a running game."""
        game = await self._started(actor, table_id)

        async def written() -> str:
            match = await self.match_since(game, 0)
            return await asyncio.to_thread(match.transcript, game.table.names)

        return game, await self._transcripts.request(actor.id, table_id, written)

    async def _started(self, actor: Actor, table_id: int) -> HostedGame:
        game = await self._games.get(table_id, actor)
        if not game.started:
            raise Refusal(f"{game.table.title} has not started, so it has no history.")
        return game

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


def _first_position(ends: Sequence[int], page: int) -> int:
    return ends[page - 2] + 1 if page > 1 else 0


def check_over(game: HostedGame) -> None:
    if game.table.open or not game.started:
        raise Refusal(
            f"{game.table.title} has not been played to its end. `/history` pages through it so far."
        )
