"""The stand-in as a whole, and what people can do in it."""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager

from aiohttp import web

from tests.standin.faults import Faults
from tests.standin.gateway import Gateway
from tests.standin.limits import Limits
from tests.standin.rest import Rest
from tests.standin.world import Channel, Exchange, User, new_id

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_HEADING = re.compile(r"\*\* #(\d+)")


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
        self.gateway, self.rest, self.limits, self.faults = Gateway(shards), Rest(self), Limits(), Faults()
        self.channels, self.messages, self.exchanges, self.commands = {}, {}, {}, []
        self.public = defaultdict(list)
        """The messages that everyone can see, by the number of their game, oldest first; 0 is for no game."""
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

    def guild(self):
        """Successive servers fall on successive shards."""
        self.gateway.guild_ids.append((1 + len(self.gateway.guild_ids)) << 22)
        return self.gateway.guild_ids[-1]

    def channel(self, guild_id):
        channel = Channel(new_id(), guild_id)
        self.channels[channel.id] = channel
        return channel

    def user(self, name):
        return User(new_id(), name)

    def published(self, message):
        heading = _HEADING.search(message.look.content)
        if message not in (messages := self.public[int(heading[1]) if heading else 0]):
            messages.append(message)

    def board(self, table_id):
        """A game's newest message that can still be seen."""
        messages = reversed(self.public.get(table_id, ()))
        return next((each for each in messages if not (each.deleted or each.channel.gone)), None)

    def send(self, exchange):
        """Sending one again repeats its id."""
        exchange.sent_at = exchange.sent_at or time.monotonic()
        self.exchanges[exchange.id] = exchange
        self.gateway.emit(exchange.channel.guild_id, "INTERACTION_CREATE", exchange.payload())
        return exchange


def command(user, channel, name, focused=None, **options):
    """With `focused`, it asks for that option's suggestions."""
    given = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, "focused": key == focused}
        for key, value in options.items()
    ]
    data = {"id": "9", "name": name, "type": 1, "options": given}
    return Exchange(user, channel, AUTOCOMPLETE if focused else COMMAND, data)


def tap(user, message, custom_id, *values):
    data = {"component_type": 3 if values else 2, "custom_id": custom_id, "values": values}
    return Exchange(user, message.channel, COMPONENT, data, message)


def taps(user, message, *actions):
    """One for each button, and each option of a select, whose id starts with one of these actions."""
    return [
        tap(user, message, control["custom_id"], *values)
        for control in message.look.controls
        if control["custom_id"].partition(":")[0] in actions and control.get("label") != "Back"
        for values in [(option["value"],) for option in control.get("options", ())] or [()]
    ]
