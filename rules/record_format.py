"""The layout of a record: a header and the log as one JSON object, with one log entry to a line."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from rules.game import Outcome, S
from rules.info import Value
from rules.log import Entry

FORMAT = 1


class Header(Struct):
    parlor: int
    """The `FORMAT` that wrote it."""
    game: str
    version: int
    players: int
    options: dict[str, Value]
    seed: int | None
    names: tuple[str, ...]
    opened: tuple[int, ...]
    resigned: tuple[int, ...]
    verdict: Outcome | None
    state: dict[str, Any]


def encode(header: Header, log: Sequence[Entry[S]]) -> str:
    entries = b",\n".join(map(msgspec.json.encode, log))
    return (msgspec.json.encode(header)[:-1] + b',"log":[\n' + entries + b"\n]}\n").decode()
