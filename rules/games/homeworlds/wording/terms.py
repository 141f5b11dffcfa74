"""Phrases that the texts and the picture share."""

from rules.games.homeworlds.state import BLUE, GREEN, HOMES, RED, SENIOR, YELLOW, State, System, connected
from rules.kit.prose import count
from rules.kit.pyramids import SIZE_NAMES
from rules.step import who

POWERS = {GREEN: "build", BLUE: "trade", YELLOW: "move", RED: "attack"}
RED_ALERT = f"Red alert! {who(SENIOR)} threatens to win next turn."


def place(view: State, name: str) -> str:
    """A system, as the seat that is up would speak of it."""
    return "your home" if name == HOMES[view.up] else system_title(name)


def short_place(view: State, name: str) -> str:
    """A system in an event or on a button, where the mover's own is just "home"."""
    return "home" if name == HOMES[view.up] else system_title(name)


def system_title(name: str) -> str:
    return f"{who(HOMES.index(name))}'s home" if name in HOMES else name.capitalize()


def sizes_in_reach(home: System) -> list[str]:
    """The sizes of star that a system is connected to."""
    return [name for size, name in SIZE_NAMES.items() if connected(home.stars, (f"{RED}{size}",))]


def actions_left(view: State) -> str:
    if not view.actions:
        return "no action left"
    return f"{count(view.actions, f'{POWERS[view.sacrificed[0]]} action')} left"
