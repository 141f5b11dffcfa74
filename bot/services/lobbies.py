"""From `/play` to the first move. Nobody gets a seat without asking for it."""

import dataclasses
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.seat import Person, Seat
from bot.model.setup import Setup
from bot.model.table import Lobby, Posting, Table
from bot.services.actor import Actor
from bot.services.clock import MINUTE, Clock
from bot.services.errors import NoSuchGame, Refusal
from bot.services.games import FollowUp, Games, begin
from bot.services.limits import Limits
from bot.services.locks import Locks
from rules.errors import SetupError
from rules.game import Level
from rules.match import Match
from rules.step import who

HOST_AWAY_MINUTES = 2


class Lobbies:
    def __init__(
        self, games: Games, limits: Limits, locks: Locks, clock: Clock, seeds: Callable[[], int | None]
    ) -> None:
        self._games, self._limits, self._locks, self._clock, self._seeds = games, limits, locks, clock, seeds

    async def open(
        self,
        actor: Actor,
        setup: Setup,
        *,
        computers: Sequence[Level] = (),
        invited: Sequence[Person] = (),
        at_once: bool = False,
        thread: bool = False,
        seed: int | None = None,
        also: FollowUp | None = None,
    ) -> HostedGame:
        """Post a lobby where the actor is, or start its game straight away, with any `seed`."""
        info, place = setup.rules.info, actor.place
        seats = (Seat(actor.person), *(Seat(computer=level) for level in computers))
        if len(seats) + len(invited) > info.players[-1]:
            raise Refusal(f"{info.title} is for {info.player_range} players, so that is too many.")
        if invited and place.kind == "direct":
            raise Refusal("Nobody else can see this chat. Invite them from a server or a group chat.")
        _check_pace(setup, actor)
        async with self._locks.person(actor.id):
            server = await self._limits.check_channel(place)
            await self._limits.check_room(actor, hosting=not at_once)
            lobby, posting = Lobby(actor.id, tuple(invited)), Posting(wants_thread=thread and server.threads)
            table = Table(0, place, setup, seats, lobby=lobby, posting=posting)
            if at_once:
                return await self._games.create(*self._begun(table, seed), actor=actor, also=also)
            return await self._games.create(table, actor=actor, also=also)

    async def join(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._locks.person(actor.id):
            await self._limits.check_room(actor)
            async with self._games.locked(table_id, actor) as game:
                table = _lobby(game)
                if table.seat_of(actor.id) is not None:
                    raise Refusal("You are in this game already. Press **Start** when everyone is here.")
                table = _with(_uninvited(table, actor.id), Seat(actor.person))
                return await self._games.commit(game, table, actor=actor)

    async def leave(self, actor: Actor, table_id: int) -> HostedGame:
        """Also declines an invitation."""
        async with self._games.locked(table_id, actor) as game:
            table = _lobby(game)
            if table.seat_of(actor.id) is None and not table.invites(actor.id):
                raise Refusal("You are not in this game, so there is nothing to leave.")
            return await self._games.commit(game, without_person(table, actor.id), actor=actor)

    async def change(self, actor: Actor, table_id: int, change: Callable[[Table], Table]) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            if _lobby(game).lobby.host_id != actor.id:
                raise Refusal(
                    f"Only the host, {_host(game.table)}, can change this game's set-up.", game.table
                )
            table = change(game.table)
            _check_pace(table.setup, actor)
            return await self._games.commit(game, table, actor=actor)

    async def start(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            table = _lobby(game)
            if table.seat_of(actor.id) is None:
                raise Refusal("Only a player can start the game. Press **Join** first.")
            if table.lobby.host_id != actor.id and len(table.seats) < table.setup.most_seats:
                self._check_host_is_gone(table)
            return await self._games.commit(game, *self._begun(table), actor=actor)

    async def rematch(self, actor: Actor, table_id: int) -> HostedGame:
        """The first to ask opens a lobby that invites the others; the next join it."""
        async with self._locks.rematch(table_id):
            old = (await self._games.get(table_id, actor)).table
            if old.open or old.seat_of(actor.id) is None:
                raise Refusal(
                    "Only those who played a finished game can ask for a rematch. `/play` starts one."
                )
            actor = dataclasses.replace(actor, shown_at=None)  # The button is older than the rematch.
            with suppress(NoSuchGame):
                again = await self._games.get(old.rematch_id, actor) if old.rematch_id else None
                if again and again.table.open:
                    seated = again.table.seat_of(actor.id) is not None
                    return again if seated else await self.join(actor, again.table.id)
            others = [person for person in old.people if person.id != actor.id]
            computers = [s.computer for s in old.seats if s.computer and not (s.person or s.anonymous)]
            setup = replace(old.setup, seed=None, allowed=replace(old.setup.allowed, stand_ins=True))
            alone = 1 + len(computers) == len(old.seats)
            new = await self.open(actor, setup, computers=computers, invited=others, at_once=alone)
            async with self._games.locked(table_id, None) as game:
                await self._games.commit(game, replace(game.table, rematch_id=new.table.id), shown=False)
            return new

    def _check_host_is_gone(self, table: Table) -> None:
        reason = f"There are free seats, so it is up to the host, {_host(table)}, to start."
        if table.lobby.invited:
            raise Refusal(reason, table)
        if self._clock.now() - table.clock.touched_at < HOST_AWAY_MINUTES * MINUTE:
            raise Refusal(f"{reason} If nothing changes for {HOST_AWAY_MINUTES} minutes, you may.", table)

    def _begun(self, table: Table, seed: int | None = None) -> tuple[Table, Match[Any]]:
        try:
            return begin(table.with_setup(seed=self._seeds() if seed is None else seed))
        except SetupError as error:
            if len(table.seats) in table.info.players:
                raise Refusal(str(error)) from None
            raise Refusal(f"{error} Wait for more to join, or add a computer.") from None


def _check_pace(setup: Setup, actor: Actor) -> None:
    if setup.pace != "none" and not actor.place.can_post:
        raise Refusal(
            "A game here can have no clock, since I can only answer commands and taps in this chat."
        )


def _host(table: Table) -> str:
    return who(table.seat_of(table.owner) or 0)


def _lobby(game: HostedGame) -> Table:
    if game.table.status == "cancelled":
        raise Refusal(f"{game.table.title} was called off. `/play` opens another.")
    if game.table.status != "lobby":
        raise Refusal(f"{game.table.title} has already started. `/play` opens another.")
    return game.table


def _with(table: Table, seat: Seat) -> Table:
    if len(table.seats) + len(table.lobby.invited) < table.setup.most_seats:
        return replace(table, seats=(*table.seats, seat))
    if table.lobby.invited:
        raise Refusal("This game is full, counting those who were invited. `/play` opens another.")
    raise Refusal("This game is full. `/play` opens another.")


def _uninvited(table: Table, user_id: int) -> Table:
    return table.with_lobby(invited=tuple(each for each in table.lobby.invited if each.id != user_id))


def with_computer(table: Table, level: Level) -> Table:
    return _with(table, Seat(computer=level))


def without_computers(table: Table) -> Table:
    return replace(table, seats=tuple(seat for seat in table.seats if seat.person))


def without_person(table: Table, user_id: int) -> Table:
    """The next person to have joined becomes the host, and a lobby with no person left is called off."""
    seats = tuple(seat for seat in table.seats if not seat.person or seat.person.id != user_id)
    host_id = next((seat.person.id for seat in seats if seat.person), None)
    table = _uninvited(table, user_id).with_lobby(host_id=host_id)
    return replace(table, seats=seats, status=table.status if host_id else "cancelled")
