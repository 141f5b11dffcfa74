"""Builds a large database quickly: the real services store some games of every kind, and SQL clones them."""

import itertools
import math
import sqlite3
from contextlib import closing
from random import Random

from msgspec.structs import replace

import rules
from benchmarks.headless import headless_app
from bot.model.game import DeliveryState, HostedGame
from bot.model.place import Place
from bot.model.seat import Person, Seat, SeatHistory
from bot.model.setup import Setup
from bot.model.table import Lobby, Table
from bot.services.clock import DAY
from bot.storage.sql import dumps
from tests.playout import positions
from tests.standin.club import NAMES

GAMES_A_SERVER, PEOPLE_A_SERVER = 550, 40
FINISHED_FOR_EACH = 10
RUNNING_DEPTHS = (4, 10, 16, 24, 32, 44, 60, 80)
FINISHED_DEPTHS = (25, 45)
HOMES, THREADS, BOARDS = 1 << 49, 1 << 50, 1 << 51
"""A channel's or a message's id is one of these, plus the number of its server or its game."""


def running_ids(count):
    """They are spread evenly among the finished games."""
    return range(FINISHED_FOR_EACH + 1, (FINISHED_FOR_EACH + 1) * count + 1, FINISHED_FOR_EACH + 1)


def servers(running):
    """How many servers a database with this many games in progress has."""
    return math.ceil(running_ids(running)[-1] / GAMES_A_SERVER)


def has_computers(table_id):
    return table_id % 7 == 0


def played(slug, number, depth):
    """A seeded random game that is still going after about `depth` steps."""
    counts = rules.catalog()[slug].players[:3]
    matches = positions(slug, counts[number % len(counts)], seed=number, most=depth)
    going = [match for match in matches if not match.outcome]
    return going[-1 if len(going) > depth else len(going) // 2]


def given_up(match):
    for seat in range(match.players):
        match = match if match.outcome else match.resign(seat)
    return match


async def store(app, match, place, players, pace="none"):
    """Store a game whose board has been delivered. A player is a `Person`, or a computer's level."""
    moved = SeatHistory(last_step=1)
    seats = tuple(
        Seat(each, history=moved) if isinstance(each, Person) else Seat(computer=each) for each in players
    )
    host_id = next(seat.person.id for seat in seats if seat.person)
    table = Table(0, place, Setup(match.game.info.slug, pace=pace), seats, lobby=Lobby(host_id))
    table = (await app.games.create(table, match)).table
    await app.games.record_delivery(table.id, _delivery(table, match), lambda same: same)
    return await app.games.load(table.id)


def _delivery(table, match):
    posting = table.posting
    return DeliveryState(
        table.place.channel_id, BOARDS + table.id, posting.post, posting.revision, match.position
    )


async def _store_originals(path):
    slugs = rules.catalog()
    matches = [played(slug, *each) for each in enumerate(RUNNING_DEPTHS) for slug in slugs]
    matches += [given_up(played(slug, *each)) for each in enumerate(FINISHED_DEPTHS) for slug in slugs]
    people = [Person(at + 1, name, name) for at, name in enumerate(NAMES)]
    async with headless_app(path) as app:
        return [await store(app, each, Place(1, 1), people[: each.players], "daily") for each in matches]


def _moved(original, table_id, chance):
    """The same game among other people, on another server. Computers get only seats that are not up."""
    server, table = 1 + (table_id - 1) // GAMES_A_SERVER, original.table
    numbers, seats = chance.sample(range(PEOPLE_A_SERVER), len(table.seats)), []
    for at, (seat, number) in enumerate(zip(table.seats, numbers, strict=True)):
        if table.open and has_computers(table_id) and at not in original.match.to_act:
            seats.append(Seat(computer="hard"))
        else:
            name = f"{NAMES[number % len(NAMES)]} {server}{number // len(NAMES)}"
            seats.append(replace(seat, person=Person(1000 * server + number, name, name)))
    place = Place(HOMES + server, server << 22).thread(THREADS + table_id)
    lobby = Lobby(next(seat.person.id for seat in seats if seat.person))
    table = replace(table, id=table_id, place=place, seats=tuple(seats), lobby=lobby)
    if table.clock.timer_at:
        table = table.with_clock(timer_at=table.clock.timer_at + DAY)  # Or hundreds would ring at once.
    return HostedGame(table, original.match)


def _copy(db, name, key, changes):
    """Copy each original's rows for every clone of it, with these columns changed."""
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
    values = ", ".join(changes.get(column, f"old.{column}") for column in columns)
    db.execute(
        f"INSERT INTO {name} SELECT {values} FROM clones CROSS JOIN originals.{name} AS old "
        f"ON old.{key} = clones.source"
    )


def _clone(db, clones):
    """`clones` are pairs of an original's number and a new game."""
    rows, boards, members = [], [], []
    for source, game in clones:
        table, place = game.table, game.table.place
        awaited, people = "".join(f"<{each}>" for each in game.awaited), [each.id for each in table.people]
        due_in = DAY if table.clock.timer_at else 0
        rows.append(
            (table.id, source, place.server_id, place.home_id, due_in, awaited, dumps(table), dumps(people))
        )
        boards.append((table.id, dumps(_delivery(table, game.match))))
        members += [(table.id, each) for each in people]
    db.execute("DELETE FROM clones")
    db.executemany("INSERT INTO clones VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    shared = {"table_id": "clones.id", "guild_id": "server", "pool_id": "server"}
    own = {name: f"clones.{name}" for name in ("id", "home_id", "awaited", "doc")}
    _copy(
        db,
        "tables",
        "id",
        shared | own | {"channel_id": f"{THREADS} + clones.id", "due_at": "due_at + due_in"},
    )
    _copy(db, "log", "table_id", shared)
    _copy(db, "results", "table_id", shared | {"user_id": "people ->> (user_id - 1)"})
    db.executemany("INSERT INTO boards (table_id, doc) VALUES (?, ?)", boards)
    db.executemany("INSERT INTO members (table_id, user_id, seated) VALUES (?, ?, 1)", members)


async def build(path, running):
    """`running` games in progress and ten times as many finished. The nth game is the same in any size."""
    source = path.with_name("originals.db")
    originals = await _store_originals(source)
    pools = {
        kind: itertools.cycle([each for each in originals if each.table.open == kind])
        for kind in (True, False)
    }
    chance, going = Random(1), running_ids(running)
    async with headless_app(path):
        pass
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000")
        db.execute("ATTACH ? AS originals", (str(source),))
        db.execute("CREATE TEMP TABLE clones (id, source, server, home_id, due_in, awaited, doc, people)")
        db.execute("BEGIN")
        for first in range(1, going[-1] + 1, GAMES_A_SERVER):
            ids = range(first, min(first + GAMES_A_SERVER, going[-1] + 1))
            picked = [(each, next(pools[each in going])) for each in ids]
            _clone(db, [(game.table.id, _moved(game, each, chance)) for each, game in picked])
        db.execute("INSERT INTO guilds (id) SELECT DISTINCT guild_id FROM main.tables")
        db.execute("COMMIT")
