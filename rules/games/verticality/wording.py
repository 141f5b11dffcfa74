"""Verticality in words."""

from collections.abc import Iterable, Sequence

from rules.game import Event, Wording
from rules.games.verticality.aiming import tremor
from rules.games.verticality.state import State, Tower
from rules.games.verticality.statics import MM, failing, levels
from rules.kit.prose import count, listing, noun_for
from rules.kit.pyramids import SIZE_NAMES
from rules.step import STOP, Step, who

_ORDINALS = ("first", "second", "third")
_CAUSES = {
    "missed": "A pyramid has missed the card.",
    "slid": "A card has slid off, with the mulligan already used.",
    "shaken": "A tremor has shaken it down.",
    "": "It is out of the game.",
}


def size_rolled(size: int, floor: int) -> Event:
    return Event(f"The die calls for {SIZE_NAMES[size]}s on floor {floor}.")


def placed(seat: int, size: int, miss: float) -> Event:
    return Event(f"{who(seat)} places a {SIZE_NAMES[size]}, {miss / MM:.1f} mm off.")


def fell(seat: int, tower: Tower) -> Event:
    return Event(f"{who(seat)}'s tower falls. {why_it_fell(tower)}")


def why_it_fell(tower: Tower) -> str:
    if floor := failing(tower.floors):
        outside = max(0.1, -levels(tower.floors)[floor - 1].margin / MM)
        return f"The weight on floor {floor} is {outside:.1f} mm outside its three tips."
    return _CAUSES[tower.cause]


def builds_on(seat: int) -> Event:
    return Event(f"Only {who(seat)}'s tower stands. They have won, and build on for a personal best.")


def stopped(seat: int) -> Event:
    return Event(f"{who(seat)} stops building.")


def percent(lean: float) -> str:
    """A lean as a percentage. That of a floor that stands is never rounded up to 100%."""
    return "100%" if lean >= 1 else f"{min(lean, 0.99):.0%}"


def mulligan_used(seat: int) -> Event:
    return Event(f"{who(seat)}'s card slides off: that is the one mulligan.")


def shaken_down(seats: Sequence[int]) -> Event:
    owners = listing(f"{who(seat)}'s" for seat in seats)
    return Event(f"The pyramids run out, and tremors topple {owners} {noun_for(len(seats), 'tower')}.")


def result(state: State) -> str:
    if len(state.towers) == 1:
        return f"The tower reached {count(state.towers[0].height, 'floor')}."
    if state.building_on:
        return f"The last tower standing reached {count(state.towers[state.racing[0]].height, 'floor')}."
    if state.standing:
        return "Only one tower is left standing."
    return "The last towers fell together, so chance decided."


def focus(view: State, seat: int | None) -> int | None:
    """The tower that a watcher sees close up: the only one still being built, or else their own."""
    if len(view.towers) == 1 or view.building_on:
        return view.racing[0] if view.racing else 0
    return seat if seat is not None and (view.winner is None or view.towers[seat].fallen) else None


class VerticalityWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = [_summary(view, owner) for owner in range(len(view.towers))]
        owner = focus(view, seat)
        if owner in view.standing and view.winner is None:
            lines += _close_up(view, owner)
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        height, size = view.towers[seat].height, SIZE_NAMES[view.site(seat).size]
        if view.placed == 2:
            tip = "Make a wide triangle: the card goes on next."
        elif height:
            tip = "Keep the weight inside the triangle below."
        else:
            tip = "Nothing can tip over on the table."
        miss = f"Your hand shakes by about {tremor(height) / MM:.1f} mm."
        task = f"Aim the {_ORDINALS[view.placed]} {size} of floor {height + 1} at a numbered spot."
        return f"{task} {tip} {miss}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words[0] == "place":
            return f"Aim at one of the numbered spots, from 1 to {len(view.site(seat).spots())}."
        if words[0] in ("pass", "stop", "end") and not view.building_on:
            return "Everybody builds on until their tower falls."
        if words[0] in ("roll", "card"):
            return "The die is rolled and the card is laid for you. You only aim the pyramids."
        return None

    def label(self, view: State, seat: int, words: Step) -> str:
        if words == STOP:
            return "Stop building"
        if len(words) == 1:
            return "Place on" if view.building_on else ""
        return f"spot {words[1]}"

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """Only a lone builder's spots are on the public picture."""
        return [step for step in self.steps(view, seat) if step != STOP] if focus(view, None) == seat else ()

    def topic(self, view: State) -> str:
        return "balance" if view.towers[view.standing[0] if view.standing else 0].height else "aiming"


def _summary(view: State, seat: int) -> str:
    tower = view.towers[seat]
    text = f"{who(seat)}: {count(tower.height, 'floor')}"
    if tower.fallen:
        return f"{text}, fallen. {why_it_fell(tower)}"
    lean = max((level.lean for level in levels(tower.floors)), default=0)
    return f"{text}, worst lean {percent(lean)}, mulligan {'unused' if tower.mulligan else 'used'}."


def _close_up(view: State, seat: int) -> list[str]:
    site = view.site(seat)

    def at(*points: Iterable[float]) -> str:
        east, north = site.centre
        return " ".join(f"({round((x - east) / MM)}, {round((y - north) / MM)})" for x, y in points)

    lines = [
        "Places are in mm, east and north of the middle of the top card.",
        f"Building with {SIZE_NAMES[site.size]}s. Placed: {at(*site.tips) or 'none yet'}.",
    ]
    if seat in view.waiting:
        spots = (f"{number} {at(spot)}" for number, spot in enumerate(site.spots(), 1))
        lines.append(f"Spots: {', '.join(spots)}.")
    for number, level in reversed(list(enumerate(levels(view.towers[seat].floors), 1))):
        weight, lean = at((level.x, level.y)), percent(level.lean)
        lines.append(f"Floor {number}: tips {at(*level.tips)}, weight over {weight}, lean {lean}.")
    return lines
