"""The steps of Launchpad 23, and what each does."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event
from rules.games.launchpad_23.complex import (
    FACTORY,
    INDEX,
    MOVES_BETWEEN,
    PLACES,
    UNCHOSEN,
    State,
    can_fly,
    stacked,
)
from rules.games.launchpad_23.wording import dice_shown
from rules.kit.dice import COLOUR_DIE, DIE_COLOURS, PYRAMID_DIE
from rules.kit.prose import count, move_told
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, Piece, name_of, piece
from rules.kit.seats import next_seat, others
from rules.kit.tuples import put, without
from rules.step import END, ROLL, Step, who

SCRAP: Step = ("scrap",)
_MENU_ORDER = (FACTORY, "north", "east", "south", "west", "nw", "ne", "se", "sw")


def steps(state: State, seat: int) -> list[Step]:
    if state.fists:
        return [("pick", name) for name in SIZE_BY_NAME]
    if not state.sizes:
        return [ROLL]
    if not state.moves:
        return _new_parts(state)
    moves: list[Step] = [
        (start, part, end)
        for start in _MENU_ORDER
        if not state.is_locked(start, seat)
        for part in dict.fromkeys(reversed(state.at(start)))
        for end in _MENU_ORDER
        if 0 < MOVES_BETWEEN[start][end] <= state.moves
    ]
    return moves + [SCRAP] * bool(state.at(state.pads[seat])) + [END]


def _new_parts(state: State) -> list[Step]:
    """A part that the bank lacks may be stolen from anywhere, or the dice rolled once more."""
    bank, parts = state.bank, state.rolled_parts
    placings: list[Step] = [("place", part) for part in parts if bank[part]]
    short = [part for part in parts if not bank[part]]
    thefts: list[Step] = [
        ("steal", part, place) for part in short for place in PLACES if part in state.at(place)
    ]
    return placings + thefts + [ROLL] * bool(short and not state.rolled_again)


def played(state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
    match step:
        case ("pick", size):
            return _picked(state, seat, SIZE_BY_NAME[size])
        case ("roll",):
            return _rolled(state, seat, chance)
        case ("place", part):
            return _delivered(state, part, None)
        case ("steal", part, place):
            return _delivered(state, part, place)
        case ("scrap",):
            pad = state.pads[seat]
            text = f"Total system failure! {who(seat)} scraps {count(len(state.at(pad)), 'part')}."
            return _spent(replace(state, towers=put(state.towers, INDEX[pad], ())), 1), [Event(text, (pad,))]
        case (start, part, end):
            moved = _spent(_carried(state, part, start, end), MOVES_BETWEEN[start][end])
            return moved, [Event(move_told(seat, f"a {name_of(part)}", start, end), (start, end))]
    return _spent(state, state.moves), [
        Event(f"{who(seat)} ends the turn with {count(state.moves, 'move')} left.")
    ]


def _picked(state: State, seat: int, size: int) -> Applied[State]:
    fists = put(state.fists, seat, size)
    if UNCHOSEN in fists:
        secret = Event(f"You pick a {SIZE_NAMES[size]}.", to=(seat,))
        return replace(state, fists=fists), [Event(f"{who(seat)} picks a first part."), secret]
    events = []
    for each, pad in enumerate(state.pads):
        part = piece(DIE_COLOURS[each], fists[each])
        state = _carried(state, part, None, pad)
        events.append(Event(f"{who(each)} starts with a {name_of(part)}."))
    return replace(state, fists=(), turn=state.turn + 1), events


def _rolled(state: State, seat: int, chance: Chance) -> Applied[State]:
    sizes, colour = chance.choice(PYRAMID_DIE), chance.choice(COLOUR_DIE)
    state = replace(state, sizes=sizes, colour=colour, rolled_again=bool(state.sizes))
    roll = Event(f"{who(seat)} rolls {dice_shown(state)}.")
    only, *more = _new_parts(state)
    if more:
        return state, [roll]
    state, events = played(state, seat, only, chance)
    return state, [roll, *events]


def _delivered(state: State, part: Piece, start: str | None) -> Applied[State]:
    if start == FACTORY:
        event = Event(f"{who(state.up)} settles for the factory's {name_of(part)}.", (FACTORY,))
    elif start:
        event = Event(f"{who(state.up)} steals a {name_of(part)} from {start}.", (start, FACTORY))
    else:
        event = Event(f"A {name_of(part)} rolls out of the factory.", (FACTORY,))
    return replace(_carried(state, part, start, FACTORY), moves=state.rolled_moves), [event]


def _carried(state: State, part: Piece, start: str | None, end: str) -> State:
    """From the bank if there is no `start`. Any rocket that this completes flies, the mover's first."""
    towers = put(state.towers, INDEX[start], without(state.at(start), part)) if start else state.towers
    towers = put(towers, INDEX[end], stacked(towers[INDEX[end]], part))
    seats = (state.up, *others(state.up, state.players))
    winner = next((seat for seat in seats if can_fly(towers[INDEX[state.pads[seat]]])), None)
    return replace(state, towers=towers, winner=winner)


def _spent(state: State, moves: int) -> State:
    if state.moves > moves or state.winner is not None:
        return replace(state, moves=state.moves - moves)
    return State(state.players, (), state.towers, next_seat(state.up, state.players), state.turn + 1)
