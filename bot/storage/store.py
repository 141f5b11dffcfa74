"""The one interface to what is stored."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from bot.model.shards import ALL_SHARDS, Shards
from bot.storage import locations
from bot.storage.archive import ArchiveQueries
from bot.storage.backend import Backend, Events
from bot.storage.batches import BatchWriter
from bot.storage.facts import FactQueries
from bot.storage.games import GameQueries
from bot.storage.lookups import LookupQueries
from bot.storage.matchmaking import MatchmakingQueries
from bot.storage.people import PeopleQueries
from bot.storage.puzzles import PuzzleQueries
from bot.storage.servers import ServerQueries
from bot.storage.sql import Connection
from bot.storage.sqlite.backend import SqliteBackend
from bot.storage.standings import StandingQueries
from bot.storage.studies import StudyQueries
from bot.storage.tournaments import TournamentQueries

T = TypeVar("T")


class Session:
    """Every query, on one connection."""

    def __init__(self, db: Connection) -> None:
        self.games = GameQueries(db)
        self.find = LookupQueries(db)
        self.people = PeopleQueries(db)
        self.servers = ServerQueries(db)
        self.matchmaking = MatchmakingQueries(db)
        self.standings = StandingQueries(db)
        self.archive = ArchiveQueries(db)
        self.tournaments = TournamentQueries(db)
        self.studies = StudyQueries(db)
        self.puzzles = PuzzleQueries(db)
        self.facts = FactQueries(db)


class Store(Session):
    """Its own queries can only read. Changes go through `write`. Any call may raise `StorageError`."""

    def __init__(self, backend: Backend, events: Events) -> None:
        super().__init__(backend.reader)
        self.backend, self.events, self.shards = backend, events, backend.reader.shards
        self._writer = BatchWriter(backend, events)

    @classmethod
    async def open(cls, location: str, shards: Shards = ALL_SHARDS) -> "Store":
        """Claim the shards and migrate. Raises `DatabaseError`. A SQLite file is always claimed whole."""
        events = Events()
        if not locations.is_url(location):
            return cls(await SqliteBackend.open(Path(location)), events)
        locations.check_driver()
        from bot.storage.postgres.backend import PostgresBackend

        return cls(await PostgresBackend.open(location, shards, events), events)

    async def close(self) -> None:
        await self._writer.flush()
        await self.backend.close()

    async def write(self, job: Callable[[Session], Awaitable[T]]) -> T:
        """Run `job` in a transaction, and return once that is on disk. It may be run more than once."""
        return await self._writer.write(lambda db: job(Session(db)))
