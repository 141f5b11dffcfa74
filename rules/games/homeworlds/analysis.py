"""Exact wins for puzzles, and the measures that foretell who wins a real game."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from rules.game import Analysis
from rules.games.homeworlds.knockout import knockout, pieces_to_destroy
from rules.games.homeworlds.state import BLUE, COLOURS, GREEN, OVERPOPULATION, State, connected, largest
from rules.games.homeworlds.strategy.evaluation import lead
from rules.games.homeworlds.strategy.outlines import outlines
from rules.games.homeworlds.strategy.sites import homes_stand, map_of
from rules.kit.pyramids import LARGE, SIZES, size_of
from rules.step import END, Step

_CROWDED = OVERPOPULATION - 1
_SAFE = 4
"""A home that it takes this many more pieces to destroy counts as safe."""
_CLEAR_LEAD = 50
"""In the evaluation's points. A lead counts less and less beyond this."""


class HomeworldsAnalysis(Analysis[State]):
    def winning_turn(self, state: State, seat: int) -> Sequence[Step] | None:
        if state.players > 2:
            return None
        steps = None if state.setting_up else knockout(state, 1 - seat)
        return () if steps is None else (*steps, END)

    def is_standard(self, steps: Sequence[Step]) -> bool:
        """A home of three colours, with green and blue among them.

        Among these, the fitted chances reflect which set-ups strong players like, more than which are strong.
        """
        verb, *pieces = steps[0][:4]
        if verb != "homeworld":
            return False
        colours = {piece[0] for piece in pieces}
        return len(colours) == len(pieces) and {GREEN, BLUE} <= colours

    def features(self, state: State, seat: int) -> Mapping[str, float]:
        if state.setting_up:
            return {}
        can_win = seat == state.up and bool(self.winning_turn(state, seat))
        measures = (_prospects, _fleet, _home, _reach)
        return {"can-win": can_win} | {
            name: value for measure in measures for name, value in measure(state, seat).items()
        }


def _prospects(state: State, seat: int) -> dict[str, float]:
    """The lead after the seat's best turn if it were up, and how many turns of each kind it could choose.

    Only a duel with both homes standing is searched. Otherwise the lead is taken as it is.
    """
    if state.players > 2 or state.fallen(0) or state.fallen(1):
        return {"best-turn": math.asinh(lead(state, seat) / _CLEAR_LEAD)}
    turns = [turn for turn in outlines(map_of(state), seat) if homes_stand(turn[2])]
    best = max((points for points, _, _ in turns), default=0)
    verbs = Counter(actions[0][0] for _, actions, _ in turns if actions)
    choices = {f"ways-to-{verb}": math.log1p(count) for verb, count in verbs.items()}
    return {"best-turn": math.asinh(best / _CLEAR_LEAD), **choices}


def _fleet(state: State, seat: int) -> dict[str, float]:
    """Most counts are damped, since one more ship matters most to a small fleet."""
    ships = [ship for system in state.systems for ship in system.fleets[seat]]
    found = {f"size-{size}": sum(size_of(ship) == size for ship in ships) / 2 for size in SIZES}
    for letter, colour in COLOURS.items():
        sizes = [size_of(ship) for ship in ships if ship[0] == letter]
        found |= {colour: math.sqrt(len(sizes)), f"best-{colour}": max(sizes, default=0) / 2}
    return found | {"pips": math.log1p(sum(map(size_of, ships))), "best-build": _best_build(state, seat) / 2}


def _best_build(state: State, seat: int) -> int:
    """The largest ship that the seat could build without overpopulating a system."""
    smallest = {piece[0]: size_of(piece) for piece, left in reversed(state.bank().items()) if left}
    sizes = (
        smallest.get(ship[0], 0)
        for system in state.systems
        if GREEN in system.powers(seat)
        for ship in system.fleets[seat]
        if system.population(ship[0]) < _CROWDED
    )
    return max(sizes, default=0)


def _home(state: State, seat: int) -> dict[str, float]:
    home = state.systems[seat]
    stars = "".join(home.stars)
    return {
        **{f"{colour}-star": letter in stars for letter, colour in COLOURS.items()},
        **{f"size-{size}-star": size in map(size_of, home.stars) for size in SIZES},
        "large-at-home": largest(home.fleets[seat]) == LARGE,
        "guards": math.log1p(len(home.fleets[seat])),
        "safety": min(_SAFE, pieces_to_destroy(home, seat)) / _SAFE,
    }


def _reach(state: State, seat: int) -> dict[str, float]:
    homes = [state.systems[rival] for rival in state.rivals(seat)]
    held = [system for system in state.systems if system.fleets[seat]]
    near = [system for system in held if any(connected(system.stars, home.stars) for home in homes)]
    crowded = [
        ship for system in held for ship in system.fleets[seat] if system.population(ship[0]) >= _CROWDED
    ]
    return {
        "systems": math.log1p(len(held)),
        "systems-with-a-large": sum(largest(system.fleets[seat]) == LARGE for system in held),
        "crowded-ships": len(crowded) / 2,
        "near-enemy": math.log1p(sum(len(system.fleets[seat]) for system in near)),
        "invaders": math.log1p(sum(len(home.fleets[seat]) for home in homes)),
    }
