"""The stand-in as a whole, and what people can do in it."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager

from aiohttp import web

from tests.standin.application import Application
from tests.standin.exchange import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, SUBCOMMAND, Exchange
from tests.standin.faults import Faults
from tests.standin.gateway import Gateway
from tests.standin.limits import Limits
from tests.standin.rest import Rest
from tests.standin.world import ATTACH, BOT, Channel, Guild, Kind, User, new_id

_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Channel: 7}
_HEADING = re.compile(r"\*\* #(\d+)")


class NotOffered(Exception):
    """Discord's client would not let this command be sent."""


async def until(found, seconds=30, every=0.01):
    """Wait for something to be true, and give it."""
    deadline = time.monotonic() + seconds
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s")
        await asyncio.sleep(every)
    return result


class Discord:
    def __init__(self, shards=1):
        self.application, self.limits, self.faults = Application(), Limits(), Faults()
        self.gateway, self.rest = Gateway(self, shards), Rest(self)
        self.users, self.guilds, self.channels = {BOT.id: BOT}, {}, {}
        self.messages, self.exchanges = {}, {}
        self.public = defaultdict(list)
        """The messages that are not private, by the number of their game, oldest first; 0 is for no game."""
        self.outage = False
        """Every request and every new connection gets a 503."""
        self.port = 0

    @asynccontextmanager
    async def running(self):
        app = web.Application(client_max_size=25 << 20)
        app.add_routes(
            [web.get("/", self.gateway.serve), web.route("*", "/api/v10/{path:.*}", self.rest.serve)]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        try:
            yield self
        finally:
            await runner.cleanup()

    def user(self, name):
        user = User(new_id(), name)
        self.users[user.id] = user
        return user

    def guild(self, **settings):
        """A new server's id. Successive servers fall on successive shards."""
        guild = Guild((1 + len(self.guilds)) << 22, **settings)
        self.guilds[guild.id] = guild
        self._announce(guild, "GUILD_CREATE", self.guild_payload(guild.id) | {"unavailable": None})
        return guild.id

    def guild_payload(self, guild_id):
        """It has every channel, but only the active threads that the bot can see."""
        guild = self.guilds[guild_id]
        own = [each for each in self.channels.values() if each.guild is guild and not each.gone]
        return {
            **guild.payload(),
            "unavailable": False,
            "member_count": 1,
            "members": [guild.member_payload(BOT)],
            "channels": [each.payload() for each in own if not each.parent],
            "threads": [
                each.payload() for each in own if each.parent and each.visible_to(BOT) and not each.archived
            ],
        }

    def role(self, guild_id, *holders, permissions=0):
        guild, role = self.guilds[guild_id], new_id()
        guild.roles[role] = permissions
        for user in holders:
            guild.roles_of[user.id].add(role)
        self._announce(
            guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild_id), "role": guild.role_payload(role)}
        )
        return role

    def channel(self, guild_id, id=None, **settings):
        return self._add(Channel(id or new_id(), self.guilds[guild_id], **settings))

    def thread(self, parent, owner, *others, private=False, id=None):
        """A thread, or a forum's post."""
        kind = Kind.PRIVATE_THREAD if private else Kind.THREAD
        return self._add(
            Channel(id or new_id(), parent.guild, parent, kind, members={owner, *others}, owner=owner)
        )

    def chat(self, *members):
        """The direct messages of two, of whom one may be `BOT`, or a group chat."""
        known = (each for each in self.channels.values() if not each.guild and each.members == set(members))
        kind = Kind.DIRECT if len(members) == 2 else Kind.GROUP
        return next(known, None) or self._add(Channel(new_id(), None, kind=kind, members=set(members)))

    def add_member(self, thread, user):
        """As a mention in the thread does."""
        thread.members.add(user)
        if user == BOT:
            self._announce_channel(thread, "CREATE")

    def change(self, channel, **settings):
        """Change a channel's fields, and tell the bot as Discord would."""
        was_known = _known_to_bot(channel)
        for name, value in settings.items():
            setattr(channel, name, value)
        if settings.get("denied", 0) & ATTACH:
            channel.files_denied_at.append(time.monotonic())
        if was_known:
            self._announce_channel(channel, "DELETE" if channel.deleted else "UPDATE")

    def _add(self, channel):
        self.channels[channel.id] = channel
        if _known_to_bot(channel):
            self._announce_channel(channel, "CREATE")
        return channel

    def _announce_channel(self, channel, event):
        self._announce(
            channel.guild, f"{'THREAD' if channel.parent else 'CHANNEL'}_{event}", channel.payload()
        )

    def _announce(self, guild, name, data):
        if guild.has_bot:
            self.gateway.emit(guild.id, name, data)

    def published(self, message):
        self.messages[message.id] = message
        heading = _HEADING.search(message.look.content)
        if message not in (messages := self.public[int(heading[1]) if heading else 0]):
            messages.append(message)

    def board(self, table_id):
        """A game's newest message that can still be seen."""
        messages = reversed(self.public.get(table_id, ()))
        return next((each for each in messages if not (each.deleted or each.channel.gone)), None)

    def messages_in(self, channel):
        """What everyone can see in a channel and its threads, oldest first."""
        near = (each for each in self.messages.values() if channel in (each.channel, each.channel.parent))
        return [each for each in near if not each.deleted]

    def expire_tokens(self):
        """As if 15 minutes had passed since every interaction so far."""
        for exchange in self.exchanges.values():
            exchange.expired = True

    def send(self, exchange):
        """Sending one again repeats its id. Discord's client first reopens an archived thread."""
        if exchange.type in (COMMAND, AUTOCOMPLETE):
            if reason := self.application.why_not_offered(exchange):
                raise NotOffered(reason)
            exchange.data["id"] = self.application.commands[exchange.data["name"]]["id"]
        if exchange.channel.archived and not exchange.channel.locked:
            self.change(exchange.channel, archived=False)
        exchange.sent_at = exchange.sent_at or time.monotonic()
        self.exchanges[exchange.id] = exchange
        self.gateway.emit(exchange.channel.guild_id, "INTERACTION_CREATE", exchange.payload())
        return exchange


def _known_to_bot(channel):
    """The gateway tells of all a server's channels, but only of the threads that the bot can see."""
    return channel.visible_to(BOT) if channel.parent else bool(channel.guild)


def command(user, channel, name, /, focused=None, **options):
    """`name` may have a subcommand, as in "admin end". `focused` asks for an option's suggestions."""
    given = [_option(key, value) | {"focused": key == focused} for key, value in options.items()]
    name, _, subcommand = name.partition(" ")
    if subcommand:
        given = [{"name": subcommand, "type": SUBCOMMAND, "options": given}]
    users = {str(each.id): each.payload() for each in options.values() if isinstance(each, User)}
    channels = {
        str(each.id): each.payload() | {"permissions": str(each.permissions_of(user))}
        for each in options.values()
        if isinstance(each, Channel)
    }
    data = {"name": name, "type": 1, "options": given, "resolved": {"users": users, "channels": channels}}
    return Exchange(user, channel, AUTOCOMPLETE if focused else COMMAND, data)


def _option(name, value):
    """Discord's client trims text."""
    sent = value.strip() if isinstance(value, str) else value
    if isinstance(value, User | Channel):
        sent = str(value.id)
    return {"name": name, "type": _OPTION_TYPES[type(value)], "value": sent}


def typed_on(choice, more):
    """What is sent when someone picks a suggestion and types on: its label, not its value."""
    return choice["name"] + more


def submit(exchange, **texts):
    """Fill in the modal that answered an exchange. The texts go by their inputs' ids."""
    inputs = [{"type": 4, "custom_id": name, "value": text} for name, text in texts.items()]
    rows = [{"type": 18, "component": each} for each in inputs]
    data = {"custom_id": exchange.modal["custom_id"], "components": rows}
    return Exchange(exchange.user, exchange.channel, MODAL_SUBMIT, data, exchange.source)


def tap(user, message, custom_id, *values):
    data = {"component_type": 3 if values else 2, "custom_id": custom_id, "values": values}
    return Exchange(user, message.channel, COMPONENT, data, message)


def taps(user, message, *actions):
    """One for each button, and each option of a select, whose id starts with one of these actions."""
    return [
        tap(user, message, control["custom_id"], *values)
        for control in message.look.controls
        if control.get("custom_id", "").partition(":")[0] in actions and control.get("label") != "Back"
        for values in [(option["value"],) for option in control.get("options", ())] or [()]
    ]
