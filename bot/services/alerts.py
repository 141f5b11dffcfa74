"""Pings for those who have asked to hear when someone wants to play a game."""

from collections.abc import Sequence

from bot.services.actor import Actor
from bot.services.clock import HOUR, Clock
from bot.services.pings import Pings
from bot.storage.store import Session, Store

HOURS_BETWEEN = 4
"""For one person on one server."""
MOST_AT_ONCE = 20
MOST_READ = 200


class Alerts:
    def __init__(self, pings: Pings, store: Store, clock: Clock) -> None:
        self._pings, self._store, self._clock = pings, store, clock

    async def of(self, actor: Actor) -> list[str]:
        """The slugs of the games that they want to hear of."""
        return await self._store.matchmaking.alerts_of(actor.server_id(), actor.id)

    async def add(self, actor: Actor, slugs: Sequence[str]) -> None:
        server_id, channel_id = actor.server_id(), actor.place.home_id
        await self._store.write(
            lambda session: session.matchmaking.add_alerts(server_id, actor.id, channel_id, slugs)
        )

    async def remove(self, actor: Actor, slugs: Sequence[str]) -> None:
        server_id = actor.server_id()
        await self._store.write(lambda session: session.matchmaking.delete_alerts(server_id, actor.id, slugs))

    async def claim(
        self, actor: Actor, slugs: Sequence[str], skip: Sequence[int], *, public: bool
    ) -> list[int]:
        """Whom to ping because the actor wants to play one of these games. They count as pinged.

        In a channel that is not `public`, only those who asked there are known to be able to read it. In a
        private thread, a ping would let them in.
        """
        place, now = actor.place, self._clock.wall()
        server_id = place.joined_server
        if server_id is None or (place.parent_id and not place.public_thread):
            return []

        async def due(session: Session) -> list[int]:
            channel_id, before = None if public else place.home_id, now - HOURS_BETWEEN * HOUR
            return await session.matchmaking.to_alert(server_id, slugs, channel_id, before, MOST_READ)

        willing = await self._pings.allowed(
            {each: True for each in await due(self._store) if each not in skip}
        )

        async def job(session: Session) -> list[int]:
            people = [each for each in await due(session) if each in willing][:MOST_AT_ONCE]
            await session.matchmaking.note_alerted(server_id, people, now)
            return people

        return await self._store.write(job) if willing else []
