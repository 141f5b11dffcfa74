"""The buttons under `/games` for finding a game: the server's list, standing offers, and alerts."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

import rules
from bot.model.game import HostedGame
from bot.model.offer import Offer
from bot.services.errors import Refusal
from bot.services.offers import games_for_two
from bot.ui import actions, announcements, finding_actions, finding_message, places, wording
from bot.ui.call import Call
from bot.ui.reply import Button, Reply
from bot.ui.router import on_tap
from rules.info import Info
from rules.kit.prose import listing


@on_tap
async def find_games(call: Call, tap: finding_actions.FindGames) -> Reply:
    app, actor, own = call.app, call.actor, []
    if actor.place.joined_server:
        stands = (await app.offers.own(actor)).until > app.clock.wall()
        own.append(Button("My offer" if stands else "Make an offer", finding_actions.OwnOffer()))
        own.append(Button("Ping me…", finding_actions.OwnAlerts()))
    lobbies, running = await app.finder.to_join(actor), await app.finder.to_look_at(actor)
    return finding_message.list_message(lobbies, await app.offers.of_others(actor), running, tap.page, own)


def _own(call: Call, offer: Offer) -> Reply:
    return finding_message.own_offer_message(offer, call.app.clock.wall())


@on_tap
async def own_offer(call: Call, tap: finding_actions.OwnOffer) -> Reply:
    return _own(call, await call.app.offers.own(call.actor))


def _named(change: str, infos: Sequence[Info]) -> list[str]:
    slugs = [info.slug for info in infos if change[1:] in (info.slug, "")]
    if not slugs:
        raise Refusal("That is not one of the games in the menu.")
    return slugs


@on_tap
async def set_offer_games(call: Call, tap: finding_actions.SetOfferGames) -> Reply:
    change = partial(_with_games, _named(tap.change, games_for_two()), added=tap.change.startswith("+"))
    return _own(call, await call.app.offers.change(call.actor, change))


def _with_games(slugs: list[str], offer: Offer, *, added: bool) -> Offer:
    others = [slug for slug in offer.slugs if slug not in slugs]
    return replace(offer, slugs=tuple(others + slugs if added else others))


@on_tap
async def set_offer_pace(call: Call, tap: finding_actions.SetOfferPace) -> Reply:
    return _own(call, await call.app.offers.change(call.actor, partial(replace, pace=tap.pace)))


@on_tap
async def withdraw_offer(call: Call, tap: finding_actions.WithdrawOffer) -> Reply:
    return _own(call, await call.app.offers.change(call.actor, lambda offer: offer))


@on_tap
async def post_offer(call: Call, tap: finding_actions.PostOffer) -> Reply:
    call.check_can_post()
    posted = await call.app.offers.post(call.actor, thread=places.may_make_threads(call.interaction))
    if isinstance(posted, HostedGame):
        return await _matched(call, posted)
    announcements.offer_posted(call, posted)
    return _own(call, posted)


@on_tap
async def show_offer(call: Call, tap: finding_actions.ShowOffer) -> Reply:
    return finding_message.offer_message(await call.app.offers.of_person(call.actor, tap.user_id))


@on_tap
async def take_offer(call: Call, tap: finding_actions.TakeOffer) -> Reply:
    return await _matched(call, await call.app.offers.take(call.actor, tap.user_id, tap.slug, tap.pace))


async def _matched(call: Call, game: HostedGame) -> Reply:
    game = await call.app.delivery.first_try(call.watch(game))
    table = game.table
    other = listing(wording.person(each) for each in table.people if each.id != call.actor.id)
    text = f"You are playing {wording.heading(table)} with {other} in <#{table.place.channel_id}>."
    if not game.started:
        return Reply(f"{text} It is live, so it starts when they press **Ready**.")
    return Reply(text, [[Button("Show the game", actions.OpenPanel(table.id), "primary")]])


def _games_for_several() -> list[Info]:
    return [info for info in rules.catalog().values() if info.players[-1] > 1]


@on_tap
async def own_alerts(call: Call, tap: finding_actions.OwnAlerts) -> Reply:
    return finding_message.alerts_message(await call.app.alerts.of(call.actor), _games_for_several())


@on_tap
async def set_alerts(call: Call, tap: finding_actions.SetAlerts) -> Reply:
    change = call.app.alerts.add if tap.change.startswith("+") else call.app.alerts.remove
    await change(call.actor, _named(tap.change, _games_for_several()))
    return await own_alerts(call, finding_actions.OwnAlerts())
