"""Notices what SQLite does not: that its open file has been deleted, replaced, protected or damaged."""

import asyncio
import shutil
import stat
import time
from pathlib import Path
from typing import Self

from bot.storage.errors import DatabaseError
from bot.storage.sqlite import file, inspection

LEAST_FREE_BYTES = 2**20
SCAN_SHARE = 0.01
"""The share of the time that scanning for damage may take. A small file is scanned at every check."""
SCAN_PATIENCE_SECONDS = 1


class FileWatch:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._files = path, Path(f"{path.resolve()}-wal")
        self._inodes: list[int] = []
        self._size = 0
        self._scan: asyncio.Task[None] | None = None
        self._damage: str | None = None
        self._next_scan = 0.0

    def __enter__(self) -> Self:
        """Closing any descriptor of the file drops SQLite's locks, so this one outlives the connections."""
        self._header = self.path.open("rb", buffering=0)
        return self

    def __exit__(self, *error: object) -> None:
        self._header.close()

    def note_files(self) -> None:
        """Take the files that are there now as the right ones."""
        self._inodes = [each.stat().st_ino for each in self._files]

    def swapped(self) -> str | None:
        """How the file differs from the one that was opened, so that a write to it would be lost."""
        try:
            found = [each.stat() for each in self._files]
        except OSError:
            return f"{self.path} or its -wal file has been deleted. Restore a backup, and restart Parlor"
        self._header.seek(0)
        same = [each.st_ino for each in found] == self._inodes and found[0].st_size >= self._size
        if not (same and file.in_wal_mode(self._header.read(file.HEADER_BYTES))):
            return f"{self.path} has been replaced while in use. Restore it as docs/running.md describes"
        self._size = found[0].st_size
        return None

    async def problem(self) -> str | None:
        if change := self.swapped():
            return change
        if not self.path.stat().st_mode & stat.S_IWUSR:
            return f"{self.path} is read-only"
        if shutil.disk_usage(self.path).free < LEAST_FREE_BYTES:
            return "the disk is full"
        if (self._scan is None or self._scan.done()) and time.monotonic() >= self._next_scan:
            self._scan = asyncio.create_task(self._scan_for_damage())
        if self._scan:
            await asyncio.wait([self._scan], timeout=SCAN_PATIENCE_SECONDS)
        return self._damage

    async def _scan_for_damage(self) -> None:
        began = time.monotonic()
        try:
            self._damage = await asyncio.to_thread(inspection.damage, self.path, quick=True)
        except DatabaseError as error:
            self._damage = str(error)
        took = time.monotonic() - began
        self._next_scan = began + took / SCAN_SHARE if took > SCAN_PATIENCE_SECONDS / 10 else 0
