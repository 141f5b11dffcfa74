"""Tells a damaged stored state: one of the right type that is nonsense, such as a board short of a square."""

from rules.errors import RecordError
from rules.game import Game, S


def is_sound(game: Game[S], players: int, state: S, *, playable: bool = True) -> bool:
    """Whether the game can work with the state. If `playable`, whoever is up must also have a step."""
    try:
        game.census(state)
        game.turn(game.view(state, None))
        up, outcome = game.to_act(state), game.outcome(state)
        seats = (*up, *game.eliminated(state), *(outcome.winners if outcome else ()))
        if bool(up) == bool(outcome) or any(seat not in range(players) for seat in seats):
            return False
        for seat in up:
            game.evaluate(state, seat)
            if not game.steps(game.view(state, seat), seat) and playable:
                return False
    except Exception:  # Games trust their states, so nonsense can fail in any way.
        return False
    return True


def check(game: Game[S], players: int, state: S) -> None:
    """Raise `RecordError` unless the game can be played on from the state."""
    if not is_sound(game, players, state):
        raise RecordError(f"That is no {game.info.title} position.")
