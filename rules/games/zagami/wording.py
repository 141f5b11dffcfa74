"""Zagami in words: positions, questions and labels."""

from rules.games.zagami import eating
from rules.games.zagami.state import (
    ATTACK,
    BY_NAME,
    COLOURS,
    ESCAPE,
    FUNCTIONS,
    GRID,
    GROW,
    SPORE,
    Enzyme,
    State,
    in_stash,
    levels_of,
    owner,
    shrunk,
    strongest,
)
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, SIZES, name_of, piece, size_of
from rules.step import END, PASS, Step, who

_POWERS = {
    SPORE: "put a small of yours next to {square}",
    GROW: "grow a piece of yours on {square}",
    ATTACK: "destroy any piece on {square}",
    ESCAPE: "send a piece of yours from {square} to any square",
}
NEAR_STALEMATE = 5


def describe(view: State) -> str:
    stacks = (
        f"{GRID.names[at]}: {', '.join(map(name_of, view.stacks[at]))}" for at in BY_NAME if view.stacks[at]
    )
    lines = ["Stacks, bottom first:", *stacks, *(_colony(view, seat) for seat in range(len(COLOURS)))]
    if view.stage in ("eat", "fire"):
        lines.append(prompt(view, ()))
    elif view.stage == "move":
        lines.append(f"Stalemate after {count(view.rounds_left, 'more round')} with nothing eaten.")
    return "\n".join(lines)


def _colony(view: State, seat: int) -> str:
    colour, enzymes = COLOURS[seat], view.enzymes[seat]
    if seat in view.out:
        return f"{who(seat)} ({colour}) is out."
    stash = listing(f"{in_stash(view, piece(colour, size))} {SIZE_NAMES[size]}" for size in SIZES)
    told = [
        f"{index + 1} {COLOURS[enzyme.prey]} {enzyme.function} "
        f"({'+'.join(SIZE_NAMES[size_of(each)] for each in enzyme.pieces)}"
        f"{', fires' * (strongest(enzymes, enzyme.prey) == index)})"
        for index, enzyme in enumerate(enzymes)
    ]
    return f"{who(seat)} ({colour}). Stash: {stash}. Enzymes: {'; '.join(told) or 'none'}."


def prompt(view: State, words: Step) -> str:
    square = GRID.names[view.square]
    if view.stage == "move":
        return _move_prompt(view, words)
    if view.stage == "eat" and words:
        return f"A {name_of(shrunk(view.meal))} takes its place. Where does that come from?"
    if view.stage == "eat":
        return (
            f"Eat the {name_of(view.meal)} on {square}? It joins an enzyme or starts one. Spore adds smalls, "
            "grow enlarges your pieces, attack destroys pieces in this stack, and escape jumps anywhere. "
            f"Then your strongest {COLOURS[owner(view.meal)]} enzyme fires."
        )
    if words:
        return "To what size?" if view.function == GROW else f"Which piece escapes to {words[0]}?"
    power = _POWERS[view.function].format(square=square)
    return f"Your {view.function} enzyme fires, with {count(view.power, 'use')} left: {power}."


def _move_prompt(view: State, words: Step) -> str:
    if not words:
        late = view.rounds_left <= NEAR_STALEMATE
        warning = f" Stalemate in {count(view.rounds_left, 'round')} unless someone eats." if late else ""
        return f"Move a {COLOURS[view.up]} microbe. Land on another colour to eat it.{warning}"
    stack = view.stacks[GRID.index[words[0]]]
    if len(words) == 1 and len(levels_of(stack, view.up)) > 1:
        return f"Which of your pieces on {words[0]}? Level 1 is the bottom, and a piece carries all above it."
    return f"Where does the {name_of(stack[eating.level_named(view, words)])} on {words[0]} go?"


def label(view: State, words: Step) -> str:
    if words in (END, PASS):
        return "End turn" if words == END else "Pass"
    if view.stage == "move":
        return _move_label(view, words)
    if len(words) > 1 and words[-1] in (eating.EAT, *FUNCTIONS):
        return ""
    return _meal_label(view, words) if view.stage == "eat" else _action_label(view, words)


def _move_label(view: State, words: Step) -> str:
    stack = view.stacks[GRID.index[words[0]]]
    if len(words) == 1 and len(levels_of(stack, view.up)) > 1:
        return f"Stack {words[0]}"
    level = eating.level_named(view, words)
    size = SIZE_NAMES[size_of(stack[level])]
    if len(words) == 1:
        return f"{size.capitalize()} {words[0]}"
    if words[-1] not in GRID.index:
        return f"{size} at level {words[1]}"
    if words[-1] == words[0]:
        return f"stays to eat {name_of(stack[level - 1])}"
    target = view.stacks[GRID.index[words[-1]]]
    return f"onto {name_of(target[-1])} {words[-1]}" if target else f"to {words[-1]}"


def _meal_label(view: State, words: Step) -> str:
    enzymes, word = view.enzymes[view.up], words[-1]
    if len(words) == 2:
        source = "their stash" if word == eating.STASH else _named(enzymes, word)
        if eating.sources(view, view.meal) == [eating.STASH]:
            return ""
        return f"({name_of(shrunk(view.meal))} from {source})"
    home = f"new {word}" if word in FUNCTIONS else f"add to {_named(enzymes, word)}"
    # With a choice of sources, what fires is not settled yet.
    outcomes = [eating.digested(view, step) for step in eating.meals(view) if step[0] == word]
    firing = {_firing(after, owner(view.meal)) for after in outcomes}
    expected = word if word in FUNCTIONS else enzymes[int(word) - 1].function
    if len(firing) > 1 or expected in firing:
        return f"Eat: {home}"
    return f"Eat: {home} ({'a tie: none fires' if None in firing else f'{firing.pop()} fires'})"


def _firing(enzymes: tuple[Enzyme, ...], prey: int) -> str | None:
    index = strongest(enzymes, prey)
    return None if index is None else enzymes[index].function


def _named(enzymes: tuple[Enzyme, ...], number: str) -> str:
    return f"{enzymes[int(number) - 1].function} #{number}"


def _action_label(view: State, words: Step) -> str:
    word = words[-1]
    if word in GRID.index:
        return f"Spore on {word}" if view.function == SPORE else f"Escape to {word}"
    if view.function == GROW and len(words) == 2:
        return f"to {word}"
    microbe = view.stack[int(word) - 1]
    level = f" at level {word}" if view.stack.count(microbe) > 1 else ""
    if view.function == ESCAPE:
        alone = len(levels_of(view.stack, view.up)) == 1
        return "" if alone else f"with {SIZE_NAMES[size_of(microbe)]}{level}"
    if view.function == GROW:
        return f"Grow {SIZE_NAMES[size_of(microbe)]}{level}"
    return f"Destroy {'your ' * (owner(microbe) == view.up)}{name_of(microbe)}{level}"
