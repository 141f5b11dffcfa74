"""`/help`."""

from discord import app_commands

import rules
from bot.ui.call import Call, Interaction
from bot.ui.reply import Button, Item, Reply, Select, lines
from bot.ui.router import action, answer
from rules.kit.prose import count

LENGTHS = (("Up to 10 minutes", 10), ("Up to half an hour", 30), ("Longer", 10_000))

START = """\
## Parlor
{number} tabletop games to play right here, with friends or against the computer.
**New to a game?** `/learn` teaches it in a few taps.
**To start one:** `/play`, then others press **Join**. Add `computer:` to play at once.
**On your turn** you get a ping and a fresh board. Tap its buttons, or type `/move`.

**Playing**
`/board` shows a game again · `/games` lists yours · `/rules` looks a rule up · `/hint` suggests a step
**When it goes wrong**
`/undo` takes a move back · `/draw` offers a draw · `/resign` gives up · `/seat` finds a stand-in
**Looking back**
`/history` pages through a game · `/replay` animates it · `/stats` and `/leaderboard` show ratings
**Setting up**
`/settings` for your pings · `/privacy` for your data · `/admin` for this server
-# Parlor is unofficial. `/rules` credits each game's designers and publisher."""


@app_commands.command(description="What Parlor is, how to start, and which games there are")
@app_commands.describe(players="List the games for this many players")
async def help(interaction: Interaction, players: app_commands.Range[int, 1, 10] | None = None) -> None:
    await answer(interaction, lambda call: list_games(call, players) if players else start_page(call))


@action("help")
async def start_page(call: Call) -> Reply:
    return Reply(
        START.format(number=len(rules.catalog())), [[Button("See the games", "catalog:0", "primary")]]
    )


@action("catalog")
async def list_games(call: Call, players: int) -> Reply:
    """0 players is any number."""
    left = [info for info in rules.catalog().values() if not players or players in info.players]
    items, rows = [Item(info.title, info.slug, info.blurb) for info in left], []
    for title, minutes in LENGTHS:
        fitting, left = (
            [each for each in left if each.minutes <= minutes],
            [each for each in left if each.minutes > minutes],
        )
        rows += [
            f"**{title}**",
            " · ".join(f"{each.title} ({each.player_range})" for each in fitting),
        ] * bool(fitting)
    heading = f"## Games for {count(players, 'player')}" if players else "## The games"
    counts = [Item(f"For {count(number, 'player')}", str(number)) for number in range(1, 11)]
    about = [
        Select("Read about a game", "rules", items[start : start + 25]) for start in range(0, len(items), 25)
    ]
    return Reply(
        lines(heading, *rows, "-# In brackets: how many can play. Computers can fill any seat."),
        [
            *about[:3],
            Select("How many of you are there?", "catalog", counts),
            [Button("How to start", "help")],
        ],
    )
