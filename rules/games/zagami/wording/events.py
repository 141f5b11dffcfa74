"""What has just happened, and why the game ended."""

from rules.game import Event
from rules.games.zagami.eating import indigestible
from rules.games.zagami.state import ATTACK, ESCAPE, GRID, GROW, SPORE, STALE_ROUNDS, State, shrunk
from rules.kit.prose import count, move_told
from rules.kit.pyramids import Piece, name_of
from rules.step import Step, who


def passed(seat: int) -> Event:
    return Event(f"{who(seat)} passes.")


def moved(before: State, after: State, step: Step) -> list[Event]:
    start, end = step[0], step[-1]
    microbe, *carried = after.stack[after.level :]
    if start == end:
        return [Event(f"{who(before.up)} keeps a {name_of(microbe)} on {start}.", (start,))]
    carrying = f"carrying {count(len(carried), 'piece')}" if carried else ""
    events = [Event(move_told(before.up, f"a {name_of(microbe)}", start, end, carrying), (start, end))]
    if after.level and indigestible(after, after.meal):
        events.append(Event(why_indigestible(after, after.meal)))
    return events


def why_indigestible(state: State, meal: Piece) -> str:
    return (
        f"The {name_of(meal)} is indigestible: there is no {name_of(shrunk(meal))} to replace it, "
        f"in its stash or in {who(state.up)}'s enzymes."
    )


def ate(before: State, after: State) -> Event:
    name, meal, square = who(before.up), name_of(before.meal), GRID.names[before.square]
    if after.function:
        return Event(f"{name} eats a {meal} on {square}; {after.function} fires.", (square,))
    return Event(f"{name} eats a {meal} on {square}; the enzymes tie.", (square,))


def fired(before: State, step: Step) -> Event:
    name, square = who(before.up), GRID.names[before.square]
    if before.function == SPORE:
        return Event(f"{name} puts a spore on {step[0]}.", step[:1])
    microbe = name_of(before.stack[int(step[1] if before.function == ESCAPE else step[0]) - 1])
    if before.function == GROW:
        return Event(f"{name} grows a {microbe} into a {step[1]} on {square}.", (square,))
    if before.function == ATTACK:
        return Event(f"{name} destroys a {microbe} on {square}.", (square,))
    return Event(f"{name}'s {microbe} escapes {square} → {step[0]}.", tuple(dict.fromkeys((square, step[0]))))


def eliminated(seat: int) -> Event:
    return Event(f"{who(seat)} has no microbes left, and is out.")


def ending(state: State) -> str:
    if len(state.alive) < 2:
        return "Only one colony is left. Zagami!" if state.alive else "No colony is left."
    if state.passes >= len(state.alive):
        return "Stalemate: everyone passed."
    return f"Stalemate: nothing was eaten for {STALE_ROUNDS} rounds."
