"""Lists and applies random moves in Martian Chess, and with python-chess in chess.

    python -m benchmarks.moves [--rounds 7] [--moves 20000]

The two take turns, so that they meet the same load, and each is timed in CPU seconds.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import chess

from rules.chance import NO_CHANCE
from rules.games.martian_chess import GAME

LONGEST_GAME = 200


def martian_chess(players: int, moves: int, chance: random.Random) -> None:
    state = start = GAME.start(players, {}, chance)
    for _ in range(moves):
        if not GAME.to_act(state) or GAME.turn(state) > LONGEST_GAME:
            state = start
        seat = GAME.to_act(state)[0]
        state = GAME.apply(state, seat, chance.choice(GAME.steps(state, seat)), NO_CHANCE)[0]


def python_chess(moves: int, chance: random.Random) -> None:
    """It is spared the tests for a draw."""
    board = chess.Board()
    for _ in range(moves):
        legal = list(board.legal_moves)
        if not legal or board.ply() >= LONGEST_GAME:
            board.reset()
            legal = list(board.legal_moves)
        board.push(chance.choice(legal))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--moves", type=int, default=20_000, help="in each round")
    given = parser.parse_args()
    players: dict[str, Callable[[int, random.Random], None]] = {
        f"python-chess {chess.__version__}": python_chess,
        "Martian Chess for 2": partial(martian_chess, 2),
        "Martian Chess for 4": partial(martian_chess, 4),
    }
    speeds: dict[str, list[float]] = {name: [] for name in players}
    for seed in range(given.rounds):
        for name, play in players.items():
            began = time.process_time()
            play(given.moves, random.Random(seed))
            speeds[name].append(given.moves / (time.process_time() - began))
    baseline = statistics.median(next(iter(speeds.values())))
    for name, found in speeds.items():
        median = statistics.median(found)
        spread = f"{min(found):,.0f} to {max(found):,.0f}"
        print(f"{name}: {median:,.0f} moves a second ({spread}), {median / baseline:.2f}×")


if __name__ == "__main__":
    main()
