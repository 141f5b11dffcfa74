"""A cache bounded by bytes, since one picture can weigh as much as a thousand others."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000
_BOOKKEEPING = 600


class Cache(Generic[T]):
    """A decorator. The functions that it wraps share one budget, and the least recently used result goes."""

    def __init__(self, budget: int, weigh: Callable[[T], int]) -> None:
        self.budget = budget
        self.used = 0
        self._weigh = weigh
        self._results: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[P, T]) -> Callable[P, T]:
        @wraps(make)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
            key = (make, args, *kwargs.items())
            with self._lock:
                if key in self._results:
                    self._results.move_to_end(key)
                    return self._results[key]
            # Made outside the lock: makers call each other, and two threads making one thing is harmless.
            result = make(*args, **kwargs)
            self._keep(key, result)
            return result

        return remembered

    def _keep(self, key: Hashable, result: T) -> None:
        with self._lock:
            if key not in self._results:
                self._results[key] = result
                self.used += self._weigh(result) + _BOOKKEEPING
            while self.used > self.budget:
                self.used -= self._weigh(self._results.popitem(last=False)[1]) + _BOOKKEEPING
