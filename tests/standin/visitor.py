"""A person at Discord's client, who knows of the bot only what it shows them."""

import re
from dataclasses import dataclass, replace

from tests.standin.server import Discord, command, tap, until
from tests.standin.world import Channel, User

SECONDS = 20
"""How long a person waits for the bot."""


def game_number(text):
    return int(re.search(r"(?<!<)#(\d+)", text)[1])


def is_board(look):
    """Whether a public message shows a position, as a picture or in words, and not a lobby or a heading."""
    return any(word in look.content for word in ("your move", "is over", "is moving"))


@dataclass(frozen=True)
class Visitor:
    discord: Discord
    user: User
    channel: Channel

    def at(self, channel):
        return replace(self, channel=channel)

    def friend(self, name):
        """Someone else in the same channel."""
        return replace(self, user=self.discord.user(name))

    async def run(self, name, /, **options):
        """Send a command, and give its exchange once it is answered, in private or in public."""
        exchange = self.discord.send(command(self.user, self.channel, name, **options))
        await until(lambda: exchange.shown, SECONDS)
        return exchange

    async def suggestions(self, name, option, /, **options):
        exchange = command(self.user, self.channel, name, focused=option, **{option: "", **options})
        await self.discord.send(exchange).reply(SECONDS)
        return exchange.choices

    async def press(self, message, label):
        """Press the button with this label, and give its exchange once it is acknowledged."""
        (button,) = (each for each in message.look.controls if each.get("label") == label)
        exchange = self.discord.send(tap(self.user, message, button["custom_id"]))
        await until(lambda: exchange.acknowledged_at, SECONDS)
        return exchange

    async def play(self, game, **options):
        """`/play`, and the new game's number."""
        return game_number((await self.run("play", game=game, **options)).shown[0].content)

    async def start(self, game, *friends, **options):
        """Open a lobby, have the friends join it, and start. Gives the game's number."""
        number = await self.play(game, **options)
        lobby = await until(lambda: self.discord.board(number), SECONDS)
        for friend in friends:
            before = lobby.look
            await friend.press(lobby, "Join")
            await until(lambda before=before: lobby.look.content != before.content, SECONDS)
        await self.press(lobby, "Start")
        return number

    async def board(self, number, after=None):
        """Wait for a game's board, or for a newer look of it than `after`."""

        def found():
            message = self.discord.board(number)
            return message and is_board(message.look) and message.look is not after and message

        return await until(found, SECONDS)

    async def resign(self, number):
        asked = await self.run("resign", game=str(number))
        await self.press(asked.private, "Resign")


def is_up(visitor, board):
    """Whether the first line of a board calls on this person."""
    return f"<@{visitor.user.id}>" in board.look.content.partition("\n")[0]


async def first_suggested_move(players, number):
    """Whoever the board calls on plays the first move that `/move` suggests. Gives the exchange."""
    board = await players[0].board(number)
    mover = next(each for each in players if is_up(each, board)).at(board.channel)
    text = ""
    for _ in range(10):
        choices = await mover.suggestions("move", "move", move=text, game=str(number))
        if not choices or choices[0]["value"].strip() == text or ";" in choices[0]["value"]:
            break
        text = choices[0]["value"].strip()
    return await mover.run("move", move=text, game=str(number))
