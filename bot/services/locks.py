"""Locks by game and by person. Take them in this order: rematch or offers, person, game."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    def rematch(self, table_id: int) -> asyncio.Lock:
        """Held while a finished game's rematch is opened, so that it gets only one."""
        return self._lock("rematch", table_id)

    def offers(self, server_id: int) -> asyncio.Lock:
        """Held while an offer is matched, so that two made at once find each other."""
        return self._lock("offers", server_id)

    def person(self, user_id: int) -> asyncio.Lock:
        """Held while their games are counted against a limit."""
        return self._lock("person", user_id)

    def game(self, table_id: int) -> asyncio.Lock:
        return self._lock("game", table_id)

    def _lock(self, kind: str, number: int) -> asyncio.Lock:
        return self._locks.setdefault((kind, number), asyncio.Lock())
