"""Give or Take: move anyone's pyramids until you hold three of a size."""

from rules.games.give_or_take.game import GiveOrTake

GAME = GiveOrTake()
