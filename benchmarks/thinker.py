"""A computer player that counts CPU time, for `benchmarks.levels`.

As a script it answers requests on its standard input, one JSON line each. It uses only what every
release has, so with another release's folder on PYTHONPATH it is that release's player.
"""

import json
import random
import sys
import time
from types import SimpleNamespace
from typing import Any

import msgspec

from rules.ai import effort
from rules.ai.player import decide
from rules.registry import find

Answer = tuple[list[str], float]
"""Steps as they are typed, and the CPU seconds that they took."""


def count_cpu_time() -> None:
    """Make every budget in this process run on CPU time, which a busy machine does not shorten."""
    vars(effort)["time"] = SimpleNamespace(perf_counter=time.process_time)


def answer(slug: str, view: Any, seat: int, level: Any, seconds: float, seed: int) -> Answer:
    game, began = find(slug), time.process_time()
    steps = decide(game, view, seat, effort.Budget(level, seconds), random.Random(seed))
    return [game.spell(step) for step in steps], time.process_time() - began


def main() -> None:
    count_cpu_time()
    for slug, view, *rest in map(json.loads, sys.stdin):
        print(json.dumps(answer(slug, msgspec.convert(view, find(slug).state_type), *rest)), flush=True)


if __name__ == "__main__":
    main()
