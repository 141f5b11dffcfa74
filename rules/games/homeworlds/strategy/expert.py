"""The expert's search for two players: the same kind as hard's, on a map that is much quicker to search."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count

from rules.chance import Chance
from rules.game import Effort
from rules.games.homeworlds.knockout import knockout
from rules.games.homeworlds.state import State, System
from rules.games.homeworlds.strategy.outlines import SCORE, Outline, outlines, steps_of
from rules.games.homeworlds.strategy.search import IDLING, RECAPTURE_COST, breaks_cycles
from rules.games.homeworlds.strategy.sites import Map, homes_stand, map_of
from rules.kit.thinking import WIN, OutOfTimeError, ticker
from rules.step import Step

_ROUNDS = ((1, 8, 0), (1, 200, 0), (2, 24, 6), (3, 12, 5), (3, 24, 8), (4, 12, 6))
"""How many turns each looks past its own, how many of its own it tries, and how many at later nodes."""
_MARGIN = 8
"""Turns within this many points of the best are valued exactly, to order them for the next round."""
_NOISE = 1.0
_OUTLINES_A_POSITION = 6
_MOST_LISTS, _MOST_REMEMBERED = 500, 50_000


def best_turn(state: State, effort: Effort, chance: Chance) -> list[Step] | None:
    """The steps before `end`, or None if every turn that it considers loses at once."""
    if (won := knockout(state, 1 - state.up)) is not None:
        return list(won)
    search = _Search(state, effort, chance)
    turns = search.safe_turns()
    if not turns:
        return None
    with suppress(OutOfTimeError):
        search.rank(turns)
    return steps_of(turns[0][1], state)


class _Search:
    def __init__(self, root: State, effort: Effort, chance: Chance) -> None:
        self.root, self.seat, self.chance = root, root.up, chance
        self.tick = ticker(effort, _OUTLINES_A_POSITION)
        self.breaking_cycles = breaks_cycles(root, chance)
        self.width = 0
        self._lists: dict[tuple[Map, int], list[Outline]] = {}
        self._best: dict[tuple[Map, int], Outline] = {}
        self._knockouts: dict[tuple[Map, int], bool] = {}

    def safe_turns(self) -> list[Outline]:
        """Best first, from the first that leaves no knockout. Listed however short the time."""
        found = {each[2]: each for each in outlines(map_of(self.root), self.seat) if homes_stand(each[2])}
        turns = sorted(found.values(), key=lambda turn: turn[0] + self._bias(turn), reverse=True)
        while turns and knockout(_state(turns[0][2], 1 - self.seat), self.seat) is not None:
            del turns[0]
        return turns

    def rank(self, turns: list[Outline]) -> None:
        """Keeps the best turn first, until time is up or the choice is certain."""
        biases = {turn[1]: self._bias(turn) for turn in turns}
        later = ((4 + more // 2, 12 + 2 * more, 6 + more) for more in count(1))
        for depth, wanted, self.width in chain(_ROUNDS, later):
            top, values, playable = -math.inf, list[tuple[float, Outline]](), 0
            for index, turn in enumerate(list(turns)):
                if playable >= wanted:
                    break
                bias = biases[turn[1]]
                value = bias - self._value(turn[2], 1 - self.seat, depth, -math.inf, bias + _MARGIN - top)
                values.append((value, turn))
                playable += value > -WIN / 2
                if value > top:
                    top = value
                    turns.insert(0, turns.pop(index))
            if abs(top) > WIN / 2 or playable < 2:
                return
            values.sort(key=SCORE, reverse=True)
            turns[: len(values)] = [turn for value, turn in values if value > -WIN / 2]

    def _bias(self, turn: Outline) -> float:
        actions = turn[1]
        recapture = (
            self.breaking_cycles and len(actions) == 1 and actions[0][0] == "attack" and actions[0][2] > 1
        )
        return self.chance.uniform(0, _NOISE) - (RECAPTURE_COST if recapture else 0 if actions else IDLING)

    def _value(self, sites: Map, seat: int, depth: int, low: float, high: float) -> float:
        """The worth of a turn's start to the seat that is up."""
        if self._knocks_out(sites, seat):
            return WIN + depth
        best: float = -WIN - depth + 1
        known = self._best.get((sites, seat))
        if depth == 1:
            for turn in chain([known] if known else (), outlines(sites, seat)):
                self.tick()
                if turn[0] > best and homes_stand(turn[2]) and not self._knocks_out(turn[2], 1 - seat):
                    best, known = turn[0], turn
                    if best >= high:
                        break
        else:
            tried = 0
            for turn in self._ordered(sites, seat, known):
                value = -self._value(turn[2], 1 - seat, depth - 1, -high, -max(low, best))
                if value > best:
                    best, known = value, turn
                tried += value > -WIN / 2
                if best >= high or tried >= self.width:
                    break
        if known:
            if len(self._best) >= _MOST_REMEMBERED:
                self._best.clear()
                self._knockouts.clear()
            self._best[sites, seat] = known
        return best

    def _ordered(self, sites: Map, seat: int, first: Outline | None) -> Iterator[Outline]:
        """The others are not even listed if the first is enough."""
        if first:
            yield first
        if (sites, seat) not in self._lists:
            if len(self._lists) >= _MOST_LISTS:
                self._lists.clear()
            found = {}
            for turn in outlines(sites, seat):
                self.tick()
                if homes_stand(turn[2]):
                    found[turn[2]] = turn
            self._lists[sites, seat] = sorted(found.values(), key=SCORE, reverse=True)
        yield from (turn for turn in self._lists[sites, seat] if not first or turn[2] != first[2])

    def _knocks_out(self, sites: Map, seat: int) -> bool:
        self.tick()
        if not sites[1 - seat].at_risk:
            return False
        if (sites, seat) not in self._knockouts:
            self._knockouts[sites, seat] = knockout(_state(sites, seat), 1 - seat, tick=self.tick) is not None
        return self._knockouts[sites, seat]


def _state(sites: Map, seat: int) -> State:
    others = [System(str(at), site.system.stars, site.system.fleets) for at, site in enumerate(sites[2:])]
    return State(2, (sites[0].system, sites[1].system, *others), seat)
