"""The private pages for finding a game: the server's list, offers, and alerts."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from bot.model.game import HostedGame
from bot.model.offer import Offer
from bot.services import alerts
from bot.services.offers import games_for_two
from bot.ui import actions, choosing, finding_actions, wording
from bot.ui.ids import Action
from bot.ui.lobby_message import PACES
from bot.ui.reply import (
    MOST_ITEMS,
    ROW,
    Button,
    Item,
    Reply,
    Row,
    Select,
    batched,
    clip,
    lines,
    selects,
)
from rules.info import Info
from rules.kit.prose import count, listing
from rules.registry import find

LOBBIES_A_PAGE = 10
MOST_LINES = 5
"""For offers and for games to watch. Their menus hold more."""
MOST_TITLES = 3
BACK = Button("Back", finding_actions.FindGames())


def list_message(
    lobbies: Sequence[HostedGame],
    offers: Sequence[Offer],
    running: Sequence[HostedGame],
    page: int,
    own_buttons: Sequence[Button],
) -> Reply:
    first = page * LOBBIES_A_PAGE if page * LOBBIES_A_PAGE < len(lobbies) else 0
    shown, controls = lobbies[first : first + LOBBIES_A_PAGE], list(own_buttons)
    if len(shown) < len(lobbies):
        controls.append(Button("More lobbies", finding_actions.FindGames(first // LOBBIES_A_PAGE + 1)))
    text = lines(
        _section("Open lobbies", [_lobby_line(game) for game in shown], len(lobbies)),
        _section("Standing offers", [_offer_line(offer) for offer in offers[:MOST_LINES]], len(offers)),
        _section("Games to watch", [_game_line(game) for game in running[:MOST_LINES]], len(running)),
    )
    joins = [
        Button(f"Join {game.table.title}", actions.JoinFromElsewhere(game.table.id), "primary")
        for game in shown
    ]
    takes = [
        Item(wording.label(offer.person.name), finding_actions.ShowOffer(offer.person.id), offer_terms(offer))
        for offer in offers[:MOST_ITEMS]
    ]
    watches = choosing.game_select("Watch a game", running, lambda game: actions.ShowBoard(game.table.id))
    rows: list[Row] = [*batched(joins, ROW), Select("Take up an offer", takes), watches, controls]
    opening = "" if lobbies or offers else "Nobody is looking for a player just now. `/play` opens a lobby."
    return Reply(lines("## Find a game", opening), rows, more=text)


def _section(title: str, rows: Sequence[str], total: int) -> str:
    rest = f"…and {total - len(rows)} more." if total > len(rows) else ""
    return lines(f"**{title}**", *rows, rest) if rows else ""


def _lobby_line(game: HostedGame) -> str:
    table = game.table
    host = wording.literal(clip(table.names[table.seat_of(table.owner) or 0], 24))
    seats = f"{len(table.seats)} of {table.setup.players or table.info.player_range} players"
    return f"- {table.title} with {host} in <#{table.place.channel_id}>: {seats}; {PACES[table.setup.pace]}"


def _offer_line(offer: Offer) -> str:
    return f"- {wording.literal(clip(offer.person.name, 24))}: {offer_terms(offer)}"


def _game_line(game: HostedGame) -> str:
    return f"- {game.table.title} in <#{game.table.place.channel_id}>"


def offer_terms(offer: Offer) -> str:
    return f"{_titles(offer.slugs, MOST_TITLES)} ({PACES[offer.pace]})"


def _titles(slugs: Sequence[str], most: int = 100) -> str:
    if len(slugs) >= len(games_for_two()):
        return "any game"
    titles = [find(slug).info.title for slug in slugs]
    if len(titles) > most:
        titles = [*titles[: most - 1], count(len(titles) - most + 1, "other")]
    return listing(titles, "or", empty="none yet")


def offer_message(offer: Offer) -> Reply:
    """Someone else's offer."""
    take = partial(finding_actions.TakeOffer, offer.person.id, offer.pace)
    infos = [find(slug).info for slug in offer.slugs]
    rows = selects(
        "Pick a game to start it", [Item(info.title, take(info.slug), info.blurb) for info in infos]
    )
    if len(infos) <= MOST_TITLES:
        rows = [[Button(f"Play {info.title}", take(info.slug), "primary") for info in infos]]
    text = (
        f"{wording.person(offer.person)} offers to play {offer_terms(offer)} in <#{offer.place.channel_id}>."
    )
    return Reply(text, [*rows, [BACK]])


def own_offer_message(offer: Offer, now: float) -> Reply:
    terms = lines(f"Games: **{_titles(offer.slugs)}**", f"Pace: **{PACES[offer.pace]}**")
    if offer.until > now:
        text = (
            f"Your offer stands in <#{offer.place.channel_id}>, and lapses {wording.moment(offer.until)}. "
            "It starts one game, as soon as someone takes it up or makes an offer that matches."
        )
        return Reply(
            lines(text, terms), [[Button("Withdraw or change", finding_actions.WithdrawOffer()), BACK]]
        )
    paces = [
        Item(text, finding_actions.SetOfferPace(pace)) for pace, text in PACES.items() if pace != offer.pace
    ]
    buttons = [
        Button("Post the offer", finding_actions.PostOffer(), "success", disabled=not offer.slugs),
        _all_or_none(offer.slugs, finding_actions.SetOfferGames),
        BACK,
    ]
    games = _game_selects(games_for_two(), offer.slugs, finding_actions.SetOfferGames)
    text = "Offer to play any of these games with one other person. Nobody sees it until you post it."
    return Reply(lines(text, terms), [*games, Select("Change the pace", paces), buttons])


def alerts_message(slugs: Sequence[str], infos: Sequence[Info]) -> Reply:
    titles = (
        "any game" if len(slugs) >= len(infos) else listing((find(each).info.title for each in slugs), "or")
    )
    text = lines(
        f"You get a ping when someone here wants to play **{titles}**."
        if slugs
        else "Pick games, and you get a ping when someone here wants to play one.",
        f"-# At most one in {alerts.HOURS_BETWEEN} hours, and none in your quiet hours.",
    )
    games = _game_selects(infos, slugs, finding_actions.SetAlerts)
    return Reply(text, [*games, [_all_or_none(slugs, finding_actions.SetAlerts), BACK]])


def _all_or_none(chosen: Collection[str], change: Callable[[str], Action]) -> Button:
    return Button("Clear", change("-")) if chosen else Button("Any game", change("+"))


def _game_selects(
    infos: Sequence[Info], chosen: Collection[str], change: Callable[[str], Action]
) -> list[Row]:
    items = [
        Item(info.title, change(f"-{info.slug}"), "Pick it again to remove it", "✅")
        if info.slug in chosen
        else Item(info.title, change(f"+{info.slug}"), info.blurb)
        for info in infos
    ]
    return selects("Add or remove a game", items)
