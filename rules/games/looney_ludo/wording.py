"""Looney Ludo in words."""

from collections.abc import Sequence

from rules.game import Event, Wording
from rules.games.looney_ludo.actions import ACTIONS, STAY, may_reroll, movable, open_actions
from rules.games.looney_ludo.boards import CELLS, CENTRE, COMPASS, arrows, home, laid, layout, square_id
from rules.games.looney_ludo.state import TIP_POINTS, TOP, State, costs, home_of
from rules.kit.dice import WILD
from rules.kit.grid import ORTHOGONAL
from rules.kit.prose import count
from rules.kit.pyramids import SEAT_COLOURS, Piece, colour_of, name_of, size_of
from rules.kit.tiles import landings, spot_named, spot_phrase
from rules.step import ROLL, Step, who

NEST_HOME = "Their nest is home."
MEANINGS = {
    "tip": f"{TIP_POINTS} points in all",
    "dig": "move anyone's pieces",
    "swap": "two boards trade places",
    "hop": "move and turn one board",
    "aim": "turn any boards",
    WILD: "any one action",
}
_TURNED = {
    "clockwise": "a quarter clockwise",
    "half": "half round",
    "anticlockwise": "a quarter anticlockwise",
    "unturned": "without turning",
}
_QUESTIONS = {
    ("move", 1): "Which piece? Each square costs a point for each of its pips.",
    ("swap", 1): "Which two boards trade places? Neither turns.",
    ("swap", 2): "Which board does it trade places with?",
    ("hop", 1): "Which board hops? Its pieces ride along.",
    ("hop", 2): "Where does it land?",
    ("hop", 3): "Do you turn it as it lands?",
    ("aim", 1): "Which board turns? Turn all that you want before you move again.",
    ("aim", 2): "How far does it turn?",
}


def rolled(after: State) -> Event:
    (first, second), points = after.dice, count(after.points, "point")
    return Event(f"{who(after.up)} rolls {first}, {second} and {after.face.capitalize()}: {points}.")


def stayed(seat: int) -> Event:
    return Event(f"{who(seat)} ends the turn without moving.")


def moved(before: State, pyramid: Piece, start: int, end: int) -> Event:
    """It names no square, since a swap, hop or aim later in the turn would rename it."""
    player, mover, board = who(before.up), name_of(pyramid), SEAT_COLOURS[end // CELLS]
    if start == end:
        return Event(f"{player} moves the {mover} to the top of its stack.", (square_id(end),))
    way = layout(before.boards).route(start, end)
    far = count(len(way) - 1, "square")
    if end % CELLS != CENTRE:
        text = f"{player} moves the {mover} {far}, ending on the {board} board."
    elif board == colour_of(pyramid):
        text = f"{player} moves the {mover} {far}, ending at home."
    else:
        text = f"{player} moves the {mover} {far}, ending at the centre of the {board} board."
    return Event(text, tuple(map(square_id, way)))


def acted(seat: int, step: Step) -> Event:
    match step:
        case ("swap", first, second):
            return Event(f"{who(seat)} swaps the {first} and {second} boards.", (first, second))
        case ("aim", colour, way) | ("hop", colour, "here", way):
            return Event(f"{who(seat)} turns {colour} {_TURNED[way]}.", (colour,))
        case ("hop", colour, to, "unturned"):
            return Event(f"{who(seat)} hops {colour} {spot_phrase(to)}.", (colour,))
        case ("hop", colour, to, way):
            return Event(f"{who(seat)} hops {colour} {spot_phrase(to)}, {_TURNED[way]}.", (colour,))
    return Event(f"{who(seat)} picks {step[0].capitalize()}: {MEANINGS[step[0]]}.")


class LooneyLudoWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        table, lines = layout(view.boards), []
        for number, board in enumerate(view.boards):
            owner = f"{who(number)}'s home" if number < view.players else "centre"
            squares = sorted(range(number * CELLS, (number + 1) * CELLS), key=table.places.__getitem__)
            exits = ", ".join(f"{table.names[at]} {_compass(at % CELLS, board.turns)}" for at in squares)
            lines.append(
                f"{SEAT_COLOURS[number].capitalize()} board, {owner} {table.names[home(number)]}: {exits}."
            )
        stacks = {table.names[square]: view.stack(square) for _, square in view.pieces}
        held = "; ".join(f"{name}: {', '.join(map(name_of, stack))}" for name, stack in stacks.items())
        lines = [f"Pieces, bottom first. {held}.", "Arrows (N is a higher number, E a later letter):", *lines]
        if view.dice:
            first, second = view.dice
            lines.insert(0, f"Rolled {first}, {second} and {view.face.capitalize()}. {_options(view)}")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.dice:
            return "Roll the dice for your movement points and an action."
        if words[:1] == ("move",) and words[1:]:
            return f"Where does the {name_of(words[1])} go? You have {count(view.points, 'point')}."
        return _QUESTIONS[words[0], len(words)] if words else _options(view)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if verb not in self.verbs:
            return None
        if not view.dice:
            return None if verb == "roll" else "Roll the dice first."
        if verb == "roll":
            return "Only a double can be rolled again, before you do anything else, and not with Tip."
        if verb == "move":
            return _why_not_move(view, words)
        if verb in ACTIONS and verb not in open_actions(view):
            if view.face not in (verb, WILD):
                return f"You rolled {view.face.capitalize()}, so you cannot {verb}."
            if view.action == "aim":
                return "All aiming is done in one go."
            return f"{view.action.capitalize()} is already your action this turn."
        return _why_not_board(view, words) if verb in ("swap", "hop", "aim") else None

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("roll",) if view.dice:
                return "Roll again"
            case ("tip" | "dig" as action,):
                return f"{action.capitalize()}: {MEANINGS[action]}"
            case (_,):
                return super().label(view, seat, words)
            case ("move", pyramid):
                return name_of(pyramid)
            case ("move", pyramid, to):
                where = {TOP: "to the top", home_of(view, pyramid): f"home to {to}"}.get(to, f"to {to}")
                return f"{where} ({count(costs(view, pyramid)[to], 'pt')})"
            case (_, colour):
                return f"{colour} board"
            case ("swap", _, colour):
                return f"with {colour}"
            case ("hop", _, to):
                return "in place" if to == STAY else spot_phrase(to)
        return _TURNED[words[-1]]

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [] if view.dice else [ROLL]

    def topic(self, view: State) -> str:
        return "actions" if open_actions(view) else "moving"


def _compass(cell: int, turns: int) -> str:
    ways = arrows(cell, turns)
    return "".join(letter for letter, way in zip(COMPASS, ORTHOGONAL, strict=True) if way in ways)


def _options(view: State) -> str:
    points = count(view.points, "point")
    if not view.points:
        sentences = ["No points left."]
    elif view.action == "dig":
        sentences = [f"{points} to spend on any pieces."]
    else:
        sentences = [f"{points} to spend."]
    if open_actions(view):
        action = view.action or view.face
        sentences.append(f"{action.capitalize()}, if you like: {MEANINGS[action]}.")
    if may_reroll(view):
        sentences.append("You may roll the double again.")
    return " ".join(sentences)


def _why_not_move(view: State, words: Step) -> str | None:
    if len(words) < 2 or words[1] not in dict(view.pieces):
        return "Name a piece and a square, as in `move small b2`."
    pyramid, left = words[1], count(view.points, "point")
    if pyramid not in movable(view):
        return "You move only your own colour, unless your action is Dig."
    if len(words) == 2:
        return f"That piece needs {size_of(pyramid)} a square, and you have {left}."
    if len(words) > 3:
        return None
    to, names = words[2], layout(view.boards).names
    if cost := costs(view, pyramid).get(to):
        price = count(cost, "point")
        if view.covered(pyramid) and to != TOP:
            return (
                f"Following the arrows, that costs {price}, with the climb to the top of its stack. "
                f"You have {left}."
            )
        return f"Following the arrows, that costs {price}. You have {left}."
    if to in (TOP, names[view.square_of(pyramid)]):
        return "That piece is there already. A covered piece climbs with `top`."
    return f"No arrows lead from there to {to}." if to in names else "That is not a square on any board."


def _why_not_board(view: State, words: Step) -> str | None:
    table = laid(view.boards)
    start = next((spot for spot, colour in table.items() if colour in words[1:2]), None)
    if start is None:
        return f"Name a board by its colour: {', '.join(table.values())}."
    if words[0] == "aim" and SEAT_COLOURS.index(words[1]) in view.aimed:
        return "You have turned that board already."
    to = spot_named(table, words[2]) if words[0] == "hop" and words[2:] else None
    if to in table:
        return f"The {table[to]} board lies there. To turn a board in place, hop it `here`."
    if to and to not in landings(table, start, ORTHOGONAL):
        return "After a hop, all the boards must still be joined side to side."
    return None
