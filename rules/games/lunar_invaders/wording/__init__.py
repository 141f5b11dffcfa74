"""Lunar Invaders in words: the position, questions and buttons."""

from collections.abc import Sequence

from rules.games.lunar_invaders import actions
from rules.games.lunar_invaders.actions import ACTIONS, HOME, OBLIVION
from rules.games.lunar_invaders.state import COLOURS, INDEX, NAMES, State, owner, reserve
from rules.games.lunar_invaders.wording.events import intention, size_name, unit_on
from rules.games.lunar_invaders.wording.refusals import LunarInvadersRefusals
from rules.kit.prose import count, listing
from rules.kit.pyramids import size_name_of
from rules.step import Step, who

_ANSWERS = {
    "stop": "Stop it (1 token)",
    "redirect": "Redirect it (1 token)",
    "shutdown": "Shut it down (2 tokens)",
    "block": "Block it (1 token)",
}
_QUESTIONS = {
    "teleport": ("Which pad do you use?", "Where does it land? Whatever stands there is destroyed."),
    "build": ("What do you build, and where?", "Which factory builds it?"),
    "move": ("Which unit moves?", "Which empty space does it move to?"),
    "attack": ("Which unit attacks?", "Which enemy does it attack?"),
    "combine": ("Which unit joins another?", "Which unit does it join?"),
    "divide": ("Which unit divides?", "Where does one piece of it go?", "Which size of piece leaves?"),
    "transfer": ("Which unit gives up a piece?", "Which unit gets it?", "Which size of piece goes over?"),
    "redirect": ("Where does it land instead? Whatever stands there is destroyed.",),
}
_MAP = (
    "Each moon is a ring of spaces 1 to 8: odd ones are factories, and even ones are control points, "
    "which also join the teleport pad, 0."
)


class LunarInvadersWording(LunarInvadersRefusals):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        if view.retreating:
            _, start, end = view.announced
            lines.append(f"The unit on {end} has been attacked from {start}, and must retreat.")
        elif view.announced:
            lines.append(intention(view))
        if view.barred:
            lines.append(f"The unit on {view.barred[0]} cannot attack {view.barred[1]} this turn.")
        return "\n".join([*lines, _player(view, 0), _player(view, 1), _MAP])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        questions = _QUESTIONS.get(words[0], ()) if words else ()
        if 0 < len(words) <= len(questions):
            return questions[len(words) - 1]
        if view.retreating:
            return f"Where does your unit on {view.announced[2]} retreat to? Your own action comes next."
        if not view.announced:
            return "Choose one action. You win by teleporting a piece home from the other moon."
        if view.announced[-1] == HOME:
            return "Shut the teleporter down, or you lose."
        return f"Allow the {view.announced[0]}, or spend tokens? Your own action comes next."

    def label(self, view: State, seat: int, words: Step) -> str:
        verb, last = words[0], words[-1]
        if words == ("allow",):
            return "Allow it and lose" if view.announced[-1] == HOME else "Allow it"
        if len(words) == 1:
            return _ANSWERS.get(verb, verb.capitalize())
        if verb == "build":
            return _build_label(view, seat, words)
        if last not in INDEX:
            return {HOME: "home, and win", OBLIVION: "into oblivion"}.get(last, f"sending a {last}")
        unit = view.board[INDEX[last]]
        if words == ("attack", last):
            return f"with {size_name(unit)} on {last}"
        if len(words) == 2 and verb in ACTIONS:
            return f"{unit_on(view, last) if verb == 'teleport' else size_name(unit)} on {last}"
        if not unit:
            return f"to {last}"
        if verb in ("teleport", "redirect"):
            return f"onto {unit_on(view, last)} {last}"
        joiner = {"attack": "against", "combine": "with", "transfer": "to"}[verb]
        return f"{joiner} {size_name(unit)} on {last}"

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [step for step in self.steps(view, seat) if step[0] not in ACTIONS]

    def topic(self, view: State) -> str:
        if view.retreating:
            return "attacking"
        return "malfunctions" if view.announced else ""


def _player(view: State, seat: int) -> str:
    units = (
        f"{name} {size_name(unit)}"
        for name, unit in zip(NAMES, view.board, strict=True)
        if owner(unit) == seat
    )
    spare = (size_name_of(held) for held in reserve(view.board, seat))
    return (
        f"{who(seat)} ({COLOURS[seat]}, home moon {'ab'[seat]}, {count(view.tokens[seat], 'token')}): "
        f"{listing(units, empty='no pieces')}. Bank: {listing(spare, empty='empty')}."
    )


def _build_label(view: State, seat: int, words: Step) -> str:
    if len(words) == 3:
        return f"on {words[2]}"
    name = size_name((actions.built(view.board, seat, words),))
    return f"a {name} on {words[1]}" if words[1] in INDEX else f"a {name} (with change)"
