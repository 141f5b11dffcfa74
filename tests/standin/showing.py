"""What Discord checks and does when a message is sent or edited, by whichever route."""

import re

from tests.standin.limits import Mistake, Refused
from tests.standin.world import BOT, EMBED

_COMMAND_LINK = re.compile(r"</([\w-]+)[\w -]*:(\d+)>")


def checked_look(discord, message, body, files):
    """How the message would look after this request."""
    channel = message.channel
    if files and channel.guild and not channel.guild.uploads:
        raise Refused(403, 400001)
    if not message.by_token and not channel.permissions_of(BOT) & EMBED:
        body = {**body, "embeds": ()}  # They vanish without an error.
    look = message.look.changed(body, files)
    ids = [control["custom_id"] for control in look.controls if "custom_id" in control]
    too_long = len(look.content) > 2000 or len(look.rows) > 5 or any(len(each) > 100 for each in ids)
    if too_long or len(set(ids)) < len(ids):
        raise Mistake(f"This message is past a limit: {body}")
    if unknown := set(_COMMAND_LINK.findall(look.text)) - discord.application.issued:
        raise Mistake(f"This message links to commands that never were: {unknown}")
    if not (look.content or look.embeds or look.rows or look.picture):
        raise Refused(400, 50006)
    return look


def pinged(body):
    """Who a new message notifies. An edit notifies nobody."""
    mentioned = dict.fromkeys(re.findall(r"<@(\d+)>", body.get("content") or ""))
    allowed = body.get("allowed_mentions", {"parse": ["users"]})
    if "users" in allowed.get("parse", ()):
        return tuple(map(int, mentioned))
    return tuple(int(each) for each in allowed.get("users", ()) if str(each) in mentioned)
