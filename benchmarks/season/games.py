"""One game of the season, played to an end that its players have chosen."""

import re

from benchmarks.season.people import plain
from benchmarks.season.referee import expect, require
from tests.standin.visitor import is_board


class Game:
    def __init__(self, people, table):
        self._people, self.table, self._option = people, table, {"game": str(table.number)}

    @property
    def _board(self):
        message = self._people.discord.board(self.table.number)
        return message if message and is_board(message.look) else None

    def _calls_on(self, name):
        first_line = self._board.look.content.partition("\n")[0]
        return "your move" in first_line and re.search(
            rf"\b{name}\b|<@{self._people.users[name].id}>", first_line
        )

    async def open(self):
        """Wait for its first board, and check its heading against the pairing."""
        await self._people.see(f"game #{self.table.number}", lambda: self._board)
        heading = plain(self._people.discord.public[self.table.number][0].look.content)
        seated = re.split(", | and ", re.search(r"#\d+: (.*?)\. ", heading)[1])
        expect(f"The seats of #{self.table.number}", seated, self.table.players)

    async def first_turns(self, names):
        for name in names:
            require(
                "is over" not in self._board.look.content, f"#{self.table.number} ended before {name} moved"
            )
            await self._people.see(f"{name}'s turn in #{self.table.number}", lambda n=name: self._calls_on(n))
            while self._calls_on(name):
                look = self._board.look
                if await self._people.insist(self._step, name):
                    await self._people.see(f"{name}'s move", lambda old=look: self._board.look is not old)

    async def _step(self, name):
        """Play the first step that `/move` suggests, if it is their turn. True if it was played."""
        people, channel, text = self._people, self._board.channel, ""
        for _ in range(6):
            choices = await people.suggestions(name, channel, "move", "move", move=text, **self._option)
            if not choices or choices[0]["value"].strip() == text or ";" in choices[0]["value"]:
                break
            text = choices[0]["value"].strip()
        reply = await people.run(name, channel, "move", move=text or "?", **self._option)
        return "Played." in reply.look.content

    async def resign(self, name):
        async def act():
            question = await self._people.run(name, self._board.channel, "resign", **self._option)
            await self._people.confirm(name, question, "Resign")

        await self._people.insist(act)

    async def decide(self, order):
        """All but the first resign, the last first."""
        for name in order[:0:-1]:
            await self.resign(name)
        self.table.places |= {name: place for place, name in enumerate(order)}
        await self.over(f"{order[0]} wins")

    async def draw(self):
        for name in self.table.players:
            await self._people.insist(
                lambda n=name: self._people.run(n, self._board.channel, "draw", **self._option)
            )
        self.table.places = dict.fromkeys(self.table.players, 0)
        await self.over("A draw")

    async def told(self, text):
        """Wait for any of its boards to say this."""
        messages = self._people.discord.public[self.table.number]
        await self._people.see(
            f"'{text}' in #{self.table.number}",
            lambda: any(text in plain(look.content) for each in messages for look in each.looks),
        )

    async def over(self, result):
        await self.told(f"is over. {result}")
