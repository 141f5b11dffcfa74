"""Mines puzzles from computer games, proves each, and writes the game's `puzzles.jsonl.gz`.

The puzzles that are already there stay if they still qualify. Use a new `--first-seed` to add to them.

python -m tools.mine_puzzles homeworlds petal-battle volcano zagami
python -m tools.mine_puzzles growth-medium --gains beam
python -m tools.mine_puzzles martian-chess --gains computer --option no_clock
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, get_args

import rules
from benchmarks.arena import play_out
from rules.ai.effort import Budget
from rules.ai.lookahead import continuation
from rules.ai.runs import turn_continues
from rules.chance import NO_CHANCE
from rules.game import Game
from rules.info import Options
from rules.match import Match
from rules.puzzles import collection
from rules.puzzles.proof import DEFEND, WIN_NEXT_TURN, WIN_NOW, Goal, Prover, Turn, UnprovableError
from rules.puzzles.puzzle import JUDGE_POSITIONS, Difficulty, Puzzle
from rules.registry import find, game_path
from rules.repetition import fingerprint_of
from rules.step import END

MOST_GAMES = 10_000
PLAYING_POSITIONS = 150
ONE_TURN_POSITIONS = 1500
PROOF_POSITIONS = JUDGE_POSITIONS // 10
EASY_TRIES = 30
PROPOSING_POSITIONS = 250
MOST_GAIN = 20
SEVERAL_STEPS = 3
BEAM = 2
RANDOM_STEPS = 5
MOST_SPOILT = 0.02
"""How much of its chance to win a one-turn gain may cost, against the easy computer's turn."""
MOST_DEFENCES = 3
MOST_STEPS = 8
LAST_TURNS = 8
"""Wins and defences are looked for this near the end of a game."""
GAINS_A_GAME, TURNS_BETWEEN_GAINS = 4, 3
SLIPS_A_GAME, TURNS_BETWEEN_SLIPS = 2, 15

Found = tuple[Goal, Turn[Any]]
FindGain = Callable[[Match[Any]], Found | None]


def turn_starts(slug: str, options: Options, seed: int) -> list[Match[Any]]:
    """The start of each turn of a game between easy and normal computers."""
    match, chance = (
        rules.new(slug, seed=seed, options={**find(slug).info.lobby_options, **options}),
        random.Random(seed),
    )
    levels = [chance.choice(("easy", "normal", "normal")) for _ in range(match.players)]
    game, starts = match.game, {}
    for entry in play_out(match, levels, PLAYING_POSITIONS, chance).log:
        if entry.state is not None and len(game.to_act(entry.state)) == 1:
            starts.setdefault(game.turn(entry.state), entry.state)
    return [Match.at(game, match.players, match.options, state, None) for state in starts.values()]


def win_now(match: Match[Any]) -> Found | None:
    with suppress(UnprovableError):
        if turn := Prover(match.game, match.state, WIN_NOW, ONE_TURN_POSITIONS).winning_turn():
            return WIN_NOW, turn
    return None


def win_next_turn(match: Match[Any]) -> Found | None:
    """The hard computer's turn, if every reply to it loses."""
    turn = _computers_turn(match, 4 * PROPOSING_POSITIONS)
    with suppress(UnprovableError):
        prover = Prover(match.game, match.state, WIN_NEXT_TURN, PROOF_POSITIONS)
        if match.game.to_act(turn.state) and prover.is_met_after(turn.state):
            return WIN_NEXT_TURN, turn
    return None


def _computers_turn(match: Match[Any], positions: int) -> Turn[Any]:
    budget = Budget("hard", positions=positions)
    steps, end, _ = continuation(match.game, match.state, match.to_act[0], budget, random.Random(0))
    return Turn(steps, end)


def defence(match: Match[Any]) -> Found | None:
    """Every turn is tried, and all but a few must lose at once."""
    with suppress(UnprovableError):
        solutions = Prover(match.game, match.state, DEFEND, PROOF_POSITIONS).solutions()
        if 0 < len(turns := list(islice(solutions, MOST_DEFENCES + 1))) <= MOST_DEFENCES:
            return DEFEND, turns[0]
    return None


def searched_gain(match: Match[Any]) -> Found | None:
    """The largest gain that is found, if grabbing the most at each step falls short of it."""
    game, found = match.game, None
    greedy = _proved_gain(match, _greedy_end(game, match.state))
    for amount in range(max(2, greedy + 1), MOST_GAIN):
        prover = Prover(game, match.state, Goal("gain", 1, amount), ONE_TURN_POSITIONS)
        try:
            turn = next(prover.solutions(), None)
        except UnprovableError:
            if found:
                break
            raise
        if turn is None:
            break
        if not game.to_act(turn.state):
            return None
        found = prover.goal, turn
    return found


def computers_gain(match: Match[Any]) -> Found | None:
    """What the hard computer's turn is proved to gain, if that takes foresight or several steps."""
    game, (steps, end) = match.game, _computers_turn(match, PROPOSING_POSITIONS)
    if not game.to_act(end) or end in _easy_ends(match):
        return None
    if not 0 < (amount := _proved_gain(match, end)) < MOST_GAIN:
        return None
    if len(steps) < SEVERAL_STEPS and _proved_gain(match, _greedy_end(game, match.state)) >= amount:
        return None
    return Goal("gain", game.gain_turns, amount), Turn(steps, end)


def beam_gain(match: Match[Any]) -> Found | None:
    """The most that a narrow search gains by steps that each take something. It is for very large turns."""
    game, seat, frontier, ends = match.game, match.to_act[0], [Turn((), match.state)], []

    def worth(turn: Turn[Any]) -> tuple[int, float]:
        return game.material(turn.state, seat), game.evaluate(turn.state, seat)

    while frontier:
        longer = []
        for steps, state in frontier:
            for step in game.steps(state, seat):
                turn = Turn((*steps, step), game.apply(state, seat, step, NO_CHANCE)[0])
                if not turn_continues(game, state, turn.state, seat):
                    ends.append(turn)
                elif game.material(turn.state, seat) > game.material(state, seat):
                    longer.append(turn)
        frontier = sorted(longer, key=worth, reverse=True)[:BEAM]
    best = max(ends, key=worth, default=None)
    if (
        not best
        or not game.to_act(best.state)
        or not 1 < (amount := _proved_gain(match, best.state)) < MOST_GAIN
    ):
        return None
    return (Goal("gain", 1, amount), best) if len(best.steps) >= SEVERAL_STEPS else None


def _proved_gain(match: Match[Any], end: Any) -> int:
    """How much the turn that led to `end` is sure to gain, from 0 to `MOST_GAIN`."""
    for amount in range(MOST_GAIN):
        goal = Goal("gain", match.game.gain_turns, amount + 1)
        if not Prover(match.game, match.state, goal, PROOF_POSITIONS).is_met_after(end):
            return amount
    return MOST_GAIN


def _greedy_end(game: Game[Any], start: Any) -> Any:
    """Where the turn ends if each step takes the most material, and ends the turn when that costs none."""
    seat, state = game.to_act(start)[0], start
    while turn_continues(game, start, state, seat):
        ends = [game.apply(state, seat, step, NO_CHANCE)[0] for step in game.steps(state, seat)]
        state = max(ends, key=lambda end: (game.material(end, seat), game.turn(end)))
    return state


def _easy_ends(match: Match[Any]) -> Iterator[Any]:
    """The different positions that the easy computer's turn leads to."""
    seen = set()
    for seed in range(EASY_TRIES):
        _, end, _ = continuation(
            match.game, match.state, match.to_act[0], Budget("easy"), random.Random(seed)
        )
        if end not in seen:
            seen.add(end)
            yield end


def is_worth_setting(match: Match[Any], goal: Goal, solution: Turn[Any]) -> bool:
    """The easy computer must never solve it, and a gain within one turn must not spoil the position."""
    game, seat = match.game, match.to_act[0]
    if len(solution.steps) > MOST_STEPS:
        return False
    for end in _easy_ends(match):
        try:
            if Prover(game, match.state, goal, PROOF_POSITIONS).is_met_after(end):
                return False
        except UnprovableError:
            return False
        compares = goal.kind == "gain" and goal.turns == 1 and game.to_act(end)
        if compares and game.evaluate(end, seat) > game.evaluate(solution.state, seat) + MOST_SPOILT:
            return False
    return True


def endings(starts: list[Match[Any]]) -> Iterator[Puzzle[Any]]:
    """The first win on the spot, what could have forced it a round earlier, and one defence."""
    last = starts[-LAST_TURNS:]
    for earlier, match in zip(last, last[2:], strict=False):
        if found := win_now(match):
            yield from _puzzle(match, found)
            if match.players == 2:
                yield from _puzzle(earlier, win_next_turn(earlier))
            break
    if starts[0].players == 2:
        yield from islice((each for match in last[::-1] for each in _puzzle(match, defence(match))), 1)


def _after_a_random_turn(match: Match[Any], chance: random.Random) -> Match[Any]:
    """It ends as soon as it may after a few steps."""
    game, state, seat, played = match.game, match.state, match.to_act[0], 0
    while turn_continues(game, match.state, state, seat):
        steps, played = game.steps(state, seat), played + 1
        step = END if played > RANDOM_STEPS and END in steps else chance.choice(steps)
        state = game.apply(state, seat, step, NO_CHANCE)[0]
    return Match.at(game, match.players, match.options, state, None)


def slips(starts: list[Match[Any]], seed: int) -> Iterator[Puzzle[Any]]:
    """Wins that a random turn would have allowed, in a game that can find them without a search."""
    game, chance, latest = starts[0].game, random.Random(seed), starts[-1].turn
    for match in reversed(starts):
        if match.turn > latest - TURNS_BETWEEN_SLIPS or game.winning_turn(match.state, match.to_act[0]) != ():
            continue
        after = _after_a_random_turn(match, chance)
        for puzzle in _puzzle(after, win_now(after) if after.to_act else None):
            latest = match.turn
            yield puzzle


def gains(starts: list[Match[Any]], seed: int, find_gain: FindGain) -> Iterator[Puzzle[Any]]:
    """Each finder is tried where it is likeliest to succeed.

    The search goes where the mover did gain, the beam after a random turn, and the computer late in the game.
    """
    game, used, promising = starts[0].game, list[int](), starts[len(starts) // 2 :]
    if not game.gain_turns:
        return
    if find_gain is searched_gain:
        promising = [
            match
            for match, later in pairwise(starts)
            if game.material(later.state, match.to_act[0]) > game.material(match.state, match.to_act[0])
        ]
    chance = random.Random(seed)
    if find_gain is beam_gain:
        promising = [each for match in starts[4:] * 2 if (each := _after_a_random_turn(match, chance)).to_act]
    chance.shuffle(promising)
    for match in promising:
        if len(used) < GAINS_A_GAME and all(abs(match.turn - turn) >= TURNS_BETWEEN_GAINS for turn in used):
            with suppress(UnprovableError):
                for puzzle in _puzzle(match, find_gain(match)):
                    used.append(match.turn)
                    yield puzzle


def _puzzle(match: Match[Any], found: Found | None) -> Iterator[Puzzle[Any]]:
    if found and is_worth_setting(match, *found):
        position = fingerprint_of(match.game.without_counters(match.state))
        yield Puzzle(
            f"{match.game.info.slug}-{position % 16**8:08x}", match, found[0], "easy", found[1].steps
        )


def graded(puzzles: list[Puzzle[Any]]) -> list[Puzzle[Any]]:
    """In thirds, by how far ahead one must see, the solution's length and the choice of first steps."""
    names: tuple[Difficulty, ...] = get_args(Difficulty)
    ranked = sorted(
        puzzles, key=lambda each: (each.goal.turns, len(each.solution), len(each.match.steps(each.seat)))
    )
    named = [
        replace(each, difficulty=names[at * len(names) // len(ranked)]) for at, each in enumerate(ranked)
    ]
    return sorted(named, key=lambda each: each.id)


def _still_worth_setting(slug: str) -> Iterator[Puzzle[Any]]:
    for puzzle in collection.of_game(slug) if slug in collection.games() else ():
        match = puzzle.match
        for step in puzzle.solution:
            match = match.stepped(step, puzzle.seat)
        if is_worth_setting(puzzle.match, puzzle.goal, Turn(puzzle.solution, match.state)):
            yield puzzle


def mine(slug: str, arguments: argparse.Namespace) -> None:
    """The file is written after every game, so a run can be stopped at any time."""
    began, found = time.process_time(), {each.id: each for each in _still_worth_setting(slug)}
    file, find_gain = Path(str(game_path(slug, collection.FILE))), GAIN_FINDERS[arguments.gains]
    for games, seed in enumerate(range(arguments.first_seed, arguments.first_seed + MOST_GAMES), 1):
        starts = turn_starts(slug, dict.fromkeys(arguments.option, True), seed)
        wins = () if find_gain is beam_gain else endings(starts)
        for puzzle in (*wins, *islice(slips(starts, seed), SLIPS_A_GAME), *gains(starts, seed, find_gain)):
            if puzzle.judge(puzzle.solution).result == "right":
                found.setdefault(puzzle.id, puzzle)
        goals = dict(Counter(f"{each.goal.kind} in {each.goal.turns}" for each in found.values()))
        print(f"{slug}: {games} games, {time.process_time() - began:.0f} CPU s, {goals}", flush=True)
        file.write_bytes(collection.encode(graded(list(found.values()))))
        if len(found) >= arguments.count:
            break


GAIN_FINDERS: dict[str, FindGain] = {"search": searched_gain, "computer": computers_gain, "beam": beam_gain}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("slugs", nargs="+", metavar="SLUG")
    parser.add_argument("--count", type=int, default=105, help="how many puzzles to find for each game")
    parser.add_argument("--first-seed", type=int, default=0, help="of the games that are played")
    parser.add_argument("--gains", choices=GAIN_FINDERS, default="search", help="what finds them")
    parser.add_argument("--option", action="append", default=[], help="an option to switch on")
    arguments = parser.parse_args()
    for name in arguments.slugs:
        mine(find(name).info.slug, arguments)


if __name__ == "__main__":
    main()
