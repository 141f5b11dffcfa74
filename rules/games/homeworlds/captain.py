"""The computer player: a narrow alpha-beta search over whole turns, with exact knockouts at every node."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rules.chance import Chance
from rules.game import Effort
from rules.games.homeworlds.actions import actions, after, catastrophes, sacrifices
from rules.games.homeworlds.galaxy import BLUE, LEFT_HAND_TARGET, RED, YELLOW, State
from rules.games.homeworlds.judgement import worths
from rules.games.homeworlds.knockout import Steps, knockout, threat, way_out
from rules.games.homeworlds.openings import sound
from rules.games.homeworlds.turns import handed_over
from rules.kit.pyramids import size_of
from rules.step import END, Step

_WIN = 10_000.0
_IDLING = 6
"""The points that doing nothing costs, so that the game moves on."""


class Style(NamedTuple):
    whim: float
    """Up to this many points are added to each turn at random."""
    sacrifices: bool
    """Whether it thinks of sacrifices, its own or a rival's."""
    rounds: tuple[tuple[int, int], ...]
    """Each round of the search: how many turns it looks past its own, and how many of its own it tries."""


_STYLES = {
    "easy": Style(14, False, ()),
    "normal": Style(4, True, ((1, 6),)),
    "hard": Style(1.5, True, ((1, 30), (2, 10), (3, 5), (4, 3))),
}
_REPLIES = (0, 10, 6, 4, 4)
"""How many turns are tried at a node with this many still to look at."""


class Turn(NamedTuple):
    score: float
    """For the mover."""
    steps: Steps
    state: State
    """Before `end`."""


class _OutOfTimeError(Exception):
    pass


def plan(view: State, effort: Effort, chance: Chance) -> Steps:
    if view.setting_up:
        return (chance.choice(sound(view)),)
    search = _Search(view, effort, chance)
    with suppress(_OutOfTimeError):
        search.run()
    if search.best is not None:
        return (*search.best, END)
    return (*((view.players == 2 and way_out(view)) or ()), END)


class _Search:
    def __init__(self, root: State, effort: Effort, chance: Chance) -> None:
        self.root, self.seat, self.effort, self.chance = root, root.up, effort, chance
        self.style = _STYLES[effort.level]
        self.best: Steps | None = None
        self._known: dict[State, list[Turn]] = {}

    def tick(self) -> None:
        if not self.effort.allows():
            raise _OutOfTimeError

    def run(self) -> None:
        """Improves `best` for as long as it is allowed to."""
        for victim in self.root.rivals(self.seat):
            found = knockout(self.root, victim, tick=self.tick)
            if found is not None and self._noticed(found):
                self.best = found
                return
        turns = self._safe(self._own_turns(wide=False)) or self._safe(self._own_turns(wide=True))
        if not turns and self.root.players == 2:
            draw = knockout(self.root, 1 - self.seat, survive=False, tick=self.tick)
            self.best = self.best if draw is None else draw
        for depth, width in self.style.rounds:
            if len(turns) > 1 and abs(turns[0].score) < _WIN / 2:
                turns = self._ranked(turns[:width], depth) + turns[width:]

    def _noticed(self, steps: Steps) -> bool:
        return self.style.sacrifices or all(step[0] != "sacrifice" for step in steps)

    def _own_turns(self, *, wide: bool) -> list[Turn]:
        turns, top = [], -math.inf
        for turn in self._turns(self.root, beam=12 if wide else 3, wide=wide):
            turns.append(turn._replace(score=turn.score + self._bias(turn)))
            if turns[-1].score > top and not wide:
                top, self.best = turns[-1].score, turn.steps
        return sorted(turns, key=lambda turn: -turn.score)

    def _bias(self, turn: Turn) -> float:
        return self.chance.uniform(0, self.style.whim) - _IDLING * (turn.state.fresh and not turn.steps)

    def _safe(self, turns: list[Turn]) -> list[Turn]:
        """The best few that leave no rival a knockout."""
        safe: list[Turn] = []
        wanted = self.style.rounds[0][1] if self.style.rounds else 1
        for turn in turns:
            self.tick()
            dangers = (
                threat(turn.state, rival, self.seat, self.tick) for rival in self.root.rivals(self.seat)
            )
            if not any(found is not None and self._noticed(found) for found in dangers):
                safe.append(turn)
                self.best = safe[0].steps
                if len(safe) == wanted:
                    break
        return safe

    def _ranked(self, turns: list[Turn], depth: int) -> list[Turn]:
        ranked, top = [], -math.inf
        for turn in turns:
            bias = self._bias(turn)
            score = self._value(handed_over(turn.state), depth, top - bias, math.inf) + bias
            if score > top:
                top, self.best = score, turn.steps
            ranked.append(turn._replace(score=score))
        return sorted(ranked, key=lambda turn: -turn.score)

    def _value(self, state: State, depth: int, low: float, high: float) -> float:
        """The worth to the searcher of a turn's start, if every rival is against it."""
        self.tick()
        own = state.up == self.seat
        sign = 1 if own else -1
        for victim in state.rivals(self.seat) if own else [self.seat]:
            if knockout(state, victim, tick=self.tick) is not None:
                return sign * (_WIN + 100 * depth)
        if not depth:
            return _lead(state, self.seat)
        best, tried = -math.inf, 0
        for turn in self._ordered(state):
            value = sign * self._value(handed_over(turn.state), depth - 1, low, high)
            best = max(best, value)
            low, high = (max(low, best), high) if own else (low, min(high, -best))
            tried += value > -_WIN - 100 * (depth - 1) or state.players > 2
            if low >= high or tried == _REPLIES[depth]:
                break
        return sign * best if math.isfinite(best) else _lead(state, self.seat)

    def _ordered(self, state: State) -> list[Turn]:
        if state not in self._known:
            self._known[state] = sorted(self._turns(state, beam=1, wide=False), key=lambda turn: -turn.score)
        return self._known[state]

    def _turns(self, state: State, beam: int, wide: bool) -> Iterator[Turn]:
        """Ways to finish a turn: every plain action, and the likelier uses of a sacrifice."""
        seen: set[object] = set()
        start = self._tidied((), state)
        starts = [start]
        if start.steps:
            starts.append(self._scored((), state))
        if self.style.sacrifices:
            given = sacrifices(state) if wide else _likely_sacrifices(state)
            starts += [self._scored((step,), after(state, step)) for step in given]
        for start in starts:
            for turn in self._spent(start, beam, wide):
                if turn.state.systems not in seen and not turn.state.fallen(state.up):
                    seen.add(turn.state.systems)
                    yield turn

    def _spent(self, start: Turn, beam: int, wide: bool) -> Iterator[Turn]:
        """A beam search through the actions that are left."""
        yield start
        layer = [start]
        while layer:
            grown: dict[State, Turn] = {}
            for turn in layer:
                steps = actions(turn.state)
                for step in steps if wide else _likely(turn.state, steps):
                    now = after(turn.state, step)
                    if now not in grown:
                        grown[now] = self._tidied((*turn.steps, step), now)
                        yield grown[now]
            layer = sorted(grown.values(), key=lambda turn: -turn.score)[:beam]

    def _tidied(self, steps: Steps, state: State) -> Turn:
        """With every catastrophe that pays."""
        turn = self._scored(steps, state)
        for step in catastrophes(state):
            struck = after(state, step)
            if self._scored(steps, struck).score > turn.score - 1:
                return self._tidied((*steps, step), struck)
        return turn

    def _scored(self, steps: Steps, state: State) -> Turn:
        self.tick()
        return Turn(_lead(handed_over(state), state.up), steps, state)


def _lead(state: State, seat: int) -> float:
    points = worths(state)
    if state.players == 2:
        return points[seat] - points[1 - seat]
    rivals = state.rivals(seat)
    rivals += rivals[:1] * 2 * (state.goal == LEFT_HAND_TARGET)
    return points[seat] - sum(points[rival] for rival in rivals) / len(rivals)


def _likely_sacrifices(state: State) -> list[Step]:
    """Red only where there is a fight, and no small blue or yellow: a plain action usually does as much."""
    seat = state.up
    fight = any(system.fleets[seat] and sum(map(bool, system.fleets)) > 1 for system in state.systems)
    return [
        step
        for step in sacrifices(state)
        if (fight if step[1][0] == RED else size_of(step[1]) > 1 or step[1][0] not in (BLUE, YELLOW))
    ]


def _likely(state: State, steps: list[Step]) -> list[Step]:
    """Of a sacrifice's flights, only those that go home or meet an enemy."""
    if state.sacrificed[:1] != YELLOW:
        return steps
    seat = state.up
    goals = [
        system.name for system in state.systems if sum(map(bool, system.fleets)) > bool(system.fleets[seat])
    ]
    goals.append(state.systems[seat].name)
    return [step for step in steps if step[0] == "move" and step[3] in goals]
