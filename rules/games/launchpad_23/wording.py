"""Launchpad 23 in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.launchpad_23.state import (
    FACTORY,
    INDEX,
    MOVES_BETWEEN,
    PLACES,
    SUPPLY,
    TRIOS_OF_A_COLOUR,
    State,
    route,
)
from rules.kit.dice import ATOM, sizes_shown
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, Piece, name_of
from rules.step import Step, who

LIFT_OFF = "Five colours, one size: we have lift-off. Whoosh!"
_MAP = "The spaces lie in three rows: nw, north, ne; west, factory, east; sw, south, se."
_PICK = "Pick the size of your first part, in secret. You need not build your rocket in that size."
_OPENERS = {"pick": "Start with", "scrap": "Scrap my rocket"}


def chose(seat: int, pad: str, colour: str) -> Event:
    return Event(f"{who(seat)} chooses the {pad} pad and {colour}.", (pad,))


def picked(seat: int, size: int) -> list[Event]:
    return [Event(f"{who(seat)} picks a first part."), Event(f"You pick a {SIZE_NAMES[size]}.", to=(seat,))]


def started(seat: int, part: Piece, pad: str) -> Event:
    return Event(f"{who(seat)} starts with a {name_of(part)}.", (pad,))


def rolled(after: State) -> Event:
    return Event(f"{who(after.up)} rolls {_dice_shown(after)}.")


def delivered(seat: int, part: Piece, start: str | None) -> Event:
    if start == FACTORY:
        return Event(f"{who(seat)} settles for the factory's {name_of(part)}.", (FACTORY,))
    if start:
        return Event(f"{who(seat)} steals a {name_of(part)} from {start}.", (start, FACTORY))
    return Event(f"A {name_of(part)} rolls out of the factory.", (FACTORY,))


def moved(seat: int, part: Piece, start: str, end: str) -> Event:
    way = route(start, end)
    return Event(f"{who(seat)} moves a {name_of(part)} {' → '.join(way)}.", way)


def scrapped(before: State) -> Event:
    pad = before.pads[before.up]
    parts = count(len(before.at(pad)), "part")
    return Event(f"Total system failure! {who(before.up)} scraps {parts}.", (pad,))


def ended(before: State) -> Event:
    return Event(f"{who(before.up)} ends the turn with {count(before.moves, 'move')} left.")


class Launchpad23Wording(Wording[State]):
    most_buttons = 6

    def describe(self, view: State, seat: int | None) -> str:
        rows = (PLACES[6:], PLACES[3:6], PLACES[:3])
        lines = [
            f"{_place(view, place)}: {listing(map(name_of, view.at(place)), empty='empty')}."
            for row in rows
            for place in row
        ]
        bank = view.bank
        if short := [name_of(part) for part in dict.fromkeys(SUPPLY) if not bank[part]]:
            lines.append(f"The bank has no {listing(short, 'or')}.")
        lines += [f"You picked a {SIZE_NAMES[size]}." for size in view.fists if size in SIZE_NAMES]
        if view.fists:
            firsts = enumerate(view.first_colours[: view.players])
            lines += [f"{who(each)}'s first part is {colour}." for each, colour in firsts]
        if view.sizes:
            moves = count(view.moves or view.rolled_moves, "move")
            lines.insert(0, f"The dice show {_dice_shown(view)}; {moves} to make.")
        return "\n".join([*lines, _MAP])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.choosing:
            return "Which colour is your first part?" if words[1:] else "Choose a corner as your launchpad."
        if view.fists:
            return _PICK
        if not view.sizes:
            return "Roll the dice for a new part."
        if view.moves:
            left = count(view.moves, "move")
            if len(words) == 2:
                return f"Where does the {name_of(words[1])} go? You have {left}."
            return "Which part moves?" if words else f"You have {left}. A move carries one part one space."
        if words[:1] == ("steal",):
            return "Steal which part?" if len(words) == 1 else f"Steal the {name_of(words[1])} from where?"
        bank, question = view.bank, f"Choose the part for the factory: {_dice_shown(view)}."
        if words or all(bank[part] for part in view.rolled_parts):
            return question
        if view.rolled_again:
            return f"{question} You may steal one that the bank lacks."
        return f"{question} You may steal one that the bank lacks, or roll again."

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if verb == "pass" and view.moves:
            return "Use `end` to give up the moves that you have left."
        if verb not in (*self.verbs, *PLACES, *SUPPLY):
            return None
        if view.choosing:
            return _why_not_that_start(view, words)
        if verb == "choose":
            return "The launchpads are already settled."
        if view.fists:
            return "Everyone first picks a starting part: `pick small`, `pick medium` or `pick large`."
        if verb == "pick":
            return "The starting parts are already chosen."
        if not view.sizes:
            return "Roll the dice first."
        if verb == "roll":
            return "You may roll again only once, and only in place of a part that the bank lacks."
        if verb in ("place", "steal") and view.moves:
            return "This turn's new part has already arrived."
        if verb in ("place", "steal"):
            return _why_not_that_part(view, words)
        if not view.moves:
            return f"The factory needs its new part first: {_dice_shown(view)}."
        if words == ("scrap",):
            return "Your launchpad is already empty."
        if verb in SUPPLY:
            return f"Say where the part is and where it goes, such as `factory {verb} west`."
        return _why_not_that_move(view, seat, words) if verb in INDEX else None

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("roll",) if view.sizes:
                return "Roll again"
            case (place,) if place in INDEX:
                return f"From {_spot(view, seat, place)}"
            case (verb,):
                return _OPENERS.get(verb) or super().label(view, seat, words)
            case ("choose", pad):
                return f"{pad} pad"
            case ("choose", _, colour):
                return f"and {colour}"
            case ("pick", size):
                return f"a {size}"
            case (first, part):
                return f"move {name_of(part)}" if first in INDEX else name_of(part)
            case ("steal", _, place):
                return f"from {_spot(view, seat, place)}"
        far = MOVES_BETWEEN[words[0]][words[2]]
        end = _spot(view, seat, words[2])
        return f"to {end}, {far} moves" if far > 1 else f"to {end}"

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        steps = () if view.moves else self.steps(view, seat)
        return steps if len(steps) <= self.most_buttons else ()

    def topic(self, view: State) -> str:
        if view.fists:
            return "setting-up"
        return "moving-parts" if view.moves else "new-parts"


def _dice_shown(view: State) -> str:
    return f"{sizes_shown(view.sizes)}, {'any colour' if view.colour == ATOM else view.colour}"


def _place(view: State, place: str) -> str:
    return f"{place} ({who(view.pads.index(place))}'s pad)" if place in view.pads else place


def _spot(view: State, seat: int, place: str) -> str:
    return "your pad" if place == view.pads[seat] else _place(view, place)


def _why_not_that_start(view: State, words: Step) -> str:
    if taken := [word for word in words if word in view.pads]:
        return f"{who(view.pads.index(taken[0]))} has the {taken[0]} pad."
    if view.first_colours.count(words[-1]) == TRIOS_OF_A_COLOUR:
        return f"There are only two {words[-1]} trios, and both are taken."
    return "Choose a free corner and red, yellow, green, cyan or purple, as in `choose sw red`."


def _why_not_that_part(view: State, words: Step) -> str | None:
    if len(words) < 2 or words[1] not in SUPPLY:
        return None
    part, name = words[1], name_of(words[1])
    if part not in view.rolled_parts:
        return f"The dice show {_dice_shown(view)}, so the new part cannot be a {name}."
    if view.bank[part]:
        return f"The bank has a {name}, so you cannot steal one." if words[0] == "steal" else None
    places = listing((place for place in PLACES if part in view.at(place)), "or")
    return f"The bank has no {name}, but you can steal one from {places}."


def _why_not_that_move(view: State, seat: int, words: Step) -> str | None:
    start, part, end = (*words, "", "")[:3]
    if view.is_locked(start, seat):
        return f"You cannot move a part off {who(view.pads.index(start))}'s launchpad."
    if part in SUPPLY and part not in view.at(start):
        return f"There is no {name_of(part)} at {start}."
    if not view.at(start):
        return f"There is no part at {start}."
    if part in INDEX:
        return f"Name the part too, such as `{start} {view.at(start)[-1]} {part}`."
    if end in INDEX and (far := MOVES_BETWEEN[start][end]) > view.moves:
        return f"With no diagonals, {start} to {end} takes {far} moves, and you have {view.moves}."
    return "The part has to go to another space." if start == end else None
