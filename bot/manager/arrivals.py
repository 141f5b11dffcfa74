"""Spots an interaction that arrives twice."""

from collections import OrderedDict

KEPT = 5000


class Arrivals:
    """The database stops a repeat from counting. This stops its refusal from hiding the first reply."""

    def __init__(self, since: float) -> None:
        self._ids: OrderedDict[int, None] = OrderedDict()
        self.since = since
        """A Unix time. Whatever is older may have come to an earlier process."""

    def is_new(self, interaction_id: int) -> bool:
        if interaction_id in self._ids:
            return False
        self._ids[interaction_id] = None
        if len(self._ids) > KEPT:
            self._ids.popitem(last=False)
        return True
