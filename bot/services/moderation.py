"""What those who manage a server may do to a game."""

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.seat import Person
from bot.model.table import request_post
from bot.services import seating
from bot.services.actor import Actor
from bot.services.errors import NoSuchGame, Refusal
from bot.services.games import Games
from rules.step import who


class Moderation:
    def __init__(self, games: Games) -> None:
        self._games = games

    async def end(self, actor: Actor, table_id: int) -> None:
        """Call off any game of the actor's server, even one that they cannot see. It shows them nothing."""
        async with self._games.locked(table_id, None) as game:
            if game.table.place.server_id != actor.place.server_id:
                raise NoSuchGame.numbered(table_id)
            _check_open(game)
            if game.started:
                match = game.match.ended("A moderator ended the game.", called_off=True)
                await self._games.commit(game, game.table, match, actor=actor)
            else:
                await self._games.commit(game, replace(game.table, status="cancelled"), actor=actor)

    async def move_here(self, actor: Actor, table_id: int) -> HostedGame:
        async with self._games.locked(table_id, actor) as game:
            _check_open(game)
            table = request_post(game.table).with_posting(fallback=actor.place, wants_thread=False)
            return await self._games.commit(game, replace(table, place=actor.place), actor=actor)

    async def award(self, actor: Actor, table_id: int, winner: Person | None) -> HostedGame:
        """None is a draw. A game that its manager has played in is not rated."""
        async with self._games.locked(table_id, actor) as game:
            _check_playing(game)
            if game.match.game.cooperative(game.match.state):
                raise Refusal("In this game everyone wins or loses together. `/admin end` ends it.")
            if winner is None:
                match = game.match.ended("A manager declares it drawn.")
            elif (seat := _seat_of(game, winner)) in game.match.contenders:
                match = game.match.ended(f"A manager awards the game to {who(seat)}.", (seat,))
            else:
                raise Refusal(f"{who(seat)} is out of the game, and cannot win it.", game.table)
            players = [person for each in game.table.seats for person in (each.person, each.first_person)]
            own_game = any(person and person.id == actor.id for person in players)
            table = replace(game.table, awarded=True, assisted=game.table.assisted or own_game)
            return await self._games.commit(game, table, match, actor=actor)

    async def give_seat(self, actor: Actor, table_id: int, player: Person, to: Person | None) -> HostedGame:
        """Offer a player's seat to someone, in place of any other offer, or open it to anyone."""
        async with self._games.locked(table_id, actor) as game:
            _check_playing(game)
            seat = _seat_of(game, player)
            if to is None:
                table = seating.vacated(game, seat)
                note = f"A manager opens {who(seat)}'s seat to a stand-in."
            else:
                table = seating.offered(game, seat, to, by_manager=True)
                note = f"A manager offers {who(seat)}'s seat to a stand-in."
            return await self._games.commit(game, table, game.match.noted(note), actor=actor)


def _seat_of(game: HostedGame, person: Person) -> int:
    seat = game.table.seat_of(person.id)
    if seat is None:
        raise Refusal(f"That person has no seat in {game.table.title}.")
    return seat


def _check_playing(game: HostedGame) -> None:
    _check_open(game)
    if not game.started:
        raise Refusal(f"{game.table.title} has not started. `/admin end` closes its lobby.")


def _check_open(game: HostedGame) -> None:
    if not game.table.open:
        raise Refusal(f"Game #{game.table.id} is over already.")
