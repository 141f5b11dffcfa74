"""A trio in its line, and the five ways to rearrange it.

A line is its spots from left to right, written in pips: `<3` is a large that points left, `2>` a medium that
points right, and `321` a standing stack, bottom piece first.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations

from rules.kit.tuples import drop, put

Line = tuple[str, ...]
Way = tuple[str, ...]
"""The words that follow an action's name, with each piece as its pips."""
Ways = Iterator[tuple[Way, Line]]

PIPS = "123"
TREE: Line = ("321",)
HOUSE: Line = ("<3", "1", "2>")


def pieces(spot: str) -> str:
    return spot.strip("<>")


def pointing(spot: str) -> str:
    return "left" if spot[0] == "<" else "right" if spot[-1] == ">" else "up"


def position(line: Line, pips: str) -> int:
    return next(at for at, spot in enumerate(line) if pips in spot)


def _pointed(pips: str, direction: str) -> str:
    return {"left": f"<{pips}", "up": pips, "right": f"{pips}>"}[direction]


def _spliced(line: Line, start: int, end: int, *spots: str) -> Line:
    return (*line[:start], *spots, *line[end:])


def _tips(line: Line) -> Ways:
    """A stack falls as a tree does, so its top piece lands furthest away."""
    for at, spot in enumerate(line):
        if pointing(spot) == "up":
            for side, order in (("left", spot[::-1]), ("right", spot)):
                yield (spot[0], side), _spliced(line, at, at + 1, *(_pointed(pips, side) for pips in order))


def _aims(line: Line) -> Ways:
    for at, spot in enumerate(line):
        for direction in ("left", "up", "right"):
            if len(pieces(spot)) == 1 and direction != pointing(spot):
                yield (pieces(spot), direction), put(line, at, _pointed(pieces(spot), direction))


def _swaps(line: Line) -> Ways:
    """Each piece points as it did, unless it goes into a stack."""
    for a, b in combinations(PIPS, 2):
        traded = [pieces(spot).translate(str.maketrans(a + b, b + a)) for spot in line]
        spots = (
            new if len(new) > 1 else _pointed(new, pointing(line[position(line, new)])) for new in traded
        )
        yield (a, b), tuple(spots)


def _hops(line: Line) -> Ways:
    for at, spot in enumerate(line):
        for level in range(len(spot) if pointing(spot) == "up" else 0):
            rest = put(line, at, spot[:level]) if level else drop(line, at)
            yield from ((way, after) for way, after in _landings(rest, spot[level:]) if after != line)


def _landings(rest: Line, load: str) -> Ways:
    for at, spot in enumerate(rest):
        below = pieces(spot)
        if at == 0:
            yield (load[0], "left", below[0]), (load, *rest)
        yield (load[0], "onto", below[-1]), put(rest, at, below + load)
        yield (load[0], "right", below[0]), _spliced(rest, at + 1, at + 1, load)


def _digs(line: Line) -> Ways:
    for at, spot in enumerate(line):
        if pointing(spot) == "up":
            continue
        digger, rest, rightwards = pieces(spot), drop(line, at), pointing(spot) == "right"
        yield (digger, "here"), put(line, at, digger)
        for ahead in range(at, len(rest)) if rightwards else reversed(range(at)):
            above, beyond = pieces(rest[ahead]), ahead + rightwards
            yield (digger, "under", above[0]), put(rest, ahead, digger + above)
            yield (digger, "past", above[0]), _spliced(rest, beyond, beyond, digger)


ACTIONS: dict[str, Callable[[Line], Ways]] = {
    "tip": _tips,
    "dig": _digs,
    "aim": _aims,
    "swap": _swaps,
    "hop": _hops,
}


@cache
def ways(line: Line, action: str) -> dict[Way, Line]:
    """Every way to do an action, with the line that it leaves."""
    return dict(ACTIONS[action](line))
