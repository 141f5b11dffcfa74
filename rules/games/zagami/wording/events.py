"""What has just happened, and why the game ended."""

from rules.game import Event
from rules.games.zagami.state import ATTACK, GRID, GROW, SPORE, STALE_ROUNDS, State
from rules.kit.prose import count, move_told
from rules.kit.pyramids import name_of
from rules.step import Step, who


def passed(seat: int) -> Event:
    return Event(f"{who(seat)} passes.")


def moved(before: State, after: State, step: Step) -> list[Event]:
    start, end = step[0], step[-1]
    microbe, *carried = after.stack[after.level :]
    if start == end:
        return [Event(f"{who(before.up)} keeps a {name_of(microbe)} on {start}.", (start, end))]
    carrying = f"carrying {count(len(carried), 'piece')}" if carried else ""
    return [Event(move_told(before.up, f"a {name_of(microbe)}", start, end, carrying), (start, end))]


def ate(before: State, after: State) -> Event:
    name, meal, square = who(before.up), name_of(before.meal), GRID.names[before.square]
    if after.function:
        return Event(f"{name} eats a {meal} on {square}; {after.function} fires.")
    return Event(f"{name} eats a {meal} on {square}; the enzymes tie.")


def fired(before: State, step: Step) -> Event:
    name, square = who(before.up), GRID.names[before.square]
    if before.function == SPORE:
        return Event(f"{name} puts a spore on {step[0]}.", step[:1])
    if before.function == GROW:
        return Event(f"{name} grows a {name_of(before.stack[int(step[0]) - 1])} into a {step[1]}.")
    if before.function == ATTACK:
        return Event(f"{name} destroys a {name_of(before.stack[int(step[0]) - 1])} on {square}.")
    return Event(f"{name}'s {name_of(before.stack[int(step[1]) - 1])} escapes to {step[0]}.", step[:1])


def eliminated(seat: int) -> Event:
    return Event(f"{who(seat)} has no microbes left, and is out.")


def ending(state: State) -> str:
    if len(state.alive) < 2:
        return "Only one colony is left. Zagami!" if state.alive else "No colony is left."
    if state.passes >= len(state.alive):
        return "Stalemate: everyone passed."
    return f"Stalemate: nothing was eaten for {STALE_ROUNDS} rounds."
