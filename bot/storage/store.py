"""The one interface to what is stored."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.model.shards import ALL_SHARDS, Shards
from bot.storage.archive import ArchiveQueries
from bot.storage.database import Database
from bot.storage.facts import FactQueries
from bot.storage.games import GameQueries
from bot.storage.lookups import LookupQueries
from bot.storage.matchmaking import MatchmakingQueries
from bot.storage.people import PeopleQueries
from bot.storage.puzzles import PuzzleQueries
from bot.storage.servers import ServerQueries
from bot.storage.sql import Connection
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

    def __init__(self, database: Database) -> None:
        super().__init__(database.reader)
        self.database, self.shards = database, database.reader.shards

    @classmethod
    async def open(cls, location: str, shards: Shards = ALL_SHARDS) -> "Store":
        return cls(await Database.open(location, shards))

    async def write(self, job: Callable[[Session], Awaitable[T]]) -> T:
        """Run `job` in a transaction, and return once that is on disk. It may be run more than once."""
        return await self.database.write(lambda db: job(Session(db)))
