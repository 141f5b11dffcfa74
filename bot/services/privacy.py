"""What is stored about a person or a server, and its removal."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.config import Config
from bot.model.game import HostedGame
from bot.model.place import ServerId
from bot.model.seat import SeatClock
from bot.model.table import Table
from bot.services import agreements, lobbies, studies, uploads
from bot.services.clock import DAY, Clock
from bot.services.errors import NoSuchGame
from bot.services.fair_queue import FairQueue
from bot.services.games import Games
from bot.services.history import History
from bot.services.tournaments.personal import TournamentData
from bot.storage.errors import Conflict, Unreadable
from bot.storage.store import Session, Store
from rules.log import events_for
from rules.match import Match
from rules.step import who, with_names

TRIES = 5


class Privacy:
    def __init__(
        self,
        games: Games,
        history: History,
        tournaments: TournamentData,
        store: Store,
        clock: Clock,
        config: Config,
    ) -> None:
        self._games, self._history, self._store, self._clock = games, history, store, clock
        self._tournaments = tournaments
        self._kept_seconds = config.forget_server_after_days * DAY
        self._queue = FairQueue(2, "exports and deletions", most_each=1, most=10)

    async def count_games(self, user_id: int) -> int:
        return len(await self._store.find.naming(user_id))

    async def export(self, user_id: int) -> bytes:
        """As JSON. Others appear only as seat numbers, and a running game only as this person sees it."""
        return await self._queue.request(user_id, "export", lambda: self._export(user_id))

    async def _export(self, user_id: int) -> bytes:
        games = []
        for table_id in await self._store.find.naming(user_id):
            with suppress(Unreadable):  # Read past the cache, which is for the games being played.
                if game := await self._store.games.load(table_id):
                    match = await self._history.match_since(game, 0) if game.started else None
                    games.append(await asyncio.to_thread(_exported, game.table, match, user_id))
        return msgspec.json.encode(
            {
                "user_id": user_id,
                "settings": await self._store.people.settings_of(user_id),
                **await self._store.standings.everything_of(user_id),
                **await self._tournaments.export(user_id),
                **await self._store.matchmaking.everything_of(user_id),
                **await self._store.puzzles.everything_of(user_id),
                "study_boards": await studies.exported(self._store, user_id),
                "upload": await uploads.exported(self._store, user_id),
                "games": games,
            }
        )

    async def forget_person(self, user_id: int) -> None:
        """Their seats turn anonymous. A computer takes over a running game; in a tournament they resign."""
        await self._queue.request(user_id, "forget", lambda: self._forget_person(user_id))

    async def _forget_person(self, user_id: int) -> None:
        await self._store.write(lambda session: session.matchmaking.forget(user_id))
        await self._tournaments.forget(user_id)
        for table_id in await self._store.find.naming(user_id):
            try:
                await self._leave_despite_conflicts(table_id, user_id)
            except NoSuchGame:
                await self._leave_unreadable(table_id, user_id)
        await self._store.write(lambda session: session.studies.forget(user_id))
        await self._store.write(lambda session: session.puzzles.forget(user_id))
        await self._store.write(lambda session: session.people.forget(user_id))
        await self._store.backend.erase_deleted()

    async def _leave_despite_conflicts(self, table_id: int, user_id: int) -> None:
        """Another process can change the game at the same moment."""
        for _ in range(TRIES - 1):
            with suppress(Conflict):
                return await self._leave(table_id, user_id)
        return await self._leave(table_id, user_id)

    async def _leave(self, table_id: int, user_id: int) -> None:
        async with self._games.locked(table_id, None) as game:
            seat, table, match = game.table.seat_of(user_id), _anonymised(game.table, user_id), None
            if seat is not None and table.status == "playing":
                without_them = HostedGame(table, game.match)
                if agreements.deserted(without_them) or not table.setup.allowed.computers:
                    table, match = agreements.resigned(without_them, seat, f"{who(seat)} leaves.")

            async def drop_draft(session: Session, _: HostedGame) -> None:
                if seat is not None:
                    await session.games.delete_draft(table_id, seat)

            await self._games.commit(game, table, match, shown=game.table.open, also=drop_draft)

    async def _leave_unreadable(self, table_id: int, user_id: int) -> None:
        """A game that is set aside keeps its match. If its table is unreadable too, it has to go whole."""

        async def job(session: Session) -> None:
            try:
                if table := await session.games.table_alone(table_id):
                    await session.games.save_table_alone(_anonymised(table, user_id))
            except Unreadable:
                await session.games.delete(table_id)

        await self._store.write(job)

    async def note_servers(self, present: Collection[int]) -> None:
        """These are all the servers of this process's shards. Some may have been left or joined meanwhile."""
        known, here = await self._store.servers.membership(), set(present)
        await self.note_left([each for each, member in known.items() if member and each not in here])
        await self.note_joined([each for each, member in known.items() if not member and each in here])

    async def note_left(self, server_ids: Collection[ServerId]) -> None:
        if server_ids:
            await self._store.write(lambda session: session.servers.note_left(server_ids, self._clock.wall()))

    async def note_joined(self, server_ids: Collection[ServerId]) -> None:
        if server_ids:
            await self._store.write(lambda session: session.servers.note_left(server_ids, None))

    async def forget_servers_left(self) -> None:
        for server_id in await self._store.servers.left_before(self._clock.wall() - self._kept_seconds):
            await self._forget_server(server_id)

    async def _forget_server(self, server_id: ServerId) -> None:
        await self._store.write(lambda session: session.tournaments.forget_server(server_id))
        for is_open in (True, False):
            for table_id in await self._store.find.in_server(server_id, open=is_open):
                await self._games.delete(table_id)
        await self._store.write(lambda session: session.puzzles.forget_server(server_id))
        await self._store.write(lambda session: session.matchmaking.forget_server(server_id))
        await self._store.write(lambda session: session.servers.forget(server_id))
        await self._store.backend.erase_deleted()


def _exported(table: Table, match: Match[Any] | None, user_id: int) -> msgspec.Raw:
    seat = table.seat_of(user_id)
    facts: dict[str, object] = {
        "id": table.id,
        "game": table.setup.slug,
        "guild_id": table.place.server_id,
        "status": table.status,
    }
    if seat is None:
        facts["role"] = "invited, removed, or a seat's former player"
    else:
        own = table.with_seat_history(seat, former=()).seats[seat]
        facts |= {"player": seat + 1, "seat": own}
        if match and table.open:
            events = [with_names(event.text) for event in events_for(match.log, seat)]
            facts |= {"position": match.text(seat), "events": events}
        elif match:
            facts["record"] = msgspec.Raw(match.record().encode())
    return msgspec.Raw(msgspec.json.encode(facts))


def _anonymised(table: Table, user_id: int) -> Table:
    """The table with no trace of the person."""
    if table.dates.started is None:
        return lobbies.without_person(table, user_id)
    own_seat = table.seat_of(user_id)
    for at, seat in enumerate(table.seats):
        former = tuple(
            replace(each, person=None) if each.person and each.person.id == user_id else each
            for each in seat.history.former
        )
        table = table.with_seat_history(at, former=former)
    if own_seat is not None:
        table = table.with_seat(own_seat, person=None, anonymous=True, opened_at=None, clock=SeatClock())
        if table.open:
            table = table.with_seat(own_seat, computer=table.seats[own_seat].computer or "normal")
            # A stand-in's leaving spares nobody a loss.
            began_it = table.seats[own_seat].first_person is None
            table = replace(table, assisted=table.assisted or began_it, proposal=None)
    if table.offer and (table.offer.to.id == user_id or table.offer.seat == own_seat):
        table = replace(table, offer=None)
    return table.with_lobby(host_id=None) if table.lobby.host_id == user_id else table
