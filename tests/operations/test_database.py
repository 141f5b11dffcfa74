"""Backups, restoring, migrations, the files that are refused, and what the doctor says of them."""

import re
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage import schema
from bot.storage.errors import DatabaseError
from bot.storage.sqlite import file, inspection
from tests.bot.club import Club

ROOT = Path(__file__).parents[2]


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


@pytest.fixture
def database(tmp_path):
    """With a token, so that the command gets as far as the database."""
    (tmp_path / "config.toml").write_text('token = "stand.in.token"')
    file.migrate(tmp_path / "parlor.db")
    run(tmp_path / "parlor.db", "INSERT INTO meta VALUES ('kept', 1)")
    return tmp_path / "parlor.db"


def newer(path):
    run(path, "PRAGMA user_version = 999")


def foreign(path):
    path.unlink()
    run(path, "CREATE TABLE recipes (name)")


def junk(path):
    path.write_text("These are my notes. " * 50)


@pytest.mark.parametrize(
    ("spoil", "cause"), [(newer, "newer Parlor"), (foreign, "other program"), (junk, "not a database")]
)
def test_a_database_that_is_not_ours_is_refused_untouched(parlor, refusal, database, spoil, cause):
    spoil(database)
    before = database.read_bytes()
    assert cause in refusal()
    assert cause in refusal("backup", "copy.db")
    status, report, _ = parlor("doctor")
    assert status == 1 and re.search(f"mend +Database: .*{cause}", report)
    assert database.read_bytes() == before


def test_a_second_process_is_refused(database):
    claim = (
        f"import pathlib, bot.storage.sqlite.file as s; s.claim(pathlib.Path({str(database)!r})).__enter__()"
    )
    with file.claim(database):
        second = subprocess.run([sys.executable, "-c", claim], cwd=ROOT, capture_output=True, text=True)
    assert second.returncode and "Another Parlor is already running" in second.stderr
    subprocess.run([sys.executable, "-c", claim], cwd=ROOT, check=True)


def test_a_migration_backs_up_first(database, monkeypatch):
    scripts = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM meta;"])
    file.migrate(database)
    copy = database.with_name(f"parlor.db.v{len(scripts)}.bak")
    assert (file.version(database), run(database, "SELECT * FROM meta")) == (len(scripts) + 1, [])
    assert (file.version(copy), run(copy, "SELECT * FROM meta")) == (len(scripts), [("kept", 1)])


def test_a_migration_that_fails_leaves_the_version_before(database, monkeypatch):
    scripts = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM meta; DELETE FROM nowhere;"])
    with pytest.raises(DatabaseError, match="nowhere"):
        file.migrate(database)
    assert (file.version(database), run(database, "SELECT * FROM meta")) == (len(scripts), [("kept", 1)])


def test_a_backup_never_holds_half_a_transaction(database, tmp_path):
    done = threading.Event()

    def write():
        with closing(sqlite3.connect(database)) as db:
            while not done.wait(0.001):
                with db:
                    db.execute("UPDATE meta SET value = value + 1")
                    db.execute("INSERT INTO users (doc) VALUES ('{}')")

    writer = threading.Thread(target=write)
    writer.start()
    try:
        seen = set()
        while len(seen) < 10 and writer.is_alive():
            inspection.back_up(database, tmp_path / "copy.db")
            seen |= {*run(tmp_path / "copy.db", "SELECT value - 1, (SELECT count(*) FROM users) FROM meta")}
    finally:
        done.set()
        writer.join()
    assert len(seen) == 10 and all(updates == inserts for updates, inserts in seen)


@pytest.mark.parametrize(
    "target",
    ["parlor.db", "parlor.db-wal", "parlor.db.lock", "link", "twin", "config.toml", ".", "no/such.db"],
)
def test_a_backup_overwrites_nothing_but_a_backup(refusal, database, tmp_path, target):
    (tmp_path / "link").symlink_to(database)
    (tmp_path / "twin").hardlink_to(database)
    before = database.read_bytes(), (tmp_path / "config.toml").read_bytes()
    assert target in refusal("backup", target)
    assert (database.read_bytes(), (tmp_path / "config.toml").read_bytes()) == before


def test_there_is_no_backup_of_no_database(refusal, tmp_path):
    assert "There is no database at parlor.db" in refusal("backup", "copy.db")
    assert not list(tmp_path.iterdir())


async def test_the_documented_restore_brings_back_a_backup_taken_in_mid_game(parlor, tmp_path):
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    async with Club(tmp_path).running() as club:
        await club.start("martian-chess")
        await club.ann.move("d3-d5")
        assert parlor("backup", crashed / "backup.db")[0] == 0
        assert "mend  Token" in (report := parlor("doctor")[1]) and report.count("mend") == 1
        backed_up = (await club.match()).state
        await club.bob.move("b6-c5")
        subprocess.run("cp parlor.db* crashed", shell=True, check=True)  # noqa: ASYNC221
    assert (crashed / "parlor.db-wal").stat().st_size

    guide = (ROOT / "docs" / "running.md").read_text(encoding="utf-8")
    script = re.search(r"### Restoring.*?```sh\n(.*?)```", guide, re.DOTALL)[1]
    subprocess.run(["sh", "-ec", script], cwd=crashed, check=True)  # noqa: ASYNC221

    assert inspection.damage(crashed / "parlor.db") is None
    async with Club(crashed).running() as club:
        assert (await club.match()).state == backed_up


def test_the_doctor_passes_a_sound_set_up_without_showing_the_token(parlor, database):
    status, report, _ = parlor("doctor")
    topics = ["Config", "Token", "Database", "Integrity", "Games", "Writing", "Space", "Fonts", "Pictures"]
    assert (status, re.findall(r"ok +(\w+):", report)) == (0, topics)
    assert "stand.in" not in report


def test_the_doctor_makes_no_database(parlor, tmp_path):
    assert "will be made at the first start" in parlor("doctor")[1]
    assert not list(tmp_path.iterdir())


def test_the_doctor_finds_damage(parlor, database):
    with database.open("r+b") as opened:
        opened.seek(3 * 4096)
        opened.write(b"\xff" * 4096)
    status, report, _ = parlor("doctor")
    assert status == 1 and re.search("mend +Integrity: .*Restore a backup", report)


def test_the_doctor_names_games_that_are_set_aside(parlor, database):
    columns = "id, guild_id, channel_id, home_id, doc, set_aside"
    run(database, f"INSERT INTO tables ({columns}) VALUES (7, 1, 1, 1, '', 'KeyError: ring')")
    assert "1 game set aside as unreadable: #7 (KeyError: ring)" in parlor("doctor")[1]


@pytest.mark.parametrize(
    ("name", "stand_in", "said"),
    [
        ("os.access", lambda *_: False, "mend  Writing: this user cannot write"),
        ("shutil.disk_usage", lambda _: shutil._ntuple_diskusage(9, 9, 0), "mend  Space: 0 MB is free"),
        ("render.kit.fonts.font", lambda *_: Path("gone.otf").read_bytes(), "mend  Fonts"),
        ("PIL.features.check", lambda _: False, "note  Pictures: this Pillow has no JPEG"),
    ],
)
def test_the_doctor_says_what_the_machine_lacks(parlor, database, monkeypatch, name, stand_in, said):
    monkeypatch.setattr(name, stand_in)
    status, report, _ = parlor("doctor")
    assert said in report and status == said.startswith("mend")
