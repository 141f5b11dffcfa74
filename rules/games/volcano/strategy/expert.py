"""The expert's search for two players: alpha-beta over eruptions, whichever walks lead to them."""

import math
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from operator import itemgetter

from rules.chance import NO_CHANCE, Chance
from rules.game import Effort, Rules
from rules.games.volcano.state import GRID, MOST_WALKS, Stack, State, has_won
from rules.games.volcano.strategy.progress import progress
from rules.games.volcano.strategy.walks import Path, Vent, vents
from rules.kit.pyramids import Piece
from rules.kit.thinking import WIN, OutOfTimeError, ticker
from rules.step import Step

_ROUNDS = ((1, 2, 12), (1, 2, 200), (2, 3, 12), (2, 8, 24), (3, 6, 12), (3, 12, 24), (4, 12, 16))
"""How many turns each looks past its own, the `arrivals` of its walks, and how many own turns it tries."""
_THOROUGH = 12
"""With fewer `arrivals`, too many walks are overlooked to call a game won or lost."""
_REPLIES = 8
_NEXT_CAPTURE = 0.6
"""How much the last turn of a line counts when it is the searcher's, as no answer to it has been seen."""
_MOST_REMEMBERED = 2000

Held = tuple[Piece, ...]
Stacks = tuple[Stack, ...]
Turn = tuple[float, Vent, Path, int, Held]
"""The mover's progress after it, the vent, the way there, and the caps and the mover's pieces afterwards."""


def best_turn(rules: Rules[State], state: State, effort: Effort, chance: Chance) -> list[Step]:
    """No steps if no eruption is in reach."""
    search = _Search(state, effort, chance)
    with suppress(OutOfTimeError):
        search.run()
    return _steps(rules, state, search.best)


def _steps(rules: Rules[State], state: State, path: Path) -> list[Step]:
    """Moves of one cap in a row make one walk, unless that would end beside its start and erupt."""
    steps, seat = list[Step](), state.up
    while path:
        legal = {(step[0], step[-1]): step for step in rules.steps(state, seat)}
        chained = 1
        while chained < len(path) - 1 and path[chained][0] == path[chained - 1][1]:
            chained += 1
        for length in range(chained, 0, -1):
            if step := legal.get((GRID.names[path[0][0]], GRID.names[path[length - 1][1]])):
                after = rules.apply(state, seat, step, NO_CHANCE)[0]
                if length == 1 or after.walks > state.walks:
                    break
        assert step
        steps, state, path = [*steps, step], after, path[length:]
    return steps


@lru_cache(maxsize=1 << 14)
def _with(held: Held, taken: Held) -> tuple[float, Held]:
    held = tuple(sorted(held + taken))
    return WIN if has_won(held) else progress(held), held


def _erupted(stacks: Stacks, vent: Vent) -> Stacks:
    (start, ray), after = vent, list(stacks)
    after[start] = stacks[start][: -len(ray)]
    for piece, square in zip(reversed(stacks[start]), ray, strict=False):
        if not stacks[square] or stacks[square][-1][1] != piece[1]:
            after[square] += (piece,)
    return tuple(after)


class _Search:
    def __init__(self, state: State, effort: Effort, chance: Chance) -> None:
        self.state, self.chance, self.tick = state, chance, ticker(effort)
        self.best: Path = ()
        self.arrivals = 1
        self._vents: dict[tuple[int, ...], dict[Vent, tuple[Path, int]]] = {}

    def run(self) -> None:
        """Improves `best` until time is up or the choice is certain."""
        state = self.state
        own, rival = (_with((), state.captured[seat])[1] for seat in (state.up, 1 - state.up))
        caps, values = sum(1 << at for at in state.caps), dict[Vent, float]()
        later = ((4 + more // 2, 12 + 4 * more, 16 + 4 * more) for more in count(1))
        for depth, self.arrivals, width in chain(_ROUNDS, later):
            turns = self._turns(state.stacks, caps, own, 3 * self.arrivals, MOST_WALKS - state.walks)
            self.chance.shuffle(turns)
            turns.sort(key=itemgetter(0), reverse=True)
            if not turns or turns[0][0] >= WIN or not self.best:
                self.best = turns[0][2] if turns else ()
            if not turns or turns[0][0] >= WIN:
                return
            turns.sort(key=lambda turn: -values.get(turn[1], -WIN / 2))
            top, values = -math.inf, {}
            for tried, (_, vent, path, moved, held) in enumerate(turns):
                if tried >= width and top > -WIN / 2:
                    break
                stacks = _erupted(state.stacks, vent)
                value = -self._value(stacks, moved, rival, held, depth, -math.inf, -top, own=False)
                values[vent] = value
                if value > top:
                    top, self.best = value, path
            if abs(top) > WIN / 2 and self.arrivals >= _THOROUGH:
                return

    def _value(
        self,
        stacks: Stacks,
        caps: int,
        held: Held,
        other: Held,
        depth: int,
        low: float,
        high: float,
        own: bool,
    ) -> float:
        """To the mover, who holds `held`."""
        self.tick()
        now, behind = progress(held), progress(other)
        if depth == 1 and now - behind >= high and not own:
            return now - behind
        turns = self._turns(stacks, caps, held, self.arrivals if depth > 1 or not own else 1, MOST_WALKS)
        turns.sort(key=itemgetter(0), reverse=True)
        most = turns[0][0] if turns else now
        if most >= WIN:
            return WIN + depth
        if depth == 1 or not turns:
            return now + (most - now) * (_NEXT_CAPTURE if own else 1) - behind
        best = -math.inf
        for tried, (_, vent, _, moved, after) in enumerate(turns):
            if best >= high or (tried >= _REPLIES and best > -WIN / 2):
                break
            erupted = _erupted(stacks, vent)
            best = max(
                best, -self._value(erupted, moved, other, after, depth - 1, -high, -max(low, best), not own)
            )
        return best

    def _turns(self, stacks: Stacks, caps: int, held: Held, arrivals: int, longest: int) -> list[Turn]:
        stacked = sum([1 << at for at, stack in enumerate(stacks) if stack])
        key = (caps, stacked, arrivals, longest)
        if key not in self._vents:
            if len(self._vents) >= _MOST_REMEMBERED:
                self._vents.clear()
            self._vents[key] = vents(caps, stacked, arrivals, longest)
            for _ in range(3 * arrivals):
                self.tick()
        turns, now = [], progress(held)
        for vent, (path, moved) in self._vents[key].items():
            taken: Held = ()
            for piece, square in zip(reversed(stacks[vent[0]]), vent[1], strict=False):
                below = stacks[square]
                if below and below[-1][1] == piece[1]:
                    taken += (piece,)
            worth, after = _with(held, taken) if taken else (now, held)
            turns.append((worth, vent, path, moved, after))
        return turns
