"""Zagami in words: the position and the questions."""

from collections.abc import Sequence

from rules.games.zagami import eating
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
    owner,
    shrunk,
    strongest,
)
from rules.games.zagami.wording.events import why_indigestible
from rules.games.zagami.wording.labels import ZagamiLabels
from rules.games.zagami.wording.refusals import ZagamiRefusals
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, SIZES, SMALL, name_of, piece, size_name_of, size_of
from rules.kit.seats import others
from rules.step import END, PASS, Step, who

_FIRING = {
    SPORE: "Your spore enzyme fires, with {uses} left: put a small of yours next to {square}.",
    GROW: "Your grow enzyme fires, with {uses} left: grow a piece of yours on {square}.",
    ATTACK: "Your attack enzyme fires, with {uses} left: destroy any piece on {square}.",
    ESCAPE: "Your escape enzyme fires, with {uses} left: send a piece of yours from {square} to any square.",
}
NEAR_STALEMATE = 5


class ZagamiWording(ZagamiLabels, ZagamiRefusals):
    most_buttons = 10

    def describe(self, view: State, seat: int | None) -> str:
        lines = [self.prompt(view, view.up, ())] if view.stage in ("eat", "fire") else []
        lines.append("Stacks, bottom first:")
        lines += [
            f"{GRID.names[at]}: {', '.join(map(name_of, view.stacks[at]))}"
            for at in BY_NAME
            if view.stacks[at]
        ]
        lines += [_colony(view, each) for each in (view.up, *others(view.up, len(COLOURS)))]
        if view.stage == "move":
            lines.append(f"Stalemate after {count(view.rounds_left, 'more round')} with nothing eaten.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        square = GRID.names[view.square]
        if view.stage == "move":
            return _move_prompt(view, words)
        if view.stage == "eat" and words and size_of(view.meal) == SMALL:
            return f"To eat the {name_of(view.meal)} that way, type `eat {words[0]}`."
        if view.stage == "eat" and words:
            return f"A {name_of(shrunk(view.meal))} takes its place. Where does that come from?"
        if view.stage == "eat":
            return (
                f"Eat the {name_of(view.meal)} on {square}? It joins an enzyme or starts one. "
                "Spore adds smalls, grow enlarges your pieces, attack destroys pieces in this stack, "
                "and escape jumps anywhere. "
                f"Then your strongest {COLOURS[owner(view.meal)]} enzyme fires."
            )
        if words:
            return "To what size?" if view.function == GROW else f"Which piece escapes to {words[0]}?"
        return _FIRING[view.function].format(uses=count(view.power, "use"), square=square)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """The moves that reach a meal, then the meals and the enzyme's actions, while they are few."""
        steps = self.steps(view, seat)
        if view.stage == "move":
            steps = [step for step in steps if step != PASS and eating.can_eat(eating.moved(view, step))]
        elif view.stage == "eat" and len(steps) > self.most_buttons:
            if size_of(view.meal) == SMALL or eating.STASH not in eating.sources(view, view.meal):
                return ()
            steps = [step for step in steps if step == END or step[1] == eating.STASH]
        return steps if len(steps) <= self.most_buttons else ()

    def topic(self, view: State) -> str:
        return {"eat": "eating", "fire": "enzyme-actions"}.get(view.stage, "moving")


def _colony(view: State, seat: int) -> str:
    colour, enzymes = COLOURS[seat], view.enzymes[seat]
    if seat in view.out:
        return f"{who(seat)} ({colour}) is out."
    stash = listing(f"{in_stash(view, piece(colour, size))} {SIZE_NAMES[size]}" for size in SIZES)
    told = [
        f"{index + 1} {COLOURS[enzyme.prey]} {enzyme.function} "
        f"({'+'.join(size_name_of(each) for each in enzyme.pieces)}"
        f"{', fires' if strongest(enzymes, enzyme.prey) == index else ''})"
        for index, enzyme in enumerate(enzymes)
    ]
    return f"{who(seat)} ({colour}). Stash: {stash}. Enzymes: {'; '.join(told) or 'none'}."


def _move_prompt(view: State, words: Step) -> str:
    if not words:
        late = view.rounds_left <= NEAR_STALEMATE
        warning = f" Stalemate in {count(view.rounds_left, 'round')} unless someone eats." if late else ""
        return f"Move a {COLOURS[view.up]} microbe. Land on another colour to eat it.{warning}"
    stack = view.stacks[GRID.index[words[0]]]
    if len(words) == 1 and len(levels_of(stack, view.up)) > 1:
        return f"Which of your pieces on {words[0]}? Level 1 is the bottom, and a piece carries all above it."
    level = eating.level_named(view, words)
    question = f"Where does the {name_of(stack[level])} on {words[0]} go?"
    if level and eating.indigestible(view, stack[level - 1]):
        return f"{why_indigestible(view, stack[level - 1])} {question}"
    return question
