"""What is stored of a person's study boards and puzzles."""

from typing import Literal, NamedTuple

from msgspec import Struct

from rules.step import Step


class Origin(Struct, frozen=True, omit_defaults=True):
    """Where a study board came from: a hosted game, a puzzle, or else an upload."""

    table_id: int | None = None
    puzzle_id: str = ""
    day: int = 0
    """The puzzle's, if it was a day's."""
    names: tuple[str, ...] = ()
    """An upload's. A hosted game's are looked up each time, so that a person's deletion reaches them."""
    imagined: bool = False
    """Whether any secret had to be made up."""


class StoredStudy(NamedTuple):
    id: int
    revision: int
    origin: Origin
    record: bytes


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One person's work on one puzzle."""

    status: Literal["open", "solved", "shown"] = "open"
    steps: tuple[Step, ...] = ()
    """The draft of an answer, or the answer that solved it."""
    misses: int = 0
    revision: int = 0


class Solver(NamedTuple):
    name: str
    misses: int
