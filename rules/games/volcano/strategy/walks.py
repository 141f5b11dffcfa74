"""Which eruptions the caps can walk to. A set of squares is an integer, with a bit for each."""

from functools import lru_cache

from rules.games.volcano.state import BEYOND, GRID

Path = tuple[tuple[int, int], ...]
"""Cap moves, each from a square to its neighbour."""
Vent = tuple[int, tuple[int, ...]]
"""The square that erupts, and the squares that its pieces can land on before a cap or the edge."""

_WAYS = [
    [(end, 1 << end, 1 << ray[0] if ray else 0, ray, (start, end)) for end, ray in BEYOND[start].items()]
    for start in GRID.squares
]


@lru_cache(maxsize=1 << 12)
def _squares(bits: int) -> list[int]:
    return [at for at in GRID.squares if bits >> at & 1]


def vents(caps: int, stacked: int, arrivals: int, longest: int) -> dict[Vent, tuple[Path, int]]:
    """Each vent with the shortest path that opens it, and where the caps then stand.

    Six caps can be arranged in too many ways to list. So a breadth-first search lets a cap arrive on each
    square only `arrivals` times, which keeps the arrangements that are most unlike those before.
    """
    found: dict[Vent, tuple[Path, int]] = {}
    queue: list[tuple[int, Path]] = [(caps, ())]
    seen, left = {caps}, [arrivals] * len(_WAYS)
    for caps, path in queue:
        for start in _squares(caps):
            lifted, loaded = caps ^ 1 << start, stacked >> start & 1
            for end, bit, first, ray, move in _WAYS[start]:
                if caps & bit:
                    continue
                if loaded and first and not caps & first:
                    if len(ray) > 1 and caps >> ray[1] & 1:
                        ray = ray[:1]
                    elif len(ray) > 2 and caps >> ray[2] & 1:
                        ray = ray[:2]
                    if (start, ray) not in found:
                        found[start, ray] = (*path, move), lifted | bit
                elif left[end] and len(path) < longest and lifted | bit not in seen:
                    left[end] -= 1
                    seen.add(lifted | bit)
                    queue.append((lifted | bit, (*path, move)))
    return found
