"""Cards or small boards laid edge to edge on an open table, where a free spot is named by its neighbour."""

from collections.abc import Collection, Mapping

from rules.kit.graphs import distances
from rules.kit.grid import EAST, NORTH, ORTHOGONAL, SOUTH, WEST, Direction
from rules.step import Step

Spot = tuple[int, int]
"""Across and up."""

SIDES = {"above": NORTH, "right": EAST, "below": SOUTH, "left": WEST}


def around(spot: Spot, directions: Collection[Direction] = ORTHOGONAL) -> list[Spot]:
    return [(spot[0] + across, spot[1] + up) for across, up in directions]


def groups(spots: Collection[Spot], directions: Collection[Direction] = ORTHOGONAL) -> list[set[Spot]]:
    """The connected parts of a layout."""
    found, left = [], set(spots)

    def touching(spot: Spot) -> set[Spot]:
        return left.intersection(around(spot, directions))

    while left:
        found.append(set(distances([min(left)], touching)))
        left.difference_update(found[-1])
    return found


def free_spots(laid: Mapping[Spot, str]) -> dict[Spot, str]:
    """Each free spot that touches a side, with its step word: `above7h`, after its first neighbour."""
    found: dict[Spot, str] = {}
    for spot, name in laid.items():
        for side, beside in zip(SIDES, around(spot), strict=True):
            if beside not in laid:
                found.setdefault(beside, side + name)
    return found


def landings(laid: Mapping[Spot, str], lifted: Spot, joined: Collection[Direction]) -> dict[Spot, str]:
    """The other spots where a lifted card can go so that the whole layout is connected again."""
    rest = {spot: name for spot, name in laid.items() if spot != lifted}
    parts = groups(rest, joined)
    return {
        spot: word
        for spot, word in free_spots(rest).items()
        if spot != lifted and not any(part.isdisjoint(around(spot, joined)) for part in parts)
    }


def side_and_name(word: str) -> tuple[str, str]:
    """`above7h` is `above` and `7h`. Any other word has no side."""
    side = next((side for side in SIDES if word.startswith(side)), "")
    return side, word.removeprefix(side)


def spot_named(laid: Mapping[Spot, str], word: str) -> Spot | None:
    side, name = side_and_name(word)
    spots = (spot for spot in laid if side and laid[spot] == name)
    return next((around(spot, [SIDES[side]])[0] for spot in spots), None)


def spot_phrase(word: str, names: Mapping[str, str] | None = None) -> str:
    """`left7h` is "left of 7h"."""
    side, name = side_and_name(word)
    neighbour = names[name] if names else name
    return f"{side} of {neighbour}" if side in ("left", "right") else f"{side} {neighbour}"


def spelt_apart(step: Step) -> str:
    return " ".join(part for word in step for part in side_and_name(word) if part)


def with_spot_word(typed: Step, laid: Mapping[Spot, str]) -> Step:
    """Joins `left of 7h` into a step word, whichever of the spot's neighbours was named."""
    words = tuple(word for word in typed if word != "of")
    for at, word in enumerate(words[:-1]):
        if word in SIDES and (spot := spot_named(laid, word + words[at + 1])):
            return (*words[:at], free_spots(laid).get(spot, word + words[at + 1]), *words[at + 2 :])
    return words
