"""Homeworlds in words: positions, prompts, labels, warnings and what just happened."""

from rules.game import Event
from rules.games.homeworlds.actions import attacked_seat, catastrophes
from rules.games.homeworlds.galaxy import (
    BLUE,
    COLOURS,
    GREEN,
    HOMES,
    JUNIOR,
    LEFT_HAND_TARGET,
    RED,
    SENIOR,
    YELLOW,
    State,
    System,
    connected,
)
from rules.games.homeworlds.notation import FORMS, SYSTEM
from rules.games.homeworlds.turns import falling, on_red_alert
from rules.kit.prose import count, listing, move_told
from rules.kit.pyramids import SIZE_NAMES, name_of, size_of
from rules.step import PASS, Step, seat_of, who

POWERS = {GREEN: "build", BLUE: "trade", YELLOW: "move", RED: "attack"}
RED_ALERT = f"Red alert! {who(SENIOR)} threatens to win next turn."

_LABELS = {
    "homeworld": ("Stars:", "{} +", "{},", "ship: {}"),
    "build": ("Build", "{}", "at {}"),
    "trade": ("Trade", "{}", "for {}", "at {}"),
    "move": ("Move", "{}", "from {}", "to {}"),
    "discover": ("Discover", "with {}", "from {}", "to a {} star"),
    "attack": ("Attack", "{}", "at {}", "of {}"),
    "sacrifice": ("Sacrifice", "{}", "at {}"),
    "catastrophe": ("Catastrophe", "at {}", "in {}"),
    "pass": ("Pass this action",),
    "end": ("End turn",),
    "swap": ("Swap sides for good",),
}
_QUESTIONS = {
    "homeworld": (
        "Pick the first of your home's two stars. A star lends its colour's power to your ships.",
        "Pick your second star. Two different sizes make your home harder to reach.",
        "Pick your large ship. You will want green and blue among your three pieces.",
    ),
    "build": ("Build which ship? It is always the smallest of its colour in the bank.", "Build it where?"),
    "trade": ("Trade which ship?", "For which colour?", "Trade it where?"),
    "move": ("Move which ship?", "From which system?", "To which connected system?"),
    "discover": ("Which ship flies to a new star?", "From which system?", "Pick its new star from the bank."),
    "attack": ("Capture which enemy ship?", "In which system?", "Whose?"),
    "sacrifice": ("Give up which ship? Each pip buys one action of its colour.", "From which system?"),
    "catastrophe": ("In which system? Every piece of the crowded colour there is lost.", "Which colour?"),
}


def place(view: State, name: str) -> str:
    """A system, as the seat that is up would speak of it."""
    return "your home" if name == HOMES[view.up] else _public(name)


def _public(name: str) -> str:
    return f"{who(HOMES.index(name))}'s home" if name in HOMES else name.capitalize()


def reach(home: System) -> str:
    """The sizes of star that a system is connected to."""
    sizes = [name for size, name in SIZE_NAMES.items() if connected(home.stars, (f"{RED}{size}",))]
    return listing(sizes, "or")


def describe(view: State) -> str:
    lines = [_system_line(system) for system in view.systems if system.stars]
    lines.append(f"Bank: {', '.join(f'{piece} ×{left}' for piece, left in view.bank().items())}.")
    lines.append("A piece is a colour and a size. Green builds, blue trades, yellow moves, red attacks.")
    lines += [f"{who(each)} is out." for each in view.out]
    lines += [f"{who(each)} is {role}." for each, role in enumerate(view.roles) if role]
    if view.result:
        return "\n".join(lines)
    if view.goal == LEFT_HAND_TARGET:
        hunters = [each for each in range(view.players) if each not in view.out]
        lines.append(f"{listing(f'{who(each)} hunts {who(view.rivals(each)[0])}' for each in hunters)}.")
    if view.bonus_turns:
        lines.append(f"{who(JUNIOR)} has {count(view.bonus_turns, 'bonus turn')} to come.")
    if view.may_swap:
        lines.append(f"{who(JUNIOR)} may still swap sides.")
    if not view.fresh:
        lines.append(f"{who(view.up)} has {actions_left(view)}.")
    return "\n".join([*lines, RED_ALERT] if on_red_alert(view) else lines)


def _system_line(system: System) -> str:
    title = system.name.capitalize() + (f" ({_public(system.name)})" if system.name in HOMES else "")
    fleets = [f"{who(seat)} has {' '.join(fleet)}" for seat, fleet in enumerate(system.fleets) if fleet]
    crowded = "".join(f" Overpopulated in {COLOURS[colour]}." for colour in system.overpopulated())
    stars = f"star{'s' * (len(system.stars) > 1)} {' '.join(system.stars)}"
    return (
        f"{title}: {stars}, connected to {reach(system)} stars; {'; '.join(fleets) or 'no ships'}.{crowded}"
    )


def actions_left(view: State) -> str:
    if not view.actions:
        return "no action left"
    return f"{count(view.actions, f'{POWERS[view.sacrificed[0]]} action')} left"


def prompt(view: State, words: Step) -> str:
    if words:
        questions = _QUESTIONS.get(words[0], ())
        return questions[len(words) - 1] if len(words) <= len(questions) else "That is a whole step."
    if view.setting_up:
        return "Set up your homeworld: two stars and a large ship. Any suggested set-up suits a first game."
    alert = f"{RED_ALERT} " if view.up == JUNIOR and on_red_alert(view) else ""
    crowded = " You may call a catastrophe." if catastrophes(view) else ""
    if fallen := falling(view):
        if view.up in fallen and view.players == len(fallen) + len(view.out):
            return f"You have no ship at home either, so ending your turn now is a draw.{crowded}"
        if view.up in fallen:
            return f"You have no ship at home, and will be out if your turn ends like this.{crowded}"
        return f"End your turn to eliminate {listing(map(who, fallen))}."
    if view.fresh:
        task = "Take one action (green builds, blue trades, yellow moves, red attacks) or sacrifice a ship."
    else:
        task = f"You have {actions_left(view)}."
    return alert + task + crowded


def label(view: State, words: Step) -> str:
    verb, depth, word = words[0], len(words) - 1, words[-1]
    patterns, form = _LABELS.get(verb, ()), FORMS.get(verb, ())
    if words == PASS and view.fresh:
        return "Pass"
    if depth >= len(patterns):
        return f"named {word.capitalize()}"
    if depth > len(form):
        word = who(seat_of(word))
    elif depth and form[depth - 1] == SYSTEM:
        word = "home" if word == HOMES[view.up] else _public(word)
    elif depth and verb != "catastrophe":
        word = name_of(word)
    return patterns[depth].format(word)


def warning(view: State, seat: int) -> str | None:
    if view.turn == seat + 2 and not {GREEN, BLUE} & {piece[0] for piece in view.systems[seat].pieces}:
        return "With no green to build and no blue to trade, you can never get a second ship by yourself."
    if view.setting_up or view.result or seat in view.out:
        return None
    if all(map(view.fallen, view.rivals(seat))):
        return "Your own home falls too, so the game ends in a draw." if view.fallen(seat) else None
    if view.fallen(seat):
        return "You have no ship at home, so ending your turn eliminates you."
    if crowded := view.systems[seat].overpopulated():
        colours = listing(COLOURS[colour] for colour in crowded)
        return f"Your home is overpopulated in {colours}: an opponent can call a catastrophe there."
    return RED_ALERT if seat == JUNIOR and on_red_alert(view) else None


def story(before: State, step: Step, now: State) -> Event:
    """A step within a turn, in words."""
    mover, verb = who(before.up), step[0]

    def at(name: str) -> str:
        return "home" if name == HOMES[before.up] else _public(name)

    match step:
        case ("homeworld", a, b, ship):
            text = f"{mover} settles {name_of(a)} and {name_of(b)}, with a {name_of(ship)} ship."
            return Event(text, (HOMES[before.up],))
        case ("build", ship, name):
            return Event(f"{mover} builds a {name_of(ship)} at {at(name)}.", (name,))
        case ("trade", old, new, name):
            return Event(f"{mover} trades a {name_of(old)} for {COLOURS[new[0]]} at {at(name)}.", (name,))
        case ("move", ship, start, end):
            return Event(move_told(before.up, f"a {name_of(ship)}", at(start), at(end)), (start, end))
        case ("discover", ship, start, star, *_):
            end = now.systems[-1].name
            text = move_told(
                before.up, f"a {name_of(ship)}", at(start), at(end), f"a new {name_of(star)} star"
            )
            return Event(text, (start, end))
        case ("attack", ship, name, *_):
            owner = f"{who(attacked_seat(before, step))}'s" if before.players > 2 else "a"
            return Event(f"{mover} captures {owner} {name_of(ship)} at {at(name)}.", (name,))
        case ("sacrifice", ship, name):
            gain = count(size_of(ship), POWERS[ship[0]])
            return Event(f"{mover} sacrifices a {name_of(ship)} at {at(name)} for {gain}.", (name,))
        case ("catastrophe", name, colour):
            effect = f"destroys all the {colour} at" if now.system(name) else f"in {colour} wipes out"
            return Event(f"{mover}'s catastrophe {effect} {_public(name)}.", (name,))
    assert verb == "pass"
    return Event(f"{mover} passes{' an action' if before.sacrificed else ''}.")
