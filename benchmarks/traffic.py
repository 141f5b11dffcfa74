"""People who come back to their games at a set rate, however slowly the bot answers."""

import asyncio
import itertools
import math
import os
import sys
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from benchmarks import stock, usage
from benchmarks.crowd import MOST_TAPS, next_tap
from bot.ui.admission import TOO_BUSY
from bot.ui.commands.moves import STALE
from rules.line import Line
from rules.menu import public_buttons
from tests.standin.club import told_played
from tests.standin.messages import Look, Message
from tests.standin.records import alt_text
from tests.standin.server import command, tap, until
from tests.standin.token_routes import ACKNOWLEDGE_SECONDS
from tests.standin.world import BOT, User

TYPED_SHARE = 0.2
NEW_VISITS = 0.5
"""About this share of interactions starts a move. The games for them are read before the clock starts."""


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


def ms(seconds):
    return f"{1000 * seconds:,.0f} ms" if math.isfinite(seconds) else "never"


def seat_at(club, hosted):
    """The game, a person who is up in it, and its board from before the bot started. None if nobody is up."""
    discord, table, table_id = club.discord, hosted.table, hosted.table.id
    if not hosted.match.to_act or hosted.computers_up:
        return None
    if table.place.channel_id not in discord.channels:
        home = discord.channels.get(table.place.home_id) or discord.channel(
            table.place.server_id, id=table.place.home_id
        )
        thread = discord.thread(home, BOT, id=table.place.channel_id)
        board = Message(stock.BOARDS + table_id, thread, looks=[Look(content=f"**Game** #{table_id}")])
        discord.published(board)
    seat = hosted.match.to_act[0]
    person = table.seats[seat].person
    return hosted.match, seat, User(person.id, person.name), discord.board(table_id)


def board_delay(discord, table_id, exchange):
    """From a move to the first public picture after it."""
    looks = (look for message in discord.public[table_id] for look in message.looks if look.picture)
    return min((look.at for look in looks if look.at > exchange.sent_at), default=math.inf) - exchange.sent_at


@dataclass
class Stretch:
    """What happened in some seconds of traffic."""

    seconds: float
    exchanges: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    boards: list = field(default_factory=list)
    megabytes: list = field(default_factory=list)
    cores: dict = field(default_factory=dict)
    pictures: int = 0
    unstored: int = 0
    unshown: int = 0
    caught_up: float = 0
    load_average: float = 0

    @property
    def acknowledgements(self):
        return [(each.acknowledged_at or math.inf) - each.sent_at for each in self.exchanges]

    @property
    def turned_away(self):
        return sum(map(_turned_away, self.exchanges))

    @property
    def panels(self):
        return [each.replies[0] for each in self.exchanges if each.replies and each.replies[0].rows]

    @property
    def panels_in_words(self):
        return sum(bool(look.embeds) and not look.picture for look in self.panels)


class Traffic:
    def __init__(self, club, running, chance, drain_seconds=60):
        self._club, self._chance, self._drain_seconds = club, chance, drain_seconds
        ids = chance.sample(stock.running_ids(running), running)
        self._among_people = itertools.cycle(each for each in ids if not stock.has_computers(each))
        self._with_computers = itertools.cycle(filter(stock.has_computers, ids))
        self._waiting, self._stretch = deque(), Stretch(0)

    async def run(self, rate, seconds, computers=0):
        """`rate` taps and commands a second, at random. `computers` is the share of games with them."""
        stretch = self._stretch = Stretch(seconds)
        games = self._games(computers)
        games = itertools.chain(list(itertools.islice(games, round(NEW_VISITS * rate * seconds))), games)
        began, cpu = time.monotonic(), usage.cpu(self._club.bot)
        async with asyncio.TaskGroup() as visits:
            await self._arrivals(visits, rate, began, games)
            stretch.cores = {
                name: (spent - cpu[name]) / seconds for name, spent in usage.cpu(self._club.bot).items()
            }
            stretch.load_average = os.getloadavg()[0]
            self._waiting, left = None, self._waiting
            for waiting in left:
                waiting.cancel()
        self._waiting = deque()
        await self._catch_up(stretch)
        stretch.caught_up = time.monotonic() - began - seconds
        stretch.boards = [board_delay(self._club.discord, *move) for move in stretch.moves]
        stretch.pictures = self._pictures(stretch, began, began + seconds)
        return stretch

    def _games(self, computers):
        """Games in which a person is up."""
        while True:
            ids = self._with_computers if self._chance.random() < computers else self._among_people
            hosted = self._club.records.hosted(next(ids))
            if hosted.match.to_act and not hosted.computers_up:
                yield hosted

    async def _arrivals(self, visits, rate, began, games):
        seconds, chance = self._stretch.seconds, self._chance
        for moment in sorted(chance.uniform(0, seconds) for _ in range(round(rate * seconds))):
            await asyncio.sleep(began + moment - time.monotonic())
            if moment >= len(self._stretch.megabytes):
                self._stretch.megabytes.append(usage.megabytes(self._club.bot))
            if self._waiting:
                self._waiting.popleft().set_result(None)
                continue
            hosted = next(games)
            visits.create_task(self._visit(hosted.table.id, *seat_at(self._club, hosted)))

    async def _visit(self, table_id, match, seat, user, board):
        """One move in one game: typed, by a button on the board, or through the panel."""
        chance, quick = self._chance, public_buttons(match, [seat])
        quick = [each for each in quick if each.words in match.steps(seat)]
        if chance.random() < TYPED_SHARE:
            step = chance.choice(match.legal(seat))
            await self._ask(command(user, board.channel, "move", focused="move", move=step[:1]))
            exchange = await self._ask(command(user, board.channel, "move", move=step))
        elif quick:
            step = chance.choice(quick).words
            exchange = self._send(tap(user, board, f"step:{table_id}:{match.position}:{' '.join(step)}"))
            if not _warned(match, seat, step):
                self._stretch.moves.append((table_id, exchange))
            return
        else:
            exchange = await self._use_panel(user, await self._ask(tap(user, board, f"panel:{table_id}")))
        if told_played(exchange):
            self._stretch.moves.append((table_id, exchange))

    async def _use_panel(self, user, exchange):
        for _ in range(MOST_TAPS):
            following = exchange.private and next_tap(user, exchange.private, self._chance)
            if told_played(exchange) or not following or self._waiting is None:
                break
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            await turn
            exchange = await self._ask(following)
        return exchange

    def _send(self, exchange):
        self._stretch.exchanges.append(exchange)
        return self._club.discord.send(exchange)

    async def _ask(self, exchange):
        """Nobody waits on for an answer to what Discord has shown as failed."""
        with suppress(TimeoutError):
            await self._send(exchange).reply(ACKNOWLEDGE_SECONDS)
        if exchange.acknowledged_at:
            with suppress(TimeoutError):
                await exchange.reply(self._drain_seconds)
        return exchange

    async def _catch_up(self, stretch):
        """A move is lost unless it is stored, and its game's newest board shows the stored position."""
        records, discord = self._club.records, self._club.discord

        def behind(table_id):
            hosted = records.hosted(table_id)
            return not hosted.computers_up and discord.board(table_id).look.alt != alt_text(
                hosted.match, hosted.table
            )

        def all_shown():
            moves = (move for move in reversed(stretch.moves) if _taken(move[1]))
            return all(board_delay(discord, *move) < math.inf for move in moves)

        if not all(exchange.acknowledged_at for _, exchange in stretch.moves):
            await asyncio.sleep(ACKNOWLEDGE_SECONDS)
        with suppress(TimeoutError):
            await until(
                lambda: all_shown() and not records.rows("SELECT 1 FROM owed"), self._drain_seconds, 0.25
            )
        stretch.moves = [move for move in stretch.moves if _taken(move[1])]
        stored = set(records.column("SELECT interaction_id FROM handled"))
        waiting = {table_id for table_id, _ in stretch.moves if not stock.has_computers(table_id)}
        for _ in range(3):  # A game's own timer can move it on while the others are being looked at.
            if waiting := set(filter(behind, waiting)):
                await asyncio.sleep(3)
        for table_id, exchange in stretch.moves:
            if exchange.id not in stored:
                stretch.unstored += 1
                replies = [look.content for look in exchange.replies]
                print(f"Not stored in game {table_id}: {exchange.data}, answered {replies}", file=sys.stderr)
        stretch.unshown = len(waiting)

    def _pictures(self, stretch, first, last):
        public = (look for each in self._club.discord.messages.values() for look in _new_pictures(each))
        private = (look for each in stretch.exchanges for look in each.replies if look.picture)
        return sum(first <= look.at <= last for look in itertools.chain(public, private))


def _new_pictures(message):
    pairs = zip([Look(), *message.looks], message.looks, strict=False)
    return [look for before, look in pairs if look.picture and look.picture != before.picture]


def _taken(exchange):
    """Whether the player was left to believe that the move counts."""
    return bool(exchange.acknowledged_at) and not (_stale(exchange) or _turned_away(exchange))


def _turned_away(exchange):
    return any(look.content == TOO_BUSY for look in exchange.replies)


def _stale(exchange):
    """The game moved on while the tap was on its way, and the bot said so."""
    return any(STALE in look.content or "It is not your turn" in look.content for look in exchange.replies)


def _warned(match, seat, step):
    """The bot asks before it plays such a step."""
    line = Line.begin(match, seat).then(step)
    return line.warning and (line.closed or not match.game.warning(match.view(seat), seat))
