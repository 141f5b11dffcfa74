"""`parlor doctor`. It changes no data, so it is safe while the bot runs."""

import asyncio
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from bot import config, logs
from bot.findings import Finding
from bot.model.shards import Shards
from bot.storage import locations, schema
from bot.storage.errors import DatabaseError
from bot.storage.sqlite import inspection
from bot.storage.sqlite.file import version as file_version
from rules.kit.prose import count, listing

MEGABYTE = 2**20
LEAST_FREE = 100 * MEGABYTE
_RESTORE = "Restore a backup, as docs/running.md describes."


def examine(config_path: Path | None, channel_id: int | None) -> int:
    """Print each finding, and give the exit status. Only with a channel does it use the network."""
    grades = [_printed(finding) for finding in findings(config_path)]
    if channel_id is not None and (token := _token_in(config_path)):
        logs.start("error", token)
        grades += asyncio.run(_examine_online(token, channel_id))
    return int("mend" in grades)


async def _examine_online(token: str, channel_id: int) -> list[str]:
    from bot.ui import probe

    return [_printed(finding) async for finding in probe.findings(token, channel_id)]


def _printed(finding: Finding) -> str:
    print(f"{finding.grade:<5} {finding.text}", flush=True)
    return finding.grade


def _token_in(config_path: Path | None) -> str:
    try:
        return config.load(config_path).token
    except config.ConfigError:
        return ""


def findings(config_path: Path | None) -> Iterator[Finding]:
    try:
        settings = config.load(config_path)
    except config.ConfigError as error:
        yield Finding("mend", f"Config: {error}")
    else:
        yield _config(config_path or config.DEFAULT_PATH)
        yield _token(settings.token)
        if locations.is_url(settings.database):
            yield from _postgres(settings.database, settings.own_shards)
        else:
            yield from _database(Path(settings.database))
            yield from _disk(Path(settings.database))
    yield _fonts()
    yield _pictures()


def _config(file: Path) -> Finding:
    if not file.exists():
        return Finding("ok", f"Config: there is no {file} here, so the defaults apply.")
    return Finding("ok", f"Config: {file} is in order.")


def _token(token: str) -> Finding:
    if not token:
        return Finding("mend", "Token: there is none. Set DISCORD_TOKEN, or `token` in config.toml.")
    if not re.fullmatch(r"[^.]+\.[^.]+\.[^.]+", token):
        return Finding(
            "note", "Token: a bot's has three parts. Copy it from the Bot page; it is not the client secret."
        )
    return Finding("ok", "Token: it is set. `--online CHANNEL_ID` shows whether Discord accepts it.")


def _database(path: Path) -> Iterator[Finding]:
    newest = len(schema.migrations())
    try:
        version = file_version(path)
    except DatabaseError as error:
        yield Finding("mend", f"Database: {error}")
        return
    if not version:
        yield Finding("ok", f"Database: {path} will be made at the first start.")
        return
    text = f"Database: {path} has version {version}."
    if version < newest:
        text += f" The next start copies it, then moves it to version {newest}."
    yield Finding("ok", text)
    try:
        if damage := inspection.damage(path):
            yield Finding("mend", f"Integrity: the database is damaged ({damage}). {_RESTORE}")
            return
        yield Finding("ok", "Integrity: SQLite finds no damage.")
        yield _set_aside(inspection.set_aside(path))
    except DatabaseError as error:
        yield Finding("mend", f"Integrity: {error} {_RESTORE}")


def _postgres(url: str, own: Shards) -> Iterator[Finding]:
    try:
        locations.check_driver()
        from bot.storage.postgres.inspection import report

        found = asyncio.run(report(url))
    except DatabaseError as error:
        yield Finding("mend", f"Database: {error}")
        return
    name, newest = locations.without_passwords(url), len(schema.migrations())
    if not found.version:
        yield Finding("ok", f"Database: {name} is empty, and gets its tables at the first start.")
    elif found.version < newest:
        yield Finding("note", f"Database: the next start moves {name} to version {newest}. Back it up first.")
    else:
        yield Finding("ok", f"Database: {name} has version {found.version}.")
    if not found.writable:
        yield Finding("mend", "Writing: the server is read-only, or this user may not create tables there.")
    elif not found.durable:
        yield Finding("note", "Writing: the server has fsync off, so a power cut can lose every game.")
    else:
        yield Finding("ok", "Writing: this user can write, and the server flushes each commit to its disk.")
    if found.version:
        yield _set_aside(found.set_aside)
        yield _shards(own, found.running)


def _shards(own: Shards, running: list[Shards]) -> Finding:
    if not running:
        return Finding("ok", f"Shards: no process is running. This config serves {own}.")
    claims = f"Shards: running now: {listing(map(str, running))}."
    if own not in running and any(each.overlaps(own) for each in running):
        return Finding("mend", f"{claims} This config, with {own}, cannot start beside that.")
    if idle := sorted(set(range(running[0].count)).difference(*(each.ids for each in running))):
        return Finding(
            "note", f"{claims} No process serves {count(len(idle), 'shard')}, from number {idle[0]}."
        )
    return Finding("ok", claims)


def _set_aside(games: dict[int, str]) -> Finding:
    if not games:
        return Finding("ok", "Games: none is set aside.")
    listed = "; ".join(f"#{number} ({reason[:100]})" for number, reason in list(games.items())[:5])
    return Finding(
        "note",
        f"Games: {count(len(games), 'game')} set aside as unreadable: {listed}. "
        "Each start tries them again, so upgrade Parlor or report the reason as a bug.",
    )


def _disk(database: Path) -> Iterator[Finding]:
    folder = next(each for each in database.resolve().parents if os.path.exists(each))
    files = [each for each in inspection.files_of(database) if os.path.exists(each)]
    closed = [each for each in (folder, *files) if not os.access(each, os.W_OK)]
    if closed or not folder.is_dir():
        yield Finding(
            "mend",
            f"Writing: this user cannot write to {(closed or [folder])[0]}. "
            "Change its owner, or choose another `database`.",
        )
    else:
        yield Finding("ok", f"Writing: this user can write in {folder}.")
    free, needed = shutil.disk_usage(folder).free, LEAST_FREE + sum(each.stat().st_size for each in files)
    space = f"Space: {free // MEGABYTE:,} MB is free."
    if free < needed:
        yield Finding("mend", f"{space} Make it {needed // MEGABYTE:,} MB, for new games and one backup.")
    else:
        yield Finding("ok", space)


def _fonts() -> Finding:
    try:
        from render.kit.fonts import Weight, font

        for weight in get_args(Weight):
            font(20, weight).getmask("Parlor")
    except (ImportError, OSError) as error:
        return Finding("mend", f"Fonts: they cannot be loaded ({error}). Install Parlor again.")
    return Finding("ok", "Fonts: they load and draw.")


def _pictures() -> Finding:
    from PIL import features

    if features.check("jpg"):
        return Finding("ok", "Pictures: boards go as JPEG.")
    return Finding(
        "note",
        "Pictures: this Pillow has no JPEG, so boards are slower to make. Pillow's own wheels have it.",
    )
