"""What happens in Growth Medium, and why it ends."""

from collections.abc import Sequence

from rules.game import Event
from rules.games.growth_medium.state import DEADLOCK_ROUNDS, State
from rules.kit.prose import count, listing
from rules.step import who


def infected(state: State, at: int) -> Event:
    name = state.board.names[at]
    return Event(f"{who(state.up)} infects {name}.", (name,))


def fed(state: State, at: int, chips: int) -> Event:
    name = state.board.names[at]
    return Event(f"{who(state.up)} grows {count(chips, 'chip')} on {name}.", (name,))


def grew(seat: int, chips: int) -> Event:
    return Event(f"{who(seat)} grows {count(chips, 'chip')}.")


def strangled(state: State, circles: Sequence[int], chips: int) -> Event:
    names = listing(state.board.names[at] for at in circles)
    return Event(f"{who(state.up)} has {count(chips, 'chip')} strangled on {names}.")


def starved(state: State, circles: Sequence[int]) -> Event:
    names = listing(state.board.names[at] for at in circles)
    return Event(f"{who(state.up)} loses a chip for staying on {names}.")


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
    if state.numbered(0) != state.numbered(1):
        return f"After {DEADLOCK_ROUNDS} rounds of deadlock, numbered circles decide."
    if totals[0] != totals[1]:
        return f"After {DEADLOCK_ROUNDS} rounds of deadlock, chips decide."
    return f"After {DEADLOCK_ROUNDS} rounds of deadlock, all is level."
