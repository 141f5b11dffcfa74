"""Reads a match from a record, which `Match.record` writes, or from another site's transcript."""

import re
from typing import Any

import msgspec

from rules.errors import RecordError, SetupError
from rules.game import Game, S
from rules.log import Entry
from rules.match import Match
from rules.record_format import FORMAT, Header
from rules.registry import find, slugs
from rules.soundness import is_sound

MOST_CHARACTERS = 20_000_000


def read_state(game: Game[S], version: int, data: dict[str, Any]) -> S:
    """A stored state, brought up to today's version of its game."""
    if not 1 <= version <= game.info.version:
        raise RecordError(
            f"It was made by a newer Parlor: {game.info.title} version {version}, where this one "
            f"reads 1 to {game.info.version}. Upgrade Parlor to open it."
        )
    for old in range(version, game.info.version):
        data = game.upgrade(old, data)
    return msgspec.convert(data, game.state_type)


def read_entry(game: Game[S], version: int, data: dict[str, Any]) -> Entry[S]:
    data = {key.lower(): value for key, value in data.items()}
    kind = str(data.get("kind", "step")).lower()
    entry: Entry[S] = msgspec.convert({**data, "kind": kind, "state": None}, Entry)
    if data.get("state") is None:
        return entry
    return msgspec.structs.replace(entry, state=read_state(game, version, data["state"]))


def read(text: str | bytes) -> tuple[Match[Any], tuple[str, ...]]:
    """The match in a record or a transcript, and its players' names if it has them."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is JSON text, not {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise RecordError(f"The record is too large: {len(text):,} characters, over {MOST_CHARACTERS:,}.")
    text = _as_text(text).removeprefix("\ufeff")
    return _read_record(text) if text.lstrip().startswith(("{", "[")) else _read_transcript(text)


def _as_text(given: str | bytes) -> str:
    if isinstance(given, str):
        return given
    try:
        return given.decode()
    except UnicodeDecodeError as error:
        line = given[: error.start].count(b"\n") + 1
        raise RecordError(f"The record is damaged at line {line}: it is not UTF-8 text.") from None


def _read_transcript(text: str) -> tuple[Match[Any], tuple[str, ...]]:
    if not text.strip():
        raise RecordError("It is empty.")
    for slug in slugs():
        if found := find(slug).read_transcript(text):
            return found
    line = text[: len(text) - len(text.lstrip())].count("\n") + 1
    raise RecordError(f"Line {line} starts neither a record from /replay nor a transcript that Parlor reads.")


def _read_record(text: str) -> tuple[Match[Any], tuple[str, ...]]:
    data = _decoded(text)
    try:
        header = msgspec.convert(data, Header)
        game = find(header.game)
        options = Match.start(game, header.players, header.options, 0).options
        state = read_state(game, header.version, header.state)
    except (msgspec.ValidationError, SetupError) as error:
        raise RecordError(f"The record is damaged: {error}") from None
    log = _log(game, header, data.get("log"))
    seats = range(header.players)
    named = (*header.resigned, *(header.verdict.winners if header.verdict else ()))
    if len(header.opened) != header.players or any(seat not in seats for seat in named):
        raise RecordError(f"The record is damaged: its seats do not fit {header.players} players.")
    resigned = frozenset(header.resigned)
    match = Match(
        game, header.players, options, header.seed, state, log, header.opened, resigned, header.verdict
    )
    _check_position(game, header.players, state, "its last position")
    _check_text(match)
    return match, header.names


def _decoded(text: str) -> dict[str, Any]:
    raw = text.encode(errors="replace")
    if b'"PARLOR":' in raw[:100] and raw.isupper():
        raw = raw.lower()
    try:
        data = msgspec.json.decode(raw)
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = raw[: int(byte[1]) if byte else None].count(b"\n") + 1
        raise RecordError(f"The record is damaged at line {line}: {error}.") from None
    data = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    if not isinstance(data.get("parlor"), int):
        raise RecordError(
            'That is not a Parlor record: it has no whole number under "parlor", for its format.'
        )
    if data["parlor"] > FORMAT:
        raise RecordError(
            f"The record has format {data['parlor']}, from a newer Parlor; this one reads up to {FORMAT}."
        )
    return dict(data)


def _log(game: Game[S], header: Header, items: object) -> tuple[Entry[S], ...]:
    if not isinstance(items, list) or not items:
        raise RecordError("The record is damaged: it has no log.")
    log: list[Entry[S]] = []
    for position, item in enumerate(items):
        try:
            entry = read_entry(game, header.version, msgspec.convert(item, dict[str, Any]))
        except msgspec.ValidationError as error:
            raise RecordError(f"The record is damaged at step {position}: {error}.") from None
        if entry.position != position or entry.seat not in (None, *range(header.players)):
            raise RecordError(f"The record is damaged at step {position}: a step is missing or misplaced.")
        if entry.state is not None:
            _check_position(game, header.players, entry.state, f"step {position}", playable=False)
        log.append(entry)
    if log[0].state is None:
        raise RecordError("The record is damaged at step 0: it has no starting position.")
    return tuple(log)


def _check_position(game: Game[S], players: int, state: S, where: str, *, playable: bool = True) -> None:
    if not is_sound(game, players, state, playable=playable):
        raise _no_position(game, where)


def _check_text(match: Match[S]) -> None:
    """A record can have been edited, even where no rule looks, and `Match.text` must still not fail."""
    try:
        match.text(None)
    except Exception:  # Games trust their states, so nonsense can fail in any way.
        raise _no_position(match.game, "its last position") from None


def _no_position(game: Game[S], where: str) -> RecordError:
    return RecordError(f"The record is damaged at {where}: that is no {game.info.title} position.")
