"""Seats changing hands in mid-game: stand-ins, computers that keep a seat, and coming back."""

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.seat import FormerPlayer, Person, SeatClock
from bot.model.table import SeatOffer, Table, request_post
from bot.services.actor import Actor
from bot.services.errors import Refusal
from bot.services.games import Games
from bot.services.limits import Limits
from rules.step import who

_NOT_YOURS = "That seat is offered to someone else."


class Seating:
    def __init__(self, games: Games, limits: Limits) -> None:
        self._games, self._limits = games, limits

    async def offer(self, actor: Actor, table_id: int, to: Person) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            seat, table = actor.seat_in(game), game.table
            if table.offer and (
                table.offer.seat != seat or table.offer.to.id == to.id or table.offer.by_manager
            ):
                raise Refusal(
                    "A seat is on offer already. That has to be accepted or withdrawn first; see the board."
                )
            return await self._games.commit(game, offered(game, seat, to), actor=actor)

    async def accept(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._limits.joining(actor, table_id) as game:
            offer = _offer(game)
            if actor.id != offer.to.id:
                raise Refusal(_NOT_YOURS)
            return await self._hand_over(actor, game, offer.seat)

    async def take_vacant(self, actor: Actor, table_id: int, seat: int) -> HostedGame:
        async with self._limits.joining(actor, table_id) as game:
            if seat not in vacant_seats(game):
                raise Refusal("That seat is no longer open.")
            if game.table.seat_of(actor.id) is not None:
                raise Refusal("You have a seat in this game already.")
            return await self._hand_over(actor, game, seat)

    async def _hand_over(self, actor: Actor, game: HostedGame, at: int) -> HostedGame:
        """Give a seat to the actor. A loss still counts for its first player, unless they never moved."""
        table, seat = game.table, game.table.seats[at]
        _check_may_stand_in(table, at, actor.id)
        former = (*seat.history.former, FormerPlayer(seat.person, game.match.position))
        if table.offer and (table.offer.seat == at or table.offer.to.id == actor.id):
            table = replace(table, offer=None)
        table = replace(table, assisted=table.assisted or not seat.history.last_step, proposal=None)
        table = table.with_seat(at, person=actor.person, computer=None, opened_at=None, clock=SeatClock())
        return await self._games.commit(
            game,
            request_post(table.with_seat_history(at, former=former, helped=True)),
            game.match.noted(f"Seat {at + 1} passes to a stand-in."),
            actor=actor,
            also=lambda session, _: session.games.delete_draft(table.id, at),
        )

    async def decline(self, actor: Actor, table_id: int) -> HostedGame:
        """Decline the offer of a seat or, for the seat's own player, withdraw it."""
        async with self._games.locked(table_id, actor) as game:
            offer = _offer(game)
            if actor.id == offer.to.id:
                note = f"The request to stand in for {who(offer.seat)} is declined."
            elif offer.by_manager:
                raise Refusal("A manager made that offer, so only the person who was asked can decline it.")
            elif game.table.seat_of(actor.id) == offer.seat:
                note = f"The request to stand in for {who(offer.seat)} is withdrawn."
            else:
                raise Refusal(_NOT_YOURS)
            table = replace(game.table, offer=None)
            return await self._games.commit(game, table, game.match.noted(note), actor=actor)

    async def step_away(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            seat = actor.playing_in(game)
            if not game.table.setup.allowed.computers:
                raise Refusal("In this game no computer may move for a person.")
            if set(game.voters) <= {seat}:
                raise Refusal(
                    "No other person is waiting for you, so this game will simply keep until you are back."
                )
            table = game.table.with_seat(seat, computer="normal").with_seat_history(seat, helped=True)
            match = game.match.noted(f"A computer keeps {who(seat)}'s seat.")
            return await self._games.commit(game, replace(table, proposal=None), match, actor=actor)

    async def come_back(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            seat = actor.seat_in(game)
            if game.table.seats[seat].present:
                raise Refusal("You are playing your seat yourself already.")
            table = game.table.with_seat(seat, computer=None).with_seat_clock(seat, covered=False, misses=0)
            match = game.match.noted(f"{who(seat)} is back.")
            return await self._games.commit(game, table, match, actor=actor)


def offered(game: HostedGame, seat: int, to: Person, *, by_manager: bool = False) -> Table:
    _check_may_change_hands(game, seat)
    _check_may_stand_in(game.table, seat, to.id)
    table = request_post(game.table)
    return replace(table, offer=SeatOffer(seat, to, table.posting.post, by_manager))


def vacated(game: HostedGame, seat: int) -> Table:
    """The table with a seat open to anyone who can see the game."""
    _check_may_change_hands(game, seat)
    if game.table.seats[seat].vacant:
        raise Refusal("That seat is open to a stand-in already.")
    return request_post(game.table.with_seat(seat, opened_at=game.match.position))


def vacant_seats(game: HostedGame) -> list[int]:
    if game.table.status != "playing":
        return []
    return [at for at in game.match.contenders if game.table.seats[at].vacant]


def _offer(game: HostedGame) -> SeatOffer:
    if game.table.offer is None:
        raise Refusal("That seat is no longer on offer.")
    return game.table.offer


def _check_may_change_hands(game: HostedGame, seat: int) -> None:
    if seat in game.match.resigned:
        raise Refusal("A resigned seat cannot win, so it cannot be offered to anyone.")
    if not game.table.setup.allowed.stand_ins:
        raise Refusal("This game allows no stand-ins.")
    if game.table.place.kind == "direct":
        raise Refusal("Nobody else can see this game, so nobody can stand in.")


def _check_may_stand_in(table: Table, seat: int, user_id: int) -> None:
    if table.seat_of(user_id) is not None:
        raise Refusal("They have a seat in this game already.")
    if not table.info.secrets:
        return
    others = [each for at, each in enumerate(table.seats) if at != seat]
    earlier = [former.person for each in others for former in each.history.former]
    if any(person and person.id == user_id for person in earlier):
        raise Refusal("That person has played another seat in this game, and knows its secrets.")
    if None in earlier or any(each.anonymous for each in others):
        raise Refusal(
            "A player who knows another seat's secrets has deleted their data, so I cannot tell who may "
            "stand in. A computer can keep your seat instead."
        )
