"""The boards, from `boards.toml`."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import msgspec

from rules.kit.graphs import distances


class Circle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    at: tuple[int, int]
    """Right and down from the middle of a dish whose radius is 100."""
    lines: str
    """The names of the circles that it is joined to."""
    rate: int = 0
    """0 on an unnumbered circle."""
    maximum: int = 0
    start: bool = False


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    circles: dict[str, Circle]
    round_limit: int
    retired: bool = False


@dataclass(frozen=True, eq=False)
class Board:
    names: tuple[str, ...]
    circles: tuple[Circle, ...]
    round_limit: int
    retired: bool
    """It favours the first seat, so lobbies no longer offer it."""

    @cached_property
    def index(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names)}

    @cached_property
    def starts(self) -> tuple[int, ...]:
        return tuple(at for at, circle in enumerate(self.circles) if circle.start)

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(self.index[name] for name in circle.lines.split()) for circle in self.circles)

    @cached_property
    def distance(self) -> tuple[dict[int, int], ...]:
        return tuple(distances([at], self.neighbours.__getitem__) for at in range(len(self.names)))


@cache
def boards() -> dict[str, Board]:
    text = files(__package__).joinpath("boards.toml").read_text(encoding="utf-8")
    found = msgspec.toml.decode(text, type=dict[str, _Entry])
    return {
        name: Board(tuple(each.circles), tuple(each.circles.values()), each.round_limit, each.retired)
        for name, each in found.items()
    }
