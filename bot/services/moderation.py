"""What those who manage a server may do to a game."""

from msgspec.structs import replace

from bot.model.game import HostedGame
from bot.model.table import request_post
from bot.services.actor import Actor
from bot.services.errors import NoSuchGame, Refusal
from bot.services.games import Games


class Moderation:
    def __init__(self, games: Games) -> None:
        self._games = games

    async def end(self, actor: Actor, table_id: int) -> None:
        """Call off any game of the actor's server, even one that they cannot see. It shows them nothing."""
        async with self._games.locked(table_id, None) as game:
            if game.table.place.server_id != actor.place.server_id:
                raise NoSuchGame(f"There is no game #{table_id} here. `/games` lists yours.")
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


def _check_open(game: HostedGame) -> None:
    if not game.table.open:
        raise Refusal(f"Game #{game.table.id} is over already.")
