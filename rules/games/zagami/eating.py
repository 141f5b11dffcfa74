"""Moving a microbe, and eating the piece below it."""

from msgspec.structs import replace

from rules.games.zagami.state import (
    BY_NAME,
    DISTANCE,
    FUNCTIONS,
    GRID,
    Enzyme,
    State,
    in_stash,
    levels_of,
    owner,
    shrunk,
    strongest,
)
from rules.kit.pyramids import SIZES, SMALL, Piece, size_of
from rules.kit.tuples import drop, put, without
from rules.step import Step

EAT, STASH = "eat", "stash"

_IN_REACH = {
    size: [[GRID.names[end] for end in BY_NAME if 0 < far[end] <= size] for far in DISTANCE] for size in SIZES
}


def moves(state: State) -> list[Step]:
    """From and to, with the piece's level between them if it shares its stack with another of its colour."""
    steps: list[Step] = []
    for start in BY_NAME:
        stack, name = state.stacks[start], GRID.names[start]
        levels = levels_of(stack, state.up) if stack else []
        for level in levels:
            microbe = (name, str(level + 1)) if len(levels) > 1 else (name,)
            if level and edible(state, stack[level - 1]):
                steps.append((*microbe, name))
            steps += [(*microbe, end) for end in _IN_REACH[size_of(stack[level])][start]]
    return steps


def level_named(state: State, words: Step) -> int:
    """Where the microbe that a move's words pick stands in its stack."""
    levels = levels_of(state.stacks[GRID.index[words[0]]], state.up)
    return int(words[1]) - 1 if len(levels) > 1 else levels[0]


def moved(state: State, step: Step) -> State:
    start, end, level = GRID.index[step[0]], GRID.index[step[-1]], level_named(state, step)
    stacks, load = list(state.stacks), state.stacks[start][level:]
    stacks[start] = stacks[start][:level]
    landed = len(stacks[end])
    stacks[end] += load
    return replace(
        state, stacks=tuple(stacks), stage="eat", square=end, level=landed, moved=start != end, passes=0
    )


def sources(state: State, meal: Piece) -> list[str]:
    """Where the next smaller piece can come from: its owner's stash, or the eater's enzymes, by number."""
    smaller = shrunk(meal)
    enzymes = enumerate(state.enzymes[state.up], 1)
    numbers = [str(number) for number, enzyme in enzymes if smaller in enzyme.pieces]
    return [STASH, *numbers] if in_stash(state, smaller) else numbers


def edible(state: State, meal: Piece) -> bool:
    return owner(meal) != state.up and (size_of(meal) == SMALL or bool(sources(state, meal)))


def indigestible(state: State, meal: Piece) -> bool:
    """Whether an enemy's piece cannot be eaten, for want of a smaller one to replace it."""
    return owner(meal) != state.up and not edible(state, meal)


def can_eat(state: State) -> bool:
    return state.level > 0 and edible(state, state.meal)


def meals(state: State) -> list[Step]:
    """The enzyme to join or the function of a new one, then the source of the smaller piece, if any."""
    meal, enzymes = state.meal, enumerate(state.enzymes[state.up], 1)
    homes = [str(n) for n, each in enzymes if each.prey == owner(meal) and meal not in each.pieces]
    if size_of(meal) == SMALL:
        return [(home, EAT) for home in (*homes, *FUNCTIONS)]
    found = sources(state, meal)
    return [(home, source, EAT) for home in (*homes, *FUNCTIONS) for source in found]


def digested(state: State, step: Step) -> tuple[Enzyme, ...]:
    """The eater's enzymes after a meal."""
    meal, enzymes, (home, source) = state.meal, list(state.enzymes[state.up]), step[:2]
    if home in FUNCTIONS:
        enzymes.append(Enzyme(home, (meal,)))
    else:
        joined = enzymes[int(home) - 1]
        enzymes[int(home) - 1] = replace(joined, pieces=tuple(sorted((*joined.pieces, meal))))
    if source not in (STASH, EAT):
        robbed = enzymes[int(source) - 1]
        enzymes[int(source) - 1] = replace(robbed, pieces=without(robbed.pieces, shrunk(meal)))
    return tuple(enzyme for enzyme in enzymes if enzyme.pieces)


def eaten(state: State, step: Step) -> State:
    meal, below, enzymes = state.meal, state.level - 1, digested(state, step)
    stack = drop(state.stack, below) if size_of(meal) == SMALL else put(state.stack, below, shrunk(meal))
    firing = strongest(enzymes, owner(meal))
    return replace(
        state,
        stacks=put(state.stacks, state.square, stack),
        enzymes=put(state.enzymes, state.up, enzymes),
        stage="fire",
        function="" if firing is None else enzymes[firing].function,
        power=0 if firing is None else len(enzymes[firing].pieces),
        last_meal=state.turn,
    )
