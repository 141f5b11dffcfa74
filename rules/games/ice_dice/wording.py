"""Ice Dice in words."""

from collections import Counter
from collections.abc import Iterable

from rules.game import Event, Wording
from rules.games.ice_dice.state import TRIOS_TO_WIN, Roll, State, vault_place
from rules.kit.dice import ATOM, COLOUR_DIE, DIE_COLOURS, sizes_shown
from rules.kit.prose import count, listing
from rules.kit.pyramids import COLOURS, Piece, colour_of, monochrome_trios, name_of, size_name_of, trios
from rules.menu import MOST_BUTTONS
from rules.step import STOP, Step, who


def won(seat: int) -> str:
    return f"{who(seat)} has three single-colour trios."


def rolled(seat: int, roll: Roll) -> Event:
    return Event(f"{who(seat)} rolls {_dice(roll)}.")


def got_nothing(seat: int) -> Event:
    return Event(f"{who(seat)} owns all of those, and gets nothing.")


def taken(seat: int, wanted: Piece, victim: int | None) -> Event:
    if victim is None:
        return Event(f"{who(seat)} takes a {name_of(wanted)}.", (wanted,))
    places = (vault_place(victim, wanted), wanted)
    return Event(f"{who(seat)} steals a {name_of(wanted)} from {who(victim)}.", places)


def bust(state: State, roll: Roll) -> Event:
    return Event(f"Bust! {who(state.up)} loses {_on_counter(state)} to a second {roll.colour}.")


def stopped(state: State) -> Event:
    return _vaulting(state, f"{who(state.up)} stops and vaults {_on_counter(state)}.")


def colour_repeated(state: State, roll: Roll) -> Event:
    return _vaulting(state, f"{roll.colour.capitalize()} again: {who(state.up)} vaults {_on_counter(state)}.")


def five_colours(state: State, *, won: bool) -> Event:
    if state.keep_going:
        return _vaulting(state, f"All five colours: {who(state.up)} vaults 5 pieces.")
    if won:
        return _vaulting(state, f"Rainbow! {who(state.up)} vaults 5 pieces.")
    return _vaulting(state, f"Rainbow! {who(state.up)} vaults 5 pieces and goes again.")


def _vaulting(state: State, text: str) -> Event:
    return Event(text, tuple(vault_place(state.up, held) for held in state.counter))


def _on_counter(state: State) -> str:
    return count(len(state.counter), "piece")


class IceDiceWording(Wording[State]):
    most_buttons = MOST_BUTTONS

    def describe(self, view: State, seat: int | None) -> str:
        lines = [f"Dice: {_dice(view.roll)}."] if view.roll and view.rolled else []
        if view.stealing:
            lines.append(f"{who(view.up)} is stealing a {name_of(view.stealing)}.")
        lines.append(f"Counter: {listing(map(name_of, view.counter), empty='empty')}.")
        lines += [
            f"{who(owner)}'s vault, {count(monochrome_trios(vault), 'trio')}: {_by_colour(vault)}."
            for owner, vault in enumerate(view.vaults)
        ]
        return "\n".join([*lines, f"Bank: {_by_colour(view.bank.elements())}."])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.stealing:
            return f"Whose {name_of(view.stealing)} do you steal?"
        if view.choosing and view.roll:
            return f"The dice show {_dice(view.roll)}. Choose your piece."
        if not view.rolled:
            return "Roll the dice for a pyramid."
        risky = listing(view.busting_colours, "or")
        if not view.counter:
            return "Roll again: there is nothing to lose."
        if view.keep_going:
            return f"Roll again. Your turn ends on {risky}, and you keep everything."
        if _stopping_wins(view):
            return "Stop now and you win!"
        return f"Roll again or stop? You bust on {risky}: {len(view.counter)} in {len(COLOUR_DIE)}."

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if verb not in self.verbs:
            return None
        if view.stealing:
            holders = listing(map(who, view.holders(view.stealing)), "or")
            return f"Say whose {name_of(view.stealing)} you steal: `rob` {holders}."
        if view.choosing:
            return _why_not_chosen(view, words)
        if verb not in ("roll", "stop"):
            return "There is nothing to choose until the dice offer a choice."
        if words != STOP:
            return None
        return "In a keep-going game you roll until a colour repeats." if view.keep_going else "Roll first."

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("roll",) if view.rolled:
                return "Roll again"
            case ("stop",) if view.counter:
                return "Stop and win" if _stopping_wins(view) else f"Stop and keep {len(view.counter)}"
            case ("rob",):
                return "Steal it from"
            case ("take" | "steal", wanted):
                return name_of(wanted)
        return super().label(view, seat, words)

    def topic(self, view: State) -> str:
        if view.stealing:
            return "stealing"
        return "rolling" if view.choosing or not view.rolled else "stopping-and-busting"


def _dice(roll: Roll) -> str:
    return f"{sizes_shown(roll.sizes)}, {'any colour (the Atom)' if roll.colour == ATOM else roll.colour}"


def _by_colour(pieces: Iterable[Piece]) -> str:
    held, groups = Counter(pieces), []
    for colour in DIE_COLOURS:
        kinds = [each for each in trios([colour]) if held[each]]
        sizes = [size_name_of(each) + (f" ×{held[each]}" if held[each] > 1 else "") for each in kinds]
        if sizes:
            groups.append(f"{colour} {', '.join(sizes)}")
    return "; ".join(groups) or "empty"


def _stopping_wins(view: State) -> bool:
    return monochrome_trios(view.vaults[view.up] + view.counter) >= TRIOS_TO_WIN


def _why_not_chosen(view: State, words: Step) -> str | None:
    if words[0] not in ("take", "steal") or len(words) < 2:
        return "Choose your piece first."
    wanted = words[1]
    if wanted not in trios(COLOURS) or not view.roll:
        return None
    if colour_of(wanted) in view.busting_colours:
        return f"There is {colour_of(wanted)} on the counter already, so you cannot choose it."
    if wanted not in view.shown():
        return f"The dice show {_dice(view.roll)}, so a {name_of(wanted)} is not on offer."
    if wanted not in view.offered():
        return f"Every {name_of(wanted)} is in your own vault."
    if view.in_bank(wanted):
        return f"The bank has a {name_of(wanted)}, so it comes from there: `take {wanted}`."
    return f"Name just the piece: `steal {wanted}`. If several players hold one, you pick a victim next."
