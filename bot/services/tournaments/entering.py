"""What a player does in a tournament."""

from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal
from bot.services.tournaments.records import Tournaments
from bot.tournaments import entries, ladder
from bot.tournaments.hosted import HostedTournament
from bot.tournaments.model import Entrant, Tournament


def active_player(tournament: Tournament, user_id: int) -> int:
    player = tournament.player_of(user_id)
    if player is None or tournament.entrants[player].withdrawn:
        raise Refusal("You are not in this tournament.")
    return player


class Entering:
    def __init__(self, tournaments: Tournaments, clock: Clock) -> None:
        self._tournaments, self._clock = tournaments, clock

    async def join(self, actor: Actor, tournament_id: int) -> HostedTournament:
        """Also checks in."""
        entrant = Entrant(actor.id, actor.person.name, actor.person.username)
        return await self._tournaments.change(tournament_id, actor, lambda old: entries.join(old, entrant))

    async def leave(self, actor: Actor, tournament_id: int) -> HostedTournament:
        def change(old: Tournament) -> Tournament:
            return entries.withdraw(old, active_player(old, actor.id), "left", self._clock.now())

        return await self._tournaments.change(tournament_id, actor, change)

    async def challenge(self, actor: Actor, tournament_id: int, opponent: int) -> HostedTournament:
        def change(old: Tournament) -> Tournament:
            return ladder.challenge(old, active_player(old, actor.id), opponent, self._clock.now())

        return await self._tournaments.change(tournament_id, actor, change)
