"""Counts the hand-overs of Primordial Soup, for players who queue their decisions and players who do not.

python -m benchmarks.soup_queue [--games 10] [--players 4]

A hand-over is the game waiting for another player. Everyone chooses by the computer's evaluation, one step
ahead. Those who queue do so only as their own visit ends, and they never queue a move with a die in it.
"""

import argparse
from random import Random
from statistics import mean
from typing import Any

import rules
from rules import queue
from rules.line import Line
from rules.match import Match
from rules.step import Step


def best_step(match: Match[Any], seat: int, chance: Random) -> Step:
    game = match.game

    def worth(step: Step) -> float:
        return game.evaluate(game.apply(match.state, seat, step, chance)[0], seat)

    return max(match.steps(seat), key=worth)


def drafted(line: Line[Any], chance: Random) -> Line[Any]:
    while not line.final and not line.turn_over:
        line = line.then(best_step(line.preview, line.seat, chance))
    return line


def planned(match: Match[Any], seat: int, chance: Random) -> queue.Queue:
    """The seat's decisions for this round. It leaves standing orders alone, and the next round's shop."""
    entries: queue.Queue = ()
    for key in [offer.decision.key for offer in queue.offers(match, seat)]:
        offer = next((each for each in queue.offers(match, seat, entries) if each.decision.key == key), None)
        if not offer or not offer.line or key.startswith("order"):
            continue
        if key.startswith("shop") and offer.decision.when > match.state.round:
            continue
        line = drafted(offer.line, chance)
        if not line.final:
            entries = queue.added(entries, offer.entry(line.steps))
    return entries


def play(players: int, seed: int, queueing: bool) -> tuple[int, int, int]:
    """The hand-overs, the rounds, and the entries that were dropped."""
    match, chance = rules.new("primordial-soup", players, seed), Random(seed)
    queues: dict[int, queue.Queue] = {}
    hand_overs = dropped = 0
    while not match.outcome:
        seat = match.to_act[0]
        resolution = queue.resolve(match.stepped(best_step(match, seat, chance), seat).settled(), queues)
        match, queues = resolution.match, dict(resolution.queues)
        dropped += len(resolution.dropped)
        if match.to_act not in ((), (seat,)):
            hand_overs += 1
            if queueing:
                queues[seat] = planned(match, seat, chance)
    return hand_overs, match.state.round, dropped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    given = parser.parse_args()
    for queueing in (False, True):
        games = [play(given.players, seed, queueing) for seed in range(given.games)]
        hand_overs, rounds, dropped = zip(*games, strict=True)
        print(
            f"{'with' if queueing else 'without'} queues: {mean(hand_overs):.1f} hand-overs "
            f"({min(hand_overs)} to {max(hand_overs)}) in {mean(rounds):.1f} rounds; "
            f"{mean(dropped):.1f} entries dropped"
        )


if __name__ == "__main__":
    main()
