"""What an enzyme does when it fires. Each step uses some of its strength."""

from msgspec.structs import replace

from rules.games.zagami.state import (
    ATTACK,
    BY_NAME,
    COLOURS,
    ESCAPE,
    GRID,
    GROW,
    SPORE,
    State,
    in_stash,
    levels_of,
    resized,
)
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, SIZES, SMALL, piece, size_of
from rules.kit.tuples import drop, put
from rules.step import Step


def actions(state: State) -> list[Step]:
    return _OPTIONS[state.function](state) if state.power else []


def fired(state: State, step: Step) -> State:
    return _EFFECTS[state.function](state, step)


def _spores(state: State) -> list[Step]:
    if not in_stash(state, piece(COLOURS[state.up], SMALL)):
        return []
    return sorted((GRID.names[beside], SPORE) for beside in GRID.neighbours(state.square))


def _spored(state: State, step: Step) -> State:
    square = GRID.index[step[0]]
    stacks = put(state.stacks, square, (*state.stacks[square], piece(COLOURS[state.up], SMALL)))
    return replace(state, stacks=stacks, power=state.power - 1)


def _growths(state: State) -> list[Step]:
    """Only the final size has to be in the stash, so a small can become a large with no medium there."""
    stack = state.stack
    return [
        (str(level + 1), SIZE_NAMES[size], GROW)
        for level in levels_of(stack, state.up)
        for size in SIZES
        if 0 < size - size_of(stack[level]) <= state.power and in_stash(state, resized(stack[level], size))
    ]


def _grown(state: State, step: Step) -> State:
    level, size = int(step[0]) - 1, SIZE_BY_NAME[step[1]]
    microbe = state.stack[level]
    stacks = put(state.stacks, state.square, put(state.stack, level, resized(microbe, size)))
    return replace(state, stacks=stacks, power=state.power - size + size_of(microbe))


def _attacks(state: State) -> list[Step]:
    return [(str(level + 1), ATTACK) for level in range(len(state.stack))]


def _attacked(state: State, step: Step) -> State:
    level = int(step[0]) - 1
    stacks = put(state.stacks, state.square, drop(state.stack, level))
    return replace(state, stacks=stacks, power=state.power - 1)


def _escapes(state: State) -> list[Step]:
    levels, stays_put = levels_of(state.stack, state.up), (state.square, len(state.stack) - 1)
    return [
        (GRID.names[square], str(level + 1), ESCAPE)
        for square in BY_NAME
        for level in levels
        if (square, level) != stays_put
    ]


def _escaped(state: State, step: Step) -> State:
    square, level = GRID.index[step[0]], int(step[1]) - 1
    microbe, stacks = state.stack[level], put(state.stacks, state.square, drop(state.stack, level))
    stacks = put(stacks, square, (*stacks[square], microbe))
    return replace(state, stacks=stacks, power=state.power - 1)


_OPTIONS = {SPORE: _spores, GROW: _growths, ATTACK: _attacks, ESCAPE: _escapes}
_EFFECTS = {SPORE: _spored, GROW: _grown, ATTACK: _attacked, ESCAPE: _escaped}
