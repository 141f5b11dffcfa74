"""A stand-in, a bot and its database together, with the first moves of any story."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.model.shards import ALL_SHARDS, Shards
from tests.standin.process import Bot
from tests.standin.records import Records, alt_text
from tests.standin.server import Discord, command, tap, taps, until

NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo")
PLAYED = "Played."
"""How a private reply tells a player that their move stands."""


def told_played(exchange):
    return any(PLAYED in look.content.splitlines() for look in exchange.replies)


@dataclass
class Club:
    discord: Discord
    bots: list[Bot]
    records: Records

    @property
    def bot(self):
        """The only process, or the one with shard 0."""
        return self.bots[0]

    async def game(self, slug, people=2, computer=None, guild_id=None, options=None):
        """Open a lobby in a new channel, fill it, start it, and wait for the first board."""
        discord = self.discord
        channel = discord.channel(guild_id or discord.gateway.guild_ids[0])
        users = [discord.user(name) for name in NAMES[:people]]
        given = {"computer": computer, "options": options}
        opening = command(users[0], channel, "play", game=slug, **{k: v for k, v in given.items() if v})
        reply = await discord.send(opening).reply()
        found = self.records.column("SELECT id FROM tables WHERE home_id = ?", channel.id)
        assert found, reply.content
        game = Game(self, found[0], users)
        if not computer:
            await until(lambda: game.board)
            for user in users[1:]:
                discord.send(tap(user, game.board, f"join:{game.id}"))
            await until(lambda: len(game.table.seats) == people)
            discord.send(tap(users[0], game.board, f"start:{game.id}"))
        await until(lambda: game.board and game.board.look.picture)
        return game


@dataclass
class Game:
    club: Club
    id: int
    users: list

    @property
    def table(self):
        return self.club.records.hosted(self.id).table

    @property
    def match(self):
        return self.club.records.hosted(self.id).match

    @property
    def board(self):
        return self.club.discord.board(self.id)

    @property
    def messages(self):
        return self.club.discord.public[self.id]

    def user(self, seat):
        person = self.table.seats[seat].person
        return person and next(user for user in self.users if user.id == person.id)

    def typed(self, seat=None, text=None):
        """A `/move`, not yet sent: by default the first legal step of the first seat that is up."""
        seat = self.match.to_act[0] if seat is None else seat
        return command(self.user(seat), self.board.channel, "move", move=text or self.match.legal(seat)[0])

    async def move(self, seat=None, text=None):
        exchange = self.club.discord.send(self.typed(seat, text))
        reply = await exchange.reply()
        assert told_played(exchange), reply.content

    async def play_out(self, chance):
        """The people type random legal steps until the game is over and its last board is shown."""
        send = self.club.discord.send
        while not (match := self.match).outcome:
            if seat_and_user := next(
                ((seat, self.user(seat)) for seat in match.to_act if self.user(seat)), None
            ):
                seat, user = seat_and_user
                step = chance.choice(match.legal(seat))
                typed = send(command(user, self.board.channel, "move", move=step, game=str(self.id)))
                await typed.reply()
                for confirm in taps(user, typed.private, "confirm"):
                    await send(confirm).reply()
            else:
                await until(lambda: self.match.position > match.position, 120)
        await self.shown()

    async def drafted(self, seat):
        """Go down the panel's first choices, and give the tap on Confirm, not yet sent."""
        user, send = self.user(seat), self.club.discord.send
        exchange = send(tap(user, self.board, f"panel:{self.id}"))
        for _ in range(20):
            await exchange.reply()
            if confirm := taps(user, exchange.private, "confirm"):
                return confirm[0]
            exchange = send(taps(user, exchange.private, "pick")[0])
        raise AssertionError("The panel never offered Confirm")

    async def shown(self, seconds=30):
        """Wait until the newest board shows the position that is in the database, and nothing is owed."""

        def delivered():
            owed = self.club.records.rows("SELECT 1 FROM owed WHERE table_id = ?", self.id)
            return not owed and self.board.look.alt == alt_text(self.match, self.table)

        await until(delivered, seconds)


@asynccontextmanager
async def opened(folder, shards=1, guilds=2, forked=False, processes=1, database=None, **config):
    """The bot is not started yet. Whatever happens, it does not outlive this block.

    `database` is a PostgreSQL URL, on which several `processes` can divide the shards evenly.
    """
    async with Discord(shards).running() as discord:
        for _ in range(guilds):
            discord.guild()
        bots = [
            Bot(discord, home, own, database, **config) for home, own in _divided(folder, shards, processes)
        ]
        for bot in bots:
            bot.forked = forked
        club = Club(discord, bots, _records(database) if database else Records(bots[0].database))
        try:
            yield club
        finally:
            for bot in bots:
                await bot.stop()
            club.records.close()


def _divided(folder, shards, processes):
    """Each process's folder and shards."""
    if processes == 1:
        yield folder, ALL_SHARDS
        return
    each = shards // processes
    for first in range(0, shards, each):
        (home := folder / f"shard-{first}").mkdir()
        yield home, Shards(first, first + each - 1, shards)


def _records(url):
    from tests.standin.postgres_records import PostgresRecords  # It needs the driver.

    return PostgresRecords(url)
