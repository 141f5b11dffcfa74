"""Records: a whole match as JSON text, one log entry to a line."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from rules.errors import RecordError, SetupError
from rules.game import Game, Outcome, S
from rules.info import Value
from rules.log import Entry
from rules.match import Match
from rules.registry import find

FORMAT = 1
MOST_CHARACTERS = 20_000_000


class _Header(Struct):
    parlor: int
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


def write(match: Match[S], names: Sequence[str] = ()) -> str:
    info = match.game.info
    header = _Header(
        FORMAT,
        info.slug,
        info.version,
        match.players,
        dict(match.options),
        match.seed,
        tuple(names),
        match.opened,
        tuple(sorted(match.resigned)),
        match.verdict,
        msgspec.to_builtins(match.state),
    )
    entries = b",\n".join(map(msgspec.json.encode, match.log))
    return (msgspec.json.encode(header)[:-1] + b',"log":[\n' + entries + b"\n]}\n").decode()


def read(text: str | bytes) -> tuple[Match[Any], tuple[str, ...]]:
    """The match in a record, and its players' names if it has them."""
    data = _decoded(text)
    try:
        header = msgspec.convert(data, _Header)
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
    return match, header.names


def _decoded(text: str | bytes) -> dict[str, Any]:
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is JSON text, not {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise RecordError(f"The record is too large: {len(text):,} characters, over {MOST_CHARACTERS:,}.")
    raw = (text.encode(errors="replace") if isinstance(text, str) else text).removeprefix(b"\xef\xbb\xbf")
    if b'"PARLOR":' in raw[:100] and raw.isupper():
        raw = raw.lower()
    try:
        data = msgspec.json.decode(raw)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = raw[: int(byte[1]) if byte else None].count(b"\n") + 1
        raise RecordError(f"The record is damaged at line {line}: {error}.") from None
    data = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    if not isinstance(data.get("parlor"), int):
        raise RecordError('That is not a Parlor record: it has no "parlor" format number.')
    if data["parlor"] > FORMAT:
        raise RecordError(
            f"The record has format {data['parlor']}, from a newer Parlor; this one reads up to {FORMAT}."
        )
    return dict(data)


def _log(game: Game[S], header: _Header, items: object) -> tuple[Entry[S], ...]:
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
    """A state of the right shape can still be nonsense, such as a board with a square missing."""
    try:
        game.describe(game.view(state, None), None)
        up = game.to_act(state)
        sound = bool(up) == (game.outcome(state) is None) and all(seat in range(players) for seat in up)
        sound = sound and (not playable or all(game.steps(game.view(state, seat), seat) for seat in up))
    except Exception:  # Games trust their states, so nonsense can fail in any way.
        sound = False
    if not sound:
        raise RecordError(f"The record is damaged at {where}: that is no {game.info.title} position.")
