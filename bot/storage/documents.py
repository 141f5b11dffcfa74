"""A game's JSON documents, to and from values."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.model.game import DeliveryState, HostedGame
from bot.model.table import Table
from bot.storage import version_1
from bot.storage.errors import Unreadable
from bot.storage.sql import dumps
from rules import soundness
from rules.game import Game, Outcome
from rules.info import Value
from rules.log import Entry
from rules.match import Match
from rules.record import read_state

LogRow = tuple[str, int, bytes | None]
"""An entry without its state, the game's rules version, and the compressed state if one was kept."""


class _Progress(Struct):
    version: int
    options: dict[str, Value]
    seed: int | None
    opened: tuple[int, ...]
    resigned: frozenset[int]
    verdict: Outcome | None
    state: Any


def progress(match: Match[Any]) -> str:
    version, options = match.game.info.version, dict(match.options)
    return dumps(
        _Progress(version, options, match.seed, match.opened, match.resigned, match.verdict, match.state)
    )


def log_row(rules: Game[Any], entry: Entry[Any]) -> LogRow:
    state = None if entry.state is None else zlib.compress(msgspec.json.encode(entry.state))
    return dumps(replace(entry, state=None)), rules.info.version, state


def read_log(rules: Game[Any], rows: Sequence[Sequence[Any]]) -> tuple[Entry[Any], ...]:
    entries = []
    for text, version, packed in rows:
        state = packed and read_state(rules, version, msgspec.json.decode(zlib.decompress(packed)))
        entries.append(replace(msgspec.json.decode(text, type=Entry), state=state))
    return tuple(entries)


def read_table(doc: str) -> Table:
    try:
        data = msgspec.json.decode(doc)
        return msgspec.convert(data, Table) if "place" in data else version_1.table(data)
    except (msgspec.MsgspecError, KeyError, TypeError) as error:
        raise Unreadable(f"{type(error).__name__}: {error}") from error


def read_game(
    doc: str, saved_progress: str | None, delivery: str | None, entries: Sequence[str]
) -> HostedGame:
    table = read_table(doc)
    try:
        rules = table.setup.rules
        match = None if saved_progress is None else _read_match(rules, table, saved_progress, entries)
        return HostedGame(table, match, msgspec.json.decode(delivery or "{}", type=DeliveryState))
    except Exception as error:  # Games trust their states, so a damaged one can fail in any way.
        raise Unreadable(f"{type(error).__name__}: {error}") from error


def _read_match(rules: Game[Any], table: Table, text: str, entries: Sequence[str]) -> Match[Any]:
    saved = msgspec.json.decode(text, type=_Progress)
    state, players = read_state(rules, saved.version, saved.state), len(table.seats)
    log = tuple(msgspec.json.decode(entry, type=Entry) for entry in entries)
    if not log or not soundness.is_sound(rules, players, state):
        raise ValueError(f"that is no {rules.info.title} position")
    options = rules.info.settle(saved.options)
    return Match(rules, players, options, saved.seed, state, log, saved.opened, saved.resigned, saved.verdict)
