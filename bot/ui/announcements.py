"""Short public messages that call someone to a game. The game never depends on one, so none is retried."""

import logging
from collections.abc import Sequence

from bot.model.game import HostedGame
from bot.model.offer import Offer
from bot.model.place import Place
from bot.model.table import Table
from bot.services import lobbies
from bot.ui import actions, finding_actions, places, wording
from bot.ui.call import Call
from bot.ui.finding_message import offer_terms
from bot.ui.reply import Button, Reply
from bot.ui.requests import TROUBLE

log = logging.getLogger(__name__)


def table_filled(call: Call, game: HostedGame) -> None:
    """Ping the host, if the actor has just taken the last seat."""
    table = game.table
    if table.status == "lobby" and table.full and table.place.can_post and table.owner != call.actor.id:
        call.app.tasks.spawn(_ping_host(call, table))


async def _ping_host(call: Call, table: Table) -> None:
    pings = await call.app.pings.allowed({table.owner: False})
    if pings and (await call.app.games.load(table.id)).table.status == "lobby":
        start = Button("Start", actions.Start(table.id), "success")
        reply = Reply(f"<@{table.owner}>, everyone has joined {table.title}.", [[start]])
        # With one nonce, leaving and joining again and again makes one message.
        await _post(call, table.place, reply, f"full-{table.id}-{int(table.dates.created) % 99991}", pings)


def lobby_opened(call: Call, game: HostedGame) -> None:
    table = game.table
    if table.status == "lobby" and not game.delivery.obstacle and not lobbies.why_not_join(table, 0):
        join = Button("Join", actions.JoinFromElsewhere(table.id), "primary")
        named = [person.id for person in table.lobby.invited]
        news = f"{wording.person(call.actor.person)} wants to play **{table.info.title}**."
        call.app.tasks.spawn(_alert(call, [table.setup.slug], news, join, named))


def offer_posted(call: Call, offer: Offer) -> None:
    show = Button("See the offer", finding_actions.ShowOffer(offer.person.id), "primary")
    news = f"{wording.person(call.actor.person)} offers to play {offer_terms(offer)}."
    call.app.tasks.spawn(_alert(call, offer.slugs, news, show))


async def _alert(
    call: Call, slugs: Sequence[str], news: str, button: Button, named: Sequence[int] = ()
) -> None:
    actor = call.actor
    public = places.everyone_reads(call.interaction, actor.place)
    if pings := await call.app.alerts.claim(actor, slugs, [actor.id, *named], public=public):
        text = f"{news}\n-# {wording.mentions(pings)}, you asked in `/games` for this ping."
        await _post(call, actor.place, Reply(text, [[button]]), str(actor.interaction_id), pings)


async def _post(call: Call, place: Place, reply: Reply, nonce: str, pings: Sequence[int]) -> None:
    try:
        await call.host.messenger.post(place, reply, nonce, pings)
    except TROUBLE as error:
        log.info("An announcement was not posted: %r", error)
