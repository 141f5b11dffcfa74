"""Finds steps that lose on the spot.

No final step is run here, and every other step shows only what the mover's view already holds, so the
answers tell no secret.
"""

from collections.abc import Sequence

from rules.chance import NO_CHANCE
from rules.game import Rules, S
from rules.kit.prose import listing
from rules.step import END, Step, is_lone_end, who


def loss(game: Rules[S], state: S, seat: int) -> str | None:
    """How the seat has lost by moving into `state`, as a warning; None if it has not."""
    if seat in game.to_act(state):
        view = game.view(state, seat)
        if is_lone_end(game.steps(view, seat)) and not game.final(view, seat, END):
            state = game.apply(state, seat, END, NO_CHANCE)[0]
    outcome = game.outcome(state)
    if outcome is None:
        return "That puts you out of the game." if seat in game.eliminated(state) else None
    if outcome.all_lose:
        return f"That loses the game. {outcome.reason}"
    if outcome.winners and seat not in outcome.winners:
        return f"That hands {listing(map(who, outcome.winners))} the game. {outcome.reason}"
    return None


def is_avoidable(game: Rules[S], state: S, seat: int, steps: Sequence[Step]) -> bool:
    """Whether the seat could replace one of `steps`, none of them final, by one that does not lose."""
    for chosen in steps:
        view = game.view(state, seat)
        for step in game.steps(view, seat):
            if step != chosen and (game.final(view, seat, step) or not _loses(game, state, seat, step)):
                return True
        state = game.apply(state, seat, chosen, NO_CHANCE)[0]
    return False


def _loses(game: Rules[S], state: S, seat: int, step: Step) -> bool:
    return loss(game, game.apply(state, seat, step, NO_CHANCE)[0], seat) is not None
