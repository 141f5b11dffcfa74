"""A move is reported as played only if it is stored, and `/health` passes only if moves can be."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.storage.errors import StorageError
from bot.storage.sqlite import file as sqlite_file
from tests.bot.club import Club

PAGE = 4096


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path).running() as running:
        await running.start("martian-chess")
        yield running


def delete(database):
    database.unlink()


def delete_the_log(database):
    Path(f"{database}-wal").unlink()


def move_a_backup_over(database):
    sqlite_file.backup(database, database.with_name("copy"))
    database.with_name("copy").replace(database)


def copy_a_backup_over(database):
    sqlite_file.backup(database, database.with_name("copy"))
    shutil.copy(database.with_name("copy"), database)


def protect(database):
    database.chmod(0o444)


def zero_the_page_of(table, database):
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", (table,)).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def damage(database):
    zero_the_page_of("ratings", database)


@pytest.mark.parametrize("spoil", [delete, delete_the_log, move_a_backup_over, copy_a_backup_over])
async def test_a_move_is_refused_once_the_database_is_deleted_or_replaced(club, spoil):
    spoil(Path(club.config.database))
    assert "nothing has changed" in await club.ann.says("move", move="d3-d5", game="1")
    assert not await club.client.app.status.database_works()


@pytest.mark.parametrize("spoil", [protect, damage])
async def test_health_fails_with_a_protected_or_damaged_file(club, spoil):
    assert await club.client.app.status.database_works()
    spoil(Path(club.config.database))
    assert not await club.client.app.status.database_works()


async def test_health_fails_with_a_full_disk(club, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    assert not await club.client.app.status.database_works()


async def test_a_disk_that_fills_between_a_commit_and_its_post_repeats_no_board(club, monkeypatch):
    async def full(*arguments):
        raise StorageError("database or disk is full")

    posts = len(club.public())
    with monkeypatch.context() as patched:
        patched.setattr(club.client.app.games, "record_delivery", full)
        await club.ann.move("d3-d5")
        await club.env.advance_time(900)
    await club.env.advance_time(121)
    sent = [each for each in club.env.http_requests if each.method == "POST" and "d3 → d5" in str(each.json)]
    assert len(club.public()) == posts + 1 and len(sent) == 1 and not (await club.hosted()).owes_message


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: zero_the_page_of("meta", file), "malformed"),
        (lambda file: file.write_bytes(b""), "is empty"),
    ],
    ids=["a zeroed page", "cut to nothing"],
)
def test_a_ruined_database_stops_the_start_and_fails_the_doctor(parlor, refusal, tmp_path, spoil, cause):
    Path("config.toml").write_text('token = "a.b.c"')
    sqlite_file.migrate(tmp_path / "parlor.db")
    spoil(tmp_path / "parlor.db")
    assert cause in refusal()
    status, report, _ = parlor("doctor")
    assert status == 1 and "Restore a backup" in report
