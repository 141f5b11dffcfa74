"""One tournament of the season, as its organiser and its players see it."""

import re

from benchmarks.season.people import items, labels, plain
from benchmarks.season.referee import Table, decimal, expect

ORGANISER = "Organiser"
_ROW = re.compile(r"\((\d+)\) (.+?): (.*?)( \(withdrew\))?$")
_GAME = re.compile(r"- (.*?)(?: \((?:#(\d+))?.*\))?$")


class Event:
    def __init__(self, people, channel):
        self._people, self.channel = people, channel
        self.deleted = None
        """The one person who has deleted their data, and who is shown as anonymous."""

    @property
    def public(self):
        return [each for each in self._people.discord.messages_in(self.channel) if not each.only_for]

    @property
    def message(self):
        """The one that is kept current."""
        return next((each for each in self.public if "Organise" in labels(each)), None)

    def _read(self, text):
        return re.sub(r"Anonymous \d+", self.deleted or "?", plain(text))

    async def create(self, game, main, more):
        people = self._people
        panel = await people.run(ORGANISER, self.channel, "tournament", game=game)
        for setting in main:
            panel = await people.choose(ORGANISER, panel, setting)
        panel = await people.press(ORGANISER, panel, "More settings")
        for setting in more:
            panel = await people.choose(ORGANISER, panel, setting)
        await people.press(ORGANISER, panel, "Create")
        await people.see("the tournament's message", lambda: self.message)

    async def enter(self, name):
        """Join, check in or come back."""
        await self._people.insist(self._people.press, name, self.message, labels(self.message)[0])

    async def leave(self, name):
        async def act():
            question = await self._people.press(name, self.message, "Leave")
            await self._people.confirm(name, question, "Leave the tournament")

        await self._people.insist(act)

    async def delete_data(self, name):
        panel = await self._people.run(name, self.channel, "privacy")
        for label in ("Delete it…", "Delete everything about me"):
            panel = await self._people.press(name, panel, label)
        self.deleted = name

    async def organise(self, *steps):
        """Press these in turn, as far as they are there."""

        async def act():
            panel = await self._people.press(ORGANISER, self.message, "Organise")
            for label in steps:
                if label in labels(panel):
                    panel = await self._people.press(ORGANISER, panel, label)

        await self._people.insist(act)

    async def challenge(self, name, pick):
        """Gives the opponents on offer. `pick` chooses among them."""
        panel = await self._people.press(name, self.message, "Challenge")
        if offered := items(panel):
            await self._people.choose(name, panel, offered[pick(list(offered))])
        return list(offered)

    async def _pages(self, button, enough=lambda looks: False):
        async def act():
            await self._people.see(f"a {button} button", lambda: button in labels(self.message))
            panel = await self._people.press(ORGANISER, self.message, button)
            looks = [panel.look]
            while "Next" in labels(panel) and not enough(looks):
                panel = await self._people.press(ORGANISER, panel, "Next")
                looks.append(panel.look)
            return looks

        return await self._people.insist(act)

    async def state(self):
        """The line that says how far it is."""
        return plain((await self._pages("Standings", lambda looks: True))[0].content).splitlines()[1]

    async def latest_round(self):
        """Its heading, and its tables with the points that are shown for each player."""

        def split(looks):
            lines = [
                self._read(line) for look in looks for line in look.embeds[0]["description"].splitlines()
            ]
            headings = list(dict.fromkeys(line for line in lines if not line.startswith("- ")))
            return headings, lines[: lines.index(headings[1])] if len(headings) > 1 else lines

        headings, lines = split(await self._pages("Games", lambda looks: len(split(looks)[0]) > 1))
        tables = []
        for found in filter(None, map(_GAME.match, lines)):
            seats = [seat.partition(" ")[::2] for seat in found[1].split(" v ")]
            table = Table([name for name, _ in seats], found[2] and int(found[2]))
            tables.append((table, dict(seats)))
        return headings[0], tables

    def _rows(self, look):
        rows = {}
        for found in filter(None, map(_ROW.match, self._read(look.text).splitlines())):
            columns = dict(cell.split(" ", 1) for cell in found[3].split(", "))
            rows[found[2]] = (int(found[1]), columns, bool(found[4]))
        return rows

    async def standings(self):
        """By name: the rank, the columns, and whether they have withdrawn."""
        return {
            name: row for look in await self._pages("Standings") for name, row in self._rows(look).items()
        }

    async def check_standings(self, right, out):
        shown = await self.standings()
        expect("The players in the standings", sorted(shown), sorted(right))
        for name, (rank, columns) in right.items():
            row = shown[name][0], {column: shown[name][1].get(column) for column in columns}, shown[name][2]
            expect(f"{name}'s rank, columns and withdrawal", row, (rank, columns, name in out))
        top = dict(list(shown.items())[:16])
        await self._people.see(
            "the same standings in public",
            lambda: self._rows(self.message.look) == top and self.message.look.picture,
        )

    async def check_results(self, tables, size):
        _, shown = await self.latest_round()
        for table, (_, points) in zip(tables, shown, strict=True):
            right = {
                n: "forfeits" if n in table.forfeits else decimal(table.points(n, size))
                for n in table.players
            }
            if len(table.players) > 1:
                expect(f"The result of {table.players}", points, right)

    def game_numbers(self):
        """Of every game that has been shown in its channel."""
        public = self._people.discord.public
        return {
            n
            for n, shown in public.items()
            if n and shown and self.channel in (shown[0].channel, shown[0].channel.parent)
        }
