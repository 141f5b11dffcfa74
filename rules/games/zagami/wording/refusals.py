"""The rule that a refused step breaks."""

import re

from rules.game import Wording
from rules.games.zagami import eating
from rules.games.zagami.eating import EAT, STASH
from rules.games.zagami.state import (
    ATTACK,
    COLOURS,
    DISTANCE,
    FUNCTIONS,
    GRID,
    GROW,
    SPORE,
    State,
    levels_of,
    owner,
    shrunk,
)
from rules.games.zagami.wording.events import why_indigestible
from rules.kit.prose import count, listing, no_such_square
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, SMALL, name_of, size_name_of, size_of
from rules.step import END, PASS, Step


class ZagamiRefusals(Wording[State]):
    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if off := [
            word for word in words if re.fullmatch(r"[a-z][0-9]{1,2}", word) and word not in GRID.index
        ]:
            return no_such_square(off[0], GRID.names)
        if view.stage == "move":
            return _why_no_move(view, words)
        if words in (END, PASS):
            stayed = view.stage == "eat" and not view.moved
            return "That microbe stayed where it is in order to eat." if stayed else "Use `end` to stop here."
        if sum(word in GRID.index for word in words) > 1:
            return "Only one microbe moves in a turn, and only before it eats."
        if view.stage == "eat":
            return _why_no_meal(view, words[:-1]) if words[-1] == EAT and words[1:] else _how_to_eat(view)
        if words[0] == EAT:
            return "A microbe eats only once a turn."
        if words[0] in FUNCTIONS and words[0] != view.function:
            return f"Only your strongest enzyme of the eaten colour fires, and that is {view.function}."
        if words[-1] == view.function and words[1:]:
            return _why_no_action(view, words[:-1])
        return None


def _why_no_move(view: State, words: Step) -> str | None:
    if words[0] == EAT:
        return "Pick the microbe first: `c4-c5; eat grow`, or `c5 stay; eat grow` to eat without moving."
    if words[0] in FUNCTIONS:
        return "An enzyme fires only after you eat a piece of its colour."
    if words == END:
        return "To do nothing this turn, `pass`."
    if words[0] not in GRID.index or len(words) > 3:
        return None
    start = GRID.index[words[0]]
    stack, levels = view.stacks[start], [str(each + 1) for each in levels_of(view.stacks[start], view.up)]
    if not levels:
        return f"You are {COLOURS[view.up]}, and have no piece on {words[0]}."
    if words[-1] not in GRID.index or len(words) == 1:
        return None
    if (len(levels) > 1 or len(words) == 3) and words[1] not in levels:
        return (
            f"Your pieces on {words[0]} are at level {listing(levels)}, counted from the bottom. "
            f"Say which moves: `{words[0]} {levels[-1]} {words[-1]}`."
        )
    level, far = eating.level_named(view, words), DISTANCE[start][GRID.index[words[-1]]]
    size = size_of(stack[level])
    if far > size:
        reach = count(size, "square")
        return f"A {SIZE_NAMES[size]} moves up to {reach}, never diagonally, and {words[-1]} is {far} away."
    if far:
        return None
    if not level:
        return "There is nothing under that microbe to eat."
    meal = stack[level - 1]
    if eating.indigestible(view, meal):
        return why_indigestible(view, meal)
    return "You cannot eat your own colour."


def _how_to_eat(view: State) -> str:
    new = listing(FUNCTIONS, "or")
    return f"Say where the {name_of(view.meal)} goes: `eat` and an enzyme's number, or else {new}."


def _why_no_meal(view: State, words: Step) -> str | None:
    meal, home = view.meal, words[0]
    enzymes = {str(number): enzyme for number, enzyme in enumerate(view.enzymes[view.up], 1)}
    if home not in (*FUNCTIONS, *enzymes):
        return _how_to_eat(view)
    if home in enzymes and enzymes[home].prey != owner(meal):
        return f"An enzyme has only one colour, and number {home} is {COLOURS[enzymes[home].prey]}."
    if home in enzymes and meal in enzymes[home].pieces:
        return f"An enzyme holds one piece of each size, and number {home} has a {name_of(meal)} already."
    if size_of(meal) == SMALL:
        return "A small leaves the board when it is eaten, so nothing takes its place."
    found = listing(
        (each if each == STASH else f"enzyme {each}" for each in eating.sources(view, meal)), "or"
    )
    return f"The {name_of(shrunk(meal))} that takes its place has to come from {found}."


def _why_no_action(view: State, words: Step) -> str | None:
    square = GRID.names[view.square]
    if view.function == SPORE:
        return f"A spore goes on one of the squares that share a side with {square}."
    levels = {str(level + 1): microbe for level, microbe in enumerate(view.stack)}
    level = next((word for word in words if word in levels), None)
    if level is None:
        return f"Name a piece on {square} by its level, from 1 at the bottom to {len(levels)} at the top."
    if view.function == ATTACK:
        return None
    if owner(levels[level]) != view.up:
        return f"Only your own pieces can {view.function}, and that is a {name_of(levels[level])}."
    if view.function != GROW:
        return "That piece is already on top of that stack." if square in words else None
    if words[-1] not in SIZE_BY_NAME:
        return None
    units = SIZE_BY_NAME[words[-1]] - size_of(levels[level])
    if units < 1:
        return f"That piece is already {size_name_of(levels[level])}."
    if units > view.power:
        return "Growing from small to large takes two uses, and you have one."
    return f"There is no {words[-1]} left in your stash."
