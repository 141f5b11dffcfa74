"""The club's people, who see only Discord, and who try again when the bot dies under them."""

import asyncio
import os
import re
import time
from collections import Counter

from benchmarks.season.patches import SKIPS
from benchmarks.season.referee import Disagreement
from tests.standin.club import NAMES
from tests.standin.server import command, tap, until
from tests.standin.token_routes import ACKNOWLEDGE_SECONDS

PATIENCE = 60
TRIES = 10


class Unanswered(Disagreement):
    """The bot was killed before it answered, or missed Discord's three seconds."""


def plain(text):
    return re.sub("[\u2068\u2069\u200b*]", "", text)


def labels(message):
    return [each["label"] for each in message.look.controls if "label" in each]


def items(message):
    """The values of its selects' items, by label."""
    return {plain(o["label"]): o["value"] for each in message.look.controls for o in each.get("options", ())}


class People:
    def __init__(self, club, count):
        self.discord, self._bot, self.counts = club.discord, club.bot, Counter()
        names = [f"{NAMES[number % len(NAMES)]}{number}" for number in range(count)]
        self.users = {name: self.discord.user(name) for name in [*names, "Organiser"]}
        self.names, self._up = names, asyncio.Event()
        self._up.set()

    async def kill_after(self, seconds):
        await asyncio.sleep(seconds)
        self._up.clear()
        await self._bot.stop()
        await self._bot.start()
        self.counts["kills"] += 1
        self._up.set()

    def skip_past_a_deadline(self, pace):
        self.counts["skips of the clock"] += 1
        os.kill(self._bot.process.pid, SKIPS[pace][0])

    async def see(self, what, found):
        """Wait for something to show."""
        try:
            return await until(found, PATIENCE, 0.02)
        except TimeoutError:
            raise Disagreement(f"The bot never showed {what}") from None

    async def insist(self, act, *arguments):
        """Do something from its start until it is answered. It must be safe to repeat."""
        for _ in range(TRIES - 1):
            try:
                return await act(*arguments)
            except Unanswered:
                self.counts["actions repeated"] += 1
        return await act(*arguments)

    async def _send(self, exchange):
        await self._up.wait()
        life, what = self._bot.process, f"an answer to {exchange.action or exchange.data['name']}"

        def too_late():
            return not exchange.acknowledged_at and time.monotonic() > exchange.sent_at + ACKNOWLEDGE_SECONDS

        self.discord.send(exchange)
        self.counts["interactions"] += 1
        await self.see(what, lambda: exchange.answered.is_set() or life.returncode is not None or too_late())
        if not exchange.answered.is_set():
            if life.returncode is None:
                self.counts["answers too late"] += 1
            raise Unanswered(f"The bot never gave {what}")
        return exchange

    async def run(self, name, channel, command_name, **options):
        """Send a command, and give its private answer."""
        return (await self._send(command(self.users[name], channel, command_name, **options))).private

    async def suggestions(self, name, channel, command_name, option, **options):
        return (await self._send(command(self.users[name], channel, command_name, option, **options))).choices

    async def press(self, name, message, label):
        found = [each["custom_id"] for each in message.look.controls if each.get("label") == label]
        if not found:
            raise Disagreement(f"There is no {label} button on: {message.look.content}")
        return (await self._send(tap(self.users[name], message, found[0]))).private

    async def choose(self, name, message, value):
        (select,) = [c for c in message.look.controls if value in [o["value"] for o in c.get("options", ())]]
        return (await self._send(tap(self.users[name], message, select["custom_id"], value))).private

    async def confirm(self, name, question, label):
        """Unless the question was a refusal, as it is when the thing has been done already."""
        if label in labels(question):
            await self.press(name, question, label)
