"""The demo's first message, whose Play button starts a game."""

import io

from PIL import Image

import render
import rules
from bot.demo.guild import DemoGuild
from bot.ui import actions
from bot.ui.reply import Button, Reply, Upload

TEXT = """\
## Welcome to Parlor
{count} tabletop games, played by tapping or typing. **Play** starts Ice Dice, a quick dice game, against an \
easy computer.
- `/help` shows all the games and commands.
- `/learn` teaches a game in a few small positions.
- `/play` starts any game. To play both sides, switch person at the top.
- To learn or practise in private, open the direct message with Parlor in the list of channels.
-# This is the real bot on a simulated server. Nothing is kept when you stop it."""

PICTURED = ("volcano", "color-wheel", "martian-chess")
BANNER_HEIGHT = 440
BANNER_GAP = 12


async def post_welcome(guild: DemoGuild) -> None:
    ids = {command.name: command.id for command in await guild.tree.fetch_commands()}
    channel = guild.env.bot.get_partial_messageable(guild.channels[0].id)
    buttons = [
        Button("Play", actions.Versus("ice-dice"), "success"),
        Button("Learn it first", actions.Learn("ice-dice")),
    ]
    welcome = Reply(TEXT.format(count=len(rules.catalog())), [buttons], [_banner()])
    message = await channel.send(**welcome.for_sending(ids))
    guild.permanent.add(message.id)


def _banner() -> Upload:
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
    titles = ", ".join(rules.catalog()[slug].title for slug in PICTURED)
    return Upload("games.png", data.getvalue(), f"Three boards: {titles}")
