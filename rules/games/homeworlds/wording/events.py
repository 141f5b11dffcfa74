"""What has just happened, and why the game ended."""

from functools import partial

from rules.game import Event
from rules.games.homeworlds.actions import attacked_seat
from rules.games.homeworlds.state import COLOURS, HOMES, JUNIOR, SENIOR, State
from rules.games.homeworlds.turns import falling, on_red_alert
from rules.games.homeworlds.wording.terms import POWERS, RED_ALERT, short_place, system_title
from rules.kit.prose import count, move_told
from rules.kit.pyramids import name_of, size_of
from rules.step import Step, who

SWAPPED = Event(f"{who(JUNIOR)} swaps sides with {who(SENIOR)}.")
ALL_FELL = "The last homeworlds fell in the same turn."
NO_EVIL_LEFT = "No evil player is left."


def evil_wins(seat: int) -> str:
    return f"{who(seat)} is evil, and has destroyed a homeworld."


def target_eliminated(seat: int, target: int) -> str:
    return f"{who(seat)} has eliminated their target, {who(target)}."


def home_fell(seat: int) -> str:
    return f"{who(seat)}'s homeworld has fallen."


def turn_ended(before: State, now: State) -> list[Event]:
    events = [Event(f"{who(before.up)} ends the turn without an action.")] if before.fresh else []
    for seat in falling(before):
        text = (
            f"{who(seat)} is out, and was {before.roles[seat]}." if before.roles else f"{who(seat)} is out."
        )
        events.append(Event(text))
    if now.bonus_turns < before.bonus_turns:
        events.append(Event(f"Timewarp: {who(JUNIOR)} plays again."))
    if now.up == JUNIOR and on_red_alert(now):
        events.append(Event(RED_ALERT))
    return events


def played(before: State, step: Step, now: State) -> Event:
    """A step within a turn, in words."""
    mover, at = who(before.up), partial(short_place, before)
    match step:
        case ("homeworld", a, b, ship, *_):
            text = f"{mover} settles {name_of(a)} and {name_of(b)}, with a {name_of(ship)} ship."
            return Event(text, (HOMES[before.up],))
        case ("build", ship, name):
            return Event(f"{mover} builds a {name_of(ship)} at {at(name)}.", (name,))
        case ("trade", old, new, name):
            return Event(f"{mover} trades a {name_of(old)} for {COLOURS[new[0]]} at {at(name)}.", (name,))
        case ("move", ship, start, end):
            return Event(move_told(before.up, f"a {name_of(ship)}", at(start), at(end)), (start, end))
        case ("discover", ship, start, star, *_):
            end = now.systems[-1].name
            text = move_told(
                before.up, f"a {name_of(ship)}", at(start), at(end), f"a new {name_of(star)} star"
            )
            return Event(text, (start, end))
        case ("attack", ship, name, *_) if before.players > 2:
            owner = who(attacked_seat(before, step))
            return Event(f"{mover} captures {owner}'s {name_of(ship)} at {at(name)}.", (name,))
        case ("attack", ship, name, *_):
            return Event(f"{mover} captures a {name_of(ship)} at {at(name)}.", (name,))
        case ("sacrifice", ship, name):
            gain = count(size_of(ship), POWERS[ship[0]])
            return Event(f"{mover} sacrifices a {name_of(ship)} at {at(name)} for {gain}.", (name,))
        case ("catastrophe", name, colour) if now.system(name):
            return Event(f"{mover}'s catastrophe destroys all the {colour} at {system_title(name)}.", (name,))
        case ("catastrophe", name, colour):
            return Event(f"{mover}'s catastrophe in {colour} wipes out {system_title(name)}.", (name,))
    return Event(f"{mover} passes an action." if before.sacrificed else f"{mover} passes.")
