"""The Wheel: ten wedges, each of a tip, a middle and two rim corners.

A space is an index, and its word is the number printed on it: clockwise from the top, the tips are
1 to 10, the middles 11 to 20 and the rim 21 to 40.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rules.kit.graphs import distances

Links = Sequence[Sequence[int]]


class Wedge(NamedTuple):
    tip: int
    middle: int
    left: int
    right: int


WEDGES = tuple(Wedge(each, 10 + each, 20 + 2 * each, 21 + 2 * each) for each in range(10))
SPACES = range(40)
RIM = range(20, 40)
NAMES = tuple(str(space + 1) for space in SPACES)
INDEX = {name: space for space, name in enumerate(NAMES)}
LAYOUT = (
    "Tips 1 to 10 form a ring. Tip n borders middle n + 10, which borders rim spaces 2n + 19 and 2n + 20. "
    "On the rim, 22 borders 23, 24 borders 25, and so on round to 40 and 21."
)
"""The board in words, for playing without the picture."""

BORDERS = tuple(
    border
    for (tip, middle, left, right), after in zip(WEDGES, WEDGES[1:] + WEDGES[:1], strict=True)
    for border in ((middle, tip), (middle, left), (middle, right), (tip, after.tip), (right, after.left))
)


def links(pairs: Collection[tuple[int, int]]) -> Links:
    """For each space, those that it is paired with."""
    return tuple(tuple(sorted(a + b - space for a, b in pairs if space in (a, b))) for space in SPACES)


BESIDE = links(BORDERS)


def groups(spaces: Iterable[int], beside: Links = BESIDE) -> list[list[int]]:
    """The spaces, split into connected groups."""
    left, found = set(spaces), []
    while left:
        group = sorted(distances([min(left)], lambda space: left.intersection(beside[space])))
        left.difference_update(group)
        found.append(group)
    return found


def unknown_space(words: Iterable[str]) -> str | None:
    """For `why_not`: the reason, if one of the words is not a space."""
    if all(word in INDEX for word in words):
        return None
    return f"Name a space by the number printed on it, from 1 to {NAMES[-1]}."
