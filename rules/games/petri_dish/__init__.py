"""Petri Dish: colonies of germs fight over the Wheel."""

from rules.game import Game
from rules.games.petri_dish.notation import PetriDishNotation
from rules.games.petri_dish.rules import PetriDishRules
from rules.games.petri_dish.state import State
from rules.games.petri_dish.strategy import PetriDishStrategy
from rules.games.petri_dish.wording import PetriDishWording
from rules.info import Info


class PetriDish(PetriDishRules, PetriDishWording, PetriDishNotation, PetriDishStrategy, Game[State]):
    info = Info(
        slug="petri-dish",
        title="Petri Dish",
        blurb="Divide, infect and ooze until your germs rule the dish.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=tuple(range(2, 11)),
        minutes=15,
        unit="pieces",
    )


GAME = PetriDish()
