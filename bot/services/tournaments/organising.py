"""What a tournament's organiser, or a manager of its server, may do to it."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal
from bot.services.limits import Limits
from bot.services.tournaments.records import Tournaments
from bot.tournaments import entries, results, rounds
from bot.tournaments.hosted import HostedTournament
from bot.tournaments.model import Slot, Tournament


def may_organise(actor: Actor, hosted: HostedTournament) -> bool:
    return actor.place.server_id == hosted.place.server_id and (
        actor.id == hosted.organiser_id or actor.manages
    )


def stage(tournament: Tournament) -> str:
    """Goes on the buttons that move a tournament on, so that a second tap does not move it on again."""
    deadline = max((each.deadline for each in tournament.rounds), default=0)
    return f"{tournament.status}-{len(tournament.rounds)}-{int(deadline)}"


def _check_stage(tournament: Tournament, seen: str) -> None:
    if stage(tournament) != seen:
        raise Refusal("The tournament has moved on since that button was shown. Press **Organise** again.")


class Organising:
    def __init__(self, tournaments: Tournaments, limits: Limits, clock: Clock) -> None:
        self._tournaments, self._limits, self._clock = tournaments, limits, clock

    async def get(self, actor: Actor, tournament_id: int) -> HostedTournament:
        hosted = await self._tournaments.get(tournament_id, actor)
        if not may_organise(actor, hosted):
            raise Refusal(
                "Only its organiser, or someone who can manage this server or its events, may do that."
            )
        return hosted

    async def hurry(self, actor: Actor, tournament_id: int, seen: str) -> HostedTournament:
        def step(old: Tournament, now: rounds.Now, ratings: Mapping[int, float]) -> Tournament:
            _check_stage(old, seen)
            return rounds.hurry(old, now, ratings)

        await self.get(actor, tournament_id)
        return await self._tournaments.pair(tournament_id, actor, step)

    async def extend(self, actor: Actor, tournament_id: int, seen: str) -> HostedTournament:
        def change(old: Tournament) -> Tournament:
            _check_stage(old, seen)
            return rounds.extend(old, self._clock.now())

        return await self._change(actor, tournament_id, change)

    async def withdraw(self, actor: Actor, tournament_id: int, user_id: int) -> HostedTournament:
        def change(old: Tournament) -> Tournament:
            player = old.player_of(user_id)
            if player is None:
                raise Refusal("That person is not in this tournament.")
            return entries.withdraw(old, player, "removed", self._clock.now())

        return await self._change(actor, tournament_id, change)

    async def correct(
        self, actor: Actor, tournament_id: int, slot: Slot, order: Sequence[Sequence[int]]
    ) -> HostedTournament:
        """`order` has the players in each place. Those whom it leaves out forfeit."""
        return await self._change(
            actor, tournament_id, lambda old: results.correct(old, slot, order, self._clock.now())
        )

    async def cancel(self, actor: Actor, tournament_id: int) -> HostedTournament:
        return await self._change(actor, tournament_id, rounds.cancel)

    async def close_ladder(self, actor: Actor, tournament_id: int) -> HostedTournament:
        return await self._change(actor, tournament_id, rounds.close_ladder)

    async def move_here(self, actor: Actor, tournament_id: int, *, threads: bool) -> HostedTournament:
        """Post its message anew where the actor is. Its later games are played there too."""

        def change(old: HostedTournament) -> HostedTournament:
            moved = replace(
                old, place=actor.place, threads=threads and server.threads, revision=old.revision + 1
            )
            return moved.with_outbox(message_id=None, post=old.outbox.post + 1, obstacle=None)

        await self.get(actor, tournament_id)
        server = await self._limits.check_channel(actor.place)
        return await self._tournaments.update(tournament_id, actor, change)

    async def _change(
        self, actor: Actor, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> HostedTournament:
        await self.get(actor, tournament_id)
        return await self._tournaments.change(tournament_id, actor, change)
