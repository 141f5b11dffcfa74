"""Tunes the weights of the Primordial Soup expert by self-play, and prints them after each generation.

    python -m benchmarks.soup_tuning [--generations 6] [--games 400]

Each seat plays by the policy alone, with the weights moved at random. They then move towards those of
the seats that finished ahead, which is an evolution strategy.
"""

import argparse
import random
from collections.abc import Sequence
from operator import itemgetter
from statistics import fmean

import rules
from rules.games.primordial_soup import GAME
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.strategy.policy import rated_steps
from rules.games.primordial_soup.strategy.weights import WEIGHTS, Weights

PLAYERS = 4
RATE = 1.8
"""How many spreads a weight moves, if one spread of it gains a step on the ladder."""


def spread(name: str) -> float:
    if name in GENES:
        return 0.8
    return 0.3 if name in ("defect", "price", "card", "plenty", "start") else 1.3


def leads(seats: Sequence[Weights], chance: random.Random) -> list[float]:
    state = rules.new("primordial-soup", PLAYERS, chance.randrange(1000)).state
    while up := GAME.to_act(state):
        step = max(rated_steps(state, seats[up[0]]), key=itemgetter(0))[1]
        state = GAME.apply(state, up[0], step, chance)[0]
    return [score - fmean(state.scores) for score in state.scores]


def improved(weights: Weights, games: int, chance: random.Random) -> Weights:
    gains = dict.fromkeys(weights, 0.0)
    for _ in range(games):
        moves = [{name: chance.choice((-1, 1)) for name in weights} for _ in range(PLAYERS)]
        seats = [{name: weights[name] + spread(name) * way for name, way in move.items()} for move in moves]
        for move, lead in zip(moves, leads(seats, chance), strict=True):
            for name, way in move.items():
                gains[name] += way * lead / (games * PLAYERS)
    return {name: round(weights[name] + spread(name) * RATE * gain, 2) for name, gain in gains.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--generations", type=int, default=6)
    parser.add_argument("--games", type=int, default=400, help="in each generation")
    given, weights, chance = parser.parse_args(), WEIGHTS, random.Random(1)
    for _ in range(given.generations):
        weights = improved(weights, given.games, chance)
        print(weights, flush=True)


if __name__ == "__main__":
    main()
