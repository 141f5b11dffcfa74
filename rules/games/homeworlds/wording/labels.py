"""What the buttons say."""

from rules.game import Wording
from rules.games.homeworlds.notation import FORMS, SYSTEM
from rules.games.homeworlds.state import State
from rules.games.homeworlds.wording.terms import short_place
from rules.kit.pyramids import name_of
from rules.step import PASS, Step, seat_of, who

_LABELS = {
    "homeworld": ("Stars:", "{} +", "{},", "ship: {}"),
    "build": ("Build", "{}", "at {}"),
    "trade": ("Trade", "{}", "for {}", "at {}"),
    "move": ("Move", "{}", "from {}", "to {}"),
    "discover": ("Discover", "with {}", "from {}", "to a {} star"),
    "attack": ("Attack", "{}", "at {}", "of {}"),
    "sacrifice": ("Sacrifice", "{}", "at {}"),
    "catastrophe": ("Catastrophe", "at {}", "in {}"),
    "pass": ("Pass this action",),
    "end": ("End turn",),
    "swap": ("Swap sides for good",),
}


class HomeworldsLabels(Wording[State]):
    def label(self, view: State, seat: int, words: Step) -> str:
        verb, depth, word = words[0], len(words) - 1, words[-1]
        patterns, form = _LABELS.get(verb, ()), FORMS.get(verb, ())
        if words == PASS and view.fresh:
            return "Pass"
        if depth >= len(patterns):
            return f"named {word.capitalize()}"
        if depth > len(form):
            word = who(seat_of(word))
        elif depth and form[depth - 1] == SYSTEM:
            word = short_place(view, word)
        elif depth and verb != "catastrophe":
            word = name_of(word)
        return patterns[depth].format(word)
