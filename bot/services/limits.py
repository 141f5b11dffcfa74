"""Where games may start, and how many one person may have."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.config import Config
from bot.model.game import HostedGame
from bot.model.place import Place
from bot.model.settings import ServerSettings
from bot.services.actor import Actor
from bot.services.errors import Refusal
from bot.services.games import Games
from bot.services.locks import Locks
from bot.storage.lookups import NO_LIMIT
from bot.storage.store import Store
from rules.kit.prose import count, listing


class Limits:
    def __init__(self, games: Games, locks: Locks, store: Store, config: Config) -> None:
        self._games, self._locks, self._store, self._config = games, locks, store, config

    def per_person(self, server: ServerSettings) -> tuple[int, int]:
        """Open lobbies, and games. A server may lower the operator's limits, but not raise them."""
        lobbies, games = self._config.lobbies_per_person, self._config.games_per_person
        return (
            min(server.lobbies_per_person or lobbies, lobbies),
            min(server.games_per_person or games, games),
        )

    async def check_channel(self, place: Place) -> ServerSettings:
        """Refuse a channel that the server has ruled out. Returns the server's settings."""
        server = await self._store.servers.settings(place.joined_server)
        if server.channels and not {place.channel_id, place.home_id} & set(server.channels):
            channels = listing((f"<#{each}>" for each in server.channels), "or")
            raise Refusal(f"On this server, games are played in {channels}.")
        return server

    @asynccontextmanager
    async def joining(self, actor: Actor, table_id: int) -> AsyncIterator[HostedGame]:
        """As `Games.locked`, for a person who is taking a seat. Refuses one who has too many games."""
        async with self._locks.person(actor.id):
            await self.check_room(actor)
            async with self._games.locked(table_id, actor) as game:
                yield game

    async def check_room(self, actor: Actor, *, hosting: bool = False) -> None:
        """Refuse a person who has too many games here. Those that are put away or resigned do not count."""
        place = actor.place
        most_lobbies, most_games = self.per_person(await self._store.servers.settings(place.joined_server))
        ids = await self._store.find.seated(actor.id, place, most=NO_LIMIT)
        if len(ids) < (min(most_lobbies, most_games) if hosting else most_games):
            return
        tables = [
            game.table
            for game in await self._games.visible(ids, actor)
            if game.table.place.pool == place.pool and not (game.table.shelved or game.has_left(actor.id))
        ]
        if len(tables) >= most_games:
            raise Refusal(
                f"You are in {count(most_games, 'game')}, which is the limit here. `/games` lists them."
            )
        hosted = sum(table.status == "lobby" and table.lobby.host_id == actor.id for table in tables)
        if hosting and hosted >= most_lobbies:
            lobbies = count(most_lobbies, "open lobby", "open lobbies")
            raise Refusal(
                f"You have {lobbies}, which is the limit here. Start or leave one; `/games` lists them."
            )
