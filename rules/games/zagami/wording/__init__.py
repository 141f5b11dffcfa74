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
from rules.games.zagami.wording.labels import ZagamiLabels
from rules.games.zagami.wording.refusals import ZagamiRefusals
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, SIZES, name_of, piece, size_of
from rules.step import Step, who

_POWERS = {
    SPORE: "put a small of yours next to {square}",
    GROW: "grow a piece of yours on {square}",
    ATTACK: "destroy any piece on {square}",
    ESCAPE: "send a piece of yours from {square} to any square",
}
NEAR_STALEMATE = 5


class ZagamiWording(ZagamiLabels, ZagamiRefusals):
    def describe(self, view: State, seat: int | None) -> str:
        stacks = (
            f"{GRID.names[at]}: {', '.join(map(name_of, view.stacks[at]))}"
            for at in BY_NAME
            if view.stacks[at]
        )
        lines = ["Stacks, bottom first:", *stacks, *(_colony(view, seat) for seat in range(len(COLOURS)))]
        if view.stage in ("eat", "fire"):
            lines.append(self.prompt(view, view.up, ()))
        elif view.stage == "move":
            lines.append(f"Stalemate after {count(view.rounds_left, 'more round')} with nothing eaten.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        square = GRID.names[view.square]
        if view.stage == "move":
            return _move_prompt(view, words)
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
        power = _POWERS[view.function].format(square=square)
        return f"Your {view.function} enzyme fires, with {count(view.power, 'use')} left: {power}."

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return () if view.stage == "move" else super().buttons(view, seat)

    def warning(self, view: State, seat: int) -> str | None:
        gone = view.alive and seat not in view.on_the_board
        return "That leaves you no piece on the board, so you are out." if gone else None

    def topic(self, view: State) -> str:
        return {"eat": "eating", "fire": "enzyme-actions"}.get(view.stage, "moving")


def _colony(view: State, seat: int) -> str:
    colour, enzymes = COLOURS[seat], view.enzymes[seat]
    if seat in view.out:
        return f"{who(seat)} ({colour}) is out."
    stash = listing(f"{in_stash(view, piece(colour, size))} {SIZE_NAMES[size]}" for size in SIZES)
    told = [
        f"{index + 1} {COLOURS[enzyme.prey]} {enzyme.function} "
        f"({'+'.join(SIZE_NAMES[size_of(each)] for each in enzyme.pieces)}"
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
    return f"Where does the {name_of(stack[eating.level_named(view, words)])} on {words[0]} go?"
