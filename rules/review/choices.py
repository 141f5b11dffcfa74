"""Cuts a log into choices: the steps that one seat played before it learnt anything new."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from rules.errors import MoveError
from rules.game import S
from rules.line import Line
from rules.log import Entry, standing
from rules.match import Match
from rules.step import Step


class Choice(NamedTuple, Generic[S]):
    position: int
    """That of the log entry which kept `state`."""
    state: S
    seat: int
    steps: tuple[Step, ...]


def choices(match: Match[S]) -> Iterator[Choice[S]]:
    """Leaves out what was forced, what was chosen at the same time as others, and resigned seats."""
    game, resigned = match.game, set[int | None]()
    start, run = match.log[0], list[Entry[S]]()
    for entry in reversed(list(standing(match.log))):
        if entry.kind == "resign":
            resigned.add(entry.seat)
        if entry.kind == "step":
            run.append(entry)
        if entry.state is None:
            continue
        state, seat = start.state, entry.seat
        assert state is not None
        if entry.kind == "step" and seat is not None and seat not in resigned:
            is_alone = game.to_act(state) == (seat,) and not game.live(state)
            if is_alone and (len(run) > 1 or len(game.steps(game.view(state, seat), seat)) > 1):
                yield Choice(start.position, state, seat, tuple(each.step for each in run))
        start, run = entry, []


def drafted(match: Match[S], state: S, seat: int, steps: tuple[Step, ...]) -> Line[S] | None:
    """The steps as a line from `state`; None if a rule has changed since, or the record was edited."""
    try:
        line = Line.begin(Match.at(match.game, match.players, match.options, state, None), seat)
        for step in steps:
            line = line.then_line(match.game.spell(step))
    except MoveError:
        return None
    return line
