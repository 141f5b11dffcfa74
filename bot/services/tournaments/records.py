"""The one way in which a tournament is read or changed. Nothing of it is kept in memory."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from bot.model.place import ServerId
from bot.services import ratings
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal
from bot.storage.errors import Conflict, Unreadable
from bot.storage.sql import is_row_id
from bot.storage.store import Session, Store
from bot.tournaments.hosted import HostedTournament, Trophy
from bot.tournaments.model import Tournament
from bot.tournaments.rounds import Now

log = logging.getLogger(__name__)

MOST_OPEN = 20
"""On one server."""
MOST_LISTED = 25
_TRIES = 20

Pairer = Callable[[Tournament, Now, Mapping[int, float]], Tournament]
"""A step that may pair a round, given the time and the entrants' ratings."""


class NoSuchTournament(Refusal):
    """It never was, has been deleted, cannot be read, or is not for this person to see."""


def server_of(actor: Actor) -> ServerId:
    if actor.place.joined_server is None:
        raise Refusal("Tournaments are held on servers that have added Parlor.")
    return actor.place.joined_server


def may_see(actor: Actor, hosted: HostedTournament) -> bool:
    inside = actor.id == hosted.organiser_id or hosted.tournament.player_of(actor.id) is not None
    return actor.may_see_place(hosted.place, takes_part=inside)


class Tournaments:
    """Whatever is shown to a person comes from a method that takes their `Actor`. None is the bot itself."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._pairing = asyncio.Semaphore()
        self.listeners: list[Callable[[int], None]] = []
        """Told the id of each tournament that has changed."""

    async def get(
        self, tournament_id: int, actor: Actor | None, session: Session | None = None
    ) -> HostedTournament:
        try:
            queries = (session or self._store).tournaments
            hosted = await queries.load(tournament_id) if is_row_id(tournament_id) else None
        except Unreadable as error:
            log.error("Tournament %d cannot be read: %s", tournament_id, error)
            raise NoSuchTournament(
                "That tournament cannot be read. It is kept as it is, and the bot's operator has been told."
            ) from None
        if hosted is None or (actor and not may_see(actor, hosted)):
            raise NoSuchTournament("There is no such tournament here. `/tournament` lists them.")
        return hosted

    async def readable(
        self, ids: Iterable[int], actor: Actor | None, session: Session | None = None
    ) -> list[HostedTournament]:
        found = []
        for tournament_id in ids:
            with suppress(NoSuchTournament):
                found.append(await self.get(tournament_id, actor, session))
        return found

    async def listed(self, actor: Actor) -> list[HostedTournament]:
        """The server's open tournaments, and then its latest others."""
        server_id, queries = server_of(actor), self._store.tournaments
        ids = await queries.in_server(server_id, open=True, most=MOST_LISTED)
        ids += await queries.in_server(server_id, open=False, most=MOST_LISTED - len(ids))
        return await self.readable(ids, actor)

    async def trophies(self, actor: Actor, user_id: int, most: int = 10) -> list[Trophy]:
        """A person's latest first, second and third places on the actor's server."""
        if actor.place.joined_server is None:
            return []
        ranks = await self._store.tournaments.trophies(actor.place.joined_server, user_id, most)
        return [Trophy(hosted, ranks[hosted.id]) for hosted in await self.readable(ranks, actor)]

    async def insert(self, session: Session, hosted: HostedTournament) -> HostedTournament:
        """Its id is filled in. Call `changed` once the transaction is over."""
        assert hosted.place.server_id is not None
        hosted = replace(hosted, id=await session.tournaments.new_id(hosted.place.server_id))
        await session.tournaments.save(None, hosted)
        return hosted

    async def update(
        self, tournament_id: int, actor: Actor | None, change: Callable[[HostedTournament], HostedTournament]
    ) -> HostedTournament:
        """Read, change and store it in one transaction. `change` must be quick, and may run twice."""

        async def job(session: Session) -> HostedTournament:
            if actor:
                await session.games.note_handled(actor.interaction_id, self._clock.wall())
            before = await self.get(tournament_id, actor, session)
            after = change(before)
            await session.tournaments.save(before, after)
            return after

        hosted = await self._store.write(job)
        self.changed(tournament_id)
        return hosted

    async def change(
        self, tournament_id: int, actor: Actor | None, change: Callable[[Tournament], Tournament]
    ) -> HostedTournament:
        return await self.update(
            tournament_id, actor, lambda old: old.with_tournament(change(old.tournament))
        )

    async def change_within(
        self, session: Session, tournament_id: int, change: Callable[[Tournament], Tournament]
    ) -> None:
        """As part of another transaction. Call `changed` once that is over."""
        before = await self.get(tournament_id, None, session)
        await session.tournaments.save(before, before.with_tournament(change(before.tournament)))

    async def pair(self, tournament_id: int, actor: Actor | None, step: Pairer) -> HostedTournament:
        """Work a slow step out off the event loop, and again if the tournament has changed meanwhile."""
        for _ in range(_TRIES):
            async with self._pairing:
                hosted = await self.get(tournament_id, actor)
                before, now = hosted.tournament, Now(self._clock.wall(), self._clock.now())
                after = await asyncio.to_thread(step, before, now, await self._ratings(hosted))
            if after == before:
                return hosted
            with suppress(Conflict):
                return await self.change(tournament_id, actor, _if_unchanged(before, after))
        raise Conflict(f"tournament {tournament_id} keeps changing")

    def is_own(self, hosted: HostedTournament) -> bool:
        """Whether it is this process that runs it. Another changes it only to delete a person."""
        return self._store.shards.serves(hosted.place.server_id)

    def changed(self, tournament_id: int) -> None:
        for listener in self.listeners:
            listener(tournament_id)

    async def _ratings(self, hosted: HostedTournament) -> dict[int, float]:
        """The entrants' ratings by user id, which decide the seeds. Empty once it has started."""
        tournament = hosted.tournament
        ids = [each.user_id for each in tournament.entrants if each.user_id]
        if not (tournament.before_start and ids):
            return {}
        known = await self._store.standings.ratings_in(hosted.place.pool, tournament.plan.games[0].slug, ids)
        return {each: ratings.points(known.get(each) or ratings.new_rating(each)) for each in ids}


def _if_unchanged(before: Tournament, after: Tournament) -> Callable[[Tournament], Tournament]:
    def change(stored: Tournament) -> Tournament:
        if stored != before:
            raise Conflict("the tournament has changed since it was read")
        return after

    return change
