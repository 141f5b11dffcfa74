"""The demo's first message, whose Play button starts a game."""

import io

import discord
from PIL import Image

import render
import rules
from bot.demo.guild import DemoGuild

TEXT = """\
## Welcome to Parlor
{count} tabletop games, played by tapping or typing. **Play** starts Ice Dice, a quick dice game, against an \
easy computer.
- {help} shows all the games and commands.
- {learn} teaches a game in a few small positions.
- {play} starts any game. To play both sides, switch person at the top.
- To learn or practise in private, open the direct message with Parlor in the list of channels.
-# This is the real bot on a simulated server. Nothing is kept when you stop it."""

PICTURED = ("volcano", "color-wheel", "martian-chess")
BANNER_HEIGHT = 440
BANNER_GAP = 12


async def post_welcome(guild: DemoGuild) -> None:
    ids = {command.name: command.id for command in await guild.tree.fetch_commands()}
    links = {name: f"</{name}:{ids.get(name, 0)}>" for name in ("help", "learn", "play")}
    channel = guild.env.bot.get_partial_messageable(guild.channels[0].id)
    text = TEXT.format(count=len(rules.catalog()), **links)
    message = await channel.send(text, file=_banner(), view=_buttons())
    guild.permanent.add(message.id)


def _buttons() -> discord.ui.View:
    """Their ids are the bot's own, so the bot answers them."""
    view = discord.ui.View(timeout=None)
    green = discord.ButtonStyle.success
    view.add_item(discord.ui.Button(label="Play", custom_id="versus:ice-dice", style=green))
    view.add_item(discord.ui.Button(label="Learn it first", custom_id="learn:ice-dice"))
    view.stop()
    return view


def _banner() -> discord.File:
    """A few games' opening boards, side by side."""
    drawn = [Image.open(io.BytesIO(render.picture(rules.new(slug, 2, seed=1), None))) for slug in PICTURED]
    boards = [each.resize((each.width * BANNER_HEIGHT // each.height, BANNER_HEIGHT)) for each in drawn]
    banner = Image.new("RGBA", (sum(each.width + BANNER_GAP for each in boards) - BANNER_GAP, BANNER_HEIGHT))
    left = 0
    for board in boards:
        banner.paste(board, (left, 0))
        left += board.width + BANNER_GAP
    data = io.BytesIO()
    banner.save(data, "PNG", compress_level=1)
    data.seek(0)
    titles = ", ".join(rules.catalog()[slug].title for slug in PICTURED)
    return discord.File(data, "games.png", description=f"Three boards: {titles}")
