"""Moves each tournament on, when it has changed and when its next time comes."""

from contextlib import suppress

from bot.background.tasks import Jobs, Tasks
from bot.background.timers import Timers
from bot.services.clock import Clock
from bot.services.tournaments.games import TournamentGames
from bot.services.tournaments.planning import Planning
from bot.services.tournaments.records import NoSuchTournament, Tournaments
from bot.storage.store import Store
from bot.tournaments import rounds
from bot.tournaments.model import Tournament


class TournamentRunner:
    """Each run works from what is stored, so a run that is cut short is simply done again."""

    def __init__(
        self,
        tournaments: Tournaments,
        games: TournamentGames,
        planning: Planning,
        store: Store,
        clock: Clock,
        timers: Timers,
        tasks: Tasks,
    ) -> None:
        self._tournaments, self._games, self._planning = tournaments, games, planning
        self._store, self._clock, self._timers = store, clock, timers
        self._runs = Jobs("Running tournament", tasks, self._run, urgent_slots=4, routine_slots=0)
        tournaments.listeners.append(self._runs.wake)
        timers.each_sweep.append(self._sweep)

    async def resume(self) -> None:
        for each in await self._store.tournaments.unsettled():
            self._tournaments.changed(each.tournament_id)

    async def _sweep(self) -> None:
        for tournament_id, owing, opens_at, due_at in await self._store.tournaments.unsettled():
            at = due_at if opens_at is None else opens_at - self._clock.wall_offset()
            if owing or (at is not None and at <= self._clock.now()):
                self._tournaments.changed(tournament_id)
            else:
                self._timers.set_alarm(at)

    async def _run(self, tournament_id: int) -> None:
        with suppress(NoSuchTournament):
            hosted = await self._tournaments.get(tournament_id, None)
            if not self._tournaments.is_own(hosted):
                return
            at = self._due_at(hosted.tournament)
            if at is not None and at > self._clock.now():
                self._timers.set_alarm(at)
            elif at is not None and self._clock.running and not self._clock.is_down(hosted.place):
                hosted = await self._tournaments.pair(tournament_id, None, rounds.advance)
            await self._games.catch_up(hosted)
            if not (hosted.tournament.open or hosted.followed_up):
                await self._planning.follow_up(tournament_id)

    def _due_at(self, tournament: Tournament) -> float | None:
        """On the bot's clock."""
        at = rounds.due_at(tournament)
        return at - self._clock.wall_offset() if at is not None and tournament.before_start else at
