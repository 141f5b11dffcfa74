"""Changed copies of the tuples that frozen states are made of."""

from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def drop(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return items[:index] + items[index + 1 :]


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """A copy without the first `item`, which must be there."""
    return drop(items, items.index(item))


def swapped(items: tuple[T, ...], a: int, b: int) -> tuple[T, ...]:
    return put(put(items, a, items[b]), b, items[a])
