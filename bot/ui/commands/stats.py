"""`/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.manager.ratings import points
from bot.storage import standings
from bot.storage.standings import Best
from bot.ui import completion, wording
from bot.ui.call import Call, Interaction
from bot.ui.reply import Reply, lines
from bot.ui.router import answer
from rules.info import Info
from rules.kit.prose import count
from rules.registry import find

LEADERS = 10
RATED = "-# Ratings come from games among people alone, without hints."


def _best(info: Info, best: Best) -> int:
    return best.lowest if info.low_score else best.highest


def _best_text(info: Info, best: Best) -> str:
    return f"{_best(info, best)} {info.unit}" + f" ({best.options})" * bool(best.options)


@app_commands.command(description="See your results, ratings and personal bests on this server")
@app_commands.describe(player="Someone else's")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    async def handle(call: Call) -> Reply:
        db, guild_id, user_id = call.parlor.db, call.actor.guild_id, player.id if player else call.actor.id
        ratings, rows = await standings.ratings_of(db, guild_id, user_id), []
        for tally in await standings.tallies(db, guild_id, user_id):
            info = find(tally.slug).info
            parts = [f"{tally.won} won of {tally.played}", *[f"{tally.drawn} drawn"] * bool(tally.drawn)]
            parts += [f"rating {points(ratings[tally.slug])}"] if tally.slug in ratings else []
            bests = [
                each
                for each in await standings.solo_bests(db, guild_id, tally.slug)
                if each.user_id == user_id
            ]
            parts += [f"best alone {_best_text(info, best)}" for best in bests]
            rows.append(f"**{info.title}**: {', '.join(parts)}")
        if not rows:
            return Reply(f"<@{user_id}> has not finished a game on this server yet.")
        return Reply(lines(f"<@{user_id}> on this server", RATED), more=lines(*rows))

    await answer(interaction, handle)


@app_commands.command(description="See this server's best players of a game")
@app_commands.describe(game="Which game")
@app_commands.autocomplete(game=completion.games)
async def leaderboard(interaction: Interaction, game: str) -> None:
    async def handle(call: Call) -> Reply:
        db, guild_id, info = call.parlor.db, call.actor.guild_id, find(game).info
        rows = [
            f"{place}. {wording.literal(each.name)}: **{points(each)}** after {count(each.games, 'game')}"
            for place, each in enumerate(await standings.leaders(db, guild_id, info.slug, LEADERS), 1)
        ]
        bests = await standings.solo_bests(db, guild_id, info.slug)
        bests.sort(key=lambda best: (best.options, _best(info, best) * (1 if info.low_score else -1)))
        alone = [f"- <@{best.user_id}>: {_best_text(info, best)}" for best in bests[:LEADERS]]
        if not rows and not alone:
            return Reply(lines(f"Nobody here has finished a rated game of {info.title} yet.", RATED))
        solo = lines("**Best alone**", *alone) if alone else ""
        return Reply(lines(f"## {info.title}", *rows, RATED), more=solo)

    await answer(interaction, handle)
