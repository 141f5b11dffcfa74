"""What an operator does to the database from outside. It only reads, so it is safe while the bot runs."""

import shutil
from pathlib import Path

from bot.storage.errors import DatabaseError
from bot.storage.games import SET_ASIDE
from bot.storage.sqlite import file, numbering

_COMPANIONS = ("", "-wal", "-shm", "-journal", ".lock", numbering.SUFFIX)


def files_of(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{ending}") for ending in _COMPANIONS]


def damage(path: Path, *, quick: bool = False) -> str | None:
    """The first fault that SQLite finds. `quick` reads every page, but does not cross-check indexes."""
    with file.explained(path), file.reading(path) as db:
        (verdict,) = db.execute(f"PRAGMA {'quick' if quick else 'integrity'}_check(1)").fetchone()
        if verdict != "ok":
            return str(verdict).splitlines()[-1]
        orphan = not quick and db.execute("PRAGMA foreign_key_check").fetchone()
        return f"a row of {orphan[0]} belongs to no game" if orphan else None


def set_aside(path: Path) -> dict[int, str]:
    """The games that the bot could not read, with the reasons."""
    with file.explained(path), file.reading(path) as db:
        return dict(db.execute(SET_ASIDE))


def back_up(path: Path, target: Path) -> None:
    """The only file that it will replace is an earlier backup."""
    if not file.version(path):
        raise DatabaseError(f"There is no database at {path}. Name the bot's config with --config.")
    try:
        if {target.resolve(), Path(f"{target.resolve()}.partial")} & set(files_of(path)):
            raise DatabaseError(f"{target} is part of the live database. Choose another name.")
        if target.is_dir() or not target.parent.is_dir():
            raise DatabaseError(f"{target} cannot be written. Name a file in a folder that exists.")
        if target.exists() and not _is_backup(target):
            raise DatabaseError(f"{target} exists and is not a Parlor backup. Choose another name.")
        file.backup(path, target)
        shutil.copymode(path, target)
    except OSError as error:
        raise DatabaseError(f"{target} cannot be written: {error.strerror}.") from None


def _is_backup(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as opened:
        header = opened.read(file.HEADER_BYTES)
    return not header or (int.from_bytes(header[68:]) == file.APPLICATION_ID and not file.in_wal_mode(header))
