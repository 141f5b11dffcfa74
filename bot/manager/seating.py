"""Seats changing hands in mid-game: stand-ins, computers that keep a seat, and coming back."""

from msgspec.structs import replace

from bot.manager import handover
from bot.manager.actor import Actor
from bot.manager.errors import Refusal
from bot.manager.lobbies import check_room
from bot.manager.tables import Tables
from bot.model import Draft, Offer, Sitting
from bot.storage import tables as stored
from rules.step import who


async def offer(tables: Tables, actor: Actor, table_id: int, user_id: int) -> Sitting:
    async with tables.locked(table_id, actor) as sitting:
        seat, table = actor.seat_in(sitting), sitting.table
        if seat in sitting.match.resigned:
            raise Refusal("A resigned seat cannot win, so it cannot be offered to anyone.")
        if table.seat_of(user_id) is not None:
            raise Refusal(f"<@{user_id}> has a seat in this game already.")
        if table.game.info.secrets and any(was == user_id and at != seat for was, at in table.former):
            raise Refusal(f"<@{user_id}> has played another seat in this game, and knows its secrets.")
        if table.offer and (table.offer.seat != seat or table.offer.user_id == user_id):
            raise Refusal(
                "A seat is on offer already. That has to be accepted or withdrawn first; see the board."
            )
        table = handover.calling(table, [])
        return await tables.commit(
            sitting, replace(table, offer=Offer(seat, user_id, table.post)), actor=actor
        )


async def answer_offer(tables: Tables, actor: Actor, table_id: int, accept: bool) -> Sitting:
    async with tables.lock(-actor.id):
        if accept:
            await check_room(tables, actor)
        async with tables.locked(table_id, actor) as sitting:
            offered, table = sitting.table.offer, replace(sitting.table, offer=None)
            if offered is None:
                raise Refusal("That seat is no longer on offer.")
            if actor.id != offered.user_id and (accept or table.seat_of(actor.id) != offered.seat):
                raise Refusal(f"That seat is offered to <@{offered.user_id}>.")
            if not accept:
                how = "declined" if actor.id == offered.user_id else "withdrawn"
                match = sitting.match.noted(f"The request to stand in for {who(offered.seat)} is {how}.")
                return await tables.commit(sitting, table, match, actor=actor)
            leaving = table.seats[offered.seat].person
            former = (*table.former, (leaving.id, offered.seat)) if leaving else table.former
            table = replace(table, former=former, assisted=True, proposal=None)
            table = table.with_seat(
                offered.seat, person=actor.person, computer=None, misses=0, deadline=None, reminded=False
            )
            await stored.save_draft(tables.db, table_id, offered.seat, Draft(0, ()))
            match = sitting.match.noted(f"Seat {offered.seat + 1} passes to a stand-in.")
            return await tables.commit(sitting, handover.calling(table, []), match, actor=actor)


async def step_away(tables: Tables, actor: Actor, table_id: int) -> Sitting:
    async with tables.locked(table_id, actor) as sitting:
        seat = actor.playing_in(sitting)
        if set(sitting.voters) <= {seat}:
            raise Refusal(
                "No other person is waiting for you, so this game will simply keep until you are back."
            )
        former = tuple(dict.fromkeys((*sitting.table.former, (actor.id, seat))))
        table = replace(sitting.table, former=former, proposal=None).with_seat(seat, computer="normal")
        match = sitting.match.noted(f"A computer keeps {who(seat)}'s seat.")
        return await tables.commit(sitting, table, match, actor=actor)


async def come_back(tables: Tables, actor: Actor, table_id: int) -> Sitting:
    async with tables.locked(table_id, actor) as sitting:
        seat = actor.seat_in(sitting)
        if sitting.table.seats[seat].present:
            raise Refusal("You are playing your seat yourself already.")
        table = sitting.table.with_seat(seat, computer=None, covered=False, misses=0)
        return await tables.commit(sitting, table, sitting.match.noted(f"{who(seat)} is back."), actor=actor)
