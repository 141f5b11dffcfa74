"""The database file: who may open it, its version, its migrations and its backups."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage import schema
from bot.storage.errors import DatabaseError, StorageError

APPLICATION_ID = int.from_bytes(b"PRLR")
HEADER_BYTES = 72

log = logging.getLogger(__name__)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, StorageError) as error:
        raise DatabaseError(f"The database {path} cannot be used: {error}.") from None


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Keep other processes out. The system frees the lock if this one dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            if _held_by_version_1(Path(lock.lock_file)):
                raise Timeout(lock.lock_file)
            lock.acquire()
        except Timeout:
            raise DatabaseError(f"Another Parlor is already running on {path}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()


def _held_by_version_1(lock_file: Path) -> bool:
    """It locked the same file through SQLite, which is another kind of lock."""
    try:
        with closing(sqlite3.connect(f"{lock_file.as_uri()}?mode=ro", uri=True, timeout=0)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def in_wal_mode(header: bytes) -> bool:
    """Whether a bot has ever opened the file that starts with these bytes. A backup is not in WAL mode."""
    return header[18:19] == b"\x02"


def reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def version(path: Path) -> int:
    """Read without writing, so that a file that is refused stays untouched."""
    if not path.exists():
        return 0
    if path.is_file() and not path.stat().st_size:
        raise DatabaseError(
            f"{path} is empty, so its games are lost. Restore a backup, or delete it to start anew."
        )
    with explained(path), reading(path) as db:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        (owner,) = db.execute("PRAGMA application_id").fetchone()
        if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_schema").fetchone():
            raise DatabaseError(f"{path} is some other program's database. Choose another file.")
    schema.refuse_if_newer(path, found)
    return int(found)


def migrate(path: Path, *, keep_copy: bool = True) -> None:
    """Each script is one transaction, so a failure leaves the version before it."""
    found, scripts = version(path), schema.migrations()
    if keep_copy and 0 < found < len(scripts):
        copy = path.with_name(f"{path.name}.v{found}.bak")
        backup(path, copy)
        log.info("Migrating the database from version %d. A copy from before is at %s", found, copy)
    with explained(path):
        if not path.exists():
            _create(path)
    with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        # Or the old copy of a rewritten row could outlive a deletion.
        db.execute("PRAGMA secure_delete = ON")
        for number, script in enumerate(scripts[found:], found + 1):
            stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            db.executescript(f"BEGIN; {script}\n{stamp} COMMIT;")


def _create(path: Path) -> None:
    """The file appears with its header, so that an empty one always means a loss."""
    partial = path.with_name(f"{path.name}.partial")
    with closing(sqlite3.connect(partial, isolation_level=None)) as db:
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    put_in_place(partial, path)


def put_in_place(new: Path, path: Path) -> None:
    for ending in ("-wal", "-shm"):  # They belong to the database that was there before.
        Path(f"{path.resolve()}{ending}").unlink(missing_ok=True)
    new.replace(path.resolve())


def backup(path: Path, target: Path) -> None:
    """A consistent copy in one file, also while the bot runs. It appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        with explained(path), reading(path) as db:
            partial.unlink(missing_ok=True)
            db.execute("VACUUM INTO ?", (str(partial),))
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
