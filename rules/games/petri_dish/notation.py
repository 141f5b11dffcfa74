"""How Petri Dish moves may be typed."""

from rules.game import Notation
from rules.games.petri_dish.actions import Choices
from rules.games.petri_dish.state import State
from rules.step import Step

_SYNONYMS = {"splorf": "move", "spawn": "grow", "split": "divide"}


class PetriDishNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """`use` may name the die that would have been spent anyway."""
        words = tuple(_SYNONYMS.get(word, word) for word in typed)
        if words[0] == "use" and len(words) > 2:
            usual = Choices(view.board, seat).dice_for(words[2], view.dice)[:1]
            return words[2:] if [words[1]] == usual else words
        return words
