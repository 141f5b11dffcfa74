"""Writes each game's `chances.json`, and prints how it does on games that were left out of the fit.

    python -m tools.fit_chances [--seconds 12] [--keep FOLDER] [--homeworlds GAMES.jsonl.gz] [SLUG ...]

Games are played by easy and normal computers. Homeworlds is fitted only on real games, from `--homeworlds`.
The figures are from five-fold cross-validation by game; the weights that are kept use every game.
It needs the `bench` extra.
"""

import argparse
import gzip
import json
import math
import pickle
import random
import time
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, count
from operator import attrgetter, itemgetter
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Any, NamedTuple

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

import rules
from benchmarks.arena import contest, play_out
from rules.ai.chance_model import FILE, UNFITTED, Model, estimate, features, shares
from rules.game import Game
from rules.match import Match
from rules.registry import find, game_path

FOLDS = 5
LEAST_GAMES, MOST_GAMES = 20, 400
PLAYING_POSITIONS = 60
POSITIONS_A_GAME = 21
"""Spread evenly over the game. The number is odd, so that one is at halfway."""
SHRINKAGE = 1.0
"""The L2 penalty on the weights, where each game counts as one observation."""
PRIOR = {"evaluation": 0.5, "late-evaluation": 0.5}
"""What the penalty pulls towards: half trust in the evaluation at the start, and full trust at the end."""
IMAGINED = 6
SHORTEST_ABANDONED = 12


class Played(NamedTuple):
    players: int
    turns: int
    states: list[Any]
    result: tuple[float, ...]
    weight: float = 1
    """Less for a result that is only presumed. Such a game is fitted on, and never measured on."""
    after_half_the_actions: Any = None
    """A second kind of halfway, for real games. It comes later, since late turns have more actions."""


def sampled(match: Match[Any]) -> Played:
    assert match.outcome
    starts: dict[int, Any] = {}
    for entry in match.log:
        if entry.state is not None and match.game.to_act(entry.state):
            starts.setdefault(match.game.turn(entry.state) if match.turn > 2 else entry.position, entry.state)
    states = list(starts.values())
    spread = [states[(2 * at + 1) * len(states) // (2 * POSITIONS_A_GAME)] for at in range(POSITIONS_A_GAME)]
    return Played(match.players, match.turn, spread, shares(match.outcome, match.players))


def computer_games(slug: str, seconds: float) -> Iterator[Played]:
    """With each of the game's two smallest player counts in turn. One that does not end is left out."""
    counts = [players for players in find(slug).info.players if players > 1][:2]
    deadline, found = time.process_time() + seconds, 0
    for seed in count():
        if found >= MOST_GAMES or (found >= LEAST_GAMES and time.process_time() > deadline):
            return
        players, chance = counts[seed % len(counts)], random.Random(seed)
        options = contest(slug, players) or find(slug).info.lobby_options
        levels = [chance.choice(("easy", "normal", "normal")) for _ in range(players)]
        match = play_out(rules.new(slug, players, seed, options), levels, PLAYING_POSITIONS, chance)
        if match.outcome and not match.outcome.all_lose:
            found += 1
            yield sampled(match)


def real_games(file: Path) -> Iterator[Played]:
    """An abandoned game is presumed lost by the player who did not move again."""
    with gzip.open(file, "rt") as lines:
        for game in map(json.loads, lines):
            match, starts = rules.new("homeworlds"), []
            for commands in game["turns"]:
                starts.append(match.state)
                match = match.play("; ".join([*commands, "end"]))
            if match.outcome:
                actions = [0, *accumulate(map(len, game["turns"]))]
                middle = min(bisect_left(actions, actions[-1] / 2), len(starts) - 1)
                yield sampled(match)._replace(after_half_the_actions=starts[middle])
            elif match.turn > SHORTEST_ABANDONED:
                yield sampled(match.resign(match.to_act[0]))._replace(weight=0.5)


class Design(NamedTuple):
    """The arrays are indexed by game, position, seat and feature."""

    names: list[str]
    values: np.ndarray
    in_play: np.ndarray
    results: np.ndarray

    @classmethod
    def of(cls, game: Game[Any], games: Sequence[Played], usual_turns: int) -> "Design":
        found = {
            (number, at, seat): features(game, state, seat, usual_turns)
            for number, played in enumerate(games)
            for at, state in enumerate(played.states)
            for seat in range(played.players)
            if seat not in game.eliminated(state)
        }
        names = list(dict.fromkeys(name for each in found.values() for name in each))
        shape = len(games), POSITIONS_A_GAME, max(played.players for played in games)
        design = cls(names, np.zeros((*shape, len(names))), np.zeros(shape, bool), np.zeros(shape))
        for index, each in found.items():
            design.values[index] = [each.get(name, 0) for name in names]
            played, seat = games[index[0]], index[2]
            design.in_play[index], design.results[index] = True, played.weight * played.result[seat]
        return design

    def fitted(self, games: Iterable[int]) -> dict[str, float]:
        """The weights that make these games' results most likely."""
        chosen, prior = list(games), np.array([PRIOR.get(name, 0) for name in self.names])
        values, in_play, results = self.values[chosen], self.in_play[chosen], self.results[chosen]

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            logs = log_softmax(np.where(in_play, values @ weights, -1e9), axis=2)
            errors = np.exp(logs) * results.sum(axis=2, keepdims=True) - results
            return (
                -(results * logs).sum() / POSITIONS_A_GAME + SHRINKAGE * ((weights - prior) ** 2).sum() / 2,
                np.tensordot(errors, values, 3) / POSITIONS_A_GAME + SHRINKAGE * (weights - prior),
            )

        best = minimize(loss, prior, jac=True, method="L-BFGS-B").x
        return {name: round(float(weight), 3) for name, weight in zip(self.names, best, strict=True)}


class Forecast(NamedTuple):
    chances: Sequence[float]
    result: Sequence[float]

    @property
    def brier(self) -> float:
        """Halved, so that with two players it is the usual score, on which guessing gets 0.25."""
        return sum((chance - won) ** 2 for chance, won in zip(self.chances, self.result, strict=True)) / 2

    @property
    def favourite(self) -> tuple[float, float]:
        """The highest chance, and the share of the win that its seat got."""
        return max(zip(self.chances, self.result, strict=True), key=itemgetter(0))


def spectators_forecast(game: Game[Any], played: Played, state: Any, model: Model) -> Forecast:
    view, chance = game.view(state, None), random.Random(0)
    states = [game.imagine(view, None, chance) for _ in range(1 if view == state else IMAGINED)]
    samples = [estimate(game, played.players, each, model=model) for each in states]
    return Forecast([fmean(each) for each in zip(*samples, strict=True)], played.result)


def fit(slug: str, games: Sequence[Played]) -> Iterator[str]:
    """Write the game's model, and yield its lines of the report."""
    game, usual_turns = find(slug), round(median(played.turns for played in games))
    design, numbers = Design.of(game, games, usual_turns), range(len(games))
    folds = [
        Model(design.fitted(n for n in numbers if n % FOLDS != out), usual_turns) for out in range(FOLDS)
    ]
    known = [(played, folds[n % FOLDS]) for n, played in enumerate(games) if played.weight == 1]

    def left_out(position: Callable[[Played], Any], model: Model | None = None) -> list[Forecast]:
        return [spectators_forecast(game, played, position(played), model or fold) for played, fold in known]

    halfway, late = left_out(_halfway), left_out(_three_quarters)
    guessing = [Forecast([1 / played.players] * played.players, played.result) for played, _ in known]
    baseline = _brier(guessing)
    saved = [
        (guess.brier - (a.brier + b.brier) / 2) / baseline
        for guess, a, b in zip(guessing, halfway, late, strict=True)
    ]
    model = Model(design.fitted(numbers), usual_turns, round(fmean(saved), 2), round(_error(saved), 2))
    Path(str(game_path(slug, FILE))).write_bytes(msgspec.json.format(msgspec.json.encode(model)) + b"\n")
    said, won = map(fmean, zip(*(each.favourite for each in halfway + late), strict=True))
    columns = (
        game.info.title,
        len(known),
        f"{baseline:.3f}",
        f"{_brier(left_out(_halfway, UNFITTED)):.3f}",
        _brier_with_error(halfway),
        f"{_brier(late):.3f}",
        f"{100 * fmean(saved):.0f} ± {100 * _error(saved):.0f}",
        f"{100 * said:.0f}, {100 * won:.0f}",
    )
    yield f"| {' | '.join(map(str, columns))} |"
    if known[0][0].after_half_the_actions:
        position = attrgetter("after_half_the_actions")
        unfitted, fitted = _brier(left_out(position, UNFITTED)), _brier_with_error(left_out(position))
        yield f"After half the actions: {unfitted:.3f} unfitted, and {fitted}."


def _halfway(played: Played) -> Any:
    return played.states[POSITIONS_A_GAME // 2]


def _three_quarters(played: Played) -> Any:
    return played.states[POSITIONS_A_GAME * 3 // 4]


def _brier(forecasts: Sequence[Forecast]) -> float:
    return fmean(each.brier for each in forecasts)


def _brier_with_error(forecasts: Sequence[Forecast]) -> str:
    return f"{_brier(forecasts):.3f} ± {_error([each.brier for each in forecasts]):.3f}"


def _error(values: Sequence[float]) -> float:
    return stdev(values) / math.sqrt(len(values))


def games_of(slug: str, arguments: argparse.Namespace) -> list[Played]:
    kept = arguments.keep and arguments.keep / f"{slug}.pickle"
    if kept and kept.exists():
        return [Played(*each) for each in pickle.loads(kept.read_bytes())]
    real = slug == "homeworlds"
    games = list(real_games(arguments.homeworlds) if real else computer_games(slug, arguments.seconds))
    if kept:
        kept.write_bytes(pickle.dumps([tuple(each) for each in games]))
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="by default, every game")
    parser.add_argument("--seconds", type=float, default=12, help="of CPU time to play each game for")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the games for the next fit")
    parser.add_argument("--homeworlds", type=Path, help="real games; without them Homeworlds is skipped")
    arguments = parser.parse_args()
    print("| game | games | guessing | unfitted, halfway | halfway | three quarters | skill, % | ", end="")
    print("favourite: said and won, % |\n| --- | --- | --- | --- | --- | --- | --- | --- |")
    for slug in [find(name).info.slug for name in arguments.slugs] or rules.catalog():
        if slug != "homeworlds" or arguments.homeworlds:
            print(*fit(slug, games_of(slug, arguments)), sep="\n", flush=True)


if __name__ == "__main__":
    main()
