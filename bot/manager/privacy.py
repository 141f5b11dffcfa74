"""What is stored about a person or a server, and its removal."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.manager import agreements, handover, history, lobbies
from bot.manager.tables import NoSuchTable, Tables
from bot.model import Sitting, Table
from bot.storage import lookups, people, standings
from bot.storage import tables as stored
from rules.log import events_for
from rules.match import Match
from rules.step import with_names


async def export(tables: Tables, user_id: int) -> bytes:
    """As JSON. Other people appear only as seat numbers, and a running game only as this person sees it."""
    sittings = await tables.each(await lookups.naming_user(tables.db, user_id))
    data = {
        "user_id": user_id,
        "settings": await people.settings_of(tables.db, user_id),
        **await standings.everything_of(tables.db, user_id),
        "games": [await _exported(tables, sitting, user_id) for sitting in sittings],
    }
    return msgspec.json.encode(data)


async def _exported(tables: Tables, sitting: Sitting, user_id: int) -> dict[str, Any]:
    table, seat = sitting.table, sitting.table.seat_of(user_id)
    facts = {"id": table.id, "game": table.slug, "guild_id": table.guild_id, "status": table.status}
    if seat is None:
        return {**facts, "role": "invited, or a seat's former player"}
    facts |= {"player": seat + 1, "seat": table.seats[seat]}
    if not sitting.started:
        return facts
    if not table.open:
        return {
            **facts,
            "record": msgspec.Raw((await history.whole_match(tables, sitting)).record().encode()),
        }
    log = await stored.log(tables.db, table, 0, sitting.match.position)
    events = [with_names(event.text) for event in events_for(log, seat)]
    return {**facts, "position": sitting.match.text(seat), "events": events}


async def forget_person(tables: Tables, user_id: int) -> None:
    """Their seats turn anonymous, and a computer plays those in running games."""
    for table_id in await lookups.naming_user(tables.db, user_id):
        with suppress(NoSuchTable):
            async with tables.locked(table_id) as sitting:
                await tables.commit(sitting, *_without(sitting, user_id), shown=sitting.table.open)
    await people.forget_user(tables.db, user_id)


def _without(sitting: Sitting, user_id: int) -> tuple[Table, Match[Any] | None]:
    table, match = sitting.table, None
    if not sitting.started:
        return lobbies.without_person(table, user_id), None
    seat, offer = table.seat_of(user_id), table.offer
    if seat is not None and table.open:
        table = replace(table, assisted=True, proposal=None)
        table = table.with_seat(seat, person=None, computer=table.seats[seat].computer or "normal")
        if agreements.deserted(left := Sitting(table, sitting.match)):
            table, match = agreements.resigned(left, seat, "leaves")
    if seat is not None:
        table = table.with_seat(seat, person=None, anonymous=True)
    table = replace(
        table,
        host_id=None if table.host_id == user_id else table.host_id,
        offer=None if offer and (offer.user_id == user_id or offer.seat == seat) else offer,
        former=tuple(pair for pair in table.former if pair[0] != user_id),
    )
    return table, match


async def forget_servers_left(tables: Tables) -> None:
    limit = tables.clock.wall() - tables.config.forget_server_after_days * handover.DAY
    for guild_id in await people.left_before(tables.db, limit):
        for is_open in (True, False):
            for table_id in await lookups.in_guild(tables.db, guild_id, open=is_open, most=-1):
                async with tables.lock(table_id):
                    await people.forget_table(tables.db, table_id)
                    tables.forget(table_id)
        await people.forget_guild(tables.db, guild_id)
