"""Conditional lines: "if they play this, I answer that", left on the queue of decisions."""

from collections.abc import Iterator
from itertools import groupby

from rules import queue
from rules.errors import IllegalMove
from rules.game import S
from rules.match import Match
from rules.queue import Queue, Queued
from rules.step import Step
from rules.study import Study

MOST_ANSWERS = 30


def is_offered(match: Match[S], seat: int) -> bool:
    """True for a player who waits, or is up, in a position without chance or secrets."""
    if match.outcome or seat not in match.contenders or len(match.to_act) > 1:
        return False
    view, mover = match.view(seat), match.to_act[0]
    if match.game.live(view) or match.view(None) != view or match.game.cooperative(view):
        return False
    return not any(match.is_final(step, mover) for step in match.steps(mover))


def with_line(entries: Queue, study: Study[S], match: Match[S], seat: int) -> Queue:
    """The seat's queue with its answers in the study's line, each in place of any for the same position."""
    if not is_offered(match, seat):
        raise IllegalMove("Only a player of a running game without chance or secrets can leave a line.")
    study.check_starts_at(match, seat)
    answers = list(answers_in(study, seat))
    if not answers:
        raise IllegalMove("On the study board, first play a rival's turn and then the whole of your answer.")
    for answer in answers:
        entries = queue.added(entries, answer)
    if sum(map(queue.is_answer, entries)) > MOST_ANSWERS:
        raise IllegalMove(f"You can leave {MOST_ANSWERS} answers in a game. Withdraw some first.")
    return entries


def answers_in(study: Study[S], seat: int) -> Iterator[Queued]:
    """Each whole turn of the seat's that follows a rival's, up to the first roll or reveal."""
    state, asked = study.start.state, list[Step]()
    for (turn, mover), group in groupby(study.played, key=lambda entry: (entry.turn, entry.seat)):
        entries = list(group)
        steps, end = tuple(entry.step for entry in entries), entries[-1].state
        if end is None or any(entry.final for entry in entries):
            return
        if mover != seat:
            asked += steps
        elif asked:
            key = queue.answer_key(study.match.game, study.match.game.view(state, seat))
            yield Queued(key, turn, steps, conditional=True, after=tuple(asked))
            asked = []
        state = end
