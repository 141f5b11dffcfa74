"""How a computer plays Zagami."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.zagami.state import (
    ATTACK,
    COLOURS,
    DISTANCE,
    ESCAPE,
    GROW,
    OWNER,
    SPORE,
    Enzyme,
    State,
    in_stash,
    levels_of,
)
from rules.games.zagami.strategy.expert import Search
from rules.kit.pyramids import LARGE, SMALL, piece, size_of
from rules.kit.seats import win_chance
from rules.step import Step

_PIECE = {"1": 2.0, "2": 3.4, "3": 4.6}
_ENZYME = {SPORE: 0.3, GROW: 0.35, ATTACK: 0.4, ESCAPE: 0.1}
"""For each piece of an enzyme that would fire."""
_USE = {SPORE: 1.6, GROW: 1.1, ATTACK: 0.9, ESCAPE: 0.0}
"""A little less than one use brings, so that using an enzyme beats holding it."""
_BITE, _STEP_AWAY, _SURVIVAL, _SCALE = 1.0, 0.08, 3.0, 9.0


class ZagamiStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        alive = state.alive
        if seat not in alive:
            return 0.0
        worths = [_enzyme_worth(enzymes, alive) for enzymes in state.enzymes]
        microbes: list[list[tuple[int, int]]] = [[] for _ in worths]
        for square, stack in enumerate(state.stacks):
            for microbe in stack:
                worths[OWNER[microbe[0]]] += _PIECE[microbe[1]]
                microbes[OWNER[microbe[0]]].append((square, int(microbe[1])))
        worths[state.up] += _pending(state)
        prey = {square for other in alive if other != seat for square, _ in microbes[other]}
        worths[seat] -= _STEP_AWAY * _chase(microbes[seat], prey)
        standing = [worths[each] + (_SURVIVAL if microbes[each] else 0) for each in alive]
        return win_chance(standing, alive.index(seat), _SCALE)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        if effort.level != "expert" or view.stage != "move":
            return ()
        return Search(self, effort, chance).best_turn(view)


def _enzyme_worth(enzymes: tuple[Enzyme, ...], alive: tuple[int, ...]) -> float:
    best = dict.fromkeys(alive, (0, 0.0))
    for enzyme in enzymes:
        prey, strength = enzyme.prey, len(enzyme.pieces)
        if prey in best and strength >= best[prey][0]:
            best[prey] = (strength, strength * _ENZYME[enzyme.function] if strength > best[prey][0] else 0.0)
    return sum(worth for _, worth in best.values())


def _pending(state: State) -> float:
    """What the rest of this turn is sure to bring."""
    if state.stage != "fire":
        return _BITE if state.stage == "eat" else 0.0
    own = levels_of(state.stack, state.up)
    if state.function == SPORE:
        uses = in_stash(state, piece(COLOURS[state.up], SMALL))
    elif state.function == GROW:
        uses = sum(LARGE - size_of(state.stack[level]) for level in own)
    else:
        uses = len(state.stack) - len(own)
    return _USE[state.function] * min(uses, state.power)


def _chase(hunters: list[tuple[int, int]], prey: set[int]) -> float:
    """How many turns a colony is from its next meal: its nearest microbe counts most, the pack a little."""
    if not hunters or not prey:
        return 0.0
    turns = [min([DISTANCE[square][each] for each in prey]) / size for square, size in hunters]
    return min(turns) + sum(turns) / len(turns)
