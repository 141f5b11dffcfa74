"""The rule that a refused step breaks."""

from rules.game import Wording
from rules.games.zark_city.actions import OPTIONS, in_range
from rules.games.zark_city.deck import POINTS, face, is_number, name, worth
from rules.games.zark_city.state import State
from rules.kit.grid import EVERY_WAY
from rules.kit.prose import count
from rules.kit.pyramids import LARGE, SEAT_OF, SIZE_NAMES, SMALL, name_of, size_of
from rules.kit.tiles import landings, spot_named
from rules.step import Step

_NOT_YET = {
    "start": "Pick a number card, 2 to 10, from your hand, as in `start 7h`.",
    "place": "Place your starting card in a free spot beside another, as in `place above 7h`.",
    "draw": "Your turn starts with `draw`.",
    "discard": "You have had your action. Discard cards from your hand until you hold six.",
}
_NAME_A_SPOT = "Name a free spot by a card beside it, as in `above 7h` or `left of 7h`."


class ZarkCityRefusals(Wording[State]):
    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if verb == view.phase != "place" and words[1:] and (reason := _not_held(view, seat, words[1])):
            return reason
        if view.phase != "act":
            return _NOT_YET[view.phase]
        if verb == "discard":
            return "You discard only after your action, and only down to six cards."
        if verb not in OPTIONS or len(words) < 2:
            return None
        if words[1] not in view.pack:
            return f"Name a card after `{verb}`, by its number and suit, such as `7h`."
        if verb in ("build", "hatch"):
            return _building(view, seat, words)
        if words[1] not in view.lots:
            return f"The {name(words[1])} is not in the city."
        if verb in ("convert", "demolish"):
            return _attacking(view, seat, words)
        if seat not in view.occupiers[words[1]]:
            return f"You have no piece on the {name(words[1])}."
        return _flying(view, seat, words) if verb == "fly" else _with_pieces(view, seat, words)


def _not_held(view: State, seat: int, word: str) -> str | None:
    missing = word in view.pack and word not in view.hands[seat]
    return f"You do not hold the {name(word)}." if missing else None


def _none_spare(view: State, seat: int, size: int) -> str | None:
    return None if view.spare(seat, size) else f"All three of your {SIZE_NAMES[size]}s are in the city."


def _building(view: State, seat: int, words: Step) -> str | None:
    if (words[0] == "hatch") == bool(view.occupied(seat)):
        return "You `hatch` when you have no piece in the city, and `build` when you have."
    if reason := _not_held(view, seat, words[1]):
        return reason
    if not is_number(words[1]):
        return "Only number cards, 2 to 10, go into the city."
    if len(words) != 3:
        return None
    spot = spot_named(view.laid, words[2])
    return _NAME_A_SPOT if not spot or spot in view.laid else "You build only beside a card that you occupy."


def _flying(view: State, seat: int, words: Step) -> str | None:
    if "ace" not in map(face, view.hands[seat]):
        return "Flying costs an ace, and you have none."
    spot = spot_named(view.laid, words[2]) if len(words) == 3 else None
    if not spot or spot in view.laid:
        return _NAME_A_SPOT
    if spot in landings(view.laid, view.lots[words[1]].spot, EVERY_WAY):
        return None
    return "It must land beside another card, and leave the city in one piece, joined at least by corners."


def _with_pieces(view: State, seat: int, words: Step) -> str | None:
    verb, card, *rest = words
    if verb == "spawn":
        return _none_spare(view, seat, SMALL)
    if not rest or rest[0] not in view.kinds_on(card, seat):
        return f"Name one of your own pieces on the {name(card)}, and one that can {verb}."
    if verb == "move":
        return "A piece moves one card, to a card that shares a side with its own."
    size = size_of(rest[0])
    return "A large cannot grow." if size == LARGE else _none_spare(view, seat, size + 1)


def _attacking(view: State, seat: int, words: Step) -> str | None:
    verb, card, *rest = words
    if card not in in_range(view, seat):
        return "You can attack only on a card that you occupy, or one that shares a side with it."
    if not rest or rest[0] not in view.lots[card].pieces:
        return f"Name a piece on the {name(card)} by size and colour, and have the face cards to pay for it."
    if verb == "convert" and SEAT_OF[rest[0]] == seat:
        return "That piece is yours already. You can only demolish it."
    pips, paid = size_of(rest[0]), [word for word in rest if word in POINTS]
    if verb == "convert" and rest[1:]:
        if SEAT_OF.get(rest[1]) != seat or size_of(rest[1]) > pips:
            return "Next name the piece of yours that it becomes: the same size or smaller."
        if reason := _none_spare(view, seat, size_of(rest[1])):
            return reason
    held = [face(each) for each in view.hands[seat]]
    if any(paid.count(each) > held.count(each) for each in paid):
        return "You do not hold those face cards."
    if worth(paid[:-1]) >= pips:
        return "You cannot add a card that the attack does not need."
    return f"A {name_of(rest[0])} costs {count(pips, 'point')}: a king is 3, a queen 2, a jack or an ace 1."
