"""Which games a person has, and which one a command means."""

import math
import re

from bot.model.game import HostedGame
from bot.model.table import Status
from bot.services.actor import Actor
from bot.services.errors import Refusal, SeveralGames
from bot.services.games import Games
from bot.services.lobbies import why_not_join
from bot.storage.store import Store
from rules.errors import SetupError
from rules.registry import find
from rules.spelling import split

MOST_LISTED = 100


class Finder:
    """From a direct message, a person reaches all their games; otherwise those of this server or chat."""

    def __init__(self, games: Games, store: Store) -> None:
        self._games, self._store = games, store

    async def mine(self, actor: Actor, *, open: bool = True) -> list[HostedGame]:
        ids = await self._store.find.seated(actor.id, actor.place, open=open, most=200 if open else 25)
        return await self._games.visible(ids, actor)

    async def waiting_for(self, actor: Actor, most: int = 200) -> list[HostedGame]:
        """The games that await their move or answer, the most urgent first."""
        games = await self._games.visible(await self._store.find.awaiting(actor.id, actor.place, most), actor)
        waiting = [game for game in games if actor.id in game.awaited and not game.table.shelved]
        return sorted(
            waiting, key=lambda game: (deadline_of(game, actor.id) or math.inf, game.table.clock.touched_at)
        )

    async def here(self, actor: Actor, *, open: bool = True) -> list[HostedGame]:
        """Anyone's games in this channel and its threads."""
        ids = await self._store.find.in_channel(actor.place.channel_id, open=open)
        return await self._games.visible(ids, actor)

    async def in_server(self, actor: Actor) -> list[HostedGame]:
        """The newest open games."""
        server_id = actor.place.joined_server
        ids = await self._store.find.in_server(server_id, open=True, most=50) if server_id else []
        return await self._games.visible(ids, actor)

    async def to_join(self, actor: Actor) -> list[HostedGame]:
        """The lobbies of this server or chat that would take the actor, the newest first."""
        games = await self._of_others(actor, "lobby")
        return [game for game in games if not why_not_join(game.table, actor.id)]

    async def to_look_at(self, actor: Actor) -> list[HostedGame]:
        """Other people's running games in this server or chat, the last to be played first."""
        return sorted(await self._of_others(actor, "playing"), key=lambda game: -game.table.clock.touched_at)

    async def _of_others(self, actor: Actor, status: Status) -> list[HostedGame]:
        if server_id := actor.place.joined_server:
            ids = await self._store.find.newest_active(server_id, status, MOST_LISTED)
            games = await self._games.visible(ids, actor)
        else:
            games = await self.here(actor)
        return [
            game
            for game in games
            if game.table.status == status and not game.table.shelved and game.table.seat_of(actor.id) is None
        ]

    async def around(self, actor: Actor, *, open: bool = True) -> list[HostedGame]:
        """One's own started games, then the others here. Finished ones are in the order of their ends."""
        both = [*await self.mine(actor, open=open), *await self.here(actor, open=open)]
        games = [game for game in {each.table.id: each for each in both}.values() if game.started]
        return sorted(games, key=lambda game: -(game.table.dates.ended or 0))

    async def to_play(self, actor: Actor, named: str | None, *, moving: bool = False) -> int:
        """The id of the actor's game that a command means. `moving` prefers one in which they are up."""
        if table_id := number_in(named):
            return table_id
        own = _fitting(await self.mine(actor), named, actor)
        if not named and actor.place.parent_id and not any(_is_here(game, actor) for game in own):
            # In a game's own thread, a command never means some other game.
            for is_open in (True, False):
                if others := await self.here(actor, open=is_open):
                    return others[0].table.id
        playing = [game for game in own if game.started]
        if own and not playing:
            raise Refusal("You are not playing a game yet. Yours is still a lobby: press **Start** there.")
        if not playing:
            raise Refusal(f"You are not playing {'that' if named else 'a'} game here. `/play` starts one.")
        nearest = _nearest(playing, actor)
        nearest = [game for game in nearest if not game.has_left(actor.id)] or nearest
        return _only([game for game in nearest if moving and game.is_up(actor.id)] or nearest)

    async def to_watch(
        self, actor: Actor, named: str | None, *, finished_first: bool = False, lobbies: bool = False
    ) -> int:
        """Anyone's game in this channel, or one's own anywhere; failing that, the last to have finished."""
        if table_id := number_in(named):
            return table_id
        running, finished = await self.around(actor), await self.around(actor, open=False)
        own = await self.mine(actor) if lobbies else []
        fitting = {game.table.id for game in _fitting([*running, *finished, *own], named, actor)}
        going, over, waiting = (
            _nearest([game for game in games if game.table.id in fitting], actor)
            for games in (running, finished, own)
        )
        going = going or waiting
        if over and (
            finished_first or not going or (_is_here(over[0], actor) and not _is_here(going[0], actor))
        ):
            return over[0].table.id
        if not going:
            raise Refusal("There is no such game here. `/play` starts one, and `/games` lists yours.")
        return _only([game for game in going if game.table.seat_of(actor.id) is not None] or going)


def deadline_of(game: HostedGame, user_id: int) -> float | None:
    """When their time runs out, by the pace or by the game's own timer."""
    seat = game.table.seat_of(user_id)
    times = (None if seat is None else game.table.seats[seat].clock.deadline, game.table.clock.timer_at)
    return min((time for time in times if time is not None), default=None)


def number_in(named: str | None) -> int | None:
    """From `12`, `#12`, or a label such as `Launchpad 23 #12`."""
    found = re.search(r"(?:^\s*(?=\d+\s*$)|#)(\d{1,18})", named or "", re.ASCII)
    return int(found[1]) if found else None


def _fitting(games: list[HostedGame], named: str | None, actor: Actor) -> list[HostedGame]:
    """Those with this title, or else with an opponent of this name."""
    if not named:
        return games
    try:
        slug = find(named).info.slug
    except SetupError as error:
        if against := [game for game in games if _has_opponent(game, named, actor)]:
            return against
        raise Refusal(
            f"{error} A game's number or an opponent's name works too; `/games` lists yours."
        ) from None
    return [game for game in games if game.table.setup.slug == slug]


def _has_opponent(game: HostedGame, named: str, actor: Actor) -> bool:
    """By their display name, its first words, their username or a mention."""
    words = split(named)
    for seat, name in zip(game.table.seats, game.table.names, strict=True):
        if seat.person and seat.person.id == actor.id:
            continue
        others = (seat.person.username, str(seat.person.id)) if seat.person else ()
        if words and (split(name)[: len(words)] == words or words in map(split, others)):
            return True
    return False


def _is_here(game: HostedGame, actor: Actor) -> bool:
    return game.table.place.channel_id == actor.place.channel_id


def _nearest(games: list[HostedGame], actor: Actor) -> list[HostedGame]:
    here = [game for game in games if _is_here(game, actor)]
    if here and not here[0].table.open and not actor.place.parent_id:
        here = []  # Of finished games, the last to end matters, in the channel or in one of its threads.
    nearby = [g for g in games if actor.place.channel_id in (g.table.place.home_id, g.table.place.channel_id)]
    return here or nearby or games


def _only(games: list[HostedGame]) -> int:
    if len(games) > 1:
        raise SeveralGames(games)
    return games[0].table.id
