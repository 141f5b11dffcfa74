"""Food. A heap of cubes is its own step word, a letter for each cube: `rrg` is two red and a green."""

from collections.abc import Iterable
from itertools import combinations

from rules.kit.prose import listing
from rules.kit.pyramids import LETTERS, SEAT_COLOURS

Cubes = str

COLOURS = SEAT_COLOURS[:4]
CUBES = "".join(LETTERS[colour] for colour in COLOURS)


def heap(cubes: Iterable[str]) -> Cubes:
    return "".join(sorted(cubes, key=CUBES.index))


def less(cubes: Cubes, taken: Cubes) -> Cubes:
    for cube in taken:
        cubes = cubes.replace(cube, "", 1)
    return cubes


def holds(cubes: Cubes, wanted: Cubes) -> bool:
    return all(cubes.count(cube) >= wanted.count(cube) for cube in wanted)


def handfuls(cubes: Cubes, most: int) -> list[Cubes]:
    """Every different way to take from one to `most` of them."""
    enough = "".join(cube * min(most, cubes.count(cube)) for cube in CUBES)
    picks = (pick for size in range(1, most + 1) for pick in combinations(enough, size))
    return list(dict.fromkeys(map("".join, picks)))


def in_words(cubes: Cubes) -> str:
    pairs = zip(CUBES, COLOURS, strict=True)
    return listing(f"{cubes.count(cube)} {colour}" for cube, colour in pairs if cube in cubes)
