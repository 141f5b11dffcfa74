"""The rules of Launchpad 23: roll a new part into the factory, then move parts."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.launchpad_23 import wording
from rules.games.launchpad_23.state import (
    CORNERS,
    FACTORY,
    HIDDEN,
    INDEX,
    MOVES_BETWEEN,
    PLACES,
    TRIOS_OF_A_COLOUR,
    UNCHOSEN,
    State,
    can_fly,
    stacked,
)
from rules.info import Options
from rules.kit.dice import COLOUR_DIE, DIE_COLOURS, PYRAMID_DIE
from rules.kit.pyramids import SIZE_BY_NAME, Piece, piece
from rules.kit.seats import next_seat, others
from rules.kit.tuples import put, without
from rules.step import END, ROLL, Step

SCRAP: Step = ("scrap",)
_MENU_ORDER = (FACTORY, "north", "east", "south", "west", "nw", "ne", "se", "sw")


class Launchpad23Rules(Rules[State]):
    state_type = State
    verbs = ("pick", "roll", "place", "steal", "scrap", "end", "choose")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(players, (UNCHOSEN,) * players, chosen=() if options["choose_pads"] else None)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.choosing:
            return (len(view.pads),)
        if view.fists:
            return tuple(seat for seat, size in enumerate(view.fists) if size == UNCHOSEN)
        return (view.up,) if view.winner is None else ()

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.choosing:
            colours = [each for each in DIE_COLOURS if view.first_colours.count(each) < TRIOS_OF_A_COLOUR]
            return [("choose", pad, colour) for pad in CORNERS if pad not in view.pads for colour in colours]
        if view.fists:
            return [("pick", name) for name in SIZE_BY_NAME]
        if not view.sizes:
            return [ROLL]
        if not view.moves:
            return _new_parts(view)
        moves: list[Step] = [
            (start, part, end)
            for start in _MENU_ORDER
            if not view.is_locked(start, seat)
            for part in dict.fromkeys(reversed(view.at(start)))
            for end in _MENU_ORDER
            if 0 < MOVES_BETWEEN[start][end] <= view.moves
        ]
        return [*moves, SCRAP, END] if view.at(view.pads[seat]) else [*moves, END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] in ("roll", "pick")

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        match step:
            case ("choose", pad, colour):
                after = replace(state, chosen=(*(state.chosen or ()), (pad, colour)), turn=state.turn + 1)
                return after, [wording.chose(seat, pad, colour)]
            case ("pick", size):
                return _picked(state, seat, SIZE_BY_NAME[size])
            case ("roll",):
                return _rolled(state, chance)
            case ("place" | "steal", *_):
                return _delivered(state, *step[1:])
            case ("scrap",):
                emptied = replace(state, towers=put(state.towers, INDEX[state.pads[seat]], ()))
                return _spent(emptied, 1), [wording.scrapped(state)]
            case (start, part, end):
                moved = _spent(_carried(state, part, start, end), MOVES_BETWEEN[start][end])
                return moved, [wording.moved(seat, part, start, end)]
        return _spent(state, state.moves), [wording.ended(state)]

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome((state.winner,), (), wording.LIFT_OFF)

    def census(self, state: State) -> Counter[str]:
        return state.bank + Counter(part for tower in state.towers for part in tower)

    def view(self, state: State, seat: int | None) -> State:
        fists = (size if by == seat or size == UNCHOSEN else HIDDEN for by, size in enumerate(state.fists))
        return replace(state, fists=tuple(fists))


def _new_parts(state: State) -> list[Step]:
    """A part that the bank lacks may be stolen from anywhere, or the dice rolled once more."""
    bank, parts = state.bank, state.rolled_parts
    placings: list[Step] = [("place", part) for part in parts if bank[part]]
    short = [part for part in parts if not bank[part]]
    thefts: list[Step] = [
        ("steal", part, place) for part in short for place in PLACES if part in state.at(place)
    ]
    return [*placings, *thefts, ROLL] if short and not state.rolled_again else [*placings, *thefts]


def _picked(state: State, seat: int, size: int) -> Applied[State]:
    fists = put(state.fists, seat, size)
    if UNCHOSEN in fists:
        return replace(state, fists=fists), wording.picked(seat, size)
    events = []
    for each, pad in enumerate(state.pads):
        part = piece(state.first_colours[each], fists[each])
        state = _carried(state, part, None, pad)
        events.append(wording.started(each, part, pad))
    return replace(state, fists=(), turn=state.turn + 1), events


def _rolled(state: State, chance: Chance) -> Applied[State]:
    sizes, colour = chance.choice(PYRAMID_DIE), chance.choice(COLOUR_DIE)
    state = replace(state, sizes=sizes, colour=colour, rolled_again=bool(state.sizes))
    roll = wording.rolled(state)
    only, *more = _new_parts(state)
    if more:
        return state, [roll]
    state, events = _delivered(state, *only[1:])
    return state, [roll, *events]


def _delivered(state: State, part: Piece, start: str | None = None) -> Applied[State]:
    """The new part goes to the factory: from the bank, or stolen from `start`."""
    after = replace(_carried(state, part, start, FACTORY), moves=state.rolled_moves)
    return after, [wording.delivered(state.up, part, start)]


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
    up = next_seat(state.up, state.players)
    return State(state.players, (), state.towers, up, state.turn + 1, chosen=state.chosen)
