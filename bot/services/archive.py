"""A server's history: its leaderboards, and each person's ratings, opponents and past games."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.results import HeadToHead, PastGame, Rating, Standing
from bot.model.season import Season
from bot.model.table import Table
from bot.services.actor import Actor
from bot.services.clock import Clock
from bot.services.errors import Refusal
from bot.services.fair_queue import FairQueue
from bot.services.games import Games
from bot.services.ratings import new_rating, points
from bot.storage.store import Store

LINES_A_PAGE = 10
GAMES_A_PAGE = 10
MOST_OPPONENTS = 5
MOST_IN_GRAPH = 200


@dataclass(frozen=True)
class LeaderboardPage:
    number: int
    """From 1."""
    total: int
    """How many people the whole leaderboard has."""
    standings: list[Standing]
    own: Standing | None


class PastGames(NamedTuple):
    games: list[tuple[Table, PastGame]]
    has_more: bool


def page_of(line: int) -> int:
    return max(1, math.ceil(line / LINES_A_PAGE))


class Archive:
    """All of it is of the actor's server or chat. An empty slug means every game."""

    def __init__(self, games: Games, store: Store, clock: Clock) -> None:
        self._games, self._store, self._clock = games, store, clock
        self._queue = FairQueue(1, "leaderboards", most_each=2, most=50)

    def season(self, text: str) -> Season | None:
        """None is all time."""
        now = self._clock.wall()
        if text.strip().lower() in ("", "all", "all time"):
            return None
        season = Season.read(text, now)
        if season is None:
            present = Season.at(now)
            raise Refusal(
                f"Give a season as a quarter or a year, such as `{present.name}` or `{present.year}`."
            )
        if season.start > now:
            raise Refusal(f"{season.name} has not begun. It starts <t:{int(season.start)}:f>.")
        return season

    def recent_seasons(self) -> list[Season]:
        """The last eight quarters, and then this year and the one before."""
        quarters = [Season.at(self._clock.wall())]
        while len(quarters) < 8:
            quarters.append(quarters[-1].previous)
        return [*quarters, Season(quarters[0].year), Season(quarters[0].year - 1)]

    async def leaderboard(self, actor: Actor, slug: str, season: Season | None, page: int) -> LeaderboardPage:
        async def read() -> LeaderboardPage:
            lines = range((page - 1) * LINES_A_PAGE + 1, page * LINES_A_PAGE + 1)
            found, total = await self._store.archive.standings(
                actor.place.pool, slug, season, lines, actor.id
            )
            own = next((each for each in found if each.user_id == actor.id), None)
            return LeaderboardPage(page, total, [each for each in found if each.line in lines], own)

        return await self._queue.request(actor.id, (actor.place.pool, slug, season, page), read)

    async def name_of(self, actor: Actor, user_id: int) -> str:
        return await self._store.archive.name_of(actor.place.pool, user_id)

    async def rating_history(self, actor: Actor, slug: str, rating: Rating) -> list[tuple[int, int]]:
        """Pairs of a number of rated games and the rating after them, as far back as that is known."""
        history = await self._store.archive.rating_history(
            actor.place.pool, rating.user_id, slug, MOST_IN_GRAPH
        )
        if len(history) == rating.games:
            history.insert(0, points(new_rating(rating.user_id)))
        history = history or [points(rating)]
        return list(enumerate(history, rating.games + 1 - len(history)))

    async def head_to_head(self, actor: Actor, user_id: int, slug: str) -> list[HeadToHead]:
        """Against the actor first, if they have met."""
        return await self._store.archive.head_to_head(
            actor.place.pool, user_id, slug, actor.id, MOST_OPPONENTS
        )

    async def past_games(self, actor: Actor, user_id: int, slug: str, page: int) -> PastGames:
        """A page, from 0, without the games that the actor may not see."""
        skip = page * GAMES_A_PAGE
        found = await self._store.archive.past_games(actor.place.pool, user_id, slug, skip, GAMES_A_PAGE + 1)
        by_id = {each.table_id: each for each in found[:GAMES_A_PAGE]}
        games = await self._games.visible(by_id, actor)
        return PastGames([(game.table, by_id[game.table.id]) for game in games], len(found) > GAMES_A_PAGE)
