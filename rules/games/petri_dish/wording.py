"""Petri Dish in words."""

from rules.games.petri_dish.dish import ACTIONS, OWNER, Colony, State, germ, resized, spare
from rules.kit.dice import WILD
from rules.kit.prose import listing
from rules.kit.pyramids import LARGE, SEAT_COLOURS, SIZE_NAMES, SIZES, SMALL, Piece, name_of, size_of
from rules.kit.wheel import INDEX, LAYOUT, NAMES, unknown_space
from rules.step import Step, who

_QUESTIONS = {
    "divide": "Which piece splits into two of the next size down?",
    "grow": "Grow which piece? Or add a new small beside one of your larges.",
    "infect": "Which neighbour becomes yours?",
    "move": "Which piece moves?",
    "zap": "Which piece shrinks? A small is removed.",
}
_EXAMPLES = {"divide": "11 1", "move": "21 40"}


def _size(piece: Piece) -> str:
    return SIZE_NAMES[size_of(piece)]


def _action(words: Step) -> Step:
    """Less the die that `use` names."""
    return words[2:] if words[:1] == ("use",) else words


def _dice(view: State) -> str:
    idle = Colony(view.board, view.up).idle(view.dice)
    return listing(die.capitalize() + " (wild for now)" * (die in idle) for die in view.dice)


def describe(view: State) -> str:
    lines = []
    for seat, colour in enumerate(SEAT_COLOURS[: view.players]):
        spaces = {
            SIZE_NAMES[size]: [NAMES[at] for at, piece in enumerate(view.board) if piece == germ(seat, size)]
            for size in reversed(SIZES)
        }
        held = [f"{size} on {listing(names)}" for size, names in spaces.items() if names]
        lines.append(f"{who(seat)} ({colour}), {view.colonies[seat]} of 9: {'; '.join(held) or 'out'}.")
    if view.dice:
        lines.append(f"Dice left: {_dice(view)}.")
    return "\n".join([*lines, f"{LAYOUT} Tip n also touches tip n + 5."])


def prompt(view: State, words: Step) -> str:
    if not view.dice:
        return "Roll the dice for your three actions."
    if words == ("use",):
        return "These dice cannot do their own action now. Which do you spend as a wild, to keep the others?"
    match _action(words):
        case ("divide", space):
            return f"One half stays on {space}. Where does the other go?"
        case ("move", space):
            return f"Where does the piece on {space} go? It can ooze to any empty space beside its group."
        case (action,):
            return _QUESTIONS[action]
    return (
        f"Spend the {words[1]} die on which action?"
        if words
        else f"Choose an action. Dice left: {_dice(view)}."
    )


def label(view: State, words: Step) -> str:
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
    if action == "zap":
        return f"{'your ' + _size(piece) if OWNER[piece] == view.up else name_of(piece)} on {space}"
    return f"{name_of(piece) if action == 'infect' else _size(piece)} on {space}"


def told(state: State, action: Step) -> str:
    verb, space, end = action[0], action[1], action[-1]
    player, piece = who(state.up), state.board[INDEX[space]]
    match verb:
        case "divide":
            return f"{player} divides the {_size(piece)} on {space} into {end}."
        case "grow":
            return f"{player} grows a {_size(resized(piece, 1)) if piece else 'new small'} on {space}."
        case "move":
            return f"{player} moves a {_size(piece)} {space} → {end}."
    return f"{player} {verb}s the {name_of(piece)} on {space}."


def why_not(view: State, words: Step) -> str | None:
    if words[0] in ("pass", "end"):
        return "There is no passing: you have to spend every die."
    if words[0] == "roll":
        return f"You have rolled already. Dice left: {_dice(view)}." if view.dice else None
    if words[0] not in ("use", *ACTIONS):
        return None
    if not view.dice:
        return "Roll the dice first."
    colony, action = Colony(view.board, view.up), _action(words)
    if words[0] == "use" and words[1:2] == (WILD,):
        return "Just name the action: a wild is spent when no other die will do."
    if words[0] == "use" and not (len(words) > 1 and words[1] in colony.idle(view.dice)):
        return "`use` names one of your dice whose own action is impossible, to spend it as a wild."
    if not action or action[0] not in ACTIONS:
        return None
    if not colony.can[action[0]] and len(action) == 1:
        return f"There is nothing that you can {action[0]} now."
    if not colony.dice_for(action[0], view.dice):
        return f"You have no {action[0]} die and no wild. Dice left: {_dice(view)}."
    if len(action) != 2 + (action[0] in _EXAMPLES):
        return f"Type it like `{action[0]} {_EXAMPLES.get(action[0], '21')}`."
    return unknown_space(action[1:]) or _why_not_there(view, action)


def _why_not_there(view: State, action: Step) -> str:
    verb, space = action[:2]
    piece = view.board[INDEX[space]]
    if not piece and verb == "grow":
        return _short_of(view, germ(view.up, SMALL)) or "A new small must be beside one of your larges."
    if not piece:
        return f"There is no piece on {space}."
    if verb == "zap":
        return _short_of(view, resized(piece, -1)) or f"The piece on {space} cannot be zapped."
    if verb == "infect" and OWNER[piece] == view.up:
        return f"The piece on {space} is yours already."
    if verb == "infect":
        return _short_of(view, germ(view.up, size_of(piece))) or f"None of your pieces touches {space}."
    if OWNER[piece] != view.up:
        return f"The piece on {space} is {who(OWNER[piece])}'s. You can {verb} only your own."
    return _why_not_own(view, action, piece)


def _why_not_own(view: State, action: Step, piece: Piece) -> str:
    verb, space, end = action[0], action[1], action[-1]
    if verb == "grow":
        short = size_of(piece) < LARGE and _short_of(view, resized(piece, 1))
        return short or "A large grows no bigger. Name an empty space beside it to add a new small."
    if verb == "divide" and size_of(piece) == SMALL:
        return "A small cannot divide."
    if verb == "divide" and spare(view.board, resized(piece, -1)) < 2:
        return f"Dividing a {_size(piece)} needs two spare {_size(resized(piece, -1))}s."
    if view.board[INDEX[end]]:
        return f"{end} is not empty."
    return f"{end} does not touch {space}{' or the rest of its group' if verb == 'move' else ''}."


def _short_of(view: State, piece: Piece) -> str | None:
    if piece and not spare(view.board, piece):
        return f"That needs a {name_of(piece)}, and all three are in the dish."
    return None
