"""Tables, their matches and their logs."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.model import Draft, Sitting, Table
from bot.storage.database import Connection, Database, for_each
from rules.game import Game, Outcome
from rules.info import Value
from rules.log import Entry
from rules.match import Match
from rules.record import read_state

RECENT_ENTRIES = 40
"""How much of its log a match has in memory, so that a move costs the same however long the game is."""


class Repeated(Exception):
    """This interaction has already had its effect."""


class Unreadable(Exception):
    """A stored table cannot be opened."""


class _Progress(Struct):
    version: int
    options: dict[str, Value]
    seed: int | None
    opened: tuple[int, ...]
    resigned: frozenset[int]
    verdict: Outcome | None
    state: Any


def dumps(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def create(db: Connection, table: Table) -> Table:
    """Give a table its id."""
    await db.execute_fetchall("INSERT OR IGNORE INTO guilds (id) VALUES (?)", (table.guild_id,))
    row = await db.execute_insert(
        "INSERT INTO tables (guild_id, channel_id, home_id, doc) VALUES (?, ?, ?, '')",
        (table.guild_id, table.channel_id, table.home_id),
    )
    assert row is not None
    return replace(table, id=row[0])


async def note_handled(db: Connection, interaction_id: int, now: float) -> None:
    try:
        await db.execute_fetchall("INSERT INTO handled VALUES (?, ?)", (interaction_id, now))
    except sqlite3.IntegrityError:
        raise Repeated from None


async def forget_handled(db: Database, before: float) -> None:
    await db.change("DELETE FROM handled WHERE at < ?", before)


async def save(db: Connection, before: Sitting | None, after: Sitting, due_at: float | None) -> None:
    """The table, its state, its new log entries, and the fact that a message is owed."""
    table, match = after.table, after.started
    await db.execute_fetchall(
        """UPDATE tables SET channel_id = ?, home_id = ?, open = ?, due_at = ?, thinking = ?, doc = ?,
        progress = ? WHERE id = ?""",
        (
            table.channel_id,
            table.home_id,
            table.open,
            due_at,
            bool(after.computers_up),
            dumps(table),
            match and dumps(_progress(match)),
            table.id,
        ),
    )
    if before is None or before.table.revision != table.revision:
        await db.execute_fetchall("INSERT OR REPLACE INTO owed VALUES (?, ?)", (table.id, table.revision))
    if before is None or _members(before.table) != _members(table):
        await db.execute_fetchall("DELETE FROM members WHERE table_id = ?", (table.id,))
        rows = [(table.id, user_id, seated) for user_id, seated in _members(table).items()]
        await for_each(db, "INSERT INTO members VALUES (?, ?, ?)", rows)
    saved = before.match.position if before and before.started else -1
    if match and match.position > saved:
        new = [_log_row(table.id, match.game, entry) for entry in match.log if entry.position > saved]
        await for_each(db, "INSERT INTO log VALUES (?, ?, ?, ?, ?)", new)
    if not table.open:
        await db.execute_fetchall("DELETE FROM drafts WHERE table_id = ?", (table.id,))


def _progress(match: Match[Any]) -> _Progress:
    version, options = match.game.info.version, dict(match.options)
    return _Progress(version, options, match.seed, match.opened, match.resigned, match.verdict, match.state)


def _members(table: Table) -> dict[int, bool]:
    named = [*table.invited, *(user_id for user_id, _ in table.former)]
    named += [table.offer.user_id] if table.offer else []
    named += [table.host_id] if table.host_id else []
    return dict.fromkeys(named, False) | {seat.person.id: True for seat in table.seats if seat.person}


def _log_row(table_id: int, game: Game[Any], entry: Entry[Any]) -> tuple[object, ...]:
    state = None if entry.state is None else zlib.compress(msgspec.json.encode(entry.state))
    return table_id, entry.position, dumps(replace(entry, state=None)), game.info.version, state


async def load(db: Database, table_id: int) -> Sitting | None:
    rows = await db.read("SELECT doc, progress FROM tables WHERE id = ?", table_id)
    if not rows:
        return None
    recent = await db.read(
        "SELECT entry FROM log WHERE table_id = ? ORDER BY position DESC LIMIT ?", table_id, RECENT_ENTRIES
    )
    return decode(rows[0][0], rows[0][1], [row[0] for row in reversed(recent)])


def decode(doc: str, progress: str | None, entries: Sequence[str]) -> Sitting:
    try:
        table = msgspec.json.decode(doc, type=Table)
        game = table.game
        if progress is None:
            return Sitting(table)
        saved = msgspec.json.decode(progress, type=_Progress)
        state = read_state(game, saved.version, saved.state)
        log = tuple(msgspec.json.decode(entry, type=Entry) for entry in entries)
        options, players = game.info.settle(saved.options), len(table.seats)
        match = Match(
            game, players, options, saved.seed, state, log, saved.opened, saved.resigned, saved.verdict
        )
        match.text(None), match.position
    except Exception as error:  # Games trust their states, so a damaged one can fail in any way.
        raise Unreadable(f"{type(error).__name__}: {error}") from error
    return Sitting(table, match)


async def log(db: Database, table: Table, first: int, last: int) -> tuple[Entry[Any], ...]:
    """A stretch of the log, with the states that were kept."""
    rows = await db.read(
        """SELECT entry, version, state FROM log WHERE table_id = ? AND position BETWEEN ? AND ?
        ORDER BY position""",
        table.id,
        first,
        last,
    )
    game, entries = table.game, []
    for text, version, packed in rows:
        state = packed and read_state(game, version, msgspec.json.decode(zlib.decompress(packed)))
        entries.append(replace(msgspec.json.decode(text, type=Entry), state=state))
    return tuple(entries)


async def kept_positions(db: Database, table_id: int) -> list[int]:
    rows = await db.read("SELECT position FROM log WHERE table_id = ? AND state IS NOT NULL", table_id)
    return sorted(row[0] for row in rows)


async def set_aside(db: Database, table_id: int, reason: str) -> None:
    """Keep an unreadable table as it is, out of the way of timers and lists."""
    await db.change("UPDATE tables SET set_aside = ? WHERE id = ?", reason, table_id)


async def take_back_set_aside(db: Database) -> None:
    """Give every such table another try: a new version may be able to read it."""
    await db.change("UPDATE tables SET set_aside = NULL WHERE set_aside IS NOT NULL")


async def draft(db: Database, table_id: int, seat: int) -> Draft | None:
    rows = await db.read("SELECT doc FROM drafts WHERE table_id = ? AND seat = ?", table_id, seat)
    return msgspec.json.decode(rows[0][0], type=Draft) if rows else None


async def save_draft(db: Database, table_id: int, seat: int, draft: Draft) -> None:
    await db.change("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", table_id, seat, dumps(draft))
