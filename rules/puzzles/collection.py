"""The puzzles that ship in each game's `puzzles.jsonl.gz`, and each day's pick."""

import gzip
import random
from collections.abc import Container, Iterable
from datetime import date
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from rules.errors import SetupError
from rules.info import Value
from rules.match import Match
from rules.puzzles.proof import Goal
from rules.puzzles.puzzle import Difficulty, Puzzle
from rules.record import read_state
from rules.registry import find, game_path, slugs
from rules.step import Step

FILE = "puzzles.jsonl.gz"


class _Stored(Struct, array_like=True):
    id: str
    difficulty: Difficulty
    goal: Goal
    solution: tuple[Step, ...]
    players: int
    options: dict[str, Value]
    version: int
    state: dict[str, Any]


def encode(puzzles: Iterable[Puzzle[Any]]) -> bytes:
    """The contents of a game's file."""
    return gzip.compress(msgspec.json.Encoder().encode_lines(map(_stored, puzzles)), mtime=0)


def _stored(puzzle: Puzzle[Any]) -> _Stored:
    match = puzzle.match
    position = match.players, dict(match.options), match.game.info.version, msgspec.to_builtins(match.state)
    return _Stored(puzzle.id, puzzle.difficulty, puzzle.goal, puzzle.solution, *position)


@cache
def games() -> tuple[str, ...]:
    """The slugs of the games that have puzzles."""
    return tuple(slug for slug in slugs() if game_path(slug, FILE).is_file())


def of_game(name: str) -> tuple[Puzzle[Any], ...]:
    """All of a game's puzzles, or a `SetupError` if it has none."""
    info = find(name).info
    if info.slug not in games():
        raise SetupError(f"{info.title} has no puzzles.")
    return _loaded(info.slug)


@cache
def _loaded(slug: str) -> tuple[Puzzle[Any], ...]:
    game, found = find(slug), []
    lines = gzip.decompress(game_path(slug, FILE).read_bytes())
    for each in msgspec.json.Decoder(_Stored).decode_lines(lines):
        state = read_state(game, each.version, each.state)
        match = Match.at(game, each.players, game.info.settle(each.options), state, None)
        found.append(Puzzle(each.id, match, each.goal, each.difficulty, each.solution))
    return tuple(found)


def by_id(puzzle_id: str) -> Puzzle[Any] | None:
    slug = puzzle_id.rpartition("-")[0]
    return next((each for each in _loaded(slug) if each.id == puzzle_id), None) if slug in games() else None


def pick(
    game: str | None = None, difficulty: Difficulty | None = None, seen: Container[str] = (), never: str = ""
) -> Puzzle[Any]:
    """A random puzzle, but not the one whose id is `never`. One in `seen` comes only when no other fits."""
    puzzles = [each for name in ([game] if game else games()) for each in of_game(name)]
    fitting = [each for each in puzzles if difficulty in (None, each.difficulty) and each.id != never]
    if not fitting:
        raise SetupError(f"A puzzle is easy, medium or hard, not {difficulty!r}.")
    return random.choice([each for each in fitting if each.id not in seen] or fitting)


def daily(day: date) -> Puzzle[Any]:
    """The same for everyone. The games take turns, and none repeats a puzzle until it has used them all."""
    number, game = divmod(day.toordinal(), len(games()))
    puzzles = _loaded(games()[game])
    return puzzles[number % len(puzzles)]


def daily_deal(day: date) -> Match[Any]:
    """The day's game for one, with the same set-up for everyone."""
    dealt = [game for game in map(find, slugs()) if game.has_daily_deal]
    return Match.start(dealt[day.toordinal() % len(dealt)], 1, {}, seed=day.toordinal())
