"""From `/play` to the first move. Nobody gets a seat without asking for it."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.config import Config
from bot.manager.actor import Actor
from bot.manager.agreements import has_left
from bot.manager.errors import Refusal
from bot.manager.tables import NoSuchTable, Tables
from bot.model import Seat, Sitting, Table
from bot.settings import GuildSettings
from bot.storage import lookups, people
from rules.errors import SetupError
from rules.game import Level
from rules.kit.prose import count, listing
from rules.match import Match

HOST_AWAY_MINUTES = 2


async def check_channel(tables: Tables, actor: Actor) -> None:
    allowed = (await people.guild_settings(tables.db, actor.guild_id)).channels
    if allowed and actor.channel_id not in allowed and actor.parent_id not in allowed:
        raise Refusal(
            f"On this server, games are played in {listing((f'<#{each}>' for each in allowed), 'or')}."
        )


def limits(server: GuildSettings, config: Config) -> tuple[int, int]:
    """Open lobbies and games a person. A server may lower the operator's limits, but not raise them."""
    return (
        min(server.lobbies_per_person or config.lobbies_per_person, config.lobbies_per_person),
        min(server.games_per_person or config.games_per_person, config.games_per_person),
    )


async def check_room(tables: Tables, actor: Actor, *, hosting: bool = False) -> None:
    """The limits that keep one person from flooding a server. What is put away or left does not count."""
    server, config = await people.guild_settings(tables.db, actor.guild_id), tables.config
    sittings = await tables.each(await lookups.of_user(tables.db, actor.id, actor.guild_id, most=-1))
    mine = [each.table for each in sittings if not (each.table.shelved or has_left(each, actor.id))]
    lobbies, games = limits(server, config)
    if len(mine) >= games:
        raise Refusal(f"You are in {count(games, 'game')}, which is the limit here. `/games` lists them.")
    if hosting and sum(table.status == "lobby" and table.host_id == actor.id for table in mine) >= lobbies:
        lobbies_open = count(lobbies, "open lobby", "open lobbies")
        raise Refusal(
            f"You have {lobbies_open}, which is the limit here. Start or leave one; `/games` lists them."
        )


class Lobbies:
    def __init__(self, tables: Tables, seeds: Callable[[], int | None]) -> None:
        self._tables, self._seeds = tables, seeds

    async def open(self, actor: Actor, wanted: Table, *, at_once: bool = False) -> Sitting:
        """Post the lobby that `wanted` describes, or start its game straight away."""
        async with self._tables.lock(-actor.id):
            await check_channel(self._tables, actor)
            await check_room(self._tables, actor, hosting=not at_once)
            info = wanted.game.info
            if len(wanted.seats) + len(wanted.invited) > info.players[-1]:
                raise Refusal(f"{info.title} is for {info.player_range} players, so that is too many.")
            threads = (await people.guild_settings(self._tables.db, actor.guild_id)).threads
            table = replace(wanted, wants_thread=wanted.wants_thread and threads)
            if at_once:
                return await self._tables.create(*self._started(table), actor)
            return await self._tables.create(table, None, actor)

    async def join(self, actor: Actor, table_id: int) -> Sitting:
        async with self._tables.lock(-actor.id):
            await check_room(self._tables, actor)
            async with self._tables.locked(table_id, actor) as sitting:
                table = _lobby(sitting)
                if table.seat_of(actor.id) is not None:
                    raise Refusal("You are in this game already. Press **Start** when everyone is here.")
                table = replace(table, invited=tuple(each for each in table.invited if each != actor.id))
                return await self._tables.commit(sitting, _with(table, Seat(actor.person)), actor=actor)

    async def leave(self, actor: Actor, table_id: int) -> Sitting:
        """Also declines an invitation."""
        async with self._tables.locked(table_id, actor) as sitting:
            table = _lobby(sitting)
            if table.seat_of(actor.id) is None and actor.id not in table.invited:
                raise Refusal("You are not in this game, so there is nothing to leave.")
            return await self._tables.commit(sitting, without_person(table, actor.id), actor=actor)

    async def change(self, actor: Actor, table_id: int, change: Callable[[Table], Table]) -> Sitting:
        async with self._tables.locked(table_id, actor) as sitting:
            if _lobby(sitting).host_id != actor.id:
                raise Refusal(f"Only the host, <@{sitting.table.host_id}>, can change this game's set-up.")
            return await self._tables.commit(sitting, change(sitting.table), actor=actor)

    async def start(self, actor: Actor, table_id: int) -> Sitting:
        async with self._tables.locked(table_id, actor) as sitting:
            table = _lobby(sitting)
            if table.seat_of(actor.id) is None:
                raise Refusal("Only a player can start the game. Press **Join** first.")
            full = len(table.seats) == table.most_seats
            idle = self._tables.clock.now() - table.touched_at >= 60 * HOST_AWAY_MINUTES
            if table.host_id != actor.id and not (full or (idle and not table.invited)):
                later = f" If nothing changes for {HOST_AWAY_MINUTES} minutes, you may." * (not table.invited)
                raise Refusal(
                    f"There are free seats, so it is up to the host, <@{table.host_id}>, to start.{later}"
                )
            return await self._tables.commit(sitting, *self._started(table), actor=actor)

    async def rematch(self, actor: Actor, table_id: int) -> Sitting:
        """The first to ask opens a lobby that invites the others; the next join it."""
        async with self._tables.lock(2**63 + table_id):
            old = (await self._tables.get(table_id, actor)).table
            if old.open or old.seat_of(actor.id) is None:
                raise Refusal(
                    "Only those who played a finished game can ask for a rematch. `/play` starts one."
                )
            with suppress(NoSuchTable):
                again = old.rematch_id and await self._tables.get(old.rematch_id)
                if again and again.table.open:
                    seated = again.table.seat_of(actor.id) is not None
                    return again if seated else await self.join(actor, again.table.id)
            others = tuple(seat.person.id for seat in old.seats if seat.person and seat.person.id != actor.id)
            computers = (
                Seat(computer=seat.computer) for seat in old.seats if not (seat.person or seat.anonymous)
            )
            seats, here = (Seat(actor.person), *computers), actor.channel_id
            wanted = Table(
                0, old.guild_id, actor.parent_id or here, here, old.slug, actor.id, seats, old.options
            )
            wanted = replace(wanted, invited=others, pace=old.pace, hints=old.hints, order=old.order)
            new = await self.open(actor, wanted, at_once=len(seats) == len(old.seats))
            async with self._tables.locked(table_id) as sitting:
                await self._tables.commit(
                    sitting, replace(sitting.table, rematch_id=new.table.id), shown=False
                )
            return new

    def _started(self, table: Table) -> tuple[Table, Match[Any]]:
        try:
            match = Match.start(table.game, len(table.seats), table.options, self._seeds())
        except SetupError as error:
            short = len(table.seats) not in table.game.info.players
            raise Refusal(f"{error}{' Wait for more to join, or add a computer.' * short}") from None
        seats = table.seats[::-1] if table.order == "reversed" else table.seats
        if table.order == "shuffled":
            seats = tuple(random.SystemRandom().sample(seats, len(seats)))
        now, assisted = self._tables.clock.now(), any(seat.computer for seat in seats)
        return replace(
            table, status="playing", seats=seats, invited=(), started_at=now, assisted=assisted
        ), match


def _lobby(sitting: Sitting) -> Table:
    if sitting.table.status != "lobby":
        what = "was called off" if sitting.table.status == "cancelled" else "has already started"
        raise Refusal(f"{sitting.table.title} {what}. `/play` opens another.")
    return sitting.table


def _with(table: Table, seat: Seat) -> Table:
    if len(table.seats) + len(table.invited) >= table.most_seats:
        held = ", counting those who were invited" if table.invited else ""
        raise Refusal(f"This game is full{held}. `/play` opens another.")
    return replace(table, seats=(*table.seats, seat))


def with_computer(table: Table, level: Level) -> Table:
    return _with(table, Seat(computer=level))


def without_computers(table: Table) -> Table:
    return replace(table, seats=tuple(seat for seat in table.seats if seat.person))


def without_person(table: Table, user_id: int) -> Table:
    """The next person to have joined becomes the host, and a lobby with no person left is called off."""
    seats = tuple(seat for seat in table.seats if not seat.person or seat.person.id != user_id)
    host = next((seat.person.id for seat in seats if seat.person), None)
    invited = tuple(each for each in table.invited if each != user_id)
    return replace(
        table, seats=seats, invited=invited, host_id=host, status=table.status if host else "cancelled"
    )
