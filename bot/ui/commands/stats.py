"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.model.results import Rating, SoloScore, Tally
from bot.services.ratings import points
from bot.ui import actions, choosing, completion, wording
from bot.ui.call import Call, person_of
from bot.ui.reply import Reply, lines
from bot.ui.router import command, on_tap
from bot.ui.tournaments.wording import trophy_line
from rules.info import Info, shown
from rules.kit.prose import count
from rules.registry import find

LEADERS = 10
RATED = "-# Ratings come from games among people alone, without hints. Each server or chat has its own."


@command("See your results, ratings and personal bests here")
@app_commands.describe(player="Someone else's")
async def stats(call: Call, player: discord.User | None = None) -> Reply:
    person, pool = person_of(player) if player else call.actor.person, call.actor.place.pool
    rows = []
    for tally, rating in await call.app.ratings.record_of(pool, person.id):
        bests = await call.app.ratings.solo_bests(pool, find(tally.slug).info)
        rows.append(_game_line(tally, rating, [best for best in bests if best.user_id == person.id]))
    rows += map(trophy_line, await call.app.tournaments.trophies(call.actor, person.id))
    if not rows:
        return Reply(f"{wording.person(person)} has not finished a game here yet.")
    return Reply(lines(f"The results of {wording.person(person)} here", RATED), more=lines(*rows))


def _game_line(tally: Tally, rating: Rating | None, bests: list[SoloScore]) -> str:
    info, parts = find(tally.slug).info, [f"{tally.won} won of {tally.played}"]
    if tally.drawn:
        parts.append(f"{tally.drawn} drawn")
    if rating:
        parts.append(f"rating {points(rating)}")
    parts += [f"best alone {_score(info, best)}" for best in bests]
    return f"**{info.title}**: {', '.join(parts)}"


def _score(info: Info, best: SoloScore) -> str:
    options = [
        f"{each.label}: {shown(best.options[each.key])}" for each in info.options if each.key in best.options
    ]
    score = wording.duration(best.score) if best.timed else f"{best.score} {info.unit}"
    return f"{score} ({', '.join(options)})" if options else score


@command("See the best players of a game here")
@app_commands.describe(game="Which game")
@app_commands.autocomplete(game=completion.games)
async def leaderboard(call: Call, game: str) -> Reply:
    return choosing.misspelt(game, actions.Leaderboard) or await show_leaders(call, actions.Leaderboard(game))


@on_tap
async def show_leaders(call: Call, tap: actions.Leaderboard) -> Reply:
    pool, info = call.actor.place.pool, find(tap.slug).info
    rows = [
        f"{rank}\\. {wording.literal(each.name)}: **{points(each)}** after {count(each.games, 'game')}"
        for rank, each in await call.app.ratings.leaders(pool, info.slug, LEADERS)
    ]
    bests = await call.app.ratings.solo_bests(pool, info)
    alone = [f"- {wording.literal(best.name)}: {_score(info, best)}" for best in bests[:LEADERS]]
    if not rows and not alone:
        return Reply(lines(f"Nobody here has finished a rated game of {info.title} yet.", RATED))
    return Reply(
        lines(f"## {info.title}", *rows, RATED), more=lines("**Best alone**", *alone) if alone else ""
    )
