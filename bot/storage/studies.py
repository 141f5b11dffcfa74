"""Study boards, uploads and reviews."""

import msgspec

from bot.model.study import Origin, StoredStudy
from bot.storage.sql import Queries, dumps
from rules.review import Review


class StudyQueries(Queries):
    async def create(self, user_id: int, origin: Origin, record: bytes, now: float) -> int:
        (number,) = await self._column(
            """INSERT INTO studies (user_id, table_id, revision, touched_at, doc, record)
            VALUES (?1, ?2, 0, ?3, ?4, ?5) RETURNING id""",
            user_id,
            origin.table_id,
            now,
            dumps(origin),
            record,
        )
        return int(number)

    async def ids_of(self, user_id: int) -> list[int]:
        """The one that was used last comes first."""
        sql = "SELECT id FROM studies WHERE user_id = ?1 ORDER BY touched_at DESC, id DESC"
        return await self._column(sql, user_id)

    async def load(self, user_id: int, study_id: int) -> StoredStudy | None:
        sql = "SELECT revision, doc, record FROM studies WHERE user_id = ?1 AND id = ?2"
        for revision, doc, record in await self._db.run(sql, user_id, study_id):
            return StoredStudy(study_id, revision, msgspec.json.decode(doc, type=Origin), record)
        return None

    async def update(self, study_id: int, revision_read: int, record: bytes, now: float) -> bool:
        """False if it has changed since it was read."""
        sql = """UPDATE studies SET revision = revision + 1, record = ?3, touched_at = ?4
            WHERE id = ?1 AND revision = ?2 RETURNING id"""
        return bool(await self._db.run(sql, study_id, revision_read, record, now))

    async def delete(self, study_id: int) -> None:
        await self._db.run("DELETE FROM studies WHERE id = ?1", study_id)

    async def save_upload(self, user_id: int, upload_id: int, pages: bytes, now: float) -> None:
        sql = """INSERT INTO uploads VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (user_id) DO UPDATE SET id = ?2, touched_at = ?3, pages = ?4"""
        await self._db.run(sql, user_id, upload_id, now, pages)

    async def upload(self, user_id: int) -> tuple[int, bytes] | None:
        rows = await self._db.run("SELECT id, pages FROM uploads WHERE user_id = ?1", user_id)
        return (rows[0][0], rows[0][1]) if rows else None

    async def review(self, table_id: int) -> Review | None:
        return await self._document(Review, "SELECT doc FROM reviews WHERE table_id = ?1", table_id)

    async def save_review(self, table_id: int, review: Review) -> None:
        sql = "INSERT INTO reviews VALUES (?1, ?2) ON CONFLICT (table_id) DO UPDATE SET doc = ?2"
        await self._db.run(sql, table_id, dumps(review))

    async def forget_untouched(self, since: float) -> None:
        await self._db.run("DELETE FROM studies WHERE touched_at < ?1", since)
        await self._db.run("DELETE FROM uploads WHERE touched_at < ?1", since)

    async def forget(self, user_id: int) -> None:
        await self._db.run("DELETE FROM studies WHERE user_id = ?1", user_id)
        await self._db.run("DELETE FROM uploads WHERE user_id = ?1", user_id)
