"""`/leaderboard`."""

import zlib
from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.background.delivery import NoInteraction
from bot.model.results import SoloScore, Standing
from bot.model.season import Season
from bot.services.archive import LINES_A_PAGE, LeaderboardPage, page_of
from bot.services.errors import Refusal
from bot.ui import actions, choosing, completion, places, wording
from bot.ui.call import Call
from bot.ui.commands.stats import RATED, solo_score
from bot.ui.reply import Button, Item, Reply, Row, Select, lines
from bot.ui.requests import TROUBLE
from bot.ui.router import command, on_tap
from rules.info import Info
from rules.kit.prose import count
from rules.registry import find

ALL_TIME = "all"


def _season_names(call: Call) -> dict[str, str]:
    """Each label by its key."""
    return {ALL_TIME: "All time"} | {each.name: each.name for each in call.app.archive.recent_seasons()}


@completion.completer
async def _seasons(call: Call, typed: str) -> completion.Pairs:
    return completion.matching(((name, key) for key, name in _season_names(call).items()), typed)


@command("See the best players of a game here, of all time or in a season")
@app_commands.describe(game="Which game", season="A quarter or a year; by default, all time")
@app_commands.autocomplete(game=completion.games, season=_seasons)
async def leaderboard(call: Call, game: str, season: app_commands.Range[str, 1, 40] | None = None) -> Reply:
    chosen = call.app.archive.season(season or "")
    show = partial(actions.Leaderboard, season=chosen.name if chosen else "")
    return choosing.misspelt(game, show) or await show_leaders(call, show(game))


@on_tap
async def show_leaders(call: Call, tap: actions.Leaderboard) -> Reply:
    info, season = find(tap.slug).info, call.app.archive.season(tap.season)
    page, bests = await _read(call, info, season, tap.page)
    key, pages = season.name if season else ALL_TIME, page_of(max(page.total, len(bests)))
    if page.number > pages:
        return await show_leaders(call, actions.Leaderboard(info.slug, key, pages))
    turn, buttons = partial(actions.Leaderboard, info.slug, key), []
    if pages > 1:
        buttons.append(Button("Previous", turn(max(1, page.number - 1), "p"), disabled=page.number == 1))
        buttons.append(Button("Next", turn(min(pages, page.number + 1), "n"), disabled=page.number == pages))
    if page.own and page.own not in page.standings:
        buttons.append(Button("My page", turn(page_of(page.own.line), "m")))
    if (page.total or bests) and call.actor.place.kind != "direct":
        buttons.append(Button("Post for all", actions.PostLeaderboard(info.slug, key, page.number)))
    seasons = [
        Item(name, actions.Leaderboard(info.slug, other))
        for other, name in _season_names(call).items()
        if other != key
    ]
    rows: list[Row] = [buttons, Select("Another season", seasons)]
    return replace(_message(info, season, page, bests, _own_rank(call, page, season, bests)), rows=rows)


@on_tap
async def post_leaders(call: Call, tap: actions.PostLeaderboard) -> Reply:
    info, season, place = find(tap.slug).info, call.app.archive.season(tap.season), call.actor.place
    call.check_can_post()
    await call.app.limits.check_channel(place)
    if not places.may_speak(call.interaction, place):
        raise Refusal("You may not send messages here, so I will not post one for you.")
    page, bests = await _read(call, info, season, tap.page)
    reply = _message(info, season, page, bests, f"-# Posted by {wording.person(call.actor.person)}.")
    if not place.can_post:
        call.host.messenger.tokens.lend_for_posts(place.channel_id, call.interaction)
    nonce = str(zlib.crc32(f"{place.channel_id}{reply}".encode()))  # A second tap makes no second message.
    try:
        await call.host.messenger.post(place, reply, nonce)
    except (*TROUBLE, NoInteraction):
        raise Refusal("Discord did not take that message. Please try again in a moment.") from None
    return Reply("The leaderboard is posted for all to see.")


async def _read(
    call: Call, info: Info, season: Season | None, page: int
) -> tuple[LeaderboardPage, list[SoloScore]]:
    bests = [] if season else await call.app.ratings.solo_bests(call.actor.place.pool, info)
    return await call.app.archive.leaderboard(call.actor, info.slug, season, page), bests


def _message(
    info: Info, season: Season | None, page: LeaderboardPage, bests: list[SoloScore], note: str
) -> Reply:
    if not page.total and not bests:
        if season:
            return Reply(f"Nobody here finished a rated game of {info.title} in {season.name}.")
        return Reply(lines(f"Nobody here has finished a rated game of {info.title} yet.", RATED))
    rows = [
        f"{each.rank}\\. {wording.literal(each.name)}: {_result(each, season)}" for each in page.standings
    ]
    first, pages = (page.number - 1) * LINES_A_PAGE, page_of(max(page.total, len(bests)))
    alone = [
        f"- {wording.literal(best.name)}: {solo_score(info, best)}" for best in bests[first:][:LINES_A_PAGE]
    ]
    content = lines(
        f"## {info.title}, {season.name}" if season else f"## {info.title}",
        *rows,
        f"-# Page {page.number} of {pages}" if pages > 1 else "",
        note,
        _how_a_season_counts(season) if season else RATED,
    )
    return Reply(content, more=lines("**Best alone**", *alone) if alone else "")


def _result(standing: Standing, season: Season | None) -> str:
    games = count(standing.games, "game")
    if season is None:
        return f"**{standing.points:.0f}** after {games}"
    unit = "point" if standing.points == 1 else "points"
    return f"**{standing.points:g}** {unit} from {games}"


def _how_a_season_counts(season: Season) -> str:
    return (
        f"-# 1 point for a win and ½ for a draw, in rated games that end from <t:{int(season.start)}:f> "
        f"to <t:{int(season.end)}:f>."
    )


def _own_rank(call: Call, page: LeaderboardPage, season: Season | None, bests: list[SoloScore]) -> str:
    texts = []
    if page.own:
        texts.append(f"Your rank is **{page.own.rank}** of {page.total}, with {_result(page.own, season)}.")
    if own := next((each for each in bests if each.user_id == call.actor.id), None):
        rivals = [each.score for each in bests if each.options == own.options]
        texts.append(f"Alone, your rank is **{rivals.index(own.score) + 1}** of {len(rivals)}.")
    return lines(*texts)
