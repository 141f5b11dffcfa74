"""Petri Dish: colonies of germs fight over the Wheel."""

from rules.games.petri_dish.game import PetriDish

GAME = PetriDish()
