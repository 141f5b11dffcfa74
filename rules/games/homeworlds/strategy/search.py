"""A narrow alpha-beta search over whole turns, with exact knockouts at every node."""

import math
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Effort
from rules.games.homeworlds.knockout import Steps, knockout, threat
from rules.games.homeworlds.state import HOMES, State
from rules.games.homeworlds.strategy.candidates import Candidates, Turn, best_first
from rules.games.homeworlds.strategy.evaluation import lead
from rules.games.homeworlds.turns import handed_over
from rules.kit.thinking import ticker

_WIN = 10_000.0
IDLING = 6
"""The points that doing nothing costs, so that the game moves on."""
_LONG_GAME, _CYCLE_BREAKING_SHARE, RECAPTURE_COST = 60, 0.3, 80
"""Two fleets can capture one ship back and forth for ever. After this turn, this share of searches count a
lone capture away from the homes as this many points worse."""


class Settings(NamedTuple):
    noise: float
    """Up to this many points are added to each turn at random."""
    sacrifices: bool
    """Whether it thinks of sacrifices, its own or a rival's."""
    rounds: tuple[tuple[int, int], ...]
    """Each round of the search: how many turns it looks past its own, and how many of its own it tries."""


_SETTINGS = {
    "easy": Settings(14, False, ()),
    "normal": Settings(4, True, ((1, 5),)),
    "hard": Settings(1.5, True, ((1, 6), (1, 36), (2, 14), (3, 8), (4, 4))),
    "expert": Settings(1.5, True, ((1, 6), (1, 36), (2, 14), (3, 8), (4, 4), (4, 12), (5, 8), (6, 8))),
}
_REPLIES = (0, 10, 6, 4, 4, 4, 4)
"""How many turns are tried at a node with this many still to look at."""


def breaks_cycles(root: State, chance: Chance) -> bool:
    return root.turn > _LONG_GAME and chance.random() < _CYCLE_BREAKING_SHARE


class Search:
    def __init__(self, root: State, effort: Effort, chance: Chance) -> None:
        self.root, self.seat, self.chance = root, root.up, chance
        self.tick = ticker(effort)
        self.settings = _SETTINGS[effort.level]
        self.candidates = Candidates(self.tick, sacrificing=self.settings.sacrifices)
        self.breaking_cycles = breaks_cycles(root, chance)
        self.best: Steps | None = None
        self._known: dict[State, list[Turn]] = {}

    def run(self) -> None:
        """Improves `best` for as long as it is allowed to."""
        for victim in self.root.rivals(self.seat):
            found = knockout(self.root, victim, tick=self.tick)
            if found is not None and self._noticed(found):
                self.best = found
                return
        turns = self._safe(self._biased(self.candidates.plain(self.root)), 1)
        if self.settings.sacrifices and (forced := self._forced_win()):
            self.best = forced.steps
            return
        if self.settings.sacrifices:
            wanted = max(width for _, width in self.settings.rounds)
            turns = self._safe(self._biased(self.candidates.likely(self.root, beam=2)), wanted)
        turns = turns or self._last_resorts()
        for depth, width in self.settings.rounds:
            if len(turns) > 1 and turns[0].score < _WIN / 2:
                turns = self._ranked(turns[:width], depth) + turns[width:]

    def _noticed(self, steps: Steps) -> bool:
        return self.settings.sacrifices or all(step[0] != "sacrifice" for step in steps)

    def _biased(self, turns: Iterable[Turn]) -> list[Turn]:
        ranked = best_first(turn._replace(score=turn.score + self._bias(turn)) for turn in turns)
        if ranked and self.best is None:
            self.best = ranked[0].steps
        return ranked

    def _last_resorts(self) -> list[Turn]:
        """Unlikely defences, and failing those a draw."""
        turns = self._safe(best_first(self.candidates.desperate(self.root)), 5)
        if not turns and self.root.players == 2:
            draw = knockout(self.root, 1 - self.seat, survive=False, tick=self.tick)
            self.best = self.best if draw is None else draw
        return turns

    def _bias(self, turn: Turn) -> float:
        idle = turn.state.fresh and not turn.steps
        recapture = (
            self.breaking_cycles
            and [step[0] for step in turn.steps] == ["attack"]
            and turn.steps[0][2] not in HOMES
        )
        cost = IDLING if idle else RECAPTURE_COST if recapture else 0
        return self.chance.uniform(0, self.settings.noise) - cost

    def _is_safe(self, turn: Turn) -> bool:
        self.tick()
        dangers = (threat(turn.state, rival, self.seat, self.tick) for rival in self.root.rivals(self.seat))
        return not any(found is not None and self._noticed(found) for found in dangers)

    def _safe(self, turns: list[Turn], wanted: int) -> list[Turn]:
        """The best few that leave no rival a knockout."""
        safe: list[Turn] = []
        for turn in islice(filter(self._is_safe, turns), wanted):
            safe.append(turn)
            self.best = safe[0].steps
        return safe

    def _forced_win(self) -> Turn | None:
        """An invasion that the victim has no answer to, however bad it looks at first."""
        for victim in self.root.rivals(self.seat):
            for turn in best_first(self.candidates.invasions(self.root, victim)):
                if threat(turn.state, self.seat, victim, self.tick) and self._is_safe(turn):
                    replies = self.candidates.likely(replace(handed_over(turn.state), up=victim), beam=2)
                    if all(threat(reply.state, self.seat, victim, self.tick) for reply in replies):
                        return turn
        return None

    def _ranked(self, turns: list[Turn], depth: int) -> list[Turn]:
        ranked, top = [], -math.inf
        for turn in turns:
            bias = self._bias(turn)
            score = self._value(handed_over(turn.state), depth, top - bias, math.inf) + bias
            if score > top:
                top, self.best = score, turn.steps
            ranked.append(turn._replace(score=score))
        return best_first(ranked)

    def _value(self, state: State, depth: int, low: float, high: float) -> float:
        """The worth to the searcher of a turn's start, if every rival is against it."""
        self.tick()
        own = state.up == self.seat
        sign = 1 if own else -1
        for victim in state.rivals(self.seat) if own else [self.seat]:
            if knockout(state, victim, tick=self.tick) is not None:
                return sign * (_WIN + 100 * depth)
        if not depth:
            return lead(state, self.seat)
        best, tried = -math.inf, 0
        for turn in self._ordered(state):
            value = sign * self._value(handed_over(turn.state), depth - 1, low, high)
            best = max(best, value)
            low, high = (max(low, best), high) if own else (low, min(high, -best))
            tried += value > -_WIN - 100 * (depth - 1) or len(state.rivals(self.seat)) > 1
            if low >= high or tried == _REPLIES[depth]:
                break
        return sign * best if math.isfinite(best) else lead(state, self.seat)

    def _ordered(self, state: State) -> list[Turn]:
        if state not in self._known:
            self._known[state] = best_first(self.candidates.likely(state, beam=1))
        return self._known[state]
