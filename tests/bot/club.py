"""The real discord.py client on a simulated server, and people who use it as a newcomer would."""

import contextlib
import functools
import pickle
import re
import sqlite3
import tempfile
from functools import partial
from pathlib import Path
from unittest import mock

import discord
import simcord
from msgspec.structs import replace

from bot.app import Environment
from bot.background import delivery
from bot.config import Config
from bot.model.place import Place
from bot.model.seat import Person, Seat
from bot.model.setup import Setup
from bot.model.table import Table
from bot.services import clock
from bot.services.actor import Actor
from bot.storage import locations
from bot.storage.sqlite import file as sqlite_file
from bot.ui.client import ParlorClient
from rules.ai.player import think
from rules.registry import find
from tests.bot import limits
from tests.postgres import sql
from tests.threads import Threads

NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida", "joe", "kim")
FIRST_NUMBER = 21
"""With it, the server and its people have the ids that the stored databases know them by."""
UNHURRIED = Config(
    commands_per_minute=9999,
    taps_per_minute=9999,
    cooldown_seconds=0,
    live_board_seconds=0,
    requests_per_second=9999,
)

simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002
# simcord skips to the next timer whenever the bot waits for a thread, which would end this wait early.
delivery.PATIENCE_SECONDS = None
# It cannot settle once a timer has come due in real time, as this one would on a slow machine.
clock.HEARTBEAT_SECONDS = 3600


class QuickThinker:
    """The real computer players, in this process and with almost no time."""

    def __init__(self):
        self.asked = []

    async def think(self, slug, view, seat, level, seconds):
        self.asked.append((view, seat, level, seconds))
        return think(find(slug), view, seat, level, 0.005, len(self.asked))

    async def run(self, seconds, work, *arguments):
        return pickle.loads(pickle.dumps(partial(work, *arguments)))()

    def close(self):
        pass


def controls(message):
    return [control for row in message.components for control in row["components"]]


def labels(message):
    return [control["label"] for control in controls(message) if "label" in control]


def items(message):
    """The values of the drop-downs' items, by label."""
    return {item["label"]: item["value"] for each in controls(message) for item in each.get("options", ())}


def unlinked(text):
    """With each link to a command as the bot's source writes it."""
    return re.sub(r"</([a-z ]+):\d+>", r"`/\1`", text)


def shown(message):
    """Every word of a message: content, embeds, alt text, labels and ids."""
    return f"{message.content} {message.embeds} {message.attachments} {message.components}"


class Player:
    """Each action checks that it was acknowledged, and gives the private reply if there is one."""

    def __init__(self, club, name, **member):
        self.club, self.name = club, name
        self.actor = club.guild.add_member(club.env.create_user(name), **member)
        self.id, self.mention = self.actor.id, self.actor.mention

    async def slash(self, name, where=None, **options):
        options = {key: value.actor if isinstance(value, Player) else value for key, value in options.items()}
        reply = self._reply(await self.actor.slash(where or self.club.channel, name, **options))
        assert reply.flags & 64, "every command is answered in private"
        return reply

    async def says(self, name, where=None, **options):
        reply = await self.slash(name, where, **options)
        return unlinked("\n".join([reply.content, *(embed["description"] for embed in reply.embeds)]))

    async def suggestions(self, name, option, typed, **others):
        return await self.actor.autocomplete(self.club.channel, name, option, typed, **others)

    async def tap(self, message, label):
        """A button, or else a drop-down's item."""
        if label not in labels(message) and label in items(message):
            return await self.choose(message, items(message)[label])
        found = [control for control in controls(message) if control.get("label") == label]
        assert found, f"no {label!r} among {labels(message)} on: {message.content}"
        return await self.press(message, found[0]["custom_id"])

    async def press(self, message, custom_id):
        return self._reply(await self.actor.click(self.club.handle(message), custom_id=custom_id))

    async def choose(self, message, value):
        selects = [
            each for each in controls(message) if value in [o["value"] for o in each.get("options", ())]
        ]
        assert selects, f"no {value!r} to choose on: {message.content}"
        return self._reply(
            await self.actor.select(self.club.handle(message), [value], custom_id=selects[0]["custom_id"])
        )

    async def press_old(self, message, custom_id):
        """A button that the person's screen still shows, though the message has changed since."""
        data = {"custom_id": custom_id, "component_type": 2}
        with self.club.env.time_context():
            return self._reply(await simcord.actors._component_interaction(self.actor, message, data))

    async def move(self, text, **options):
        return await self.slash("move", move=text, **options)

    def _reply(self, result):
        assert result.acknowledged
        reply = result.followups[-1] if result.followups else result.response
        return reply._message if reply and reply.ephemeral else None


class InPrivate(Player):
    """The same person, in their direct messages with the bot."""

    def __init__(self, player):
        self.club, self.name, self.id, self.actor = player.club, player.name, player.id, player.actor.user

    async def slash(self, name, where=None, **options):
        return self._reply(await self.actor.slash(name, **options))


@functools.cache
def _empty_database():
    """Migrating a new one for each test would take a tenth of its time."""
    with tempfile.TemporaryDirectory() as folder:
        sqlite_file.migrate(Path(folder) / "parlor.db")
        return (Path(folder) / "parlor.db").read_bytes()


class Club:
    def __init__(self, path, **config):
        self.config = replace(UNHURRIED, **{"database": str(path / "parlor.db"), **config})
        self.seed, self.thinker, self.downtime = 1, QuickThinker(), 0
        self.env, self.clock_error = None, 0
        if "database" not in config and not (path / "parlor.db").exists():
            (path / "parlor.db").write_bytes(_empty_database())

    def new_client(self):
        environment = Environment(self.wall, self.elapsed, lambda: self.seed, self.thinker)
        with mock.patch("bot.ui.renderer.Processes", Threads):
            self.client = ParlorClient(self.config, environment)
        return self.client

    def wall(self):
        return self.elapsed() + self.clock_error

    def elapsed(self):
        return (self.env.now().timestamp() if self.env else 0) + self.downtime

    @contextlib.asynccontextmanager
    async def running(self):
        self.env = simcord.Env(self.new_client(), shard_count=1, settle_timeout=30)
        await self.env.start()
        self._number_from(FIRST_NUMBER)
        try:
            self.guild = self.env.create_guild()
            self.channel = self.guild.create_text_channel("games")
            self.people = [Player(self, name) for name in NAMES]
            self.ann, self.bob, self.cat, self.dan, *_ = self.people
            await self.env.settle()
            yield self
            self.env.raise_errors()
            self.check_requests()
        finally:
            await self.client.close_app()
            await self.env.shutdown()

    def _number_from(self, number):
        """Each command takes an id, which would shift those of the server and the people that follow."""
        backend = self.env.backend
        backend._reserved_ids.clear()
        backend._sequences = dict.fromkeys(backend._sequences, number)

    def check_requests(self):
        for request in self.env.http_requests:
            if request.json is not None:
                limits.check(request.method, request.path, request.json)

    async def restart(self, down_for=0):
        await self.client.close_app()
        self.downtime += down_for
        await self.env.restart_bot(self.new_client())

    async def wait(self, seconds):
        """Let time pass while the bot runs. Its heartbeats are skipped, or a day would take 1,440."""
        self.downtime += seconds
        with self.env._bot_scope():
            self.client.app.timers.ring()
        await self.env.settle()

    def dump(self):
        """Everything in the database, as text."""
        if locations.is_url(self.config.database):
            return "\n".join(
                sql(self.config.database, "SELECT schema_to_xml(current_schema(), true, false, '')")
            )
        with contextlib.closing(sqlite3.connect(self.config.database)) as db:
            return "\n".join(db.iterdump())

    def manager(self):
        role = self.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        return Player(self, "max", roles=[role])

    def join(self, name, **member):
        self.people.append(Player(self, name, **member))
        return self.people[-1]

    def channel_without(self, **denied):
        overwrites = {self.guild.default_role: discord.PermissionOverwrite(**denied)}
        return self.guild.create_text_channel("strict", overwrites=overwrites)

    def thread_of(self, message):
        return simcord.ChannelHandle(self.env, self.guild, self.env.backend.get_channel(message.channel_id))

    def actor(self, person, hosted):
        """For calling a service directly, from a game's own channel."""
        return Actor(Person(person.id, person.name), hosted.table.place, 0)

    def handle(self, message):
        return simcord.ResponseMessage(self.env, message)

    def public(self, table_id=None):
        """The public messages, oldest first, in every channel and thread."""
        everything = [each for channel in self.env.backend.messages.values() for each in channel.values()]
        messages = sorted((each for each in everything if not each.flags & 64), key=lambda each: each.id)
        return [each for each in messages if table_id is None or f"** #{table_id}" in each.content]

    def board(self, table_id=None):
        """The newest public message, but for the ping that tells a host that their table is full."""
        return [each for each in self.public(table_id) if ", everyone has joined " not in each.content][-1]

    def pinged(self, message):
        return {person.name for person in self.people if person.id in message.ping_user_ids}

    async def hosted(self, table_id=1):
        return await self.client.app.games.load(table_id)

    async def match(self, table_id=1):
        return (await self.hosted(table_id)).match

    async def start_at(self, match, place=None):
        """A game in this position among ann, bob and so on, in that order. Gives the first board."""
        seats = tuple(Seat(Person(each.id, each.name, each.name)) for each in self.people[: match.players])
        place = place or Place(self.channel.id, self.guild.id)
        with self.env._bot_scope():
            await self.client.app.games.create(Table(0, place, Setup(match.game.info.slug), seats), match)
        await self.env.settle()
        return self.board()

    async def play_a_round(self, table_id=1):
        """Until everyone has moved and the first seat is up again. Without that, a game has no result."""
        while True:
            hosted = await self.hosted(table_id)
            match, seats = hosted.match, hosted.table.seats
            if all(seat.history.last_step for seat in seats if seat.person) and 0 in match.to_act:
                return
            at, legal = match.to_act[0], match.legal(match.to_act[0])
            person = next(each for each in self.people if each.id == seats[at].person.id)
            await person.move(
                next((each for each in legal if each in ("end", "stop")), legal[0]), game=str(table_id)
            )

    async def start(self, game, players=2, *, among=None, settings=(), where=None, **options):
        """Seats go in the order of `among`: by default ann, bob, cat and so on. Gives the first board."""
        host, *guests = among or self.people[:players]
        await host.slash("play", where, game=game, **options)
        lobby = self.board()
        for setting in ("order=joined", *settings):
            assert await host.choose(lobby, setting) is None
        for guest in guests:
            assert await guest.tap(lobby, "Join") is None
        assert await host.tap(lobby, "Start") is None
        return self.board()
