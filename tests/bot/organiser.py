"""A tournament on the simulated server, run through its menus and buttons."""

from bot.tournaments.model import Slot
from tests.bot.club import controls


def options(message):
    return {
        o["label"].strip("\u2068\u2069"): o["value"] for c in controls(message) for o in c.get("options", ())
    }


def words(message):
    """What can be read in it, without the marks around names."""
    text = "\n".join([message.content, *(embed["description"] for embed in message.embeds)])
    return text.replace("\u2068", "").replace("\u2069", "")


async def pick(player, message, label):
    """Choose the item whose label starts so."""
    plain = {
        key.replace("\u2068", "").replace("\u2069", ""): value for key, value in options(message).items()
    }
    return await player.choose(message, next(value for key, value in plain.items() if key.startswith(label)))


class Event:
    def __init__(self, club, organiser, message, number):
        self.club, self.organiser, self.message_id, self.id = club, organiser, message.id, number

    @classmethod
    async def open(cls, club, players, *main, more=(), game="volcano", by=None, where=None, **given):
        """Set up with the menus' values, and joined by the first `players` of the club."""
        organiser = by or club.people[-1]
        panel = await organiser.slash("tournament", where, game=game, **given)
        for setting in main:
            panel = await organiser.choose(panel, setting)
        if more:
            panel = await organiser.tap(panel, "More settings")
        for setting in more:
            panel = await organiser.choose(panel, setting)
        created = await organiser.tap(panel, "Create")
        number = int(controls(created)[0]["custom_id"].rpartition(":")[2])
        event = cls(club, organiser, club.public()[-1], number)
        for person in club.people[:players]:
            await person.tap(event.message, controls(event.message)[0]["label"])
        return event

    @classmethod
    async def start(cls, club, players, *main, **settings):
        event = await cls.open(club, players, "pace=daily", *main, **settings)
        if "format=ladder" not in main:
            await event.organise("Start now")
        return event

    @property
    def message(self):
        return next(each for each in self.club.public() if each.id == self.message_id)

    def announced(self, text):
        return [each for each in self.club.public() if each.id != self.message_id and text in words(each)]

    async def organise(self, *steps):
        """Press buttons, or pick items, by their labels."""
        panel = await self.organiser.tap(self.message, "Organise")
        for step in steps:
            is_button = any(control.get("label") == step for control in controls(panel))
            panel = await (
                self.organiser.tap(panel, step) if is_button else pick(self.organiser, panel, step)
            )
        return panel

    async def stored(self):
        return (await self.club.client.app.tournaments.get(self.id, None)).tournament

    async def games(self):
        """The latest round's games by number, each with its people in seat order."""
        tournament, people = await self.stored(), {person.id: person for person in self.club.people}
        return {
            pairing.game_id: [people.get(tournament.entrants[player].user_id) for player in pairing.players]
            for pairing in tournament.rounds[-1].pairings
            if pairing.game_id
        }

    async def result(self, table=0):
        return (await self.stored()).pairing(Slot(0, table)).result

    async def everyone_moves(self, number):
        people = (await self.games())[number]
        while not all(seat.history.last_step for seat in (await self.club.hosted(number)).table.seats):
            match = await self.club.match(number)
            await people[match.to_act[0]].move(match.legal(match.to_act[0])[0], game=str(number))

    async def finish(self, number, *resigning):
        """Everyone moves, and then these resign in turn; by default all but the first in the alphabet."""
        people = (await self.games())[number]
        await self.everyone_moves(number)
        for person in resigning or sorted(people, key=lambda person: person.name)[:0:-1]:
            await person.tap(await person.slash("resign", game=str(number)), "Resign")

    async def finish_round(self):
        for number in await self.games():
            if (await self.club.hosted(number)).table.open:
                await self.finish(number)

    async def standings(self):
        """The lines of the public picture's alt text."""
        return self.message.attachments[0]["description"].splitlines()[1:]
