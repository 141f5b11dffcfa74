"""Standing offers, each of which starts one game when it is matched."""

import random
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

import rules
from bot.model.game import HostedGame
from bot.model.offer import Offer
from bot.model.setup import Pace, Setup
from bot.services.actor import Actor
from bot.services.clock import DAY, HOUR, Clock
from bot.services.errors import Refusal
from bot.services.limits import Limits
from bot.services.lobbies import Lobbies
from bot.services.locks import Locks
from bot.storage.store import Session, Store
from rules.info import Info
from rules.registry import find

LIVE_OFFER_STANDS = HOUR
OFFER_STANDS = 14 * DAY
MOST_READ = 500
_GONE = "That offer no longer stands."


def games_for_two() -> list[Info]:
    return [info for info in rules.catalog().values() if 2 in info.players]


class Offers:
    """An offer is used up in the transaction that stores its game, so it never makes two."""

    def __init__(self, lobbies: Lobbies, limits: Limits, locks: Locks, store: Store, clock: Clock) -> None:
        self._lobbies, self._limits, self._locks = lobbies, limits, locks
        self._store, self._clock = store, clock

    async def own(self, actor: Actor) -> Offer:
        return await _own(self._store, actor)

    async def of_others(self, actor: Actor) -> list[Offer]:
        """The standing offers that the actor may see, but for those of people on vacation."""
        if not actor.place.joined_server:
            return []
        now = self._clock.wall()
        offers = await self._store.matchmaking.standing_offers(actor.place.joined_server, now, MOST_READ)
        seen = [
            offer
            for offer in offers
            if offer.person.id != actor.id and actor.may_see_place(offer.place, takes_part=False)
        ]
        settings = await self._store.people.settings([offer.person.id for offer in seen])
        return [offer for offer in seen if settings[offer.person.id].vacation.until <= now]

    async def of_person(self, actor: Actor, user_id: int) -> Offer:
        if user_id == actor.id:
            raise Refusal("That is your own offer. It starts a game when someone else takes it up.")
        for offer in await self.of_others(actor):
            if offer.person.id == user_id:
                return offer
        raise Refusal(_GONE)

    async def change(self, actor: Actor, change: Callable[[Offer], Offer]) -> Offer:
        """The changed offer is a draft, so any change withdraws one that stands."""

        async def job(session: Session) -> Offer:
            offer = replace(change(await _own(session, actor)), until=0)
            await session.matchmaking.save_offer(actor.server_id(), offer)
            return offer

        return await self._store.write(job)

    async def post(self, actor: Actor, *, thread: bool) -> Offer | HostedGame:
        """Play the oldest offer that matches the actor's; failing that, let theirs stand where they are."""
        async with self._locks.offers(actor.server_id()):
            own = await self.own(actor)
            if not own.slugs:
                raise Refusal("Pick at least one game first.")
            await self._limits.check_channel(actor.place)
            await self._limits.check_room(actor)
            now = self._clock.wall()
            if (await self._store.people.settings_of(actor.id)).vacation.until > now:
                raise Refusal("You are on vacation. `/settings` ends that, with `vacation_days:0`.")
            for other in await self.of_others(actor):
                if other.pace == own.pace and (shared := [each for each in own.slugs if each in other.slugs]):
                    with suppress(Refusal):
                        return await self._play(actor, other, random.choice(shared), own)
            until = now + (LIVE_OFFER_STANDS if own.pace == "live" else OFFER_STANDS)
            offer = replace(own, person=actor.person, place=actor.place, thread=thread, until=until)

            async def job(session: Session) -> None:
                await session.games.note_handled(actor.interaction_id, now)
                await session.matchmaking.save_offer(actor.server_id(), offer)

            await self._store.write(job)
            return offer

    async def take(self, actor: Actor, user_id: int, slug: str, pace: Pace) -> HostedGame:
        async with self._locks.offers(actor.server_id()):
            offer = await self.of_person(actor, user_id)
            if slug not in offer.slugs or pace != offer.pace:
                raise Refusal(_GONE)
            await self._limits.check_room(actor)
            return await self._play(actor, offer, slug)

    async def _play(self, actor: Actor, offer: Offer, slug: str, *others_used: Offer) -> HostedGame:
        server_id, server = actor.server_id(), await self._limits.check_channel(offer.place)
        try:
            await self._limits.check_room(Actor(offer.person, offer.place, 0))
        except Refusal:
            raise Refusal("Whoever made that offer has no room for another game just now.") from None

        async def use_up(session: Session, _: HostedGame) -> None:
            if await session.matchmaking.offer(server_id, offer.person.id) != offer:
                raise Refusal(_GONE)
            for each in (offer, *others_used):
                await session.matchmaking.save_offer(server_id, replace(each, until=0))

        setup = Setup(slug, find(slug).info.lobby_options, 2, offer.pace)
        thread = offer.thread and server.threads
        return await self._lobbies.pair(actor, offer.person, setup, offer.place, thread=thread, also=use_up)


async def _own(session: Session, actor: Actor) -> Offer:
    return await session.matchmaking.offer(actor.server_id(), actor.id) or Offer(actor.person, actor.place)
