"""Fits the weights of the Homeworlds expert's features to the turns that the winners of real games chose.

    python -m benchmarks.homeworlds_tuning GAMES.jsonl.gz > weights.json

The fit is a conditional logit over the turns that the expert considers, with hard's evaluation as one
more feature, which sets the scale. The result belongs in rules/games/homeworlds/strategy/.
It needs the `bench` extra.
"""

import argparse
import gzip
import json
import random
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

import rules
from rules.games.homeworlds.state import State
from rules.games.homeworlds.strategy import features
from rules.games.homeworlds.strategy.outlines import outlines
from rules.games.homeworlds.strategy.sites import Map, Site, bank, homes_stand, map_of

SHORTEST_GAME, OPENING_TURNS = 30, 4
RIDGE, NEWTON_STEPS = 10, 7
SHRINKAGE = 0.7
"""People's choices also reflect tactics that a search sees for itself."""
WORST_LEAD = -120

NAMES = sorted(features.WEIGHTS)


def counted(found: list[str]) -> Any:
    counts = Counter(found)
    return np.array([counts[name] for name in NAMES], np.float32)


@lru_cache(maxsize=50_000)
def of_site(site: Site) -> Any:
    first, second = (features.of_system(site.system, seat, site.cache.homes) for seat in (0, 1))
    return counted(first) - counted(second)


@lru_cache(maxsize=100_000)
def of_fleet(kinds: frozenset[str], smallest: tuple[str, ...], up: bool) -> Any:
    return counted(features.of_fleet(tuple(kinds), smallest, up))


def of_map(sites: Map, mover: int) -> Any:
    smallest = tuple(bank(sum(site.used for site in sites))[1].values())
    first, second = (
        of_fleet(frozenset(ship for site in sites for ship in site.ships[seat]), smallest, seat != mover)
        for seat in (0, 1)
    )
    return (first - second + sum(map(of_site, sites))) * (-1 if mover else 1)


def winners_turns(game: dict[str, Any], chance: random.Random) -> Iterator[tuple[State, State]]:
    """Before and after half of them. Whoever moved last in an abandoned game is taken to have won it."""
    match, turns = rules.new("homeworlds"), game["turns"]
    winner = (len(turns) - 1) % 2 if game["winner"] is None else game["winner"]
    for number, commands in enumerate(turns):
        before, match = match.state, match.play("; ".join([*commands, "end"]), number % 2)
        if number >= OPENING_TURNS and match.to_act and number % 2 == winner and chance.random() <= 0.5:
            yield before, match.state


def choice(before: State, after: State) -> Any:
    """A row of features for each turn, the chosen one first. None if the expert does not consider that."""

    def unordered(sites: Map) -> Map:
        return (*sites[:2], *sorted(sites[2:], key=id))

    seat = before.up
    turns = {unordered(turn[2]): turn for turn in outlines(map_of(before), seat) if homes_stand(turn[2])}
    chosen = turns.pop(unordered(map_of(after)), None)
    if chosen is None:
        return None
    listed = [chosen, *turns.values()]
    rows = np.array([of_map(sites, seat) for _, _, sites in listed])
    leads = np.array([lead for lead, _, _ in listed]) - rows @ [features.WEIGHTS[name] for name in NAMES]
    return np.c_[np.clip(leads - leads.max(), WORST_LEAD, 0) / 10, rows].astype(np.float32)


def fitted(choices: list[Any]) -> dict[str, float]:
    rows, sizes = np.concatenate(choices), [len(each) for each in choices]
    starts, group = np.r_[0, np.cumsum(sizes)[:-1]], np.repeat(np.arange(len(sizes)), sizes)
    weights = np.r_[0.5, np.zeros(len(NAMES))].astype(np.float32)
    for step in range(NEWTON_STEPS):
        scores = rows @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[group])
        weighted = rows * (odds / np.add.reduceat(odds, starts)[group])[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ rows - means.T @ means + RIDGE * np.eye(len(weights))
        slope = (rows[starts] - means).sum(0) - RIDGE * weights
        weights += (0.6 if step < 2 else 1) * np.linalg.solve(curvature, slope).astype(np.float32)
    points = SHRINKAGE * 10 * weights[1:] / weights[0]
    return {name: round(float(worth), 1) for name, worth in zip(NAMES, points, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path, help="games as gzipped JSON Lines, with `turns` and `winner`")
    parser.add_argument("--count", type=int, default=244, help="how many of the longer games to use")
    given, chance = parser.parse_args(), random.Random(1)
    with gzip.open(given.games, "rt") as lines:
        games = [game for game in map(json.loads, lines) if len(game["turns"]) >= SHORTEST_GAME]
    random.Random(1).shuffle(games)
    found = (choice(*turn) for game in games[: given.count] for turn in winners_turns(game, chance))
    print(json.dumps(fitted([each for each in found if each is not None]), indent=1))


if __name__ == "__main__":
    main()
