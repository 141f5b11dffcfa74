"""Verticality in words."""

from collections.abc import Iterable

from rules.games.verticality.aiming import tremor
from rules.games.verticality.statics import MM, levels
from rules.games.verticality.towers import State
from rules.kit.prose import count
from rules.kit.pyramids import SIZE_NAMES
from rules.step import Step, who

_ORDINALS = ("first", "second", "third")


def focus(view: State, seat: int | None) -> int | None:
    """The tower that a watcher sees close up: their own while it is in play, or the only one."""
    if len(view.towers) == 1:
        return 0
    return seat if seat in view.standing and view.winner is None else None


def describe(view: State, seat: int | None) -> str:
    lines = [_summary(view, owner) for owner in range(len(view.towers))]
    owner = focus(view, seat)
    if owner is not None and view.winner is None:
        lines += _close_up(view, owner)
    return "\n".join(lines)


def _summary(view: State, seat: int) -> str:
    tower = view.towers[seat]
    text = f"{who(seat)}: {count(tower.height, 'floor')}"
    if tower.fallen:
        return f"{text}, fallen."
    lean = max((level.lean for level in levels(tower.floors)), default=0)
    return f"{text}, worst lean {lean:.0%}, mulligan {'unused' if tower.mulligan else 'used'}."


def _close_up(view: State, seat: int) -> list[str]:
    site = view.site(seat)

    def at(*points: Iterable[float]) -> str:
        east, north = site.centre
        return " ".join(f"({round((x - east) / MM)}, {round((y - north) / MM)})" for x, y in points)

    lines = ["Places are in mm, east and north of the middle of the top card."]
    for number, level in enumerate(levels(view.towers[seat].floors), 1):
        weight = at((level.x, level.y))
        lines.append(f"Floor {number}: tips {at(*level.tips)}, weight over {weight}, lean {level.lean:.0%}.")
    lines.append(f"Building with {SIZE_NAMES[site.size]}s. Placed: {at(*site.tips) or 'none yet'}.")
    if seat in view.waiting:
        spots = (f"{number} {at(spot)}" for number, spot in enumerate(site.spots(), 1))
        lines.append(f"Spots: {', '.join(spots)}.")
    return lines


def prompt(view: State, seat: int) -> str:
    height, size = view.towers[seat].height, SIZE_NAMES[view.site(seat).size]
    if view.placed == 2:
        tip = "Make a wide triangle: the card goes on next."
    elif height:
        tip = "Keep the weight inside the triangle below."
    else:
        tip = "Nothing can tip over on the table."
    miss = f"Your hand shakes by about {tremor(height) / MM:.1f} mm."
    return f"Aim the {_ORDINALS[view.placed]} {size} of floor {height + 1} at a numbered spot. {tip} {miss}"


def result(state: State) -> str:
    if len(state.towers) == 1:
        return f"The tower reached {count(state.towers[0].height, 'floor')}."
    if state.standing:
        return "Only one tower is left standing."
    return "The last towers fell together, so chance decided."


def why_not(view: State, seat: int, words: Step) -> str | None:
    if words[0] == "place":
        return f"Aim at one of the numbered spots, from 1 to {len(view.site(seat).spots())}."
    if words[0] in ("pass", "stop", "end"):
        return "Everybody builds on until their tower falls."
    if words[0] in ("roll", "card"):
        return "The die is rolled and the card is laid for you. You only aim the pyramids."
    return None
