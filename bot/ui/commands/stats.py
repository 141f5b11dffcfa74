"""`/stats`."""

from collections.abc import Mapping
from functools import partial

import discord
from discord import app_commands

from bot.model.results import HeadToHead, PastGame, Rating, SoloScore, Tally
from bot.model.seat import Person
from bot.model.table import Table
from bot.services.ratings import points
from bot.ui import actions, router, wording
from bot.ui.call import Call, person_of
from bot.ui.reply import MOST_ITEMS, Button, Item, Reply, Row, Select, Upload, lines
from bot.ui.router import command, on_tap
from bot.ui.tournaments.wording import trophy_line
from render import graph
from render.kit.names import drawable_names
from rules.info import Info
from rules.kit.prose import listing
from rules.registry import find

EVERY_GAME = "all"
MOST_GRAPHED = 4
MOST_GAME_LINES = 12
RATED = "-# Ratings come from games among people alone, without hints. Each server or chat has its own."


@command("See your results, ratings, opponents, trophies and past games here")
@app_commands.describe(player="Someone else's")
async def stats(call: Call, player: discord.User | None = None) -> Reply:
    return await _page(call, person_of(player) if player else call.actor.person, "", 1)


@on_tap
async def show_stats(call: Call, tap: actions.Stats) -> Reply:
    person = Person(tap.user_id, await call.app.archive.name_of(call.actor, tap.user_id))
    return await _page(call, person, "" if tap.slug == EVERY_GAME else find(tap.slug).info.slug, tap.page)


@on_tap
async def show_past_game(call: Call, tap: actions.PastGame) -> Reply | None:
    return await router.run(call, actions.History(tap.table_id))


async def _page(call: Call, person: Person, slug: str, page: int) -> Reply:
    """A person's results in one game, or in all games if `slug` is empty."""
    app, actor = call.app, call.actor
    everything = await app.ratings.record_of(actor.place.pool, person.id)
    record = [(tally, rating) for tally, rating in everything if slug in ("", tally.slug)]
    trophies = (
        [] if slug else [trophy_line(each) for each in await app.tournaments.trophies(actor, person.id)]
    )
    if not record and not trophies:
        return Reply(f"{wording.person(person)} has not finished a game here yet.")
    results = []
    for tally, rating in record[:MOST_GAME_LINES]:
        bests = await app.ratings.solo_bests(actor.place.pool, find(tally.slug).info)
        results.append(_game_line(tally, rating, [best for best in bests if best.user_id == person.id]))
    opponents = [_opponent_line(each) for each in await app.archive.head_to_head(actor, person.id, slug)]
    text = lines(
        *results,
        f"…and {len(record) - len(results)} more, in the menu." if len(results) < len(record) else "",
        lines("\n**Trophies**", *trophies) if trophies else "",
        lines("\n**Head to head**, in rated games", *opponents) if opponents else "",
    )
    ratings = {tally.slug: rating for tally, rating in record if rating}
    picture, words = await _graph(call, person, ratings)
    rows = await _controls(call, person, slug, page, [tally.slug for tally, _ in everything])
    return Reply(lines(f"The results of {wording.person(person)} here", RATED), rows, picture, text, words)


async def _controls(call: Call, person: Person, slug: str, page: int, played: list[str]) -> list[Row]:
    past = await call.app.archive.past_games(call.actor, person.id, slug, page - 1)
    titles = {EVERY_GAME: "All games"} if slug else {}
    titles |= {each: find(each).info.title for each in played if each != slug and len(played) > 1}
    games = [Item(title, actions.Stats(person.id, 1, key)) for key, title in titles.items()]
    turn, buttons = partial(actions.Stats, person.id, slug=slug or EVERY_GAME), []
    if page > 1:
        buttons.append(Button("Newer games", turn(page - 1)))
    if past.has_more:
        buttons.append(Button("Older games", turn(page + 1)))
    return [
        Select("Open a past game", [_past_item(person, table, result) for table, result in past.games]),
        buttons,
        Select("Results in one game", games[:MOST_ITEMS]),
    ]


def _past_item(person: Person, table: Table, result: PastGame) -> Item:
    outcome = "won" if result.won else "drawn" if result.drawn else "lost"
    seats = zip(table.seats, wording.Players.at(table).labels, strict=True)
    others = [name for seat, name in seats if not (seat.person and seat.person.id == person.id)]
    return Item(
        f"{table.title}: {outcome}",
        actions.PastGame(table.id),
        f"With {listing(others)}" if others else "Alone",
    )


def _opponent_line(each: HeadToHead) -> str:
    drawn = f", {each.level} level" if each.level else ""
    return f"Against {wording.literal(each.name)}: {each.ahead} won, {each.behind} lost{drawn}"


async def _graph(call: Call, person: Person, ratings: Mapping[str, Rating]) -> tuple[list[Upload], str]:
    """The ratings in the most played games, as a picture and in words."""
    series, sentences = [], []
    for slug, rating in list(ratings.items())[:MOST_GRAPHED]:
        title = find(slug).info.title
        history = await call.app.archive.rating_history(call.actor, slug, rating)
        if len(history) > 1:
            series.append(graph.Series(title, history))
            values = [value for _, value in history]
            sentences.append(f"{title}: from {values[0]} to {values[-1]}, at best {max(values)}.")
    if not series:
        return [], ""
    words, (name,) = lines(*sentences), drawable_names([person.name], [person.username])
    draw = partial(graph.paint, graph.Graph("Rating", series, name, x_name="rated games"))
    return await call.host.renderer.picture(call.actor.id, draw, words, name="rating"), words


def _game_line(tally: Tally, rating: Rating | None, bests: list[SoloScore]) -> str:
    info, parts = find(tally.slug).info, [f"{tally.won} won of {tally.played}"]
    if tally.drawn:
        parts.append(f"{tally.drawn} drawn")
    if rating:
        parts.append(f"rating {points(rating)}")
    parts += [f"best alone {solo_score(info, best)}" for best in bests]
    return f"**{info.title}**: {', '.join(parts)}"


def solo_score(info: Info, best: SoloScore) -> str:
    options = [
        wording.option_set(each, best.options[each.key]) for each in info.options if each.key in best.options
    ]
    score = wording.duration(best.score) if best.timed else f"{best.score} {info.unit}"
    return f"{score} ({', '.join(options)})" if options else score
