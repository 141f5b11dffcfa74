"""The only source of luck in a game."""

import random
from typing import NoReturn

Chance = random.Random


class NoChance(random.Random):
    """Stands in where a step claims to roll and draw nothing, and holds it to that."""

    def random(self) -> NoReturn:
        raise RuntimeError("a step that uses chance must be final")

    def getrandbits(self, k: int, /) -> NoReturn:
        self.random()


NO_CHANCE = NoChance()
_SYSTEM = random.SystemRandom()


def chance_at(seed: int | None, position: int) -> Chance:
    """Luck for one log position. A seeded match needs no generator state, so it stays immutable."""
    return _SYSTEM if seed is None else random.Random(f"{seed}:{position}")
