"""Turns a position into each seat's chance to win, with weights that `tools.fit_chances` has fitted.

It is a multinomial logit: a seat's score is a weighted sum of its features, and the chances are the softmax.
"""

import math
from collections.abc import Collection
from functools import cache

import msgspec
from msgspec import Struct

from rules.game import Game, Outcome, S
from rules.registry import game_path, slugs

FILE = "chances.json"
_LEAST_EVALUATION = 0.002


class Model(Struct, frozen=True):
    weights: dict[str, float]
    usual_turns: int = 40
    skill: float | None = None
    """How much of guessing's Brier score it saves on games left out of the fit; None if never measured."""
    skill_error: float = 0


UNFITTED = Model({"evaluation": 1})


@cache
def model_of(slug: str) -> Model:
    """A game without a fitted model gets its evaluation as it is."""
    if slug not in slugs() or not (file := game_path(slug, FILE)).is_file():
        return UNFITTED
    return msgspec.json.decode(file.read_bytes(), type=Model)


def features(game: Game[S], state: S, seat: int, usual_turns: int) -> dict[str, float]:
    """Each comes a second time scaled by how late it is, so that its weight can change as a game goes on."""
    found = {
        "evaluation": math.log(max(_LEAST_EVALUATION, game.evaluate(state, seat))),
        "up": seat in game.to_act(state),
        **game.features(state, seat),
    }
    lateness = min(1, game.turn(state) / usual_turns)
    return found | {f"late-{name}": value * lateness for name, value in found.items()}


def estimate(
    game: Game[S], players: int, state: S, resigned: Collection[int] = (), model: Model | None = None
) -> tuple[float, ...]:
    """Each seat's chance in a full state, without looking ahead."""
    if outcome := game.outcome(state):
        return shares(outcome, players, game.cooperative(state))
    if game.cooperative(state):
        return (game.evaluate(state, 0),) * players
    model = model or model_of(game.info.slug)
    scores = {
        seat: sum(
            model.weights.get(name, 0) * value
            for name, value in features(game, state, seat, model.usual_turns).items()
        )
        for seat in range(players)
        if seat not in resigned and seat not in game.eliminated(state)
    }
    best = max(scores.values(), default=0)
    odds = [math.exp(scores[seat] - best) if seat in scores else 0 for seat in range(players)]
    return tuple(each / (sum(odds) or 1) for each in odds)


def shares(outcome: Outcome, players: int, cooperative: bool = False) -> tuple[float, ...]:
    """A finished game as chances. Rivals split a shared win or a draw; partners each win in full."""
    if outcome.all_lose or cooperative:
        return tuple(float(seat in outcome.winners) for seat in range(players))
    sharing = outcome.winners or range(players)
    return tuple(1 / len(sharing) if seat in sharing else 0.0 for seat in range(players))
