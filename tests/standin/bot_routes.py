"""The routes that the bot's own token opens, with Discord's refusals."""

import time

from tests.standin import world
from tests.standin.limits import Mistake, Refused
from tests.standin.messages import Message
from tests.standin.showing import checked_look, pinged
from tests.standin.world import BOT, Kind, new_id

NONCE_SECONDS, LONGEST_NONCE = 300, 25


class BotRoutes:
    def __init__(self, discord):
        self._discord, self._nonces = discord, {}

    def login(self, body, files):
        return BOT.payload()

    def application(self, body, files):
        return self._discord.application.payload()

    def shards(self, body, files):
        gateway = self._discord.gateway
        return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": {}}

    def sync(self, body, files):
        return self._discord.application.overwrite(body)

    def commands(self, body, files):
        return [*self._discord.application.commands.values()]

    def post(self, channel_id, body, files):
        """A nonce is remembered for the bot as a whole, whatever the channel."""
        channel, nonce = self._writable(channel_id, files), body.get("nonce")
        if channel.kind is Kind.FORUM:
            raise Refused(400, 40058)
        self._require(channel, world.SEND_IN_THREADS if channel.parent else world.SEND)
        if len(str(nonce)) > LONGEST_NONCE:
            raise Mistake(f"This nonce is too long: {nonce}")
        until, first = self._nonces.get(nonce, (0, None))
        if body.get("enforce_nonce") and time.monotonic() < until:
            return first.payload()
        message = Message(new_id(), channel, pings=pinged(body))
        shown = self._show(message, body, files)
        self._nonces[nonce] = time.monotonic() + NONCE_SECONDS, message
        if channel.archived:
            self._discord.change(channel, archived=False)
        if channel.parent:
            channel.members |= {
                self._discord.users[each] for each in message.pings if each in self._discord.users
            }
        return shown

    def edit(self, channel_id, message_id, body, files):
        if self._writable(channel_id, files).archived:
            raise Refused(400, 50083)
        return self._show(self._message(channel_id, message_id), body, files)

    def delete(self, channel_id, message_id, body, files):
        self._visible(channel_id)
        self._message(channel_id, message_id).deleted = True

    def thread(self, channel_id, message_id, body, files):
        channel = self._visible(channel_id)
        self._message(channel_id, message_id)
        if channel.kind is not Kind.TEXT:
            raise Refused(400, 50024)
        self._require(channel, world.MAKE_THREADS)
        if message_id in self._discord.channels:
            raise Refused(400, 160004)
        return self._discord.thread(channel, BOT, id=message_id).payload()

    def read_channel(self, channel_id, body, files):
        return self._visible(channel_id).payload()

    def archive(self, channel_id, body, files):
        """The bot lacks Manage Threads, so it may archive only its own."""
        thread = self._writable(channel_id, files)
        if not thread.parent or thread.owner != BOT or body.get("locked"):
            raise Refused(403, 50013)
        if thread.archived and body.get("archived", True):
            raise Refused(400, 50083)
        self._discord.change(thread, archived=body.get("archived", False))
        return thread.payload()

    def join_thread(self, channel_id, body, files):
        self.add_to_thread(channel_id, BOT.id, body, files)

    def add_to_thread(self, channel_id, user_id, body, files):
        thread = self._visible(channel_id)
        if thread.archived:
            raise Refused(400, 50083)
        self._discord.add_member(thread, self._user(user_id))

    def thread_member(self, channel_id, user_id, body, files):
        thread, user = self._visible(channel_id), self._user(user_id)
        if user not in thread.members:
            raise Refused(404, 10007)
        return thread.membership(user)

    def read_guild(self, guild_id, body, files):
        return self._guild(guild_id).payload()

    def member(self, guild_id, user_id, body, files):
        return self._guild(guild_id).member_payload(self._user(user_id))

    def open_direct(self, body, files):
        return self._discord.chat(self._user(int(body["recipient_id"])), BOT).payload()

    def _guild(self, guild_id):
        guild = self._discord.guilds.get(guild_id)
        if not (guild and guild.has_bot):
            raise Refused(404, 10004)
        return guild

    def _user(self, user_id):
        if user_id not in self._discord.users:
            raise Refused(404, 10007)
        return self._discord.users[user_id]

    def _visible(self, channel_id):
        channel = self._discord.channels.get(channel_id)
        if channel is None or channel.gone:
            raise Refused(404, 10003)
        if not channel.visible_to(BOT):
            raise Refused(403, 50001)
        return channel

    def _writable(self, channel_id, files):
        channel = self._visible(channel_id)
        if files:
            self._require(channel, world.ATTACH)
        if channel.locked:
            raise Refused(403, 160005)
        return channel

    def _require(self, channel, permission):
        if not channel.permissions_of(BOT) & permission:
            raise Refused(403, 50013)

    def _message(self, channel_id, message_id):
        message = self._discord.messages.get(message_id)
        if message is None or message.deleted or message.channel.id != channel_id:
            raise Refused(404, 10008)
        return message

    def _show(self, message, body, files):
        message.looks.append(checked_look(self._discord, message, body, files))
        self._discord.published(message)
        return message.payload()
