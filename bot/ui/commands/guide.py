"""`/help`."""

from discord import app_commands

import rules
from bot.ui import actions
from bot.ui.call import Call
from bot.ui.reply import Button, Item, Reply, Select, lines, selects
from bot.ui.router import command, on_tap
from bot.ui.wording import Players, credit
from rules import lessons
from rules.kit.prose import count
from rules.registry import find

LENGTHS = (("Up to 10 minutes", 0, 10), ("Up to half an hour", 10, 30), ("Longer", 30, 10_000))

START = """\
## Parlor
{number} tabletop games to play right here, with friends or against the computer.
**New to a game?** `/learn` teaches it in a few taps.
**To start one:** `/play`, then others press **Join**. Add `computer:` to play at once.
**On your turn** you get a ping and a fresh board. Tap its buttons, or type `/move`.

**Playing**
`/board` shows a game again · `/games` lists yours · `/rules` looks a rule up · `/hint` suggests a step
**For a club**
`/games` finds an opponent · `/tournament` holds a tournament or a ladder
**When it goes wrong**
`/undo` takes a move back · `/draw` offers a draw · `/resign` gives up · `/seat` finds a stand-in
**Looking back**
`/history` pages through a game · `/replay` animates it · `/stats` and `/leaderboard` show ratings
**Getting better**
`/explore` tries moves on a private board · `/puzzle` gives the day's puzzle
**Setting up**
`/settings` for pings and vacations · `/privacy` for your data · `/admin settings` for this server
-# Parlor is unofficial. `/rules` credits each game's designers and publisher."""


@command("What Parlor is, how to start, and which games there are")
@app_commands.describe(players="List the games for this many players")
async def help(call: Call, players: app_commands.Range[int, 1, 10] | None = None) -> Reply:
    return await (list_games(call, actions.Catalog(players)) if players else start_page(call, actions.Help()))


@on_tap
async def start_page(call: Call, tap: actions.Help) -> Reply:
    button = Button("See the games", actions.Catalog(0), "primary")
    return Reply(START.format(number=len(rules.catalog())), [[button]])


@on_tap
async def list_games(call: Call, tap: actions.Catalog) -> Reply:
    infos = [info for info in rules.catalog().values() if not tap.players or tap.players in info.players]
    groups = []
    for title, least, most in LENGTHS:
        if fitting := [
            f"{each.title} ({each.player_range})" for each in infos if least < each.minutes <= most
        ]:
            groups += [f"**{title}**", " · ".join(fitting)]
    heading = f"## Games for {count(tap.players, 'player')}" if tap.players else "## The games"
    items = [Item(info.title, actions.About(info.slug), info.blurb) for info in infos]
    games = selects("Pick a game", items)
    counts = [Item(f"For {count(number, 'player')}", actions.Catalog(number)) for number in range(1, 11)]
    return Reply(
        lines(heading, *groups, "-# In brackets: how many can play. Computers can fill any seat."),
        [*games[:3], Select("How many of you are there?", counts), [Button("How to start", actions.Help())]],
    )


@on_tap
async def game_page(call: Call, tap: actions.About) -> Reply:
    info = find(tap.slug).info
    content = lines(
        f"## {info.title}",
        f"{info.blurb} For {info.player_range} players, about {info.minutes} minutes.",
        "**Play** starts at once, against an easy computer.",
        credit(info),
    )
    first = [
        Button("Play", actions.Versus(info.slug), "success"),
        Button("Learn", actions.Learn(info.slug), "primary"),
        Button("Rules", actions.Topic(info.slug)),
    ]
    second = (
        [Button("Play with people", actions.Play(info.slug))] if call.actor.place.kind != "direct" else []
    )
    if 1 in info.players:
        second.append(Button("Play alone", actions.Play(info.slug, players=1)))
    second.append(Button("All games", actions.Catalog(0)))
    return await call.pictured(
        content, [first, second], lessons.example(info.slug, "start"), None, Players(())
    )
