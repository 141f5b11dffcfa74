"""Petri Dish in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.petri_dish.actions import ACTIONS, Choices
from rules.games.petri_dish.state import State, resized, spare
from rules.kit.dice import WILD
from rules.kit.prose import listing, move_told
from rules.kit.pyramids import (
    LARGE,
    SEAT_COLOURS,
    SEAT_OF,
    SMALL,
    Piece,
    name_of,
    seat_piece,
    size_name_of,
    size_of,
    trios,
)
from rules.kit.wheel import INDEX, LAYOUT, NAMES, unknown_space
from rules.step import Step, who

COLONY_FULL = "All nine pieces are in the dish."
LAST_COLONY = "No other colony is left."
_QUESTIONS = {
    "divide": "Which piece splits into two of the next size down?",
    "grow": "Grow which piece? Or add a new small beside one of your larges.",
    "infect": "Which neighbour becomes yours?",
    "move": "Which piece moves?",
    "zap": "Which piece shrinks? A small is removed.",
}
_EXAMPLES = {"divide": "11 1", "move": "21 40"}


def rolled(seat: int, roll: Sequence[str], dice: Sequence[str]) -> list[Event]:
    events = [Event(f"{who(seat)} rolls {listing(map(str.capitalize, roll))}.")]
    if len(dice) > len(roll):
        events.append(Event("Three of a kind earns a fourth action."))
    elif dice.count(WILD) > roll.count(WILD):
        events.append(Event("One of the pair turns wild."))
    return events


def acted(before: State, action: Step) -> Event:
    player, piece = who(before.up), before.board[INDEX[action[1]]]
    match action:
        case ("divide", space, end):
            text = f"{player} divides the {size_name_of(piece)} on {space} into {end}."
        case ("grow", space) if piece:
            text = f"{player} grows a {size_name_of(resized(piece, 1))} on {space}."
        case ("grow", space):
            text = f"{player} grows a new small on {space}."
        case ("move", space, end):
            text = move_told(before.up, f"a {size_name_of(piece)}", space, end)
        case ("infect", space):
            text = f"{player} infects the {name_of(piece)} on {space}."
        case _:
            text = f"{player} zaps the {name_of(piece)} on {action[1]}."
    return Event(text, action[1:])


def wiped_out(seat: int) -> Event:
    return Event(f"{who(seat)} is wiped out.")


def earned_wild(seat: int) -> Event:
    return Event(f"{who(seat)} earns a wild action.")


class PetriDishWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for seat, colour in enumerate(SEAT_COLOURS[: view.players]):
            kinds = [kind for kind in reversed(trios([colour])) if kind in view.board]
            held = [f"{size_name_of(kind)} on {_spaces(view, kind)}" for kind in kinds]
            lines.append(f"{who(seat)} ({colour}), {view.colonies[seat]} of 9: {'; '.join(held) or 'out'}.")
        if view.dice:
            lines.insert(0, _dice_left(view))
        return "\n".join([*lines, f"{LAYOUT} Tip n also touches tip n + 5."])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.dice:
            return "Roll the dice for your three actions."
        if words == ("use",):
            return (
                "These dice cannot do their own action now. Which do you spend as a wild, to keep the others?"
            )
        match _action(words):
            case ("divide", space):
                return f"One half stays on {space}. Where does the other go?"
            case ("move", space):
                return f"Where does the piece on {space} go? It can ooze to any empty space beside its group."
            case (action,):
                return _QUESTIONS[action]
        if words:
            return f"Spend the {words[1]} die on which action?"
        return f"Choose an action. {_dice_left(view)}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words[0] in ("pass", "end"):
            return "There is no passing: you have to spend every die."
        if words[0] == "roll":
            return f"You have rolled already. {_dice_left(view)}" if view.dice else None
        if words[0] not in ("use", *ACTIONS):
            return None
        if not view.dice:
            return "Roll the dice first."
        choices, action = Choices(view.board, view.up), _action(words)
        if words[0] == "use" and words[1:2] == (WILD,):
            return "Just name the action: a wild is spent when no other die will do."
        if words[0] == "use" and not (len(words) > 1 and words[1] in choices.unusable(view.dice)):
            return "`use` names one of your dice whose own action is impossible, to spend it as a wild."
        if not action or action[0] not in ACTIONS:
            return None
        if not choices.steps[action[0]] and len(action) == 1:
            return f"There is nothing that you can {action[0]} now."
        if not choices.dice_for(action[0], view.dice):
            return f"You have no {action[0]} die and no wild. {_dice_left(view)}"
        if len(action) != (3 if action[0] in _EXAMPLES else 2):
            return f"Type it like `{action[0]} {_EXAMPLES.get(action[0], '21')}`."
        return unknown_space(action[1:]) or _why_not_there(view, action)

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("use",):
                return "Use as wild:"
            case ("use", die):
                return f"{die} die"
            case ("use", _, action):
                return f"to {action}"
            case (verb,):
                return verb.capitalize()
        action, space, *rest = _action(words)
        piece = view.board[INDEX[space]]
        if rest:
            return f"{'into' if action == 'divide' else 'to'} {rest[0]}"
        if not piece:
            return f"a new small on {space}"
        if SEAT_OF[piece] != view.up:
            return f"{name_of(piece)} on {space}"
        size = size_name_of(piece)
        return f"your {size} on {space}" if action == "zap" else f"{size} on {space}"

    def topic(self, view: State) -> str:
        return "actions" if view.dice else "the-dice"


def _spaces(view: State, kind: Piece) -> str:
    return listing(name for name, piece in zip(NAMES, view.board, strict=True) if piece == kind)


def _action(words: Step) -> Step:
    """The words without a leading `use` and the die that it names."""
    return words[2:] if words[:1] == ("use",) else words


def _dice_left(view: State) -> str:
    unusable = Choices(view.board, view.up).unusable(view.dice)
    dice = (
        f"{die.capitalize()} (wild for now)" if die in unusable else die.capitalize() for die in view.dice
    )
    return f"Dice left: {listing(dice)}."


def _why_not_there(view: State, action: Step) -> str:
    verb, space = action[:2]
    piece = view.board[INDEX[space]]
    if not piece and verb == "grow":
        return _short_of(view, seat_piece(view.up, SMALL)) or "A new small must be beside one of your larges."
    if not piece:
        return f"There is no piece on {space}."
    if verb == "zap":
        return _short_of(view, resized(piece, -1)) or f"The piece on {space} cannot be zapped."
    if verb == "infect" and SEAT_OF[piece] == view.up:
        return f"The piece on {space} is yours already."
    if verb == "infect":
        return _short_of(view, seat_piece(view.up, size_of(piece))) or f"None of your pieces touches {space}."
    if SEAT_OF[piece] != view.up:
        return f"The piece on {space} is {who(SEAT_OF[piece])}'s. You can {verb} only your own."
    return _why_not_own(view, action, piece)


def _why_not_own(view: State, action: Step, piece: Piece) -> str:
    verb, space, end = action[0], action[1], action[-1]
    if verb == "grow":
        short = size_of(piece) < LARGE and _short_of(view, resized(piece, 1))
        return short or "A large grows no bigger. Name an empty space beside it to add a new small."
    if verb == "divide" and size_of(piece) == SMALL:
        return "A small cannot divide."
    if verb == "divide" and spare(view.board, resized(piece, -1)) < 2:
        return f"Dividing a {size_name_of(piece)} needs two spare {size_name_of(resized(piece, -1))}s."
    if view.board[INDEX[end]]:
        return f"{end} is not empty."
    if verb == "move":
        return f"{end} does not touch {space} or the rest of its group."
    return f"{end} does not touch {space}."


def _short_of(view: State, piece: Piece) -> str | None:
    if piece and not spare(view.board, piece):
        return f"That needs a {name_of(piece)}, and all three are in the dish."
    return None
