"""Standing offers, and who wants to hear of a game."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec

from bot.model.offer import Offer
from bot.model.place import ServerId
from bot.storage.sql import Queries, dumps, parameters


class MatchmakingQueries(Queries):
    async def offer(self, server_id: ServerId, user_id: int) -> Offer | None:
        sql = "SELECT doc FROM offers WHERE guild_id = ?1 AND user_id = ?2"
        return await self._document(Offer, sql, server_id, user_id)

    async def standing_offers(self, server_id: ServerId, now: float, most: int) -> list[Offer]:
        """The first to lapse first."""
        docs = await self._column(
            """SELECT doc FROM offers WHERE guild_id = ?1 AND stands_until > ?2
            ORDER BY stands_until, user_id LIMIT ?3""",
            server_id,
            float(now),
            most,
        )
        return [msgspec.json.decode(doc, type=Offer) for doc in docs]

    async def save_offer(self, server_id: ServerId, offer: Offer) -> None:
        await self._note_server(server_id)
        await self._db.run(
            """INSERT INTO offers VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (guild_id, user_id) DO UPDATE SET stands_until = ?3, doc = ?4""",
            server_id,
            offer.person.id,
            float(offer.until),
            dumps(offer),
        )

    async def alerts_of(self, server_id: ServerId, user_id: int) -> list[str]:
        sql = "SELECT slug FROM alerts WHERE user_id = ?1 AND guild_id = ?2 ORDER BY slug"
        return await self._column(sql, user_id, server_id)

    async def add_alerts(
        self, server_id: ServerId, user_id: int, channel_id: int, slugs: Sequence[str]
    ) -> None:
        await self._note_server(server_id)
        await self._db.run_many(
            """INSERT INTO alerts VALUES (?1, ?2, ?3, ?4, 0)
            ON CONFLICT (guild_id, slug, user_id) DO UPDATE SET channel_id = ?4""",
            [(server_id, slug, user_id, channel_id) for slug in slugs],
        )

    async def delete_alerts(self, server_id: ServerId, user_id: int, slugs: Sequence[str]) -> None:
        await self._db.run_many(
            "DELETE FROM alerts WHERE guild_id = ?1 AND slug = ?2 AND user_id = ?3",
            [(server_id, slug, user_id) for slug in slugs],
        )

    async def to_alert(
        self,
        server_id: ServerId,
        slugs: Sequence[str],
        channel_id: int | None,
        pinged_before: float,
        most: int,
    ) -> list[int]:
        """Who wants any of these games, the longest unpinged first; with a channel, who asked there."""
        return await self._column(
            f"""SELECT user_id FROM alerts WHERE guild_id = ?1 AND slug IN ({parameters(len(slugs), 5)})
            AND (channel_id = ?2 OR ?2 = 0)
            GROUP BY user_id HAVING max(pinged_at) <= ?3 ORDER BY max(pinged_at), user_id LIMIT ?4""",
            server_id,
            channel_id or 0,
            float(pinged_before),
            most,
            *slugs,
        )

    async def note_alerted(self, server_id: ServerId, user_ids: Collection[int], now: float) -> None:
        await self._db.run_many(
            "UPDATE alerts SET pinged_at = ?3 WHERE user_id = ?1 AND guild_id = ?2",
            [(user_id, server_id, float(now)) for user_id in user_ids],
        )

    async def everything_of(self, user_id: int) -> dict[str, list[Any]]:
        """For a person's export, across all servers."""
        offers = await self._column("SELECT doc FROM offers WHERE user_id = ?1 ORDER BY guild_id", user_id)
        columns = "guild_id", "slug", "channel_id", "pinged_at"
        sql = f"SELECT {', '.join(columns)} FROM alerts WHERE user_id = ?1 ORDER BY guild_id, slug"
        return {
            "offers": [msgspec.json.decode(doc) for doc in offers],
            "alerts": [dict(zip(columns, row, strict=True)) for row in await self._db.run(sql, user_id)],
        }

    async def forget(self, user_id: int) -> None:
        await self._db.run("DELETE FROM offers WHERE user_id = ?1", user_id)
        await self._db.run("DELETE FROM alerts WHERE user_id = ?1", user_id)

    async def forget_server(self, server_id: ServerId) -> None:
        await self._db.run("DELETE FROM offers WHERE guild_id = ?1", server_id)
        await self._db.run("DELETE FROM alerts WHERE guild_id = ?1", server_id)
