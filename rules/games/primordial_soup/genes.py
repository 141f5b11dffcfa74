"""The twenty genes, under the words that they are typed as."""

from collections.abc import Iterable
from typing import NamedTuple


class Gene(NamedTuple):
    name: str
    price: int
    mutation: int
    copies: tuple[int, int]
    """With three colours in play, and with four."""
    effect: str
    bases: tuple[str, ...] = ()
    """An advanced gene replaces one of these."""


GENES = {
    "intelligence": Gene("Intelligence", 2, 3, (1, 2), "Only counts for scoring"),
    "movement1": Gene("Movement I", 3, 2, (2, 2), "Roll two dice, use either"),
    "spores": Gene("Spores", 3, 3, (1, 1), "Divide to any space"),
    "speed": Gene("Speed", 4, 3, (1, 2), "A free second move"),
    "defense": Gene("Defense", 4, 4, (1, 1), "Duel an attacker for 1 BP"),
    "escape": Gene("Escape", 4, 4, (1, 2), "Flee an attacker for 1 BP"),
    "substitution": Gene("Substitution", 4, 4, (1, 1), "Eat 4 cubes, skip a colour"),
    "rayprotection": Gene("Ray Protection", 5, -2, (1, 2), "Lowers MP; does not score"),
    "streamlining": Gene("Streamlining", 5, 4, (1, 1), "Moves cost no BP"),
    "tentacle": Gene("Tentacle", 5, 4, (1, 2), "Carry cubes along"),
    "holding": Gene("Holding", 5, 4, (1, 1), "Stay put, or ride a rival"),
    "longevity": Gene("Longevity", 5, 5, (1, 2), "Die at 3 damage, not 2"),
    "frugality": Gene("Frugality", 6, 5, (0, 1), "Eat one cube fewer"),
    "struggle": Gene("Struggle for Survival", 6, 4, (2, 2), "Eat an amoeba if starving"),
    "parasitism": Gene("Parasitism", 6, 5, (0, 1), "A rival's BP saves a cube"),
    "divisionrate": Gene("Division Rate", 6, 5, (1, 2), "Amoebas cost 4 BP, not 6"),
    "persistence": Gene("Persistence", 4, 4, (1, 1), "Speed, and retry fights", ("speed",)),
    "movement2": Gene("Movement II", 5, 5, (1, 2), "Steer without dice", ("movement1",)),
    "aggression": Gene("Aggression", 5, 5, (1, 1), "Struggle, and a kill a round", ("struggle",)),
    "armor": Gene("Armor", 6, 6, (1, 1), "Cannot be eaten", ("defense", "escape")),
}
KEPT_BY = {"speed": "persistence", "struggle": "aggression"}
"""The advanced genes that keep the effect of their base."""
RAY_PROTECTION_SETTLES = 4


def mutation_points(genes: Iterable[str]) -> int:
    return sum(GENES[gene].mutation for gene in genes)


def gene_count(genes: Iterable[str]) -> int:
    """For scoring: an advanced gene counts twice, and Ray Protection not at all."""
    return sum(2 if GENES[gene].bases else 1 for gene in genes if gene != "rayprotection")


def settles(gene: str) -> int:
    """How much of a defect the card pays for."""
    return RAY_PROTECTION_SETTLES if gene == "rayprotection" else GENES[gene].mutation
