"""Builds the services and the background workers, and gives each what it needs."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.background.computers import Computers
from bot.background.daily_puzzle import DailyPuzzle
from bot.background.delivery import Delivery, Transport
from bot.background.tasks import Jobs, Tasks
from bot.background.timers import Timers
from bot.background.tournament_posts import TournamentPosts
from bot.background.tournament_runner import TournamentRunner
from bot.config import Config
from bot.services.absences import Absences
from bot.services.agreements import Agreements
from bot.services.alerts import Alerts
from bot.services.archive import Archive
from bot.services.clock import DAY, Clock
from bot.services.deadlines import Deadlines
from bot.services.finder import Finder
from bot.services.games import Games
from bot.services.history import History
from bot.services.limits import Limits
from bot.services.lobbies import Lobbies
from bot.services.locks import Locks
from bot.services.logins import Logins
from bot.services.moderation import Moderation
from bot.services.offers import Offers
from bot.services.pings import Pings
from bot.services.preferences import Preferences
from bot.services.privacy import Privacy
from bot.services.puzzles import Puzzles
from bot.services.queues import Queues
from bot.services.ratings import Ratings
from bot.services.reviews import Reviews
from bot.services.seating import Seating
from bot.services.status import Status
from bot.services.studies import Studies
from bot.services.thinking import Thinking
from bot.services.tournaments.entering import Entering
from bot.services.tournaments.games import TournamentGames
from bot.services.tournaments.organising import Organising
from bot.services.tournaments.personal import TournamentData
from bot.services.tournaments.planning import Planning
from bot.services.tournaments.records import Tournaments
from bot.services.turns import Turns
from bot.services.uploads import Uploads
from bot.services.vacations import Vacations
from bot.services.workers import Thinker, Workers
from bot.storage.errors import DatabaseError, DatabaseUnavailable, StorageError
from bot.storage.store import Store


@dataclass(frozen=True)
class Environment:
    """What tests and the demo replace."""

    wall: Callable[[], float] = time.time
    """The Unix time."""
    elapsed: Callable[[], float] = time.monotonic
    """Seconds from any start, which never go back."""
    seeds: Callable[[], int | None] = lambda: None
    thinker: Thinker | None = None
    tasks: Tasks = field(default_factory=Tasks)


class App:
    def __init__(self, config: Config, store: Store, transport: Transport, environment: Environment) -> None:
        self.config, self._store, self.tasks = config, store, environment.tasks
        self._thinker = environment.thinker or Workers(config.thinking_workers)
        self._resumed = False
        locks = Locks()
        self.clock = clock = Clock(store, environment.wall, environment.elapsed)
        self.deadlines = Deadlines(clock, store)
        self.games = games = Games(store, clock, self.deadlines, locks)

        self.finder = Finder(games, store)
        self.limits = Limits(games, locks, store, config)
        self.history = History(games, store)
        self.lobbies = Lobbies(games, self.limits, locks, clock, environment.seeds)
        self.turns = Turns(games, store, clock, config)
        self.queues = Queues(games)
        self.agreements = Agreements(games, self.history)
        self.seating = Seating(games, self.limits)
        self.absences = Absences(games, self.deadlines, store, clock)
        self.vacations = Vacations(games, self.deadlines, store, clock)
        self.thinking = Thinking(games, self._thinker, config)
        self.moderation = Moderation(games)
        self.preferences = Preferences(store)
        self.pings = Pings(store, clock)
        self.offers = Offers(self.lobbies, self.limits, locks, store, clock)
        self.alerts = Alerts(self.pings, store, clock)
        self.status = Status(store, clock)
        self.logins = Logins(store, clock)
        self.ratings = Ratings(store)
        self.archive = Archive(games, store, clock)
        self.studies = Studies(games, self.thinking, store, clock, config)
        self.uploads = Uploads(self.thinking, store, clock)
        self.reviews = Reviews(games, self.history, self.thinking, store)
        self.puzzles = Puzzles(self.lobbies, self.thinking, store, clock)
        games.at_the_end.append(self.ratings.record)

        self.tournaments = tournaments = Tournaments(store, clock)
        self.planning = Planning(tournaments, self.limits, store, clock, environment.seeds)
        self.entering = Entering(tournaments, clock)
        self.organising = Organising(tournaments, self.limits, clock)
        tournament_games = TournamentGames(tournaments, games, clock, environment.seeds)
        tournament_data = TournamentData(tournaments, store, clock)
        self.privacy = Privacy(games, self.history, tournament_data, store, clock, config)

        self.delivery = Delivery(games, self.pings, store, clock, config, transport, self.tasks)
        self.computers = Computers(games, self.thinking, store, clock, config, self.tasks)
        self.timers = Timers(games, self.deadlines, store, clock, self.tasks)
        self.timers.hourly += [self._forget_handled, self.privacy.forget_servers_left]
        self.tournament_posts = TournamentPosts(
            tournaments, self.pings, store, clock, config, transport, self.tasks
        )
        self.tournament_runner = TournamentRunner(
            tournaments, tournament_games, self.planning, store, clock, self.timers, self.tasks
        )
        self.daily_puzzle = DailyPuzzle(self.puzzles, store, transport, self.tasks)
        self.timers.hourly += [self.studies.forget_untouched, self.daily_puzzle.post_what_is_due]

        self._finding_work = Jobs(
            "Resuming from shard", self.tasks, lambda _: self._find_work(), urgent_slots=1, routine_slots=0
        )
        self.displaced: asyncio.Future[DatabaseError] = asyncio.get_running_loop().create_future()
        """Done once this process has lost its shards for good, with the reason."""
        store.events.displaced, store.events.reconnected = self.displaced.set_result, self._reconnected
        store.events.game_changed = Jobs(
            "Following up on game", self.tasks, games.changed_elsewhere, urgent_slots=8, routine_slots=0
        ).wake

    @classmethod
    async def open(cls, config: Config, transport: Transport, environment: Environment) -> "App":
        store = await Store.open(config.database, config.own_shards)
        try:
            app = cls(config, store, transport, environment)
            await app.clock.restore()
        except BaseException as error:
            await store.close()
            if isinstance(error, StorageError):
                raise DatabaseUnavailable(f"The database failed during the start: {error}.") from None
            raise
        return app

    async def resume(self) -> None:
        """Pick up what was owed at the last stop. If the database fails, that goes on in the background."""
        self._resumed = True
        try:
            await self._find_work()
        except StorageError:
            self._finding_work.wake(self._store.shards.first)

    async def _find_work(self) -> None:
        """Wake the games and tournaments that have work waiting. No other game is loaded."""
        with suppress(StorageError):
            await self._store.write(lambda session: session.games.retry_set_aside())
        await self.delivery.resume()
        await self.computers.resume()
        await self.tournament_runner.resume()

    def _reconnected(self) -> None:
        """Other processes may have changed games during the outage, so look for work as after a start."""
        self.games.empty_cache()
        if self._resumed:
            self._finding_work.wake(self._store.shards.first)
            self.timers.ring()

    def shard_connected(self, shard_id: int, shard_count: int) -> None:
        self.clock.shard_connected(shard_id, shard_count)
        self.timers.ring()

    async def close(self) -> None:
        await self.tasks.close()
        self.timers.stop()
        self._thinker.close()
        with suppress(StorageError):
            await self.clock.save()
        await self._store.close()

    async def _forget_handled(self) -> None:
        await self._store.write(lambda session: session.games.forget_handled(self.clock.wall() - DAY))
