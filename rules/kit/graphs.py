"""Searches over anything with neighbours."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def distances(starts: Iterable[N], neighbours: Callable[[N], Iterable[N]]) -> dict[N, int]:
    """Everything that can be reached from `starts`, nearest first, with its number of steps."""
    found = dict.fromkeys(starts, 0)
    frontier = list(found)
    for node in frontier:
        for beside in neighbours(node):
            if beside not in found:
                found[beside] = found[node] + 1
                frontier.append(beside)
    return found
