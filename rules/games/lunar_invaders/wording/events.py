"""What happens in Lunar Invaders, in words."""

from rules.game import Event
from rules.games.lunar_invaders import actions
from rules.games.lunar_invaders.actions import HOME, OBLIVION
from rules.games.lunar_invaders.state import COLOURS, INDEX, NAMES, State, Unit, owner, size
from rules.kit.pyramids import SIZE_NAMES
from rules.step import Step, who

BOTH_TOO_WEAK = "Neither side has enough left to rebuild."

# For each kind of action: how it is announced, and how it is told when it happens.
_ACTIONS = {
    "build": ("{player} means to build a {size} on {start}.", "{player} builds a {size} on {start}."),
    "move": ("{player} means to move {start} → {end}.", "{player} moves {start} → {end}."),
    "combine": ("{player} means to combine {start} → {end}.", "{player} combines {start} → {end}."),
    "divide": (
        "{player} means to divide a {size} {start} → {end}.",
        "{player} divides a {size} {start} → {end}.",
    ),
    "transfer": (
        "{player} means to transfer a {size} {start} → {end}.",
        "{player} transfers a {size} {start} → {end}.",
    ),
    "attack": ("{player} means to attack {end} from {start}.", "{player} attacks {end} from {start}."),
    "teleport": ("{player} means to teleport {start} → {end}.", "{player} teleports {start} → {end}."),
    HOME: ("{player} means to teleport the {unit} home.", "{player} teleports the {unit} home."),
    OBLIVION: (
        "{player} means to teleport the {unit} into oblivion.",
        "{player} teleports the {unit} into oblivion.",
    ),
}
_DESTRUCTIVE = {
    "attack": (
        "{player} means to attack {end} from {start}, destroying a {victim}.",
        "{player} attacks {end} from {start}, destroying a {victim}.",
    ),
    "teleport": (
        "{player} means to teleport {start} → {end}, destroying a {victim}.",
        "{player} teleports {start} → {end}, destroying a {victim}.",
    ),
}
_MALFUNCTIONS = {
    "stop": "{player} spends 1 token to stop the {action}.",
    "redirect": "{player} spends 1 token to cause a targeting error.",
    "shutdown": "{player} spends 2 tokens to shut the teleporter down.",
    "block": "{player} spends 1 token to block oblivion.",
}


def brought_home(seat: int) -> str:
    return f"{who(seat)} has brought an invader home."


def too_weak(seat: int) -> str:
    return f"{who(seat)} has too little left to rebuild."


def passed(seat: int) -> Event:
    return Event(f"{who(seat)} cannot act and passes.")


def announced(view: State) -> Event:
    """It names no places, since nothing has happened there. The picture draws it from the state."""
    return Event(intention(view))


def intention(view: State) -> str:
    return _sentences(view)[0]


def attack_stands(view: State) -> Event:
    return Event(_sentences(view)[1], places(view.announced))


def carried_out(before: State, retreat: int | None) -> Event:
    mover, spaces = 1 - before.up, places(before.announced)
    if retreat is not None:
        (start, end), refuge = spaces, NAMES[retreat]
        if before.retreating:
            return Event(f"{who(before.up)} retreats {end} → {refuge}.", (end, refuge))
        text = f"{who(mover)} attacks {end} from {start}, pushing it to {refuge}."
        return Event(text, (start, end, refuge))
    if before.announced[-1] == HOME:
        spaces = (*spaces, NAMES[actions.landing(before.board, mover)])
    return Event(_sentences(before)[1], spaces)


def sabotaged(before: State, malfunction: str) -> Event:
    return Event(_MALFUNCTIONS[malfunction].format(player=who(before.up), action=before.announced[0]))


def places(action: Step) -> Step:
    return tuple(word for word in action if word in INDEX)


def size_name(unit: Unit) -> str:
    return SIZE_NAMES[size(unit)] if len(unit) == 1 else f"tower of {size(unit)}"


def unit_on(view: State, space: str) -> str:
    unit = view.board[INDEX[space]]
    colour = COLOURS[owner(unit) or 0]
    return f"{size_name(unit)} {colour}" if len(unit) == 1 else f"{colour} {size_name(unit)}"


def _sentences(view: State) -> list[str]:
    """The announced action as an intention, and as something that happens."""
    verb, start, end, size = (*view.announced, "", "")[:4]
    mover, victim = 1 - view.up, _victim(view)
    if verb == "build":
        start, size = view.announced[-1], size_name((actions.built(view.board, mover, view.announced),))
    templates = _DESTRUCTIVE[verb] if victim else _ACTIONS[end if end in (HOME, OBLIVION) else verb]
    unit = unit_on(view, start)
    return [
        each.format(player=who(mover), start=start, end=end, size=size, unit=unit, victim=victim)
        for each in templates
    ]


def _victim(view: State) -> str:
    """The unit that the announced action would land on and destroy, if any."""
    action = view.announced
    if action[0] not in ("attack", "teleport") or action[2] not in INDEX or not view.board[INDEX[action[2]]]:
        return ""
    return "" if actions.retreats_from(view.board, action) else unit_on(view, action[2])
