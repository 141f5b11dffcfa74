"""Finding games' numbers, always through an index. Work to be done is found only in this process's shards."""

from typing import NamedTuple

from bot.model.place import Place, ServerId
from bot.storage.sql import Queries

NO_LIMIT = 2**31 - 1

_NEWEST_FIRST = "ORDER BY coalesce(ended_at, 0) DESC, id DESC"
_OF_PERSON = """FROM members CROSS JOIN tables WHERE id = table_id AND user_id = ?1 AND set_aside IS NULL
    AND (?2 = 0 OR ?2 IN (pool_id, guild_id) OR channel_id = ?3)"""


class Counts(NamedTuple):
    open: int
    owed: int
    set_aside: int


def _reach(place: Place) -> tuple[int, int]:
    """Which of a person's games they reach from a place: in a direct message all, elsewhere those nearby."""
    return 0 if place.kind == "direct" else place.server_id or place.pool, place.channel_id


class LookupQueries(Queries):
    async def seated(self, user_id: int, place: Place, *, open: bool = True, most: int = 200) -> list[int]:
        """The games in which someone has a seat, the last to start or end first."""
        sql = f"SELECT id {_OF_PERSON} AND seated = 1 AND open = ?4 {_NEWEST_FIRST} LIMIT ?5"
        return await self._column(sql, user_id, *_reach(place), int(open), most)

    async def awaiting(self, user_id: int, place: Place, most: int = 200) -> list[int]:
        """The games that may be waiting for someone. Version 1 did not store that, so its games all are."""
        sql = f"SELECT id {_OF_PERSON} AND open = 1 AND coalesce(awaited, ?4) LIKE ?4 ORDER BY id LIMIT ?5"
        return await self._column(sql, user_id, *_reach(place), f"%<{user_id}>%", most)

    async def playing_anywhere(self, user_id: int) -> list[int]:
        """The running games in which someone has a seat, on every server."""
        return await self._column(
            """SELECT id FROM members CROSS JOIN tables
            WHERE id = table_id AND user_id = ?1 AND seated = 1 AND status = 'playing' ORDER BY id""",
            user_id,
        )

    async def naming(self, user_id: int) -> list[int]:
        """Every game that holds their id, unreadable ones included."""
        return await self._column(
            "SELECT table_id FROM members WHERE user_id = ?1 ORDER BY table_id", user_id
        )

    async def in_channel(self, channel_id: int, *, open: bool = True, most: int = 25) -> list[int]:
        """The games in a channel or in its threads, the last to start or end first."""
        return await self._column(
            f"""SELECT id FROM (
                SELECT id, ended_at FROM tables WHERE channel_id = ?1 AND open = ?2 AND set_aside IS NULL
                UNION SELECT id, ended_at FROM tables WHERE home_id = ?1 AND open = ?2 AND set_aside IS NULL
            ) AS found {_NEWEST_FIRST} LIMIT ?3""",
            channel_id,
            int(open),
            most,
        )

    async def in_server(self, server_id: ServerId, *, open: bool, most: int = NO_LIMIT) -> list[int]:
        """Not those that are played there through a person's own install of Parlor."""
        return await self._column(
            """SELECT id FROM tables WHERE guild_id = ?1 AND open = ?2 AND place_kind = 'server'
            ORDER BY id DESC LIMIT ?3""",
            server_id,
            int(open),
            most,
        )

    async def newest_active(self, server_id: ServerId, status: str, most: int) -> list[int]:
        """A server's newest lobbies or running games. Those that are put away have no due time."""
        return await self._column(
            """SELECT id FROM tables WHERE guild_id = ?1 AND open = 1 AND place_kind = 'server'
            AND status = ?2 AND due_at IS NOT NULL AND set_aside IS NULL ORDER BY id DESC LIMIT ?3""",
            server_id,
            status,
            most,
        )

    async def due(self, now: float, most: int) -> list[int]:
        return await self._column(
            f"""SELECT id FROM tables WHERE due_at <= ?1 AND set_aside IS NULL AND {self._own()}
            ORDER BY due_at LIMIT ?2""",
            now,
            most,
        )

    async def next_due(self, after: float) -> float | None:
        times = await self._column(
            f"SELECT due_at FROM tables WHERE due_at > ?1 AND {self._own()} ORDER BY due_at LIMIT 1", after
        )
        return times[0] if times else None

    async def thinking(self) -> list[int]:
        return await self._column(f"SELECT id FROM tables WHERE thinking = 1 AND {self._own()}")

    async def owed(self) -> list[int]:
        """The games that owe a message which can be sent unasked."""
        return await self._column(
            f"""SELECT id FROM owed CROSS JOIN tables
            WHERE id = table_id AND place_kind != 'guest' AND set_aside IS NULL AND {self._own()}"""
        )

    async def owed_in(self, channel_id: int) -> list[int]:
        return await self._column(
            "SELECT id FROM tables CROSS JOIN owed WHERE id = table_id AND channel_id = ?1", channel_id
        )

    async def counts(self) -> Counts:
        ((open_games, set_aside),) = await self._db.run(
            f"""SELECT (SELECT count(*) FROM tables WHERE open = 1 AND {self._own()}),
            (SELECT count(*) FROM tables WHERE set_aside IS NOT NULL AND {self._own()})"""
        )
        return Counts(open_games, len(await self.owed()), set_aside)
