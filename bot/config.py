"""The operator's settings, from `config.toml` and the environment."""

import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from bot import text_files
from bot.errors import CommandError
from bot.model.shards import ALL_SHARDS, Shards
from bot.storage import locations
from bot.storage.errors import DatabaseError

DEFAULT_PATH = Path("config.toml")
MOST_BYTES = 100_000
VARIABLES = {"PARLOR_DATABASE": "database", "PARLOR_SHARD_COUNT": "shard_count", "PARLOR_SHARDS": "shards"}
"""The keys that differ between machines, which a hosting platform sets in the environment."""

Count = Annotated[int, Meta(ge=1, le=100_000)]
Seconds = Annotated[float, Meta(ge=0, le=60)]


class ConfigError(CommandError):
    """It never repeats a value, which could be the token."""


class Config(Struct, frozen=True):
    """`config.example.toml` explains each key."""

    token: str = ""
    database: Annotated[str, Meta(min_length=1)] = "parlor.db"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    lobbies_per_person: Count = 3
    games_per_person: Count = 25
    commands_per_minute: Count = 30
    taps_per_minute: Count = 150
    thinking_seconds: Annotated[float, Meta(gt=0, le=60)] = 2.5
    thinking_workers: Annotated[int, Meta(ge=1, le=64)] = 2
    drawing_threads: Annotated[int, Meta(ge=1, le=64)] = 2
    cooldown_seconds: Seconds = 3
    live_board_seconds: Seconds = 1.5
    forget_server_after_days: Annotated[int, Meta(ge=1, le=3650)] = 30
    health_host: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    health_port: Annotated[int, Meta(ge=0, le=65535)] = 0
    requests_per_second: Count = 45
    shard_count: Annotated[int, Meta(ge=0, le=4096)] = 0
    shards: str | int = ""

    def __repr__(self) -> str:
        return f"Config(database={self.database_name!r}, ...)"

    @property
    def database_name(self) -> str:
        """Safe to show."""
        return locations.without_passwords(self.database)

    @property
    def own_shards(self) -> Shards:
        """Raises `ConfigError`."""
        text, count = str(self.shards).strip(), self.shard_count
        if not text:
            return Shards(0, count - 1, count) if count else ALL_SHARDS
        if not (found := re.fullmatch(r"(\d{1,9})(?:\s*[-–—]\s*(\d{1,9}))?", text, re.ASCII)):
            raise ConfigError('shards must be a range such as "0-3", or one number.')
        if not count:
            raise ConfigError("shards needs shard_count, the number of shards of all processes together.")
        shards = Shards(int(found[1]), int(found[2] or found[1]), count)
        if not shards.first <= shards.last < count:
            raise ConfigError(f"shards must run upwards, and lie within 0-{count - 1}.")
        if not (shards.whole or locations.is_url(self.database)):
            raise ConfigError(
                "shards needs a postgresql:// database, since a SQLite file serves one process."
            )
        return shards


def load(path: Path | None = None) -> Config:
    """Read a config file; `config.toml` if there is one. A relative `database` is beside the file."""
    file = path or DEFAULT_PATH
    data = _table(file) if path or file.exists() else {}
    variables = {name: value for name in VARIABLES if (value := os.environ.get(name, "").strip())}
    data |= {VARIABLES[name]: value for name, value in variables.items()}
    try:
        config = msgspec.convert(data, Config, strict=False)
        config = msgspec.structs.replace(config, database=_location(config.database, file))
        config.own_shards  # noqa: B018 (it checks them)
    except (msgspec.ValidationError, ConfigError, DatabaseError) as error:
        problem = _explained(error) if isinstance(error, msgspec.ValidationError) else error
        raise ConfigError(f"{' or '.join([str(file), *variables])}: {problem}") from None
    token = os.environ.get("DISCORD_TOKEN", "").strip() or config.token
    return msgspec.structs.replace(config, token=_tidy(token))


def _location(database: str, file: Path) -> str:
    if locations.is_url(database := locations.tidy(database)):
        return database
    if not database.isprintable():
        raise ConfigError(
            "database has an invisible character or a backslash escape in it. "
            "Type the path again, in 'single' quotes."
        )
    return str(file.parent / os.path.expanduser(database))


def _tidy(token: str) -> str:
    token = token.strip().strip("\"'").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[\w.\-]*", token, re.ASCII):
        raise ConfigError("The token has a space or an odd character in it. Copy it again from the Bot page.")
    return token


def _table(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            raw = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"{file} cannot be read: {error.strerror}.") from None
    if len(raw) > MOST_BYTES:
        raise ConfigError(f"{file} is over {MOST_BYTES:,} bytes, so it is not a Parlor config.")
    try:
        given = tomllib.loads(text_files.decode(raw))
    except UnicodeError:
        raise ConfigError(f"{file} is not text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        tip = "Use plain spaces and straight quotes, and 'single' quotes for a Windows path."
        raise ConfigError(f"{file} is not valid TOML: {error}. {tip}") from None
    data = {_key(file, key, value): value for key, value in given.items()}
    if len(data) < len(given):
        raise ConfigError(f"{file} sets a key twice, in different spellings.")
    if isinstance(data.get("log_level"), str):
        data["log_level"] = data["log_level"].lower()
    return data


def _key(file: Path, typed: str, value: object) -> str:
    key = typed.lower().replace("-", "_")
    if isinstance(value, dict):
        raise ConfigError(f"{file}: there are no sections. Remove the line [{typed[:24]}].")
    if key not in Config.__struct_fields__:
        nearest = get_close_matches(key, Config.__struct_fields__, 1, 0)[0]
        raise ConfigError(f"{file}: there is no key {typed[:24]!r}. Did you mean {nearest!r}?")
    return key


def _explained(error: msgspec.ValidationError) -> str:
    problem, _, key = str(error).rpartition(" - at `$.")
    if problem.startswith("Invalid enum"):
        return "log_level must be debug, info, warning or error."
    for name, plain in (("`int`", "a whole number"), ("`float`", "a number"), ("`str`", "text in quotes")):
        problem = problem.replace(name, plain)
    return f"{key.rstrip('`')} is wrong. {problem.replace('`', '')}."
