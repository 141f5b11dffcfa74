"""The other ways to type a step."""

import re

from rules.game import Notation
from rules.games.primordial_soup import dividing
from rules.games.primordial_soup.board import DIRECTIONS, NOWHERE, SPACES
from rules.games.primordial_soup.cubes import COLOURS, CUBES, heap
from rules.games.primordial_soup.moving import DRIFT_ALL
from rules.games.primordial_soup.state import State
from rules.step import PASS, Step

_SYNONYMS = {
    "roll": "move",
    "defence": "defense",
    "divide": "place",
    "discard": "return",
    "done": "end",
    "hold": "stay",
    "meal": "meals",
}
_GENE_NAMES = {
    "movementi": "movement1",
    "movementii": "movement2",
    "struggleforsurvival": "struggle",
    "armour": "armor",
    "endurance": "persistence",
    "replacement": "substitution",
    "lifeexpectancy": "longevity",
    "strugglesurvival": "struggle",
}
_WAYS = {**{way[0]: way for way in DIRECTIONS}, **{way: way for way in DIRECTIONS}, NOWHERE: NOWHERE}
_NUMBERED = re.compile(f"({'|'.join(COLOURS)})([1-7])")


class SoupNotation(Notation[State]):
    places = SPACES
    phrases = {
        "done buying": "end",
        "done dividing": "end",
        "go hungry": "pass",
        "drift with no questions": "drift all",
    }

    def words(self, view: State, seat: int, typed: Step) -> Step:
        task = view.agenda[0]
        words = tuple(_SYNONYMS.get(word, word) for word in typed)
        match words:
            case ("buy" | "return" as verb, *name) if name:
                return (verb, _GENE_NAMES.get("".join(name), "".join(name)))
            case ("carry", "nothing"):
                return PASS
            case ("eat" | "carry" as verb, *cubes) if cubes:
                return (verb, *_as_heap(cubes))
            case ("leech", host, *cubes) if cubes:
                return ("leech", host, *_as_heap(cubes))
            case ("attack", victim) if found := _NUMBERED.fullmatch(victim):
                return ("attack", *found.groups())
            case ("place", space):
                return ("place", space, *dividing.unused_numbers(view, task.tribe)[:1])
            case ("drift",) | ("drift", "all") if task.kind == "go":
                return words if DRIFT_ALL in self.steps(view, seat) else ("drift", str(task.number))
            case ("move" | "steer" | "escape" as verb, way) if way in _WAYS:
                return ("steer" if task.kind == "steer" else verb, _WAYS[way])
            case (way,) if way in _WAYS and task.kind == "steer":
                return ("steer", _WAYS[way])
        return words


def _as_heap(words: list[str]) -> list[str]:
    """`2 red green`, `red red green` and `grr` are all `rrg`."""
    cubes, times = "", 1
    for word in words:
        if word in ("1", "2", "3", "4"):
            times = int(word)
        elif word in COLOURS or set(word) <= set(CUBES):
            cubes, times = cubes + times * (CUBES[COLOURS.index(word)] if word in COLOURS else word), 1
        elif word != "and":
            return words
    return [heap(cubes)] if cubes else words
