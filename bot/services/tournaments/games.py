"""Keeps a tournament and its games in step."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bot.model.game import HostedGame
from bot.model.seat import Person, Seat
from bot.model.setup import Allowed, Setup
from bot.model.table import Fixture, Posting, Table
from bot.services import agreements, handover, ratings
from bot.services.clock import Clock
from bot.services.errors import NoSuchGame
from bot.services.games import Games, begin
from bot.services.tournaments.records import NoSuchTournament, Tournaments
from bot.storage.store import Session
from bot.tournaments import results
from bot.tournaments.hosted import HostedTournament
from bot.tournaments.model import Entrant, Pairing, Slot, Tournament, TournamentError
from rules.match import Match
from rules.step import who

UNAIDED = Allowed(hints=False, stand_ins=False, computers=False)


class TournamentGames:
    """A game and its place in the tournament are stored in one transaction, and so are its end and result."""

    def __init__(
        self, tournaments: Tournaments, games: Games, clock: Clock, seeds: Callable[[], int | None]
    ) -> None:
        self._tournaments, self._games, self._clock, self._seeds = tournaments, games, clock, seeds
        games.at_the_end.append(self._record)
        games.listeners.append(self._notice_end)

    async def catch_up(self, hosted: HostedTournament) -> None:
        """Start the games that are due, resign those who have left, and stop what should be over."""
        tournament = hosted.tournament
        for slot, pairing in tournament.pairings():
            if pairing.needs_game and tournament.status == "running":
                with suppress(TournamentError):  # It has changed meanwhile, which brings another call.
                    await self._start(hosted, slot)
            elif pairing.game_running and (pairing.left or self._must_end(tournament, slot)):
                await self._stop(hosted, slot)

    async def _start(self, hosted: HostedTournament, slot: Slot) -> None:
        tournament, plan = hosted.tournament, hosted.tournament.plan
        choice, seats = plan.game_for(slot.round), _seats(tournament, slot)
        setup = Setup(choice.slug, choice.options, len(seats), plan.pace, "joined", UNAIDED, self._seeds())
        posting = Posting(wants_thread=hosted.threads)
        table = Table(0, hosted.place, setup, seats, posting=posting, fixture=Fixture(hosted.id, *slot))

        async def note(session: Session, game: HostedGame) -> None:
            def change(stored: Tournament) -> Tournament:
                if _seats(stored, slot) != seats:
                    raise TournamentError("The players have changed.")
                return results.game_started(stored, slot, game.table.id)

            await self._tournaments.change_within(session, hosted.id, change)

        await self._games.create(*begin(table), also=note)
        self._tournaments.changed(hosted.id)

    def _must_end(self, tournament: Tournament, slot: Slot) -> bool:
        settled = tournament.pairing(slot).result is not None
        return settled or not tournament.open or self._out_of_time(tournament, slot)

    def _out_of_time(self, tournament: Tournament, slot: Slot) -> bool:
        return tournament.rounds[slot.round].deadline <= self._clock.now()

    async def _stop(self, hosted: HostedTournament, slot: Slot) -> None:
        tournament = hosted.tournament
        pairing, must_end = tournament.pairing(slot), self._must_end(tournament, slot)
        assert pairing.game_id is not None
        try:
            async with self._games.locked(pairing.game_id, None) as game:
                for seat, reason in self._resignations(tournament, slot, game).items():
                    if game.table.open and seat not in game.match.resigned:
                        game = await self._games.commit(game, *agreements.resigned(game, seat, reason))
                if must_end and game.table.open:
                    await self._games.commit(game, game.table, _ended(tournament, slot, game.match))
        except NoSuchGame:
            await self._record_tie(hosted.id, slot, pairing)

    def _resignations(self, tournament: Tournament, slot: Slot, game: HostedGame) -> dict[int, str]:
        """The seats that must resign, with the reasons. A vacation must not earn a draw at the time limit."""
        pairing = tournament.pairing(slot)
        if pairing.result:
            return {}
        left = map(pairing.players.index, pairing.left)
        found = {at: f"{who(at)} withdraws from the tournament." for at in left}
        if tournament.open and self._out_of_time(tournament, slot):
            for at in game.match.to_act:
                if game.table.seats[at].clock.vacation_until > self._clock.wall():
                    found[at] = f"{who(at)} is up and on vacation at the tournament's time limit."
        return found

    async def _record_tie(self, tournament_id: int, slot: Slot, pairing: Pairing) -> None:
        """A game that cannot be read counts as a tie."""
        game_id, places, now = pairing.game_id or 0, [1 for _ in pairing.players], self._clock.now()
        await self._tournaments.change(
            tournament_id, None, lambda old: results.game_ended(old, slot, game_id, places, (), now)
        )

    async def _record(self, session: Session, game: HostedGame) -> None:
        table, fixture = game.table, game.table.fixture
        if fixture is None:
            return
        slot, places = Slot(fixture.round, fixture.table), ratings.ranks(game)
        absent = [seat for seat in handover.never_moved(table) if seat in game.match.resigned]

        def change(old: Tournament) -> Tournament:
            players = [old.pairing(slot).players[seat] for seat in absent]
            return results.game_ended(old, slot, table.id, places, players, self._clock.now())

        with suppress(NoSuchTournament):
            await self._tournaments.change_within(session, fixture.tournament_id, change)

    def _notice_end(self, game: HostedGame, urgent: bool) -> None:
        if game.table.fixture and not game.table.open:
            self._tournaments.changed(game.table.fixture.tournament_id)


def _ended(tournament: Tournament, slot: Slot, match: Match[Any]) -> Match[Any]:
    if tournament.pairing(slot).result:
        return match.ended("The tournament has settled this game's result.", called_off=True)
    if not tournament.open:
        return match.ended("Its tournament has ended.", called_off=True)
    return match.ended("The tournament's time limit has run out.", match.game.agreed_winners(match.state))


def _seats(tournament: Tournament, slot: Slot) -> tuple[Seat, ...]:
    return tuple(_seat(tournament.entrants[player]) for player in tournament.pairing(slot).players)


def _seat(entrant: Entrant) -> Seat:
    if entrant.user_id is None:
        return Seat(computer="easy", anonymous=True)
    return Seat(Person(entrant.user_id, entrant.name, entrant.username))
