"""Powerhouse in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.powerhouse.state import (
    COLOURS,
    CUBES,
    NOTHING,
    SUPPLY,
    Grid,
    State,
    batteries,
    place,
    powerhouses,
    reactors,
    surplus,
    takeable,
    unstable,
)
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, Piece, colour_of, name_of, size_of
from rules.step import Step, is_seat_word, seat_of, who

CLEAN_POWERHOUSE = "A clean powerhouse: five colours, one size."

_OPENERS = {"end": "End turn", "battery": "Use a battery"}
_REACTIONS = ("transform", "battery", "flush", "end")


def drew(seat: int, piece: Piece) -> Event:
    return Event(f"{who(seat)} draws a {name_of(piece)}.", (place(seat, piece),))


def meltdown(seat: int, cubes: int) -> list[Event]:
    drawn = Event(f"{who(seat)} draws a cube. Meltdown: all dump {count(cubes, 'piece')}!")
    return [drawn, Event("The three cubes go back in the bag.")] if cubes == CUBES else [drawn]


def dumped(seat: int, piece: Piece) -> Event:
    return Event(f"{who(seat)} dumps a {name_of(piece)}.", (place(seat, piece),))


def used_battery(seat: int, piece: Piece) -> Event:
    text = f"{who(seat)} uses a {colour_of(piece)} battery, dumping the {name_of(piece)}."
    return Event(text, (place(seat, piece),))


def transformed(seat: int, given: Piece, other: int, taken: Piece | None) -> Event:
    places = (place(other, given), place(seat, taken or given))
    if taken:
        return Event(f"{who(seat)} gives {who(other)} a {name_of(given)} for a {name_of(taken)}.", places)
    return Event(f"{who(seat)} gives {who(other)} a {name_of(given)}.", places)


def flushed(seat: int, piece: Piece) -> Event:
    return Event(f"{who(seat)} flushes a {name_of(piece)}.", (place(seat, piece),))


class PowerhouseWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for seat, grid in enumerate(view.grids):
            owed = f" Has {view.dumps[seat]} to dump." if view.dumps and view.dumps[seat] else ""
            held = " ".join(sorted(grid, key=size_of)) or "nothing"
            lines.append(f"{who(seat)}: {held}{_patterns(grid)}.{owed}")
        bag = " ".join(f"{piece}×{number}" for piece, number in view.bag.items())
        lines.append(f"Bag: {bag or 'no pyramids'}, and {count(CUBES - view.cubes, 'cube')}.")
        lines.append(
            f"The colours are {listing(COLOURS)}. The next cube dumps {view.cubes + 1} from each grid."
        )
        if view.battery:
            lines.append(
                f"{who(view.up)} is using a battery, and must transform {listing(view.battery, 'or')}."
            )
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.dumps:
            return f"Meltdown! Put {count(view.dumps[seat], 'piece')} back in the bag."
        if not view.drawn:
            dumps = count(view.cubes + 1, "piece")
            return f"Draw a pyramid of any size, or a cube to make everyone dump {dumps}."
        match words:
            case ("transform", given):
                return f"Who gets the {name_of(given)}?"
            case ("transform", _, other):
                return f"What do you take from {who(seat_of(other))} in return?"
            case ("battery",):
                return (
                    "Which piece of the battery do you dump? You then transform another, and keep the third."
                )
            case ("flush",):
                return "Which piece of your second powerhouse goes back in the bag?"
            case ("transform",) if not view.battery:
                return "Which reactor's piece do you give away? You may take a piece in return."
        return _duty(view, seat) or f"You may {_options(view, seat)}, or end your turn."

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb, grid = words[0], view.grids[seat]
        if view.dumps and verb in ("draw", *_REACTIONS):
            return "A meltdown ends the turn: nothing reacts, and everyone has to dump."
        if verb == "draw":
            if view.drawn:
                return "You draw only once a turn."
            if words[-1] in SIZE_BY_NAME and len(words) == 2:
                return f"The bag has no {words[-1]} pyramids left."
            return "Draw small, medium, large or cube. The colour is up to chance."
        if verb == "pass":
            return "There is no passing. After your draw, `end` gives up any reactions that are optional."
        if verb == "dump" and not view.dumps:
            return "You can dump only in a meltdown, with `battery`, or with `flush`."
        if verb in _REACTIONS and not view.drawn:
            return "Draw first: reactions come after the draw."
        if verb == "end" or (view.battery and verb in ("battery", "flush")):
            return _duty(view, seat)
        if verb in (*_REACTIONS, "dump") and words[1:] and words[1] in SUPPLY and words[1] not in grid:
            return f"You have no {name_of(words[1])}."
        if verb == "battery":
            return "A battery is a small, a medium and a large of one colour. Name the one to dump."
        if verb == "flush":
            return "You can flush only the pieces of a second powerhouse."
        return _why_not_transform(view, seat, words) if verb == "transform" else None

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case (verb,):
                return _OPENERS.get(verb, verb.capitalize())
            case ("draw", "cube"):
                return f"a cube (all dump {view.cubes + 1})"
            case ("draw", size):
                return size
            case ("battery", piece):
                return f"and dump {name_of(piece)}"
            case (_, piece):
                return name_of(piece)
            case (_, _, other):
                return f"with {who(seat_of(other))}"
        return f"for {NOTHING if words[-1] == NOTHING else name_of(words[-1])}"

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """None in a meltdown, where each seat has pieces of its own to choose from."""
        return () if view.dumps else super().buttons(view, seat)

    def topic(self, view: State) -> str:
        if view.dumps:
            return "meltdowns"
        if not view.drawn:
            return "drawing"
        if view.flushing or surplus(view, view.up):
            return "powerhouses"
        return "reactors" if reactors(view.grids[view.up]) and not view.battery else "batteries"


def _patterns(grid: Grid) -> str:
    found = [f"{SIZE_NAMES[size]} powerhouse" for size in powerhouses(grid)]
    found += [
        f"stable {piece} reactor" if grid.count(piece) > 2 else f"{piece} reactor" for piece in reactors(grid)
    ]
    found += [f"{colour_of(battery[0])} battery" for battery in batteries(grid)]
    return f" ({', '.join(found)})" if found else ""


def _options(view: State, seat: int) -> str:
    offers = ["flush more"] if view.flushing else []
    if reactors(view.grids[seat]):
        offers.append("transform a piece of a stable reactor")
    if batteries(view.grids[seat]):
        offers.append("use a battery")
    return listing(offers, "or", empty="do nothing more")


def _duty(view: State, seat: int) -> str | None:
    if view.battery:
        choice = listing(map(name_of, view.battery), "or")
        return f"Finish the battery: give the {choice} to another player, for one of their pieces or nothing."
    if surplus(view, seat):
        return "You have a second powerhouse, and must flush at least one of its pieces."
    if pairs := unstable(view.grids[seat]):
        return (
            f"Reactor! You must give a {name_of(pairs[0])} away, for one of that player's pieces or nothing."
        )
    return None


def _why_not_transform(view: State, seat: int, words: Step) -> str | None:
    if len(words) < 2 or words[1] not in (view.battery or reactors(view.grids[seat])):
        return _duty(view, seat) or "Only a reactor, or a battery after its dump, lets you transform a piece."
    if len(words) < 3:
        return None
    other = seat_of(words[2]) if is_seat_word(words[2]) else seat
    if other == seat or other not in range(len(view.grids)):
        return "Name another player to give the piece to."
    if len(words) != 4 or words[3] not in SUPPLY:
        return None
    if words[3] not in view.grids[other]:
        return f"{who(other)} has no {name_of(words[3])}."
    if words[3] not in takeable(view.grids[other]):
        return f"That would break up {who(other)}'s powerhouse, which only a meltdown can do."
    if words[3] == words[1]:
        return "That trade gets nowhere: you would take back the same kind of piece."
    return "That trade gets nowhere: the grids have already stood like that this turn."
