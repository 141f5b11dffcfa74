"""A cache bounded by bytes, since one picture can weigh as much as a thousand others."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

from cachetools import LRUCache, cached, keys

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000
_BYTES_PER_ENTRY = 600


class Cache(Generic[T]):
    """A decorator. The functions that it wraps share one budget, and the least recently used result goes."""

    def __init__(self, budget: int, weigh: Callable[[T], int]) -> None:
        self.results: LRUCache[Hashable, T] = LRUCache(budget, lambda made: weigh(made) + _BYTES_PER_ENTRY)
        self._lock = Lock()

    def __call__(self, make: Callable[P, T]) -> Callable[P, T]:
        return cached(self.results, partial(keys.hashkey, make), self._lock)(make)
