"""Give or Take in words."""

from rules.game import Event, Wording
from rules.games.give_or_take.state import BANK, State, Transfer, actions, transfers
from rules.kit.dice import sizes_shown
from rules.kit.prose import count, listing, sentence_case
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.step import Step, is_seat_word, seat_of, seat_word, who

_SIDES = {"take": ("from",), "give": ("to",), "move": ("from", "to"), "swap": ("from", "", "from")}
_WAYS = {
    "take": "take one",
    "give": "give one away",
    "move": "move one to or from a rival",
    "swap": "swap one size for the other",
}
_QUESTIONS = {
    "take": ("Take which size?", "Take it from whom?"),
    "give": ("Give which size?", "Give it to whom?"),
    "move": ("Move which size between the others and the bank?", "Who gives it up?", "Who gets it?"),
}


def result(state: State) -> str:
    if len(state.sets) > 1:
        return "One action made two sets, so the player who made it wins."
    return "A set: three of one size."


def rolled(seat: int, face: tuple[int, ...]) -> Event:
    return Event(f"{who(seat)} rolls {sizes_shown(face)}.")


def handed_over(seat: int, handed: list[Transfer]) -> Event:
    (size, giver, taker), me = handed[0], seat_word(seat)
    piece = SIZE_NAMES[size]
    if len(handed) == 2:
        first, second = (
            f"their {SIZE_NAMES[pips]}" if holder == me else f"{_name(holder)}'s {SIZE_NAMES[pips]}"
            for pips, holder, _ in sorted(handed, key=lambda each: each[1] != me)
        )
        text = f"{who(seat)} swaps {first} for {second}."
    elif taker == me:
        text = f"{who(seat)} takes a {piece} from {_name(giver)}."
    elif giver == me:
        text = f"{who(seat)} gives a {piece} to {_name(taker)}."
    else:
        text = f"{who(seat)} moves a {piece} from {_name(giver)} to {_name(taker)}."
    return Event(text, (giver, taker))


class GiveOrTakeWording(Wording[State]):
    most_buttons = 8

    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for holder in view.holders:
            numbers = {size: view.held(holder, size) for size in SIZE_NAMES}
            held = [count(number, SIZE_NAMES[size]) for size, number in numbers.items() if number]
            lines.append(f"{sentence_case(_name(holder))}: {listing(held)}.")
        if view.face:
            lines.append(f"The die shows {sizes_shown(view.face)}.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.face:
            return "Roll the die for the size that changes hands."
        if not words:
            ways = listing((_WAYS[verb] for verb in dict.fromkeys(step[0] for step in actions(view))), "or")
            return f"A {sizes_shown(view.face)} has to change hands: {ways}."
        if words[0] == "swap":
            return f"Who gives up the {SIZE_NAMES[view.face[len(words) > 2]]}?"
        return _QUESTIONS[words[0]][len(words) - 1]

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words[0] in ("pass", "end"):
            return "There is no passing: a piece has to change hands."
        if not view.face:
            return "Roll the die first." if words[0] in _SIDES else None
        if words[0] == "roll":
            return f"You have already rolled {sizes_shown(view.face)}."
        if words[0] == "swap" and len(view.face) == 1:
            return "A swap needs a roll that shows two sizes."
        if wrong := [word for word in words if word in SIZE_BY_NAME and SIZE_BY_NAME[word] not in view.face]:
            return f"The die shows {sizes_shown(view.face)}, so a {wrong[0]} cannot change hands."
        if any(is_seat_word(word) and word not in view.holders for word in words):
            return f"This game has only {len(view.hands)} players."
        for size, giver, taker in transfers(words, seat_word(seat)):
            if giver == taker:
                return "A piece has to go from one holder to another."
            if giver in view.holders and not view.held(giver, size):
                return f"{sentence_case(_name(giver))} has no {SIZE_NAMES[size]}."
        return None

    def label(self, view: State, seat: int, words: Step) -> str:
        word = words[-1]
        if len(words) == 1:
            return word.capitalize()
        if word in SIZE_BY_NAME:
            return f"a {word}" if len(words) == 2 else f"for a {word}"
        return f"{_SIDES[words[0]][len(words) - 3]} {_name(word)}"

    def topic(self, view: State) -> str:
        return "swapping" if len(view.face) == 2 else "giving-and-taking"


def _name(holder: str) -> str:
    return "the bank" if holder == BANK else who(seat_of(holder))
