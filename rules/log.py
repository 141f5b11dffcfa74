"""The log: each step with its events, so that nothing ever has to be replayed."""

from collections.abc import Iterator, Sequence
from typing import Generic, Literal

from msgspec import Struct

from rules.game import Event, S
from rules.step import Step

Kind = Literal["start", "step", "time", "resign", "draw", "undo", "note"]

NEWS_ENTRIES = 12


class Entry(Struct, Generic[S], frozen=True, omit_defaults=True):
    position: int
    turn: int
    """The turn in which it happened."""
    kind: Kind = "step"
    seat: int | None = None
    step: Step = ()
    """It can be secret. Players are shown events, never steps."""
    events: tuple[Event, ...] = ()
    final: bool = False
    state: S | None = None
    """The state after it, kept at each hand-over and after each final step."""
    back_to: int | None = None
    """For an undo, the position that it restored."""


def standing(log: Sequence[Entry[S]]) -> Iterator[Entry[S]]:
    """The entries that were not taken back, newest first."""
    newest = log[-1].position
    for entry in reversed(log):
        if entry.position > newest:
            continue
        if entry.back_to is None:
            yield entry
        else:
            newest = entry.back_to


def events_for(entries: Sequence[Entry[S]], seat: int | None) -> tuple[Event, ...]:
    return tuple(event for entry in entries for event in entry.events if event.known_to(seat))


def latest(log: Sequence[Entry[S]]) -> list[Entry[S]]:
    """The entries of the turn in which something last happened."""
    recent: list[Entry[S]] = []
    for entry in reversed(log[-NEWS_ENTRIES:]):
        if entry.turn != log[-1].turn:
            break
        recent.append(entry)
        if entry.kind == "undo":
            break
    return recent[::-1]
