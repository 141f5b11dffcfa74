"""Reads a table's document as version 1 stored it, with all its fields on one level."""

from collections.abc import Mapping
from typing import Any

import msgspec

from bot.model.table import Table


def table(old: Mapping[str, Any]) -> Table:
    """A struct ignores the keys that it does not know, so most parts are read from the whole document."""
    offer, fallback_id = old.get("offer"), old.get("fallback_id")
    parent_id = None if old["home_id"] == old["channel_id"] else old["home_id"]
    place = {"channel_id": old["channel_id"], "server_id": old["guild_id"], "parent_id": parent_id}
    fallback = fallback_id and {"channel_id": fallback_id, "server_id": old["guild_id"]}
    new = {
        **old,
        "place": place,
        "setup": {**old, "allowed": {"hints": old.get("hints", False)}},
        "seats": [_seat(seat, at, old.get("former", ())) for at, seat in enumerate(old["seats"])],
        "lobby": {"host_id": old["host_id"], "invited": [{"id": each} for each in old.get("invited", ())]},
        "dates": {"started": old.get("started_at"), "ended": old.get("ended_at")},
        "clock": old,
        "posting": {**old, "fallback": place if fallback_id == old["channel_id"] else fallback},
        "offer": offer and {**offer, "to": {"id": offer["user_id"]}},
    }
    return msgspec.convert(new, Table)


def _seat(old: Mapping[str, Any], at: int, former: list[list[int]]) -> dict[str, Any]:
    holder = old.get("person", {}).get("id")
    earlier = [user_id for user_id, seat in former if seat == at]
    history = {
        **old,
        "helped": holder in earlier,
        "former": [{"person": {"id": each}, "until": -1} for each in earlier if each != holder],
    }
    return {**old, "ping_in": old.get("called", 0), "clock": old, "history": history}
