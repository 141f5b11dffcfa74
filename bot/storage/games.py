"""Saving and loading one game: its table, match, log, drafts and delivery."""

from collections.abc import Sequence
from typing import Any

import msgspec

from bot.model.game import DeliveryState, Draft, HostedGame
from bot.model.table import Table
from bot.storage import documents
from bot.storage.errors import Conflict, Repeated
from bot.storage.sql import GAME_CHANGES, Queries, dumps
from rules.log import RECENT_ENTRIES, Entry


class _TurnOfEntry(msgspec.Struct):
    position: int
    turn: int


_TURN_DECODER = msgspec.json.Decoder(_TurnOfEntry)

SET_ASIDE = "SELECT id, set_aside FROM tables WHERE set_aside IS NOT NULL ORDER BY id"


class GameQueries(Queries):
    async def new_id(self) -> int:
        """Reserve a row, at revision 0, for `save` to fill in the same transaction."""
        (number,) = await self._column(
            "INSERT INTO tables (guild_id, channel_id, home_id, doc) VALUES (0, 0, 0, '') RETURNING id"
        )
        return int(number)

    async def save(self, before: HostedGame | None, after: HostedGame, due_at: float | None) -> None:
        """Store the table, its state, its new log entries, and the fact that a message is owed."""
        table = after.table
        await self._update(before, after, due_at)
        if table.place.joined_server and (before is None or before.table.place != table.place):
            await self._note_server(table.place.joined_server)
        if before is None or before.table.posting.revision != table.posting.revision:
            await self._db.run(
                "INSERT INTO owed VALUES (?1, ?2) ON CONFLICT (table_id) DO UPDATE SET revision = ?2",
                table.id,
                table.posting.revision,
            )
        if before is None or _members(before.table) != _members(table):
            await self._save_members(table)
        if after.started:
            saved, match = before.match.position if before and before.started else -1, after.match
            new = match.entries_after(saved)
            rows = [(table.id, entry.position, *documents.log_row(match.game, entry)) for entry in new]
            if rows:
                await self._db.run_many("INSERT INTO log VALUES (?1, ?2, ?3, ?4, ?5)", rows)
        if not table.open:
            await self._db.run("DELETE FROM drafts WHERE table_id = ?1", table.id)
        if not self._db.shards.serves(table.place.server_id):  # So this is PostgreSQL.
            await self._db.run(
                "SELECT pg_notify(?1, ?2)", GAME_CHANGES, f"{table.id} {table.place.server_id or 0}"
            )

    async def _update(self, before: HostedGame | None, game: HostedGame, due_at: float | None) -> None:
        table, revision_read = game.table, before.table.revision if before else 0
        columns: dict[str, object] = {
            "due_at": due_at,
            "thinking": int(bool(game.computers_up)),
            "awaited": "".join(f"<{user_id}>" for user_id in game.awaited),
            "revision": table.revision,
            "doc": dumps(table),
            "progress": documents.progress(game.match) if game.started else None,
        }
        if before is None or _search_columns(before.table) != _search_columns(table):
            columns |= _search_columns(table)
        changes = ", ".join(f"{name} = ?{number}" for number, name in enumerate(columns, 3))
        sql = f"UPDATE tables SET {changes} WHERE id = ?1 AND revision = ?2 RETURNING id"
        if not await self._db.run(sql, table.id, revision_read, *columns.values()):
            raise Conflict(f"game {table.id} is no longer at revision {revision_read}")

    async def _save_members(self, table: Table) -> None:
        await self._db.run("DELETE FROM members WHERE table_id = ?1", table.id)
        rows = [(table.id, user_id, int(seated)) for user_id, seated in _members(table).items()]
        await self._db.run_many("INSERT INTO members VALUES (?1, ?2, ?3)", rows)

    async def load(self, table_id: int) -> HostedGame | None:
        """Raises `Unreadable` for a damaged game."""
        rows = await self._db.run(  # One statement, so that no commit falls between the state and its log.
            """SELECT -1, tables.doc, progress, boards.doc FROM tables LEFT JOIN boards ON table_id = id
            WHERE id = ?1
            UNION ALL SELECT position, entry, NULL, NULL FROM (
                SELECT position, entry FROM log WHERE table_id = ?1 ORDER BY position DESC LIMIT ?2
            ) AS recent ORDER BY 1""",
            table_id,
            RECENT_ENTRIES,
        )
        if not rows:
            return None
        (_, doc, progress, delivery), *recent = rows
        return documents.read_game(doc, progress, delivery, [row[1] for row in recent])

    async def is_current(self, game: HostedGame) -> bool:
        """Whether a game is still stored as it was read."""
        rows = await self._db.run(
            """SELECT boards.doc FROM tables LEFT JOIN boards ON table_id = id
            WHERE id = ?1 AND revision = ?2""",
            game.table.id,
            game.table.revision,
        )
        return bool(rows) and msgspec.json.decode(rows[0][0] or "{}", type=DeliveryState) == game.delivery

    async def table_alone(self, table_id: int) -> Table | None:
        """For a game whose match cannot be read. Raises `Unreadable` if its table cannot either."""
        docs = await self._column("SELECT doc FROM tables WHERE id = ?1", table_id)
        return documents.read_table(docs[0]) if docs else None

    async def save_table_alone(self, table: Table) -> None:
        await self._db.run("UPDATE tables SET doc = ?2, awaited = NULL WHERE id = ?1", table.id, dumps(table))
        await self._save_members(table)

    async def delete(self, table_id: int) -> None:
        await self._db.run("DELETE FROM tables WHERE id = ?1", table_id)

    async def log_rows(self, table_id: int, first: int, last: int) -> Sequence[Sequence[Any]]:
        """A stretch of the log for `documents.read_log`. A long one is too slow for the event loop."""
        return await self._db.run(
            """SELECT entry, version, state FROM log WHERE table_id = ?1 AND position BETWEEN ?2 AND ?3
            ORDER BY position""",
            table_id,
            first,
            last,
        )

    async def kept_turns(self, table_id: int) -> dict[int, int]:
        """The log positions whose state was kept, in order, each with its turn."""
        entries = await self._column(
            "SELECT entry FROM log WHERE table_id = ?1 AND state IS NOT NULL ORDER BY position", table_id
        )
        return {each.position: each.turn for each in map(_TURN_DECODER.decode, entries)}

    async def entries(self, table_id: int, first: int, last: int) -> list[Entry[Any]]:
        """A stretch of the log without its states."""
        sql = "SELECT entry FROM log WHERE table_id = ?1 AND position BETWEEN ?2 AND ?3 ORDER BY position"
        entries = await self._column(sql, table_id, first, last)
        return [msgspec.json.decode(each, type=Entry) for each in entries]

    async def resigned_by(self, table_id: int, position: int) -> frozenset[int]:
        """The seats that had resigned at a log position."""
        entries = await self._column(
            """SELECT entry FROM log WHERE table_id = ?1 AND position <= ?2
            AND entry LIKE '%"kind":"resign"%'""",
            table_id,
            position,
        )
        return frozenset(msgspec.json.decode(entry)["seat"] for entry in entries)

    async def save_delivery(self, table_id: int, state: DeliveryState) -> None:
        await self._db.run(
            "INSERT INTO boards VALUES (?1, ?2) ON CONFLICT (table_id) DO UPDATE SET doc = ?2",
            table_id,
            dumps(state),
        )
        await self._db.run(
            "DELETE FROM owed WHERE table_id = ?1 AND revision <= ?2", table_id, state.revision
        )

    async def draft(self, table_id: int, seat: int) -> Draft | None:
        sql = "SELECT doc FROM drafts WHERE table_id = ?1 AND seat = ?2"
        return await self._document(Draft, sql, table_id, seat)

    async def save_draft(self, table_id: int, seat: int, draft: Draft) -> None:
        await self._db.run(
            "INSERT INTO drafts VALUES (?1, ?2, ?3) ON CONFLICT (table_id, seat) DO UPDATE SET doc = ?3",
            table_id,
            seat,
            dumps(draft),
        )

    async def delete_draft(self, table_id: int, seat: int) -> None:
        await self._db.run("DELETE FROM drafts WHERE table_id = ?1 AND seat = ?2", table_id, seat)

    async def set_aside(self, table_id: int, reason: str) -> None:
        """Keep an unreadable game as it is, out of the way of timers and lists."""
        await self._db.run("UPDATE tables SET set_aside = ?2 WHERE id = ?1", table_id, reason)

    async def retry_set_aside(self) -> None:
        """Give every such game another try: a new version may be able to read it."""
        await self._db.run(
            f"UPDATE tables SET set_aside = NULL WHERE set_aside IS NOT NULL AND {self._own()}"
        )

    async def note_handled(self, interaction_id: int, now: float) -> None:
        sql = "INSERT INTO handled VALUES (?1, ?2) ON CONFLICT DO NOTHING RETURNING interaction_id"
        if not await self._db.run(sql, interaction_id, now):
            raise Repeated

    async def forget_handled(self, before: float) -> None:
        await self._db.run("DELETE FROM handled WHERE at < ?1", before)


def _search_columns(table: Table) -> dict[str, object]:
    """The columns that a move seldom changes. Setting one, even to its own value, rewrites its indexes."""
    place = table.place
    return {
        "guild_id": place.server_id or 0,
        "channel_id": place.channel_id,
        "home_id": place.home_id,
        "place_kind": place.kind,
        "pool_id": place.pool,
        "slug": table.setup.slug,
        "status": table.status,
        "open": int(table.open),
        "started_at": table.dates.started,
        "ended_at": table.dates.ended,
    }


def _members(table: Table) -> dict[int, bool]:
    """Everyone whom a table names, and whether they have a seat."""
    named = [person.id for person in table.lobby.invited]
    named += [each for each in (*table.lobby.removed, *table.lobby.seating) if each]
    named += [each.person.id for seat in table.seats for each in seat.history.former if each.person]
    if table.offer:
        named.append(table.offer.to.id)
    if table.lobby.host_id:
        named.append(table.lobby.host_id)
    return dict.fromkeys(named, False) | {person.id: True for person in table.people}
