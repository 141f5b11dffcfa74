"""Times each game's finished picture against python-chess and CairoSVG drawing a board as wide.

    python -m benchmarks.pictures [SLUG ...]

The timed pictures are of successive positions, so the caches are only as warm as they are in play.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any, NamedTuple

import cairosvg  # type: ignore[import-untyped]
import chess
import chess.svg

import render
import rules
from render.kit import WIDTH

MOST_STEPS = 120
WARM_UP = 3


class Timing(NamedTuple):
    wall: float
    cpu: float
    kilobytes: float


def timed(draw: Callable[[], bytes]) -> Timing:
    wall, cpu = time.perf_counter(), time.process_time()
    size = len(draw())
    return Timing(1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu), size / 1000)


def middle_game(slug: str, count: int) -> list[rules.Match[Any]]:
    """Successive positions from the middle of a seeded random game, repeated if it is too short."""
    choices, played = Random(1), [rules.new(slug, seed=1)]
    while played[-1].to_act and len(played) < MOST_STEPS:
        match = played[-1]
        seat = choices.choice(match.to_act)
        steps = match.steps(seat)
        played.append(match.stepped(choices.choice(steps), seat).settled() if steps else match.timed_out())
    start = max(0, (len(played) - count) // 2)
    return [played[(start + index) % len(played)] for index in range(count)]


def chess_middle_game() -> chess.Board:
    board, choices = chess.Board(), Random(1)
    for _ in range(30):
        board.push(choices.choice(list(board.legal_moves)))
    return board


def chess_picture(board: chess.Board) -> bytes:
    svg = chess.svg.board(board, lastmove=board.peek(), size=WIDTH)
    png: bytes = cairosvg.svg2png(bytestring=svg.encode())
    return png


def compare(slug: str, runs: int) -> tuple[Timing, Timing]:
    """The medians for the game and for the yardstick, which take turns so that both meet the same load."""
    yardstick = partial(chess_picture, chess_middle_game())
    matches = middle_game(slug, WARM_UP + runs)
    pairs = [(timed(partial(render.picture, match, None)), timed(yardstick)) for match in matches]
    ours, theirs = (
        Timing(*map(median, zip(*side, strict=True))) for side in zip(*pairs[WARM_UP:], strict=True)
    )
    return ours, theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="the games to time (default: all)")
    parser.add_argument("--runs", type=int, default=15, help="pictures for each game (default: 15)")
    arguments, games = parser.parse_args(), rules.catalog()
    if unknown := [slug for slug in arguments.slugs if slug not in games]:
        parser.error(f"no game has the slug {unknown[0]!r}")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")

    print("| Game | KB | ms | Yardstick ms | Times faster | CPU ms | Yardstick CPU ms | Times faster, CPU |")
    print("|---|" + "--:|" * 7)
    ratios = []
    for slug in arguments.slugs or games:
        ours, theirs = compare(slug, arguments.runs)
        wall, cpu = theirs.wall / ours.wall, theirs.cpu / ours.cpu
        ratios.append((wall, cpu))
        figures = (ours.wall, theirs.wall, wall, ours.cpu, theirs.cpu, cpu)
        print(f"| {games[slug].title} | {ours.kilobytes:.0f} | {' | '.join(f'{x:.1f}' for x in figures)} |")
    wall, cpu = map(median, zip(*ratios, strict=True))
    print(f"\nThe median game is {wall:.1f} times faster by the clock and {cpu:.1f} times by CPU time.")


if __name__ == "__main__":
    main()
