"""Plays hard against random and easy players, and prints the table in docs/computer-players.md.

    python -m benchmarks.arena [--games 40] [--positions 600] [--jobs 1] [--log FILE] [SLUG ...]

Thinking is counted in positions a turn, so the results do not depend on the machine or its load.
With `--clock`, it times hard turns at the default thinking time instead.
With `--log`, each finished game is kept, and a second run plays only those that are missing.
"""

import argparse
import json
import math
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import rules
from rules.ai.effort import Budget
from rules.ai.player import LEVELS, SECONDS, decide, think
from rules.info import Options
from rules.match import Match
from rules.registry import find
from rules.step import Step

DUELS = ("martian-chess", "homeworlds", "volcano", "growth-medium", "petal-battle", "lunar-invaders")
CROWDS = ("zagami", "primordial-soup")
MOST_STEPS = 1500
LEAST_SECONDS = 0.02
"""What the bot gives a decision once the turn's time is spent."""


class Cell(NamedTuple):
    slug: str
    players: int
    level: str
    rival: str
    positions: int


class Result(NamedTuple):
    won: bool
    """Alone: a shared win, a draw and a game cut off at the step cap are not won."""
    finished: bool
    cpu_seconds: float


def play(cell: Cell, number: int) -> Result:
    """The game's number seeds it, and picks the seat that is measured."""
    began, chance, hero = time.process_time(), random.Random(number), number % cell.players
    match = rules.new(cell.slug, cell.players, number, contest(cell.slug, cell.players))
    players = [cell.level if seat == hero else cell.rival for seat in range(cell.players)]
    match = play_out(match, players, cell.positions, chance)
    won = match.outcome is not None and match.outcome.winners == (hero,)
    return Result(won, match.outcome is not None, time.process_time() - began)


def play_out(match: Match[Any], players: Sequence[str], positions: int, chance: random.Random) -> Match[Any]:
    """Play to the end, or to `MOST_STEPS`. Each seat's player is a level or "random"."""
    budgets: dict[tuple[int, int], Budget] = {}
    while match.to_act and match.position < MOST_STEPS:
        seat = chance.choice(match.to_act)
        steps: Sequence[Step] = [chance.choice(match.steps(seat))]
        for level in LEVELS:
            if level == players[seat]:
                budget = budgets.setdefault((match.turn, seat), Budget(level, positions=positions))
                steps = decide(match.game, match.view(seat), seat, budget, chance)
        match = _after(match, seat, steps)
    return match


def contest(slug: str, players: int) -> Options | None:
    """The default options, or else the first change that makes the game competitive."""
    game = find(slug)
    changes: list[Options] = [{each.key: value} for each in game.info.options for value in each.values]
    for options in [{}, *changes]:
        allowed = not game.check(players, game.info.settle(options))
        if allowed and not game.cooperative(rules.new(slug, players, 0, options).state):
            return options
    return None


def _after(match: Match[Any], seat: int, steps: Sequence[Step]) -> Match[Any]:
    turn = match.turn
    for step in steps:
        if match.turn != turn or seat not in match.to_act:
            break
        assert step in match.steps(seat), f"{step} is not legal:\n{match.text(seat)}"
        match = match.stepped(step, seat)
    return match.settled()


def longest_turn(slug: str) -> float:
    """By the clock, over two positions of an easy game: the one with most steps, and the middle one."""
    chance, choices = random.Random(1), []
    match = rules.new(slug, min(rules.catalog()[slug].players[-1], 4), seed=1)
    while match.to_act and match.position < 150:
        steps = match.steps(seat := match.to_act[0])
        if len(steps) > 1:
            choices.append((len(steps), match))
        budget = Budget("easy", positions=50)
        match = _after(match, seat, decide(match.game, match.view(seat), seat, budget, chance))
    widest, middle = max(choices, key=lambda choice: choice[0]), choices[len(choices) // 2]
    return max(_seconds_for_turn(widest[1]), _seconds_for_turn(middle[1]))


def _seconds_for_turn(match: Match[Any]) -> float:
    seat, turn, spent = match.to_act[0], match.turn, 0.0
    while seat in match.to_act and match.turn == turn:
        began = time.perf_counter()
        steps = think(match.game, match.view(seat), seat, "hard", max(SECONDS - spent, LEAST_SECONDS))
        spent += time.perf_counter() - began
        match = _after(match, seat, steps)
    return spent


def wilson(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a share."""
    middle = wins + z * z / 2
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - spread) / (games + z * z), (middle + spread) / (games + z * z)


def cells(arguments: argparse.Namespace) -> Iterator[Cell]:
    for slug in arguments.slugs or rules.catalog():
        counts = [count for count in rules.catalog()[slug].players if count > 1]
        players = arguments.players or (4 if slug in CROWDS else counts[0])
        if contest(slug, players) is not None:
            for rival in arguments.rivals or (("random", "easy") if slug in DUELS else ("random",)):
                yield Cell(slug, players, arguments.level, rival, arguments.positions)


def row(cell: Cell, results: list[Result]) -> str:
    wins, games = sum(result.won for result in results), len(results)
    low, high = wilson(wins, games)
    columns = (
        rules.catalog()[cell.slug].title,
        f"{cell.players - 1} {cell.rival}",
        f"{wins} of {games}",
        f"{wins / games:.0%} ({100 * low:.0f}–{100 * high:.0f})",
        sum(not result.finished for result in results),
        f"{sum(result.cpu_seconds for result in results):.0f}",
    )
    return f"| {' | '.join(map(str, columns))} |"


def _kept(log: Path | None) -> dict[tuple[Cell, int], Result]:
    lines = log.read_text().splitlines() if log and log.exists() else []
    return {(Cell(*cell), number): Result(*result) for cell, number, result in map(json.loads, lines)}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="by default, every competitive game")
    parser.add_argument("--games", type=int, default=40, help="in each cell")
    parser.add_argument("--positions", type=int, default=600, help="that a computer may look at in a turn")
    parser.add_argument("--level", choices=LEVELS, default="hard", help="of the seat that is measured")
    parser.add_argument("--rivals", nargs="+", choices=("random", *LEVELS), help="a cell for each")
    parser.add_argument("--players", type=int)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--log", type=Path)
    parser.add_argument("--clock", action="store_true")
    return parser.parse_args()


def print_times(slugs: Sequence[str]) -> None:
    for slug in slugs or rules.catalog():
        print(f"{slug}: {longest_turn(slug):.2f} s", flush=True)


def print_table(arguments: argparse.Namespace) -> None:
    kept, numbers = _kept(arguments.log), range(arguments.games)
    print("| game | rivals | sole wins | share (95% interval) | unfinished | CPU seconds |")
    print("| --- | --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for cell in cells(arguments):
            missing = [number for number in numbers if (cell, number) not in kept]
            for number, result in zip(missing, pool.map(play, [cell] * len(missing), missing), strict=True):
                kept[cell, number] = result
                if arguments.log:
                    with arguments.log.open("a") as log:
                        print(json.dumps([cell, number, result]), file=log)
            print(row(cell, [kept[cell, number] for number in numbers]), flush=True)


def main() -> None:
    arguments = _arguments()
    if arguments.clock:
        print_times(arguments.slugs)
    else:
        print_table(arguments)


if __name__ == "__main__":
    main()
