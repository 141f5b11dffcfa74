"""Ice Dice: press your luck for three single-colour trios."""

from rules.games.ice_dice.game import IceDice

GAME = IceDice()
