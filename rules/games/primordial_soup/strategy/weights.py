"""What things are worth to the policy, in BP. `benchmarks.soup_tuning` fits them by self-play."""

from collections.abc import Mapping

Weights = Mapping[str, float]

WEIGHTS: Weights = {
    "step": 4.03,
    "damage": 1.56,
    "death": 4.76,
    "kill": 2.48,
    "defect": 1.01,
    "price": 0.86,
    "card": 0.56,
    "reserve at 4": 2.05,
    "reserve at 5": 2.59,
    "reserve at 6": 3.76,
    "early reserve": 3.23,
    "plenty": 1.09,
    "start": 0.51,
    "intelligence": 1.73,
    "movement1": 3.32,
    "spores": 1.32,
    "speed": 0.53,
    "defense": -0.67,
    "escape": -1.37,
    "substitution": 0.99,
    "rayprotection": -0.19,
    "streamlining": 2.64,
    "tentacle": 1.18,
    "holding": 0.82,
    "longevity": 3.15,
    "frugality": 1.77,
    "struggle": 3.82,
    "parasitism": 1.6,
    "divisionrate": 2.44,
    "persistence": 1.84,
    "movement2": 2.17,
    "aggression": 3.31,
    "armor": 0.44,
}
"""A gene's is for each round that it is held."""
