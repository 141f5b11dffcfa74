"""Decisions that a player makes while waiting, to be played when their time comes.

A queue is private to its seat. It is no part of the match, so no view, log or record holds it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from msgspec import Struct

from rules.game import Decision, Game, S
from rules.line import Line
from rules.match import Match
from rules.repetition import fingerprint_of
from rules.step import END, ROLL, Step

NEXT_ROLL = "roll"
"""The key of the decision that the engine offers in every game whose turns open with a lone roll."""
_ANSWER = "if-"


class Queued(Struct, frozen=True, omit_defaults=True):
    """The steps for one decision. Its first fields are those of the `Decision`."""

    key: str
    when: int
    steps: tuple[Step, ...]
    conditional: bool = False
    after: tuple[Step, ...] = ()
    """For an answer in a conditional line, the rivals' steps that it was planned against."""

    def answers(self, decision: Decision) -> bool:
        return (self.key, self.when) == (decision.key, decision.when)


Queue = tuple[Queued, ...]
"""One seat's entries, at most one for each key."""


@dataclass(frozen=True)
class Offer(Generic[S]):
    """A decision that can be queued."""

    decision: Decision
    title: str
    line: Line[S] | None
    """An empty line on a hypothetical position, to draft on. None when the only step is a roll."""
    queued: Queued | None

    def entry(self, steps: Sequence[Step] = (ROLL,)) -> Queued:
        return Queued(self.decision.key, self.decision.when, tuple(steps), self.decision.conditional)


@dataclass(frozen=True)
class Resolution(Generic[S]):
    """What became of the queues."""

    match: Match[S]
    """After every queued step that was due."""
    queues: Mapping[int, Queue]
    """What is left of each seat's queue."""
    played: tuple[tuple[int, Queued], ...]
    dropped: tuple[tuple[int, Queued], ...]
    """The seats and entries that no longer fit. Their owners should be told."""


def withdrawn(queue: Queue, key: str) -> Queue:
    return tuple(entry for entry in queue if entry.key != key)


def added(queue: Queue, entry: Queued) -> Queue:
    """With the entry in place of any other for its key."""
    return (*withdrawn(queue, entry.key), entry)


def answer_key(game: Game[S], view: S) -> str:
    """The key of an answer that is played only in exactly this position; see `rules.conditional`."""
    return f"{_ANSWER}{fingerprint_of(game.without_counters(view)):x}"


def is_answer(entry: Queued) -> bool:
    return entry.key.startswith(_ANSWER)


def title(match: Match[Any], seat: int, key: str) -> str:
    if key.startswith(_ANSWER):
        return "Your prepared answer"
    return "Roll when my turn comes" if key == NEXT_ROLL else match.game.decision_title(match.view(seat), key)


def opens_with_a_roll(match: Match[Any]) -> bool:
    """Whether a turn of this game starts with a roll and no other choice."""
    if ROLL[0] not in match.game.verbs:
        return False
    start = Match.start(match.game, match.players, match.options, seed=0)
    return tuple(start.steps(start.to_act[0])) == (ROLL,)


def offers(match: Match[S], seat: int, queue: Queue = ()) -> list[Offer[S]]:
    """What the seat can queue, soonest first. Each position assumes the entries queued before it."""
    game, view = match.game, match.view(seat)
    found: list[Offer[S]] = []
    for decision in _decisions(match, seat, queue):
        if decision.due or decision.key.startswith(_ANSWER):
            continue
        queued, line = next((entry for entry in queue if entry.answers(decision)), None), None
        if decision.key != NEXT_ROLL:
            view = game.suppose(view, seat, decision)
            if seat not in game.to_act(view):  # The earlier entries leave it nothing to decide.
                continue
            line = Line.begin(Match.at(game, match.players, match.options, view, None), seat)
            if queued and (drafted := _drafted(line, queued.steps)):
                view = drafted.preview.view(seat)
        found.append(Offer(decision, title(match, seat, decision.key), line, queued))
    return found


def resolve(match: Match[S], queues: Mapping[int, Queue]) -> Resolution[S]:
    """Play what is due until a seat has to decide for itself. Call it after every change to the match.

    An entry is played whole or dropped whole, and only at the decision that it was made for.
    """
    left = dict(queues)
    played: list[tuple[int, Queued]] = []
    dropped: list[tuple[int, Queued]] = []
    while due := _first_due(match, left):
        seat, entry = due
        left[seat] = withdrawn(left[seat], entry.key)
        if line := _drafted(Line.begin(match, seat), entry.steps):
            match = line.played().settled()
            played.append(due)
        else:
            dropped.append(due)
    for seat, queue in left.items():
        to_come = _decisions(match, seat, queue) if queue else ()
        left[seat] = tuple(entry for entry in queue if any(map(entry.answers, to_come)))
        missed = (entry for entry in queue if entry not in left[seat] and not match.outcome)
        dropped += [(seat, entry) for entry in missed if not entry.conditional and entry.steps != (END,)]
    return Resolution(match, left, tuple(played), tuple(dropped))


def _first_due(match: Match[S], queues: Mapping[int, Queue]) -> tuple[int, Queued] | None:
    for seat in match.to_act:
        queue = queues.get(seat, ())
        for decision in _decisions(match, seat, queue) if queue else ():
            if decision.due and (entry := next((each for each in queue if each.answers(decision)), None)):
                return seat, entry
    return None


def _decisions(match: Match[S], seat: int, queue: Queue) -> list[Decision]:
    if match.outcome or seat not in match.contenders:
        return []
    upcoming = match.game.upcoming(match.view(seat), seat)
    return [*upcoming, *_next_roll(match, seat, queue), *_answers(match, seat, queue)]


def _answers(match: Match[S], seat: int, queue: Queue) -> list[Decision]:
    """An answer lapses once its turn has come and it has not been played."""
    waiting = [entry for entry in queue if is_answer(entry) and entry.when >= match.turn]
    if not waiting or seat not in match.to_act:
        return [Decision(entry.key, entry.when, conditional=True) for entry in waiting]
    now = answer_key(match.game, match.view(seat))
    return [
        Decision(entry.key, entry.when, due=entry.when == match.turn, conditional=True)
        for entry in waiting
        if entry.when > match.turn or entry.key == now
    ]


def _next_roll(match: Match[S], seat: int, queue: Queue) -> list[Decision]:
    """It is dated by the turn in which it was queued, and lapses if the seat comes up for anything else."""
    if ROLL[0] not in match.game.verbs:
        return []
    when = next((entry.when for entry in queue if entry.key == NEXT_ROLL), match.turn)
    if seat in match.to_act:
        due = when < match.turn and tuple(match.steps(seat)) == (ROLL,)
        return [Decision(NEXT_ROLL, when, due=True, conditional=True)] if due else []
    return [Decision(NEXT_ROLL, when, conditional=True)] if opens_with_a_roll(match) else []


def _drafted(line: Line[S], steps: Sequence[Step]) -> Line[S] | None:
    """The line with these steps, or None unless all fit. A last `end` may find the turn over already."""
    for step in steps:
        if not line.may_go_on:
            return line if tuple(steps[len(line.steps) :]) == (END,) else None
        if step not in line.preview.steps(line.seat):
            return None
        line = line.then(step)
    return line
