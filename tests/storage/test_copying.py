"""Copying a database, to and from each kind."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage import copying, schema
from bot.storage.errors import DatabaseError
from bot.storage.store import Store
from tests.postgres import PASSWORD, sql
from tests.storage.samples import add_game, count_up, place_on

RELEASED = Path(__file__).parents[1] / "fixtures" / "v1" / "parlor.sqlite"


@pytest.fixture
def old(tmp_path, monkeypatch):
    """The first release's database, whose tables take several pages each."""
    monkeypatch.setattr(copying, "ROWS_AT_ONCE", 50)
    return str(shutil.copyfile(RELEASED, tmp_path / "old.db"))


async def copy(source, target):
    return await copying.copy(str(source), str(target), lambda done, total: None)


async def contents(location):
    store = await Store.open(str(location))
    found = {
        each.name: set(await store.backend.reader.run(f"SELECT * FROM {each.name}"))
        for each in schema.tables()
    }
    await store.close()
    return found


async def test_the_first_release_s_database_goes_there_and_back(old, location, tmp_path):
    steps = []
    sizes = await copying.copy(old, location, lambda *step: steps.append(step))
    await copy(location, tmp_path / "back.db")
    assert Path(old).read_bytes() == RELEASED.read_bytes()  # noqa: ASYNC240
    assert (sizes["tables"], sizes["log"]) == (28, 279)
    assert steps == sorted(steps) and steps[-1] == (2 * sum(sizes.values()),) * 2
    assert await contents(old) == await contents(location) == await contents(tmp_path / "back.db")


async def test_no_game_number_is_given_out_again(old, location, tmp_path, open_store):
    Path(f"{old}.last-game").write_text("40")  # noqa: ASYNC240
    await copy(old, location)
    await copy(location, tmp_path / "back.db")
    for each in (location, str(tmp_path / "back.db")):
        assert (await add_game(await open_store(each), place_on(0))).table.id == 41


async def test_a_later_migration_s_tables_are_copied_too(location, tmp_path, monkeypatch):
    later = """CREATE TABLE cups (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, prize BLOB);
    CREATE TABLE bouts (cup INTEGER REFERENCES cups, side TEXT, at REAL, PRIMARY KEY (side, cup));"""
    scripts = [*schema.migrations(), later]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    store = await Store.open(source := str(tmp_path / "source.db"))
    await store.backend.transaction(lambda db: db.run("INSERT INTO cups VALUES (7, 'Spring', ?1)", b"\0\xff"))
    bouts = [(7, "a", 0.1), (7, "B", None)]
    await store.backend.transaction(lambda db: db.run_many("INSERT INTO bouts VALUES (?1, ?2, ?3)", bouts))
    await store.close()
    await copy(source, location)
    copied = await contents(location)
    assert (copied["cups"], copied["bouts"]) == ({(7, "Spring", b"\0\xff")}, set(bouts))


async def test_a_target_that_holds_games_is_refused(old, location):
    await copy(old, location)
    before = await contents(location)
    with pytest.raises(DatabaseError, match="holds data already"):
        await copy(old, location)
    assert await contents(location) == before


async def test_a_target_on_which_the_bot_has_only_been_started_is_taken(old, location):
    store = await Store.open(location)
    await store.write(count_up)
    await store.close()
    await copy(old, location)
    assert await contents(location) == await contents(old)


async def test_a_database_in_use_is_refused_at_either_end(store, location, old, tmp_path, monkeypatch):
    if "://" in location:
        monkeypatch.setattr("bot.storage.postgres.claims.RELEASE_SECONDS", 0)
    for ends in ((location, tmp_path / "new.db"), (old, location)):
        with pytest.raises(DatabaseError, match=r"running on .* Stop it first") as raised:
            await copy(*ends)
        assert PASSWORD not in str(raised.value)
    assert not (tmp_path / "new.db").exists() and await store.write(count_up) == 1


async def test_a_file_that_the_first_release_is_running_on_is_refused(old, tmp_path):
    hold = (
        "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('BEGIN EXCLUSIVE'); input('\\n')"
    )
    command = [sys.executable, "-uc", hold, f"{old}.lock"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:  # noqa: ASYNC220
        holder.stdout.readline()
        with pytest.raises(DatabaseError, match="already running"):
            await copy(old, tmp_path / "new.db")
        holder.communicate(b"\n")


async def test_an_empty_source_is_refused(location, tmp_path):
    with pytest.raises(DatabaseError, match=r"no database at|nothing to copy"):
        await copy(location, tmp_path / "new.db")
    assert not list(tmp_path.iterdir())


async def test_an_interrupted_copy_leaves_the_target_empty(old, location):
    def stop_halfway(done, total):
        if done > total / 2:
            raise InterruptedError

    with pytest.raises((InterruptedError, DatabaseError)):
        await copying.copy(old, location, stop_halfway)
    assert not any((await contents(location)).values())


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("UPDATE boards SET doc = doc || char(0)", "boards did not read back"),
        ("UPDATE log SET version = 'seven'", "table log failed"),
    ],
)
async def test_what_postgresql_cannot_hold_is_never_copied_in_part(old, postgres_url, damage, said):
    with closing(sqlite3.connect(old, isolation_level=None)) as db:
        db.execute(damage)
    with pytest.raises(DatabaseError, match=said):
        await copy(old, postgres_url)
    assert sql(postgres_url, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()") == []
