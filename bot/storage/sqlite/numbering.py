"""Keeps the last game number beside the database, so that a restored backup gives none out again."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

SUFFIX = ".last-game"


class LastGameNumber:
    def __init__(self, database: Path) -> None:
        self._database, self._file = database, Path(f"{database.resolve()}{SUFFIX}")
        self._saved = 0

    def save(self, number: int) -> None:
        """The file is only a second line of defence, so failing to write it stops nothing."""
        self._saved = max(self._saved, number)
        with suppress(OSError):
            self._file.write_text(f"{self._saved}\n", encoding="ascii")

    def read(self) -> int:
        try:
            return int(self._file.read_bytes())
        except (FileNotFoundError, ValueError):
            return 0

    def skip_used_numbers(self) -> None:
        if not (last := self.read()):
            return
        with closing(sqlite3.connect(self._database)) as db, db:
            row = db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'tables'").fetchone()
            if row is None or row[0] < last:
                db.execute("DELETE FROM sqlite_sequence WHERE name = 'tables'")
                db.execute("INSERT INTO sqlite_sequence VALUES ('tables', ?)", (last,))
