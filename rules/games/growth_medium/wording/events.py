"""What happens in Growth Medium, and why it ends."""

from rules.game import Event
from rules.games.growth_medium.state import DEADLOCK_ROUNDS, State
from rules.kit.prose import count
from rules.step import who

_UNDECIDED = {
    "circles": (
        "After {rounds} rounds of deadlock, numbered circles decide.",
        "At the limit of {rounds} rounds, numbered circles decide.",
    ),
    "chips": (
        "After {rounds} rounds of deadlock, chips decide.",
        "At the limit of {rounds} rounds, chips decide.",
    ),
    "level": (
        "After {rounds} rounds of deadlock, all is level.",
        "At the limit of {rounds} rounds, all is level.",
    ),
}
"""For each tie-break, the ending by deadlock and the ending by the round limit."""


def infected(state: State, at: int) -> Event:
    name = state.board.names[at]
    return Event(f"{who(state.up)} infects {name}.", (name,))


def fed(state: State, at: int, chips: int) -> Event:
    name = state.board.names[at]
    return Event(f"{who(state.up)} grows {count(chips, 'chip')} on {name}.", (name,))


def grew(seat: int, chips: int) -> Event:
    return Event(f"{who(seat)} grows {count(chips, 'chip')}.")


def strangled(state: State, at: int, chips: int) -> Event:
    name = state.board.names[at]
    return Event(f"{who(state.up)} has {count(chips, 'chip')} strangled on {name}.", (name,))


def starved(state: State, at: int) -> Event:
    name = state.board.names[at]
    return Event(f"{who(state.up)} loses a chip for staying on {name}.", (name,))


def moved(state: State, start: int, end: int, chips: int, killed: int) -> Event:
    origin, target = places = state.board.names[start], state.board.names[end]
    player, army = who(state.up), count(chips, "chip")
    if not killed:
        return Event(f"{player} moves {army} {origin} → {target}.", places)
    if killed == 1:
        return Event(f"{player} moves {army} {origin} → {target}, and 1 of each side dies.", places)
    return Event(f"{player} moves {army} {origin} → {target}, and {killed} of each side die.", places)


def ending(state: State) -> str:
    totals = (state.total(0), state.total(1))
    if not any(totals):
        return "The last chips of both sides died together."
    if not all(totals):
        return f"{who(totals.index(0))} has no chips left."
    by_deadlock, by_limit = _UNDECIDED[_tie_break(state)]
    if state.is_deadlocked:
        return by_deadlock.format(rounds=DEADLOCK_ROUNDS)
    return by_limit.format(rounds=state.board.round_limit)


def _tie_break(state: State) -> str:
    if state.numbered(0) != state.numbered(1):
        return "circles"
    return "level" if state.total(0) == state.total(1) else "chips"
