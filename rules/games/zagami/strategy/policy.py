"""Plausible turns, made up quickly and partly at random. A set of squares has a bit for each."""

import math
from functools import lru_cache

from rules.chance import NO_CHANCE, Chance
from rules.game import Rules
from rules.games.zagami import eating, enzymes
from rules.games.zagami.state import (
    ATTACK,
    DISTANCE,
    ESCAPE,
    GRID,
    GROW,
    OWNER,
    SPORE,
    Enzyme,
    State,
    strongest,
)
from rules.kit.pyramids import Piece
from rules.step import END, Step

Microbe = tuple[int, int, Piece]
"""Its square, its level and itself."""

_REACH = {
    size: [[end for end in GRID.squares if 0 < far[end] <= int(size)] for far in DISTANCE] for size in "123"
}
_REACH_BITS = {size: [sum(1 << end for end in ends) for ends in reach] for size, reach in _REACH.items()}
_BITE = {"1": 1.0, "2": 0.7, "3": 0.6}
_FIRING = {SPORE: 1.5, GROW: 1.3, ATTACK: 1.2, ESCAPE: 0.2}
_RESCUE = 0.5
_QUIET_MOVES_TRIED = 5


class Policy:
    def __init__(self, rules: Rules[State], chance: Chance) -> None:
        self.rules, self.chance, self.random = rules, chance, chance.random

    def turn(self, state: State, noise: float, *, hungry: bool) -> tuple[list[Step], State]:
        """From the turn's start. A `hungry` seat eats if it can. `noise` is in pieces' worth."""
        seat, steps = state.up, [self._move(state, noise, hungry)]
        state = eating.moved(state, steps[0])
        if not eating.can_eat(state):
            return steps, self.rules.apply(state, seat, END, NO_CHANCE)[0]
        steps.append(self._meal(state, noise))
        state = eating.eaten(state, steps[-1])
        while actions := enzymes.actions(state):
            steps.append(self._action(state, actions))
            if steps[-1] == END:
                break
            state = enzymes.fired(state, steps[-1])
        return steps, self.rules.apply(state, seat, END, NO_CHANCE)[0]

    def _move(self, state: State, noise: float, hungry: bool) -> Step:
        own: list[Microbe] = []
        tops, danger = [], 0
        for square, stack in enumerate(state.stacks):
            if stack:
                for level, microbe in enumerate(stack):
                    if OWNER[microbe[0]] == state.up:
                        own.append((square, level, microbe))
                    else:
                        danger |= _REACH_BITS[microbe[1]][square]
                if OWNER[stack[-1][0]] != state.up:
                    tops.append(square)
        found = self._eating_move(state, own, tops, danger, noise) if hungry else None
        (start, level, _), end = found or self._quiet_move(own, tops, danger)
        if sum([square == start for square, _, _ in own]) > 1:
            return GRID.names[start], str(level + 1), GRID.names[end]
        return GRID.names[start], GRID.names[end]

    def _eating_move(
        self, state: State, own: list[Microbe], tops: list[int], danger: int, noise: float
    ) -> tuple[Microbe, int] | None:
        stacks, held, meals = state.stacks, state.enzymes[state.up], []
        for eater in own:
            start, level, microbe = eater
            reach, stack = _REACH_BITS[microbe[1]][start], stacks[start]
            rescue = _RESCUE if danger >> start & 1 and level == len(stack) - 1 else 0
            in_reach = [(end, stacks[end][-1]) for end in tops if reach >> end & 1]
            if level and OWNER[stack[level - 1][0]] != state.up:
                in_reach.append((start, stack[level - 1]))
            for end, meal in in_reach:
                worth = _appeal(held, meal) + rescue - (_RESCUE if danger >> end & 1 else 0)
                meals.append((worth + noise * self.random(), meal, eater, end))
        for _, meal, eater, end in sorted(meals, reverse=True):
            if eating.edible(state, meal):
                return eater, end
        return None

    def _quiet_move(self, own: list[Microbe], tops: list[int], danger: int) -> tuple[Microbe, int]:
        """The best of a few moves: out of reach, and near to prey."""
        moves, random = [], self.random
        for _ in range(_QUIET_MOVES_TRIED):
            mover = start, _, microbe = own[int(random() * len(own))]
            ends = _REACH[microbe[1]][start]
            end = ends[int(random() * len(ends))]
            far = min([DISTANCE[end][top] for top in tops], default=0)
            safety = (danger >> start & 1) - 2 * (danger >> end & 1)
            moves.append((safety + (far <= int(microbe[1])) - 0.2 * far, mover, end))
        return max(moves)[1:]

    def _meal(self, state: State, noise: float) -> Step:
        """Feed the enzyme that fires, or start one if none would."""
        steps, held = eating.meals(state), state.enzymes[state.up]
        firing = strongest(held, OWNER[state.meal[0]])

        def worth(step: Step) -> float:
            robs = 0.5 if step[1].isdigit() else 0
            if step[0].isdigit():
                return 2 + (int(step[0]) - 1 == firing) - robs + noise * self.random()
            if firing is None:
                return _FIRING[step[0]] - robs + (0.5 + noise) * self.random()
            return _FIRING[step[0]] - 1 - robs + noise * self.random()

        return max(steps, key=worth)

    def _action(self, state: State, actions: list[Step]) -> Step:
        if state.function == ATTACK:
            targets = [
                (microbe[1], at) for at, microbe in enumerate(state.stack) if OWNER[microbe[0]] != state.up
            ]
            return actions[max(targets)[1]] if targets else END
        if state.function == ESCAPE and self.random() < 0.5:
            return END
        return actions[int(self.random() * len(actions))]


@lru_cache(maxsize=1 << 12)
def _appeal(held: tuple[Enzyme, ...], meal: Piece) -> float:
    """The bite, and the enzyme that it would fire."""
    firing = strongest(held, OWNER[meal[0]])
    if firing is None:
        return _BITE[meal[1]] + _FIRING[SPORE]
    enzyme = held[firing]
    strength = len(enzyme.pieces) + (meal not in enzyme.pieces)
    if strength == 1:  # The meal has to start a second enzyme, and the two cancel out.
        return _BITE[meal[1]]
    return _BITE[meal[1]] + _FIRING[enzyme.function] * math.pow(strength, 0.8)
