"""Counts how often a position has come up, from the newest log entries alone.

Each hand-over's entry holds a fingerprint of its position and the count so far. A position that stays away
for more than `RECENT_ENTRIES` entries is counted from one again.
"""

from collections.abc import Sequence
from hashlib import blake2b

import msgspec

from rules.game import Rules, S
from rules.log import RECENT_ENTRIES, Entry, Occurrence, standing

TIMES_TO_CLAIM = 3
_FINGERPRINT_BYTES = 6
"""Few enough for any JSON reader to hold as a whole number."""


def fingerprint_of(position: object) -> int:
    """A hash that is the same in every process, so that it can be stored."""
    return int.from_bytes(blake2b(msgspec.json.encode(position), digest_size=_FINGERPRINT_BYTES).digest())


def occurrence(game: Rules[S], state: S, log: Sequence[Entry[S]] = ()) -> Occurrence | None:
    """The count for a position that comes up after `log`; None in a game without the claim."""
    if not game.has_repetition_claim(state):
        return None
    fingerprint = fingerprint_of(game.without_counters(state))
    for entry in standing(log[-RECENT_ENTRIES:], with_undos=True):
        if entry.occurrence and entry.occurrence.fingerprint == fingerprint:
            return Occurrence(fingerprint, entry.occurrence.times + 1)
    return Occurrence(fingerprint, 1)


def is_claimable(log: Sequence[Entry[S]]) -> bool:
    """Whether the position at the end of the log has come up three times."""
    for entry in reversed(log[-RECENT_ENTRIES:]):
        if entry.kind not in ("note", "resign"):
            return entry.occurrence is not None and entry.occurrence.times >= TIMES_TO_CLAIM
    return False
