"""People who play whatever game they are shown, by tapping at random."""

import asyncio
import time
from contextlib import suppress

from bot.storage.errors import Failed
from tests.standin.club import NAMES
from tests.standin.server import command, tap, taps, until
from tests.standin.world import BOT

PATIENCE = 2.5
BOARD_SECONDS = 5
MOST_TAPS = 12
SLIPS = ("old tap", "overtaken", "same id", "double tap")
SLIP_SHARE = 0.1
DIRECT_SHARE = 0.25
"""Of the typed moves, those that go by direct message."""


def next_tap(user, panel, chance):
    options = taps(user, panel, "confirm") or taps(user, panel, "pick")
    return chance.choice(options) if options else None


class Party:
    """A few friends who play one game after another, and are careless with their thumbs.

    `games()` gives the games that are in fashion. They resign from any other.
    `computers` is the share of free seats that go to one. `hiding` is None, "thread" or "channel":
    the private place in which they play, under names that nobody else has.
    """

    def __init__(self, club, chance, guild_id, games, computers, hiding=None):
        self._club, self._discord, self._chance = club, club.discord, chance
        self._games, self._computers = games, computers
        names = [f"{name[0]}xq" for name in NAMES] if hiding else NAMES
        self.users = {user.id: user for user in map(club.discord.user, names)}
        self.host = next(iter(self.users.values()))
        self.hiding, self._guild_id = hiding, guild_id
        self._role = club.discord.role(guild_id, *self.users.values()) if hiding == "channel" else None
        self.channel, self.table_id = self._new_channel(), None
        self._old_taps, self.tables, self._size, self._asked_at = [], set(), 0, 0

    def _new_channel(self):
        channel = self._discord.channel(self._guild_id, only_role=self._role)
        if self.hiding == "thread":
            return self._discord.thread(channel, *self.users.values(), BOT, private=True)
        return channel

    @property
    def board(self):
        return self._discord.board(self.table_id)

    async def play(self, stop):
        while not stop.is_set():
            await asyncio.sleep(self._chance.uniform(0.05, 0.4))
            if self._discord.gateway.sessions:
                with suppress(Failed):  # The database is down, and they have not seen this game before.
                    await self.act()

    async def act(self):
        """Do the next thing that their game asks for. With no board to be seen, they type."""
        if self.channel.gone:
            self.channel = self._new_channel()
        if self.table_id is None:
            await self._open_lobby()
            return
        hosted, board = self._club.records.hosted(self.table_id), self.board
        table = hosted.table
        if not table.open:
            self.table_id = None
        elif self._needs_board(board):
            await self._ask_for_board()
        elif not hosted.started:
            await self._fill_lobby(table, board)
        elif up := [at for at in hosted.match.to_act if table.seats[at].present]:
            movers = self._chance.sample(up, self._chance.randint(1, len(up)))
            await asyncio.gather(*(self._move(hosted, seat, board) for seat in movers))

    def _needs_board(self, board):
        if time.monotonic() < self._asked_at + BOARD_SECONDS:
            return False
        stored = self._club.records.board(self.table_id)
        return stored.obstacle or (stored.message_id and (board is None or board.id < stored.message_id))

    async def _ask_for_board(self):
        """Somewhere new, if their channel is closed to the bot."""
        self._asked_at = time.monotonic()
        if self.channel.locked or (self.channel.parent or self.channel).denied:
            self.channel = self._new_channel()
        await self._send(command(self.host, self.channel, "board", game=str(self.table_id)))

    async def _open_lobby(self):
        own = self._club.records.column("SELECT table_id FROM members WHERE user_id = ?", self.host.id)
        if unvisited := set(own) - self.tables:
            self.table_id = min(unvisited)
            self.tables.add(self.table_id)
            counts = self._club.records.hosted(self.table_id).table.info.players
            self._size = self._chance.choice(counts[:3])
        else:
            await self._send(
                command(self.host, self.channel, "play", game=self._chance.choice(self._games()))
            )

    async def _fill_lobby(self, table, lobby):
        if lobby is None:
            return
        if len(table.seats) >= self._size:
            await self._send(tap(self.host, lobby, f"start:{table.id}"), 1)
        elif self._chance.random() < self._computers:
            await self._send(tap(self.host, lobby, f"computer:{table.id}#1", "easy"), 1, careless=False)
        else:
            guest = next(user for user in self.users.values() if table.seat_of(user.id) is None)
            await self._send(tap(guest, lobby, f"join:{table.id}"), 0.5)

    async def _move(self, hosted, seat, board):
        chance, table, roll = self._chance, hosted.table, self._chance.random()
        user = self.users[table.seats[seat].person.id]
        quick = board and taps(user, board, "step")
        if table.setup.slug not in self._games():
            asked = command(user, self.channel, "resign", game=str(table.id))
            await self._send(asked)
            for confirm in taps(user, asked.private, "resigned") if asked.private else ():
                await self._send(confirm)
        elif quick and roll < 0.5:
            await self._send(chance.choice(quick), 0.5)
        elif roll < 0.6 and board and board.look.picture:
            await self._use_panel(user, tap(user, board, f"panel:{table.id}"))
        else:
            step = chance.choice(hosted.match.legal(seat))
            where = self._discord.chat(user, BOT) if chance.random() < DIRECT_SHARE else self.channel
            await self._send(command(user, where, "move", move=step, game=str(table.id)))

    async def _use_panel(self, user, exchange):
        for _ in range(MOST_TAPS):
            await self._send(exchange)
            if not (exchange.private and (exchange := next_tap(user, exchange.private, self._chance))):
                return

    async def _send(self, exchange, patience=PATIENCE, careless=True):
        send, chance = self._discord.send, self._chance
        slip = chance.choice(SLIPS) if careless and chance.random() < SLIP_SHARE else None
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


def _again(exchange):
    """The same button once more, as a new interaction."""
    return type(exchange)(exchange.user, exchange.channel, exchange.type, exchange.data, exchange.source)
