"""The four powers, sacrifices and catastrophes: which are on offer, and what each does to the map."""

from collections.abc import Container, Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules.games.homeworlds.state import (
    BLUE,
    COLOURS,
    GREEN,
    HOMES,
    PIECES,
    RED,
    YELLOW,
    State,
    System,
    connected,
    empty_home,
    largest,
)
from rules.kit.pyramids import LARGE, Piece, size_of
from rules.kit.tuples import drop, put
from rules.step import Step, seat_of, seat_word

POWER_OF = {"build": GREEN, "trade": BLUE, "move": YELLOW, "discover": YELLOW, "attack": RED}
STAR_NAMES = (
    *("vega", "rigel", "mira", "altair", "deneb", "spica", "sirius", "castor", "pollux", "atlas"),
    *("maia", "naos", "izar", "hadar", "kochab", "lesath", "nunki", "enif", "furud", "gienah"),
    *("tarf", "wezen", "yildun", "zosma", "bunda", "caph", "diya", "okab", "ukdah", "jabbah"),
    *("alkaid", "sabik", "sadr", "tegmine"),
)
"""More than a map can hold: each system takes two of the 60 pieces of a game for four."""

Bank = dict[Piece, int]


@lru_cache(maxsize=64)
def homeworlds(state: State) -> tuple[Step, ...]:
    """Every set-up that the bank can supply: two stars and a large ship."""
    bank = state.bank()
    ships = [piece for piece in PIECES if size_of(piece) == LARGE]
    picks = ((a, b, ship) for a in PIECES for b in PIECES for ship in ships)
    return tuple(("homeworld", *pick) for pick in picks if all(pick.count(p) <= bank[p] for p in pick))


def has_power(state: State, system: System, colour: str) -> bool:
    """A sacrifice gives its colour everywhere. Otherwise it comes from a star or a ship of one's own."""
    if state.sacrificed:
        return state.sacrificed[0] == colour
    return colour in system.powers(state.up)


def smallest(bank: Bank, colour: str) -> Piece | None:
    for size in "123":
        if bank[colour + size]:
            return colour + size
    return None


def actions(state: State, colours: Container[str] = COLOURS) -> list[Step]:
    """Every action of these colours that the seat has the power for."""
    if not state.actions:
        return []
    bank, found = state.bank(), list[Step]()
    manned = [system for system in state.systems if system.fleets[state.up]]
    for colour, offer in _OFFERS:
        if colour in colours:
            for system in manned:
                if has_power(state, system, colour):
                    found += offer(state, system, bank)
    return found


def _builds(state: State, system: System, bank: Bank) -> Iterator[Step]:
    for colour in dict.fromkeys([ship[0] for ship in system.fleets[state.up]]):
        if ship := smallest(bank, colour):
            yield ("build", ship, system.name)


def _trades(state: State, system: System, bank: Bank) -> Iterator[Step]:
    for old in dict.fromkeys(system.fleets[state.up]):
        for colour in COLOURS:
            if colour != old[0] and bank[colour + old[1]]:
                yield ("trade", old, colour + old[1], system.name)


def _moves(state: State, system: System, bank: Bank) -> list[Step]:
    ships = dict.fromkeys(system.fleets[state.up])
    ends = [other.name for other in state.systems if connected(system.stars, other.stars)]
    return [("move", ship, system.name, end) for ship in ships for end in ends]


def _discoveries(state: State, system: System, bank: Bank) -> list[Step]:
    ships = dict.fromkeys(system.fleets[state.up])
    stars = [star for star in PIECES if bank[star] and connected(system.stars, (star,))]
    return [("discover", ship, system.name, star) for ship in ships for star in stars]


def _attacks(state: State, system: System, bank: Bank) -> Iterator[Step]:
    """The owner is named only where two rivals have the same ship."""
    enemies = [ship for seat, fleet in enumerate(system.fleets) if seat != state.up for ship in fleet]
    for ship in dict.fromkeys(enemies):
        if size_of(ship) <= largest(system.fleets[state.up]):
            held = owners(state, system, ship)
            if len(held) == 1:
                yield ("attack", ship, system.name)
            else:
                yield from (("attack", ship, system.name, seat_word(seat)) for seat in held)


_OFFERS = ((GREEN, _builds), (BLUE, _trades), (YELLOW, _moves), (YELLOW, _discoveries), (RED, _attacks))


def owners(state: State, system: System, ship: Piece) -> list[int]:
    """The enemies who have such a ship in a system."""
    return [seat for seat, fleet in enumerate(system.fleets) if seat != state.up and ship in fleet]


def attacked_seat(state: State, step: Step) -> int:
    return seat_of(step[3]) if step[3:] else owners(state, _at(state, step[2]), step[1])[0]


def sacrifices(state: State) -> list[Step]:
    if not state.fresh:
        return []
    return [
        ("sacrifice", ship, system.name)
        for system in state.systems
        for ship in dict.fromkeys(system.fleets[state.up])
    ]


def catastrophes(state: State) -> list[Step]:
    return [
        ("catastrophe", system.name, COLOURS[colour])
        for system in state.systems
        for colour in system.overpopulated()
    ]


def new_name(state: State) -> str:
    taken = [*(system.name for system in state.systems), *state.home_names]
    return next(name for name in STAR_NAMES if name not in taken)


def after(state: State, step: Step) -> State:
    """The position after any step that stays within the turn."""
    seat, verb = state.up, step[0]
    if verb == "catastrophe":
        struck = _at(state, step[1]).after_catastrophe(step[2][0])
        return replace(state, systems=_with(state, state.systems, struck))
    if verb == "sacrifice":
        systems = _with(state, state.systems, _at(state, step[2]).minus(seat, step[1]))
        return replace(state, systems=systems, sacrificed=step[1], actions=size_of(step[1]))
    if verb == "homeworld":
        home = System(HOMES[seat], tuple(sorted(step[1:3])), ((),) * state.players)
        names = (
            put(state.home_names or ("",) * state.players, seat, step[4]) if step[4:] else state.home_names
        )
        return replace(state, systems=(*state.systems, home.plus(seat, step[3])), home_names=names)
    systems = state.systems if verb == "pass" else _acted(state, step)
    return replace(state, systems=systems, actions=state.actions - 1)


def _acted(state: State, step: Step) -> tuple[System, ...]:
    seat, systems, verb, ship = state.up, state.systems, step[0], step[1]
    if verb == "trade":
        return _with(state, systems, _at(state, step[3]).minus(seat, ship).plus(seat, step[2]))
    here = _at(state, step[2])
    if verb == "build":
        return _with(state, systems, here.plus(seat, ship))
    if verb == "attack":
        return _with(state, systems, here.minus(attacked_seat(state, step), ship).plus(seat, ship))
    systems = _with(state, systems, here.minus(seat, ship))
    if verb == "move":
        return _with(state, systems, _at(state, step[3]).plus(seat, ship))
    name = step[4] if step[4:] else new_name(state)
    return (*systems, System(name, (step[3],), put(((),) * state.players, seat, (ship,))))


def _at(state: State, name: str) -> System:
    system = state.system(name)
    assert system, "a legal step names only systems that are on the map"
    return system


def _with(state: State, systems: tuple[System, ...], changed: System) -> tuple[System, ...]:
    """A system without a star or without a ship goes to the bank, but the mover's empty home waits."""
    index = [system.name for system in systems].index(changed.name)
    if changed.stars and (any(changed.fleets) or index == state.up):
        return put(systems, index, changed)
    if index < state.players:
        return put(systems, index, empty_home(index, state.players))
    return drop(systems, index)
