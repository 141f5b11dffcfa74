"""Homeworlds in words: the position, the questions and the warnings."""

from collections.abc import Sequence

from rules.games.homeworlds.actions import after, catastrophes
from rules.games.homeworlds.openings import sound
from rules.games.homeworlds.state import (
    BLUE,
    COLOURS,
    GREEN,
    HOMES,
    JUNIOR,
    LEFT_HAND_TARGET,
    State,
    System,
)
from rules.games.homeworlds.turns import SWAP, falling, on_red_alert
from rules.games.homeworlds.wording.labels import HomeworldsLabels
from rules.games.homeworlds.wording.refusals import HomeworldsRefusals
from rules.games.homeworlds.wording.terms import RED_ALERT, actions_left, sizes_in_reach, system_title
from rules.kit.prose import count, listing, noun_for
from rules.step import END, PASS, Step, who

_SUGGESTED_SET_UPS = 3
_KEY = (
    "A piece is a colour and a size. Green builds, blue trades, yellow moves, red attacks. "
    "Systems are connected when their stars share no size."
)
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


class HomeworldsWording(HomeworldsLabels, HomeworldsRefusals):
    def describe(self, view: State, seat: int | None) -> str:
        lines = [] if view.result else _turn_lines(view)
        lines += [_system_line(view, system) for system in view.systems if system.stars]
        left = ", ".join(f"{piece} ×{number}" for piece, number in view.bank().items() if number)
        lines.append(f"Bank: {left or 'empty'}.")
        lines += [f"{who(each)} is out." for each in view.out]
        lines += [f"{who(each)} is {role}." for each, role in enumerate(view.roles) if role]
        return "\n".join([*lines, _KEY])

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if words:
            questions = _QUESTIONS.get(words[0], ())
            return questions[len(words) - 1] if len(words) <= len(questions) else "That is a whole step."
        if view.setting_up:
            return (
                "Set up your homeworld: two stars and a large ship. Any suggested set-up suits a first game."
            )
        alert = f"{RED_ALERT} " if view.up == JUNIOR and on_red_alert(view) else ""
        crowded = " You may call a catastrophe." if catastrophes(view) else ""
        if fallen := falling(view):
            if view.up in fallen and view.players == len(fallen) + len(view.out):
                return f"You have no ship at home either, so ending your turn now is a draw.{crowded}"
            if view.up in fallen:
                return f"You have no ship at home, and will be out if your turn ends like this.{crowded}"
            return f"End your turn to eliminate {listing(map(who, fallen))}."
        if view.fresh:
            task = (
                "Take one action (green builds, blue trades, yellow moves, red attacks) or sacrifice a ship."
            )
        else:
            task = f"You have {actions_left(view)}."
        return alert + task + crowded

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """A public tap asks for no confirmation, so a step that leaves a warning gets no button."""
        if view.setting_up:
            return sound(view)[:_SUGGESTED_SET_UPS]
        steps = self.steps(view, seat)
        if len(steps) > self.most_buttons:
            steps = (END,) if falling(view) and END in steps else ()
        safe = [step for step in steps if not self.warning(_before_the_end(view, step), seat)]
        return safe if falling(view) or set(safe) - {END, PASS} else ()

    def warning(self, view: State, seat: int) -> str | None:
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

    def topic(self, view: State) -> str:
        if view.setting_up:
            return "setting-up"
        if catastrophes(view):
            return "catastrophes"
        return "sacrifices" if view.sacrificed else "the-four-powers"


def _turn_lines(view: State) -> list[str]:
    lines = [RED_ALERT] if on_red_alert(view) else []
    if not view.fresh:
        lines.append(f"{who(view.up)} has {actions_left(view)}.")
    if view.goal == LEFT_HAND_TARGET:
        hunters = [each for each in range(view.players) if each not in view.out]
        lines.append(f"{listing(f'{who(each)} hunts {who(view.rivals(each)[0])}' for each in hunters)}.")
    if view.bonus_turns:
        lines.append(f"{who(JUNIOR)} has {count(view.bonus_turns, 'bonus turn')} to come.")
    if view.may_swap:
        lines.append(f"{who(JUNIOR)} may still swap sides.")
    return lines


def _system_line(view: State, system: System) -> str:
    title, stars = system.name.capitalize(), " ".join(system.stars)
    ships = "; ".join(
        f"{who(seat)} has {' '.join(fleet)}" for seat, fleet in enumerate(system.fleets) if fleet
    )
    crowded = "".join(f" Overpopulated in {COLOURS[colour]}." for colour in system.overpopulated())
    if system.name not in HOMES:
        return f"{title}: star {stars}; {ships}.{crowded}"
    if given := dict(zip(HOMES, view.home_names, strict=False)).get(system.name):
        title = f"{title} or {given.capitalize()}"
    return (
        f"{title} ({system_title(system.name)}): {noun_for(len(system.stars), 'star')} {stars}, "
        f"connected to {listing(sizes_in_reach(system), 'or')} stars; {ships or 'no ships'}.{crowded}"
    )


def _before_the_end(state: State, step: Step) -> State:
    return state if step in (END, SWAP) else after(state, step)
