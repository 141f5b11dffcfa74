"""The log: each step with its events, so that nothing ever has to be replayed."""

from collections.abc import Collection, Iterator, Sequence
from typing import Generic, Literal

from msgspec import Struct

from rules.game import Event, S
from rules.step import Step

Kind = Literal["start", "step", "time", "resign", "draw", "undo", "note"]

RECENT_ENTRIES = 40
"""How many of its newest entries a match needs for its news and for counting repetitions."""


class Occurrence(Struct, frozen=True, array_like=True):
    """Which position came up, and how many times it has so far."""

    fingerprint: int
    times: int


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
    occurrence: Occurrence | None = None
    """Kept at each hand-over, in a game with the repetition claim."""


def standing(log: Sequence[Entry[S]], *, with_undos: bool = False) -> Iterator[Entry[S]]:
    """The entries that were not taken back, newest first."""
    restored = None
    for entry in reversed(log):
        if restored is not None and entry.position > restored:
            continue
        if entry.back_to is not None:
            restored = entry.back_to
        if entry.back_to is None or with_undos:
            yield entry


def events_for(entries: Sequence[Entry[S]], seat: int | None) -> tuple[Event, ...]:
    return tuple(event for entry in entries for event in entry.events if event.known_to(seat))


def last_turns(log: Sequence[Entry[S]], players: int, computers: Collection[int] = ()) -> list[Entry[S]]:
    """The last turn in which a person played, and the computers' turns since: one round at most."""
    entries: list[Entry[S]] = []
    for turn in reversed(_recent_turns(log, None)[-players:]):
        entries = turn + entries
        if not computers or any(entry.kind == "step" and entry.seat not in computers for entry in turn):
            break
    return entries


def since_turn_of(
    log: Sequence[Entry[S]], players: int, seat: int, turn: int, *, live: bool = False
) -> list[Entry[S]]:
    """All since the seat's last step before `turn`, and at least the last turn.

    In live play, or if the seat has made no recent step, it is one round at most.
    """
    turns = _recent_turns(log, seat)
    entries: list[Entry[S]] = []
    for played in reversed(turns[-players:] if live else turns):
        own = [at for at, e in enumerate(played) if e.kind == "step" and e.seat == seat and e.turn != turn]
        if own:
            return played[own[-1] + 1 :] + entries if entries else played
        entries = played + entries
    return [entry for played in turns[-players:] for entry in played]


def _recent_turns(log: Sequence[Entry[S]], seat: int | None) -> list[list[Entry[S]]]:
    """The entries since the last undo, by turn, without notes or those that are secret from the seat.

    An ending joins the turn before it.
    """
    turns: list[list[Entry[S]]] = []
    for entry in log[-RECENT_ENTRIES:]:
        if entry.kind == "undo":
            turns = [[entry]]
        elif entry.kind == "note" or (entry.events and not events_for([entry], seat)):
            continue
        elif turns and (entry.turn == turns[-1][0].turn or entry.kind in ("resign", "draw")):
            turns[-1].append(entry)
        else:
            turns.append([entry])
    return turns
