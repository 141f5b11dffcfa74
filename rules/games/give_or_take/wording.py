"""Give or Take in words."""

from rules.games.give_or_take.hands import BANK, State, Transfer, actions, step_of, transfers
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


def _name(holder: str) -> str:
    return "the bank" if holder == BANK else who(seat_of(holder))


def describe(view: State) -> str:
    lines = []
    for holder in view.holders:
        held = [
            count(number, name) for size, name in SIZE_NAMES.items() if (number := view.held(holder, size))
        ]
        lines.append(f"{sentence_case(_name(holder))}: {listing(held)}.")
    return "\n".join(lines + [f"The die shows {sizes_shown(view.face)}."] * bool(view.face))


def story(seat: int, handed: list[Transfer]) -> str:
    (size, giver, taker), me = handed[0], seat_word(seat)
    piece = SIZE_NAMES[size]
    if len(handed) == 2:
        mine, theirs = (
            ("their " if holder == me else f"{_name(holder)}'s ") + SIZE_NAMES[pips]
            for pips, holder, _ in sorted(handed, key=lambda each: each[1] != me)
        )
        return f"{who(seat)} swaps {mine} for {theirs}."
    if taker == me:
        return f"{who(seat)} takes a {piece} from {_name(giver)}."
    if giver == me:
        return f"{who(seat)} gives a {piece} to {_name(taker)}."
    return f"{who(seat)} moves a {piece} from {_name(giver)} to {_name(taker)}."


def prompt(view: State, words: Step) -> str:
    if not view.face:
        return "Roll the die for the size that changes hands."
    if not words:
        ways = listing((_WAYS[verb] for verb in dict.fromkeys(step[0] for step in actions(view))), "or")
        return f"A {sizes_shown(view.face)} has to change hands: {ways}."
    if words[0] == "swap":
        return f"Who gives up the {SIZE_NAMES[view.face[len(words) > 2]]}?"
    return _QUESTIONS[words[0]][len(words) - 1]


def label(words: Step) -> str:
    word = words[-1]
    if len(words) == 1:
        return word.capitalize()
    if word in SIZE_BY_NAME:
        return f"a {word}" if len(words) == 2 else f"for a {word}"
    return f"{_SIDES[words[0]][len(words) - 3]} {_name(word)}"


def in_order(view: State, seat: int, typed: Step) -> Step:
    """Sizes and holders may come in any order, `me` is one's own seat, and a lone size goes unsaid."""
    me, verb = seat_word(seat), "swap" if typed[0] == "trade" else typed[0]
    rest = [me if word in ("me", "my", "mine") else word for word in typed[1:] if word not in ("a", "s")]
    sizes = [word for word in rest if word in SIZE_BY_NAME]
    holders = [word for word in rest if word in view.holders]
    if len(sizes) + len(holders) < len(rest):
        return (verb, *rest)
    if verb != "swap":
        if holders and not sizes and len(view.face) == 1:
            sizes = [SIZE_NAMES[view.face[0]]]
        if len(sizes) == 1 and len(holders) == 2 and verb in _QUESTIONS:
            return step_of((SIZE_BY_NAME[sizes[0]], holders[0], holders[1]), me)
        return (verb, *sizes, *holders)
    if len(sizes) == len(holders) == 2:
        low, high = sorted(zip(sizes, holders, strict=True), key=lambda pair: SIZE_BY_NAME[pair[0]])
        return (verb, *low, *high)
    return (verb, *rest)


def why_not(view: State, seat: int, words: Step) -> str | None:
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
