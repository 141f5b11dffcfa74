"""Builds a large database quickly: the real manager stores some games of every kind, and SQL clones them."""

import itertools
import sqlite3
import time
from contextlib import closing
from random import Random

import msgspec
from bot.manager import handover
from bot.manager.actor import Actor
from bot.manager.clock import Clock
from bot.manager.tables import Tables
from bot.storage.tables import dumps
from msgspec.structs import replace

import rules
from bot.config import Config
from bot.model import Board, Person, Seat, Table
from bot.storage import schema
from bot.storage.database import Database
from tests.playout import positions
from tests.standin.club import NAMES

GUILDS, PEOPLE_A_GUILD = 200, 40
FINISHED_FOR_EACH = 10
RUNNING_DEPTHS = (4, 10, 16, 24, 32, 44, 60, 80)
FINISHED_DEPTHS = (25, 45)
HOMES, THREADS, BOARDS = 1 << 49, 1 << 50, 1 << 51
"""A channel's or a message's id is one of these, plus the number of its server or its game."""


def running_ids(count):
    """They are spread evenly among the finished games."""
    return range(FINISHED_FOR_EACH + 1, (FINISHED_FOR_EACH + 1) * count + 1, FINISHED_FOR_EACH + 1)


def has_computers(table_id):
    return table_id % 7 == 0


def _played(slug, number, depth):
    counts = rules.catalog()[slug].players[:3]
    matches = positions(slug, counts[number % len(counts)], seed=number, most=depth)
    going = [match for match in matches if not match.outcome]
    return going[-1 if len(going) > depth else len(going) // 2]


def _given_up(match):
    for seat in range(match.players):
        match = match if match.outcome else match.resign(seat)
    return match


async def make_originals(path):
    db = await Database.open(path)
    tables, slugs, ids = Tables(db, Clock(time.time), Config()), rules.catalog(), itertools.count(1)

    async def store(match):
        people = [Person(at + 1, name, name) for at, name in enumerate(NAMES[: match.players])]
        table = Table(0, 1, 1, 1, match.game.info.slug, 1, tuple(map(Seat, people)), status="playing")
        await tables.create(replace(table, pace="daily"), match, Actor(people[0], 1, 1, next(ids)))

    for (number, depth), slug in itertools.product(enumerate(RUNNING_DEPTHS), slugs):
        await store(_played(slug, number, depth))
    for (number, depth), slug in itertools.product(enumerate(FINISHED_DEPTHS), slugs):
        await store(_given_up(_played(slug, number, depth)))
    await db.close()


def _moved(original, table_id, chance):
    """The same game among other people, on another server. Computers get only seats that are not up."""
    guild = 1 + chance.randrange(GUILDS)
    numbers, seats = chance.sample(range(PEOPLE_A_GUILD), len(original.seats)), []
    for seat, number in zip(original.seats, numbers, strict=True):
        if original.open and has_computers(table_id) and not seat.called:
            seats.append(Seat(computer="hard"))
        else:
            name = f"{NAMES[number % len(NAMES)]} {guild}{number // len(NAMES)}"
            seats.append(replace(seat, person=Person(1000 * guild + number, name, name)))
    host_id = next(seat.person.id for seat in seats if seat.person)
    places = {"guild_id": guild << 22, "home_id": HOMES + guild, "channel_id": THREADS + table_id}
    timer_at = original.timer_at and original.timer_at + handover.DAY  # Or hundreds would ring at once.
    return replace(original, id=table_id, host_id=host_id, timer_at=timer_at, seats=tuple(seats), **places)


def _clone(db, table, source):
    db.execute(
        "INSERT INTO tables (id, guild_id, channel_id, home_id, open, due_at, doc, progress) "
        "SELECT ?, ?, ?, ?, open, ?, ?, progress FROM originals.tables WHERE id = ?",
        (
            table.id,
            table.guild_id,
            table.channel_id,
            table.home_id,
            handover.due_at(table),
            dumps(table),
            source,
        ),
    )
    db.execute(
        "INSERT INTO log SELECT ?, position, entry, version, state FROM originals.log WHERE table_id = ?",
        (table.id, source),
    )
    (position,) = db.execute("SELECT max(position) FROM log WHERE table_id = ?", (table.id,)).fetchone()
    board = Board(table.id, table.channel_id, BOARDS + table.id, table.post, table.revision, position)
    db.execute("INSERT INTO boards VALUES (?, ?)", (table.id, dumps(board)))
    people = [(table.id, seat.person.id, at + 1) for at, seat in enumerate(table.seats) if seat.person]
    db.executemany("INSERT INTO members VALUES (?, ?, 1)", [each[:2] for each in people])
    db.executemany(
        "INSERT INTO results SELECT ?, ?, ?4, slug, options, won, drawn, solo_score FROM originals.results "
        "WHERE user_id = ?3 AND table_id = ?5",
        [(*each, table.guild_id, source) for each in people if not table.open],
    )


def build(originals, path, running):
    """`running` games in progress and ten times as many finished. The nth game is the same in any size."""
    schema.migrate(path)
    chance, going = Random(1), running_ids(running)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000")
        db.execute("ATTACH ? AS originals", (str(originals),))
        tables = [
            msgspec.json.decode(doc, type=Table) for (doc,) in db.execute("SELECT doc FROM originals.tables")
        ]
        pools = {
            kind: itertools.cycle([each for each in tables if each.open == kind]) for kind in (True, False)
        }
        for table_id in range(1, going[-1] + 1):
            original = next(pools[table_id in going])
            _clone(db, _moved(original, table_id, chance), original.id)
        db.execute("INSERT INTO guilds (id) SELECT DISTINCT guild_id FROM main.tables")
        db.commit()
    schema.migrate(path)
