"""From `/play` to the first move. Nobody gets a seat without asking for it."""

import dataclasses
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.place import Place
from bot.model.seat import Person, Readiness, Seat
from bot.model.setup import Setup
from bot.model.table import Lobby, Posting, Table
from bot.services import readiness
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
MOST_REMOVED = 50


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
        own_thread: int | None = None,
        seating: Sequence[int] = (),
        seed: int | None = None,
        also: FollowUp | None = None,
    ) -> HostedGame:
        """Post a lobby where the actor is, or start its game straight away, with any `seed`.

        A lobby with invitations is closed to others, unless the set-up or the game asks for more players.
        """
        info, place = setup.rules.info, actor.place
        seats = (self._seat(actor), *(Seat(computer=level) for level in computers))
        if len(seats) + len(invited) > info.players[-1]:
            raise Refusal(f"{info.title} is for {info.player_range} players, so that is too many.")
        if invited and place.kind == "direct":
            raise Refusal("Nobody else can see this chat. Invite them from a server or a group chat.")
        _check_pace(setup, actor)
        async with self._locks.person(actor.id):
            server = await self._limits.check_channel(place)
            await self._limits.check_room(actor, hosting=not at_once)
            closed = bool(invited) and not setup.players and len(seats) + len(invited) in info.players
            lobby = Lobby(actor.id, tuple(invited), closed, seating=tuple(seating))
            posting = Posting(wants_thread=thread and server.threads, own_thread=own_thread)
            table = _in_order(Table(0, place, setup, seats, lobby=lobby, posting=posting))
            if at_once:
                return await self._games.create(*self._begun(table, seed), actor=actor, also=also)
            return await self._games.create(table, actor=actor, also=also)

    async def pair(
        self, actor: Actor, other: Person, setup: Setup, place: Place, *, thread: bool, also: FollowUp
    ) -> HostedGame:
        """Start a game with someone who offered it earlier. A live one waits in a lobby for them."""
        seats, posting = (self._seat(actor), Seat(other)), Posting(wants_thread=thread)
        table = Table(0, place, setup, seats, lobby=Lobby(actor.id, closed=True), posting=posting)
        begun, match = self._begun(table)
        if readiness.is_needed(table, match):
            table = readiness.with_questions(table, self._clock.wall())
            return await self._games.create(table, actor=actor, also=also)
        return await self._games.create(begun, match, actor=actor, also=also)

    async def join(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._limits.joining(actor, table_id) as game:
            table = _lobby(game)
            if table.seat_of(actor.id) is not None:
                raise Refusal("You are in this game already. Press **Start** when everyone is here.")
            if reason := why_not_join(table, actor.id):
                raise Refusal(reason)
            table = _with_new_seat(_uninvited(table, actor.id), self._seat(actor))
            return await self._games.commit(game, readiness.after_change(game.table, table), actor=actor)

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
            return await self._games.commit(game, readiness.after_change(game.table, table), actor=actor)

    async def start(self, actor: Actor, table_id: int) -> HostedGame:
        """Also says that the actor is ready. A live game stays a lobby until all have."""
        async with self._games.locked(table_id, actor) as game:
            table, now = _lobby(game), self._clock.wall()
            seat = table.seat_of(actor.id)
            if seat is None:
                raise Refusal("Only a player can start the game. Press **Join** first.")
            if table.lobby.host_id != actor.id and not (table.full or readiness.asked(table)):
                self._check_host_is_gone(table)
            begun, match = self._begun(table)
            if readiness.is_needed(table, match):
                table = readiness.with_questions(readiness.said(table, seat, now), now)
                if readiness.asked(table):
                    return await self._games.commit(game, table, actor=actor)
            return await self._games.commit(game, begun, match, actor=actor)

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
            setup, seating = _rematch_setup(old)
            alone = 1 + len(computers) == len(old.seats)
            new = await self.open(
                actor,
                setup,
                computers=computers,
                invited=others,
                at_once=alone,
                own_thread=old.posting.own_thread,
                seating=seating,
            )
            async with self._games.locked(table_id, None) as game:
                await self._games.commit(game, replace(game.table, rematch_id=new.table.id), shown=False)
            return new

    def _seat(self, actor: Actor) -> Seat:
        return Seat(actor.person, readiness=Readiness(said_at=self._clock.wall()))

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


def _rematch_setup(old: Table) -> tuple[Setup, list[int]]:
    """The set-up and the seating of a rematch. Seats that were chosen, or carry a handicap, are kept."""
    allowed = replace(old.setup.allowed, stand_ins=True)
    setup = replace(old.setup, players=len(old.seats), seed=None, allowed=allowed)
    if setup.has_handicap or (setup.order != "shuffled" and not old.fixture):
        return replace(setup, order="joined"), [seat.person.id if seat.person else 0 for seat in old.seats]
    return replace(setup, order="shuffled"), []


def _in_order(table: Table) -> Table:
    """With a rematch's people in their old seats. Computers and newcomers take the others in turn."""
    seating = table.lobby.seating
    if not seating:
        return table
    kept = {seat.person.id: seat for seat in table.seats if seat.person and seat.person.id in seating}
    others = [seat for seat in table.seats if seat not in kept.values()]
    seats = []
    for user_id in seating:
        if user_id in kept:
            seats.append(kept[user_id])
        elif others and not table.invites(user_id):
            seats.append(others.pop(0))
    return replace(table, seats=(*seats, *others))


def why_not_join(table: Table, user_id: int) -> str | None:
    """Why a person who has no seat may not join a lobby; None if they may."""
    if table.invites(user_id):
        return None
    if user_id in table.lobby.removed:
        return "The host has removed you from this game. `/play` opens another."
    if reason := _why_no_room(table):
        return reason
    if table.lobby.closed:
        return "This game is only for those who were invited. `/play` opens another."
    return None


def _why_no_room(table: Table) -> str | None:
    if len(table.seats) + len(table.lobby.invited) < table.setup.most_seats:
        return None
    if table.lobby.invited:
        return "This game is full, counting those who were invited. `/play` opens another."
    return "This game is full. `/play` opens another."


def _with_new_seat(table: Table, seat: Seat) -> Table:
    if reason := _why_no_room(table):
        raise Refusal(reason)
    return _in_order(replace(table, seats=(*table.seats, seat)))


def _uninvited(table: Table, user_id: int) -> Table:
    return table.with_lobby(invited=tuple(each for each in table.lobby.invited if each.id != user_id))


def with_computer(table: Table, level: Level) -> Table:
    return _with_new_seat(table, Seat(computer=level))


def without_computers(table: Table) -> Table:
    return replace(table, seats=tuple(seat for seat in table.seats if seat.person))


def without_person(table: Table, user_id: int) -> Table:
    """If they were the host, the next person listed is. A lobby with no person left is called off."""
    seats = tuple(seat for seat in table.seats if not seat.person or seat.person.id != user_id)
    ids, lobby = [seat.person.id for seat in seats if seat.person], table.lobby
    after = _uninvited(table, user_id).with_lobby(
        host_id=lobby.host_id if lobby.host_id in ids else next(iter(ids), None),
        removed=tuple(each for each in lobby.removed if each != user_id),
        seating=tuple(0 if each == user_id else each for each in lobby.seating),
    )
    after = replace(after, seats=seats, status=table.status if ids else "cancelled")
    return readiness.after_change(table, after)


def with_person_removed(table: Table, user_id: int) -> Table:
    """The lobby without a person whom its host has removed. They cannot join it again."""
    if user_id == table.lobby.host_id:
        raise Refusal("Press **Leave** to leave your own game.")
    if table.seat_of(user_id) is None and not table.invites(user_id):
        raise Refusal("That person is not in this game.")
    return without_person(table, user_id).with_lobby(removed=(*table.lobby.removed[-MOST_REMOVED:], user_id))
