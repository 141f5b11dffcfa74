"""Bounds simcord's memory. It keeps everything, and has no public way to forget.

This is the only module that uses simcord's private parts, so check it when the pinned version changes.
"""

from collections import Counter
from collections.abc import Collection

import simcord

PUBLIC_MESSAGES_PER_CHANNEL = 40
PRIVATE_MESSAGES_PER_CHANNEL = 20
MESSAGES = 400
INTERACTIONS = 500


def take_requests(env: simcord.Env) -> list[simcord.HttpLogEntry]:
    """The bot's requests since the last call."""
    requests = list(env.http_requests)
    env.backend.http_requests.clear()
    env.backend.transcript.clear()
    return requests


def forget_old(env: simcord.Env, keep: Collection[int]) -> set[int]:
    """Drop old messages, except those in `keep`, with their files. Returns the ids of the messages left."""
    backend = env.backend
    messages = [each for channel in backend.messages.values() for each in channel.values()]
    newer: Counter[tuple[int, bool]] = Counter()
    left, urls = set[int](), set[str]()
    for message in sorted(messages, key=lambda each: each.id, reverse=True):
        kind = message.channel_id, message.is_ephemeral
        newer[kind] += 1
        most = PRIVATE_MESSAGES_PER_CHANNEL if message.is_ephemeral else PUBLIC_MESSAGES_PER_CHANNEL
        if message.id in keep or (newer[kind] <= most and len(left) < MESSAGES):
            left.add(message.id)
            urls.update(each["url"] for each in message.attachments)
        else:
            del backend.messages[message.channel_id][message.id]
    for url in backend.cdn._blobs.keys() - urls:
        del backend.cdn._blobs[url]
    for interaction_id in list(backend.interactions)[:-INTERACTIONS]:
        backend.interaction_tokens.pop(backend.interactions.pop(interaction_id).token, None)
    backend._reserved_ids.clear()  # Ids stay unique: each has its millisecond and a sequence number in it.
    for millisecond in sorted(backend._sequences)[:-1]:
        del backend._sequences[millisecond]
    return left
