"""Deleted means gone, and is no way round a game's secrets."""

import contextlib
import sqlite3
from pathlib import Path

import pytest

from tests.bot.acts import forget


def stored_bytes(club):
    database = Path(club.config.database)
    return b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))


@pytest.mark.parametrize("column", [None, "progress", "doc"], ids=["sound", "bad match", "bad table"])
@pytest.mark.sqlite_only
async def test_no_file_keeps_the_name_of_someone_who_deleted_their_data(club, errors_expected, column):
    zelda = club.join("zeldaquux")
    await club.start("black-ice", among=[zelda, club.bob])
    await zelda.move("roll")
    if column:
        with contextlib.closing(sqlite3.connect(club.config.database)) as db, db:
            db.execute(f"UPDATE tables SET {column} = substr({column}, 1, length({column}) - 3)")
        await club.restart()
        assert "cannot be read" in await club.bob.says("board", game="1")
    assert b"zeldaquux" in stored_bytes(club)
    await forget(zelda)
    assert b"zeldaquux" not in stored_bytes(club) and str(zelda.id).encode() not in stored_bytes(club)


async def test_deleting_ones_data_gives_no_second_seat_in_a_game_with_secrets(club):
    await club.start("twin-win", 3)
    await forget(club.ann)
    assert "cannot tell who may stand in" in await club.bob.says("seat", stand_in=club.ann)


async def test_nor_does_it_for_someone_who_had_handed_a_seat_on(club):
    await club.start("twin-win", 3)
    await club.ann.slash("seat", stand_in=club.dan)
    await club.dan.tap(club.board(), "Take the seat")
    await club.bob.slash("seat", stand_in=club.people[4])
    await forget(club.ann)
    assert "cannot tell who may stand in" in (await club.people[4].tap(club.board(), "Take the seat")).content
