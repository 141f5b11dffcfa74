"""One short, whole game of each game, kept as text, for the tests that play through Discord.

`python -m tests.playthrough SLUG` searches for a short one and writes it; one can be typed, too.
A file has a line of JSON for `rules.new`, then a `player: step` on each line.
"""

import argparse
import json
import random
from pathlib import Path

import rules

FOLDER = Path(__file__).parent / "playthroughs"


def read(slug):
    """The arguments for `rules.new`, and the (seat, text) of each step."""
    header, *lines = (FOLDER / f"{slug}.txt").read_text(encoding="utf-8").splitlines()
    pairs = [line.split(": ", 1) for line in lines]
    return json.loads(header), [(int(player) - 1, text) for player, text in pairs]


def matches(slug):
    """Each position of the game, from its start to its end."""
    setup, steps = read(slug)
    played = [rules.new(slug, **setup)]
    for seat, text in steps:
        played.append(played[-1].play(text, seat))
    return played


def _attempt(slug, setup, most):
    """In odd-seeded attempts everyone helps the first seat, which ends most games quickly."""
    match, chance, lines = rules.new(slug, **setup), random.Random(setup["seed"]), []
    while not match.outcome and len(lines) < most:
        seat = chance.choice(match.to_act)
        steps = list(match.steps(seat))
        steps = chance.sample(steps, min(len(steps), 30 if setup["seed"] % 2 else 1))
        step = max(steps, key=lambda each: _worth(match.stepped(each, seat)))
        lines.append(f"{seat + 1}: {match.game.spell(step)}")
        match = match.stepped(step, seat).settled()
    return lines if match.outcome and match.outcome.winners else None


def _worth(match):
    return 2 * bool(match.outcome.winners) if match.outcome else match.game.evaluate(match.state, 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slug")
    parser.add_argument("--players", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--tries", type=int, default=40)
    parser.add_argument("--least", type=int, default=12, help="steps that a game must have to count")
    given = parser.parse_args()
    best, too_short = None, 0
    for seed in range(given.tries):
        setup = {
            "players": rules.new(given.slug, given.players).players,
            "options": given.options,
            "seed": seed,
        }
        lines = _attempt(given.slug, setup, len(best) - 2 if best else 1500)
        if lines and len(lines) >= given.least:
            best = [json.dumps(setup), *lines]
        elif lines:
            too_short = max(too_short, len(lines))
    if too_short and not best:
        raise SystemExit(f"Every game that was won had under {given.least} steps. Try `--least {too_short}`.")
    if not best:
        raise SystemExit("No attempt was won. Try more, or type a game.")
    (FOLDER / f"{given.slug}.txt").write_text("\n".join(best) + "\n", encoding="utf-8")
    print(f"{len(best) - 1} steps")


if __name__ == "__main__":
    main()
