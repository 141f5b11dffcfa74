"""People who play whatever game they are shown, by tapping at random."""

import asyncio
import re
from contextlib import suppress

from tests.standin.club import NAMES
from tests.standin.server import command, tap, taps, until

PATIENCE = 2.5
MOST_TAPS = 12


def mentioned(text):
    return [int(each) for each in re.findall(r"<@(\d+)>", text)]


def seats_up(board):
    """The people whom a board's first line calls on."""
    first = board.look.content.partition("\n")[0]
    return mentioned(first) if "your move" in first else []


def next_tap(user, panel, chance):
    options = taps(user, panel, "confirm") or taps(user, panel, "pick")
    return chance.choice(options) if options else None


class Party:
    """A few friends who play one game after another, and are careless with their thumbs.

    `games()` gives the games that are in fashion. They resign from any other.
    """

    def __init__(self, club, chance, guild_id, games, careless=0.1):
        self._club, self._discord, self._chance = club, club.discord, chance
        self._games, self._careless = games, careless
        self.users = {user.id: user for user in map(club.discord.user, NAMES)}
        self.host = next(iter(self.users.values()))
        self.channel, self.table_id = club.discord.channel(guild_id), None
        self._old_taps, self._tables, self._size = [], set(), 0

    @property
    def board(self):
        return self._discord.board(self.table_id)

    async def play(self, stop):
        while not stop.is_set():
            await asyncio.sleep(self._chance.uniform(0.05, 0.4))
            if self._discord.gateway.sessions:
                await self.act()

    async def act(self):
        """Do the next thing that the game's newest message asks for."""
        if self.table_id is None:
            await self._open_lobby()
        elif self._club.records.board(self.table_id).parked:
            await self.ask_for_board()
        elif self.board is None:
            if self._chance.random() < 0.2:
                await self.ask_for_board()
            await self.ask_for_board()
        elif " is over." in self.board.look.content.partition("\n")[0]:
            self.table_id = None
        elif taps(self.host, self.board, "join"):
            await self._fill_lobby()
        elif up := seats_up(self.board):
            movers = self._chance.sample(up, self._chance.randint(1, len(up)))
            await asyncio.gather(*(self._move(self.users[each], self.board) for each in movers))
        elif self._chance.random() < 0.03:
            await self.ask_for_board()

    async def ask_for_board(self):
        """Somewhere new, if their channel is closed to the bot."""
        if self.channel.gone or self.channel.denied:
            self.channel = self._discord.channel(self.channel.guild_id)
        await self._send(command(self.host, self.channel, "board", game=str(self.table_id)))

    async def _open_lobby(self):
        own = self._club.records.column("SELECT table_id FROM members WHERE user_id = ?", self.host.id)
        if self.channel.gone or self.channel.denied:
            self.channel = self._discord.channel(self.channel.guild_id)
        if unvisited := set(own) - self._tables:
            self.table_id = min(unvisited)
            self._tables.add(self.table_id)
            counts = self._club.records.sitting(self.table_id).table.game.info.players
            self._size = self._chance.choice(counts[:3])
        else:
            await self._send(
                command(self.host, self.channel, "play", game=self._chance.choice(self._games()))
            )

    async def _fill_lobby(self):
        seats = self._club.records.sitting(self.table_id).table.seats
        if len(seats) >= self._size:
            await self._send(tap(self.host, self.board, f"start:{self.table_id}"), 1)
        elif self._chance.random() < 0.2:
            adding = tap(self.host, self.board, f"computer:{self.table_id}#1", "easy")
            await self._send(adding, 1, careless=False)
        else:
            seated = {seat.person.id for seat in seats if seat.person}
            guest = next(user for user in self.users.values() if user.id not in seated)
            await self._send(tap(guest, self.board, f"join:{self.table_id}"), 0.5)

    async def _move(self, user, board):
        chance, sitting = self._chance, self._club.records.sitting(self.table_id)
        seat, roll, quick = sitting.table.seat_of(user.id), chance.random(), taps(user, board, "step")
        if sitting.table.slug not in self._games():
            await self._send(tap(user, board, f"resigned:{self.table_id}"))
        elif quick and roll < 0.6:
            await self._send(chance.choice(quick), 0.5)
        elif roll > 0.7 and (legal := sitting.match.legal(seat)):
            await self._send(
                command(user, board.channel, "move", move=chance.choice(legal), game=str(self.table_id))
            )
        else:
            await self._use_panel(user, tap(user, board, f"panel:{self.table_id}"))

    async def _use_panel(self, user, exchange):
        for _ in range(MOST_TAPS):
            await self._send(exchange)
            if not (exchange.private and (exchange := next_tap(user, exchange.private, self._chance))):
                return

    async def _send(self, exchange, patience=PATIENCE, careless=True):
        send, chance = self._discord.send, self._chance
        slip = chance.choice(SLIPS) if careless and chance.random() < self._careless else None
        if slip == "old tap" and self._old_taps:
            send(_again(chance.choice(self._old_taps[-20:])))
        if slip == "overtaken":
            asyncio.get_running_loop().call_later(chance.uniform(0.1, 2), send, exchange)
            patience = 0
        else:
            send(exchange)
        if slip == "same id":
            asyncio.get_running_loop().call_later(chance.choice((0, 0.1, 3)), send, exchange)
        if slip == "double tap" and exchange.source:
            asyncio.get_running_loop().call_later(chance.choice((0, 0.05, 0.3)), send, _again(exchange))
        if slip:
            self._discord.faults.struck[slip] += 1
        if exchange.action.startswith(("step:", "pick:", "confirm:")):
            self._old_taps.append(exchange)
        life = self._club.bot.process
        with suppress(TimeoutError):
            await until(lambda: exchange.answered.is_set() or life.returncode is not None, patience, 0.03)


SLIPS = ("old tap", "overtaken", "same id", "double tap")


def _again(exchange):
    """The same button once more, as a new interaction."""
    return type(exchange)(exchange.user, exchange.channel, exchange.type, exchange.data, exchange.source)
