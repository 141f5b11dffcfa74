"""The routes that an interaction's token opens."""

import time

from tests.standin.exchange import MODAL_SUBMIT
from tests.standin.limits import Mistake, Refused
from tests.standin.messages import EPHEMERAL, Message
from tests.standin.showing import checked_look, pinged
from tests.standin.world import new_id

ACKNOWLEDGE_SECONDS, TOKEN_SECONDS = 3, 15 * 60
FOLLOW_UPS_OF_A_USER_INSTALL = 5
NEW_MESSAGE, THINKING, SILENT, UPDATE, SUGGESTIONS, MODAL = 4, 5, 6, 7, 8, 9


class TokenRoutes:
    def __init__(self, discord):
        self._discord = discord

    def callback(self, interaction_id, body, files):
        exchange, kind, data = self._discord.exchanges[interaction_id], body["type"], body.get("data") or {}
        if exchange.acknowledged_at:
            raise Refused(400, 40060)
        if time.monotonic() > exchange.sent_at + ACKNOWLEDGE_SECONDS:
            raise Refused(404, 10062)
        answer = {"interaction": {"id": str(interaction_id), "type": exchange.type}}
        if kind == SUGGESTIONS:
            exchange.choices = data["choices"]
            exchange.answered.set()
        elif kind == MODAL:
            if exchange.type == MODAL_SUBMIT or not 1 <= len(data["components"]) <= 5:
                raise Mistake(f"This modal cannot be shown: {data}")
            exchange.modal = data
            exchange.answered.set()
        else:
            message = self._new(exchange, data) if kind in (NEW_MESSAGE, THINKING) else exchange.source
            if kind in (NEW_MESSAGE, UPDATE):
                shown = self._show(exchange, message, data, files, pings=kind == NEW_MESSAGE)
                answer["resource"] = {"type": kind, "message": shown}
            exchange.original = message
            answer["interaction"]["response_message_id"] = str(message.id)
            answer["interaction"]["response_message_ephemeral"] = bool(message.only_for)
        exchange.acknowledged_at = time.monotonic()
        return answer

    def reply(self, interaction_id, body, files):
        exchange = self._live(interaction_id)
        return self._edit(exchange, exchange.original, body, files)

    def read_reply(self, interaction_id, body, files):
        return self._live(interaction_id).original.payload()

    def delete_reply(self, interaction_id, body, files):
        self._live(interaction_id).original.deleted = True

    def follow_up(self, interaction_id, body, files):
        exchange = self._live(interaction_id)
        if not exchange.original.looks:  # It fills the placeholder, and its own flags are ignored.
            return self._edit(exchange, exchange.original, body, files)
        if exchange.channel.by_user_install and len(exchange.follow_ups) >= FOLLOW_UPS_OF_A_USER_INSTALL:
            raise Refused(400, 40094)
        message = self._new(exchange, body)
        shown = self._show(exchange, message, body, files, pings=True)
        exchange.follow_ups[message.id] = message
        return shown

    def edit_follow_up(self, interaction_id, message_id, body, files):
        exchange = self._live(interaction_id)
        own = {exchange.original.id: exchange.original, **exchange.follow_ups}
        return self._edit(exchange, own.get(message_id), body, files)

    def _live(self, interaction_id):
        exchange = self._discord.exchanges[interaction_id]
        if not exchange.original:
            raise Refused(404, 10015)
        if exchange.expired or time.monotonic() > exchange.sent_at + TOKEN_SECONDS:
            raise Refused(401, 50027)
        if exchange.channel.gone:
            raise Refused(404, 10003)
        return exchange

    def _new(self, exchange, body):
        channel = exchange.channel
        forced = channel.by_user_install and channel.guild and not channel.guild.external_apps
        private = forced or body.get("flags", 0) & EPHEMERAL
        return Message(new_id(), channel, exchange.user if private else None, by_token=True)

    def _edit(self, exchange, message, body, files):
        if message is None or message.deleted:
            raise Refused(404, 10008)
        if exchange.channel.archived:
            raise Refused(400, 50083)
        return self._show(exchange, message, body, files, pings=False)

    def _show(self, exchange, message, body, files, *, pings):
        look = checked_look(self._discord, message, body, files)
        message.looks.append(look)
        exchange.shown.append(look)
        if message.only_for:
            exchange.private = message
            exchange.replies.append(look)
            exchange.answered.set()
        else:
            if pings:
                message.pings = pinged(body)
            self._discord.published(message)
        return message.payload()
