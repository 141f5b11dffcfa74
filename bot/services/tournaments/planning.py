"""From an organiser's draft to an open tournament, and from one of a series to the next."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal
from bot.services.limits import Limits
from bot.services.tournaments.records import MOST_OPEN, Tournaments, server_of
from bot.storage.store import Session, Store
from bot.tournaments import plans, rounds, series
from bot.tournaments.hosted import Draft, HostedTournament
from bot.tournaments.model import Plan

MOST_EACH = 2
"""The open tournaments that someone who is not a manager may organise on one server."""


class Planning:
    """A person has one draft on each server."""

    def __init__(
        self,
        tournaments: Tournaments,
        limits: Limits,
        store: Store,
        clock: Clock,
        seeds: Callable[[], int | None],
    ) -> None:
        self._tournaments, self._limits, self._store = tournaments, limits, store
        self._clock, self._seeds = clock, seeds

    async def begin(self, actor: Actor, name: str) -> Draft:
        server_id = server_of(actor)
        await self._limits.check_channel(actor.place)
        zone = (await self._store.people.settings_of(actor.id)).zone
        draft = Draft(Plan((), zone=zone, name=name), start_in=plans.CHECK_IN_SECONDS)
        await self._store.write(lambda session: session.tournaments.save_draft(server_id, actor.id, draft))
        return draft

    async def edit(self, actor: Actor, change: Callable[[Draft], Draft]) -> Draft:
        async def job(session: Session) -> Draft:
            draft = await _draft_of(session, actor)
            zone = (await session.people.settings_of(actor.id)).zone
            draft = change(replace(draft, plan=replace(draft.plan, zone=zone)))
            await session.tournaments.save_draft(server_of(actor), actor.id, draft)
            return draft

        return await self._store.write(job)

    async def create(self, actor: Actor, *, threads: bool) -> HostedTournament:
        """Open the actor's draft for sign-ups, where they are."""
        server_id, server = server_of(actor), await self._limits.check_channel(actor.place)
        seed, now = self._seeds() or secrets.randbits(32), self._clock.wall()

        async def job(session: Session) -> HostedTournament:
            await session.games.note_handled(actor.interaction_id, now)
            tournament = rounds.create((await _draft_of(session, actor)).plan_at(now), seed, now)
            await self._check_room(session, actor)
            await session.tournaments.delete_draft(server_id, actor.id)
            hosted = HostedTournament(0, actor.place, actor.id, tournament, threads and server.threads)
            return await self._tournaments.insert(session, hosted)

        hosted = await self._store.write(job)
        self._tournaments.changed(hosted.id)
        return hosted

    async def _check_room(self, session: Session, actor: Actor) -> None:
        ids = await session.tournaments.in_server(server_of(actor), open=True, most=MOST_OPEN)
        if len(ids) >= MOST_OPEN:
            raise Refusal(f"This server has {MOST_OPEN} open tournaments, which is the limit.")
        others = await self._tournaments.readable(ids, None, session)
        if not actor.manages and sum(each.organiser_id == actor.id for each in others) >= MOST_EACH:
            raise Refusal(
                f"You are organising {MOST_EACH} tournaments here, and only a manager may have more."
            )

    async def follow_up(self, tournament_id: int) -> None:
        """Open the next of an ended tournament's series, once. A series ends with its channel."""

        async def job(session: Session) -> HostedTournament | None:
            ended = await self._tournaments.get(tournament_id, None, session)
            if ended.followed_up or ended.tournament.open:
                return None
            await session.tournaments.save(ended, replace(ended, followed_up=True))
            following = series.successor(ended.tournament, self._clock.wall())
            if following is None or ended.outbox.obstacle:
                return None
            hosted = HostedTournament(0, ended.place, ended.organiser_id, following, ended.threads)
            return await self._tournaments.insert(session, hosted)

        if opened := await self._store.write(job):
            self._tournaments.changed(opened.id)


async def _draft_of(session: Session, actor: Actor) -> Draft:
    draft = await session.tournaments.draft(server_of(actor), actor.id)
    if draft is None:
        raise Refusal("That set-up is finished. `/tournament` lists the tournaments, and begins another.")
    return draft
