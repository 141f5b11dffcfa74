"""What the buttons say."""

from rules.game import Wording
from rules.games.zagami import eating
from rules.games.zagami.state import (
    ESCAPE,
    FUNCTIONS,
    GRID,
    GROW,
    SPORE,
    Enzyme,
    State,
    levels_of,
    owner,
    shrunk,
    strongest,
)
from rules.kit.pyramids import name_of, size_name_of
from rules.step import END, PASS, Step


class ZagamiLabels(Wording[State]):
    def label(self, view: State, seat: int, words: Step) -> str:
        if words in (END, PASS):
            return super().label(view, seat, words)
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
    size = size_name_of(stack[level])
    if len(words) == 1:
        return f"{size.capitalize()} {words[0]}"
    if words[-1] not in GRID.index:
        return f"{size} at level {words[1]}"
    if words[-1] == words[0]:
        return f"stays to eat {name_of(stack[level - 1])}"
    target = view.stacks[GRID.index[words[-1]]]
    if target and eating.indigestible(view, target[-1]):
        return f"onto {name_of(target[-1])} {words[-1]} (indigestible)"
    return f"onto {name_of(target[-1])} {words[-1]}" if target else f"to {words[-1]}"


def _meal_label(view: State, words: Step) -> str:
    enzymes, word = view.enzymes[view.up], words[-1]
    if len(words) == 2:
        if eating.sources(view, view.meal) == [eating.STASH]:
            return ""
        source = "their stash" if word == eating.STASH else _named(enzymes, word)
        return f"({name_of(shrunk(view.meal))} from {source})"
    home = f"new {word}" if word in FUNCTIONS else f"add to {_named(enzymes, word)}"
    # With a choice of sources, what fires is not settled yet.
    outcomes = [eating.digested(view, step) for step in eating.meals(view) if step[0] == word]
    firing = {_firing(after, owner(view.meal)) for after in outcomes}
    expected = word if word in FUNCTIONS else enzymes[int(word) - 1].function
    if len(firing) > 1 or expected in firing:
        return f"Eat: {home}"
    return f"Eat: {home} (a tie: none fires)" if None in firing else f"Eat: {home} ({firing.pop()} fires)"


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
        return "" if alone else f"with {size_name_of(microbe)}{level}"
    if view.function == GROW:
        return f"Grow {size_name_of(microbe)}{level}"
    if owner(microbe) == view.up:
        return f"Destroy your {name_of(microbe)}{level}"
    return f"Destroy {name_of(microbe)}{level}"
