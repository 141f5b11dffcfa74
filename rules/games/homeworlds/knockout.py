"""Exact searches over the rest of one turn: can it bring a home down, and can it save one's own?

A turn can have tens of thousands of forms. Nearly all are cut off by a count of the actions that a knockout
needs at the very least, which is never too high, so no knockout is missed.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules.games.homeworlds.actions import actions, after, catastrophes, sacrifices
from rules.games.homeworlds.state import (
    BLUE,
    COLOURS,
    GREEN,
    OVERPOPULATION,
    RED,
    YELLOW,
    State,
    System,
    connected,
    largest,
)
from rules.kit.pyramids import size_of
from rules.step import Step

Steps = tuple[Step, ...]
Demolition = tuple[tuple[str, int], ...]
"""Colours whose catastrophes would together end a home, each with the pieces that it still lacks."""

NEVER = 99
MOST_ACTIONS = 3


def knockout(
    state: State, victim: int, *, survive: bool = True, tick: Callable[[], None] = lambda: None
) -> Steps | None:
    """Steps after which `end` eliminates the victim and, with `survive`, not the mover."""
    seen: set[State] = set()
    home = state.systems[victim].name

    def search(state: State) -> Steps | None:
        if state.fallen(victim) and not (survive and state.fallen(state.up)):
            return ()
        colours = _promising(state, victim, survive)
        if not colours or state in seen:
            return None
        seen.add(state)
        offered = [step for step in sacrifices(state) if step[1][0] in colours]
        steps = catastrophes(state) + actions(state, colours) + offered
        for step in sorted(steps, key=lambda step: home not in step):
            tick()
            if (rest := search(after(state, step))) is not None:
                return (step, *rest)
        return None

    return search(state)


def threat(state: State, seat: int, victim: int, tick: Callable[[], None] = lambda: None) -> Steps | None:
    """How the seat would knock the victim out if its turn began now."""
    return knockout(replace(state, up=seat, actions=1, sacrificed=""), victim, tick=tick)


def way_out(state: State) -> Steps | None:
    """With two players: steps after which `end` does not simply lose. A draw will do."""
    home = _way_home(state)
    return knockout(state, 1 - state.up, survive=False) if home is None else home


def _way_home(state: State) -> Steps | None:
    seat = state.up
    home = state.systems[seat]
    if home.fleets[seat]:
        return ()
    if not home.stars or not state.actions or state.sacrificed[:1] not in ("", YELLOW):
        return None
    if state.sacrificed:
        for system in state.systems:
            if system.fleets[seat] and connected(system.stars, home.stars):
                return (("move", system.fleets[seat][0], system.name, home.name),)
    steps = catastrophes(state)
    if state.fresh or state.actions > 1:
        steps += actions(state, YELLOW) + sacrifices(state)
    for step in steps:
        if (rest := _way_home(after(state, step))) is not None:
            return (step, *rest)
    return None


def _promising(state: State, victim: int, survive: bool) -> list[str]:
    """The colours of action that might be enough."""
    seat, home = state.up, state.systems[victim]
    if not home.fleets[seat] and pieces_to_destroy(home, victim) > MOST_ACTIONS:
        return []
    if state.fresh:
        left = dict.fromkeys(COLOURS, 1)
        for system in state.systems:
            for ship in system.fleets[seat]:
                left[ship[0]] = max(left[ship[0]], size_of(ship))
    else:
        left = {state.sacrificed[:1] or YELLOW: state.actions}
    if survive and state.fallen(seat):
        left = {YELLOW: left.get(YELLOW, 0) - 1}
    return [colour for colour, most in left.items() if _least(state, victim, colour, most) <= most]


@lru_cache(maxsize=4096)
def _demolitions(home: System, owner: int) -> tuple[Demolition, ...]:
    """A home falls with all its owner's ships, or with all its stars."""
    return tuple(
        tuple((colour, max(0, OVERPOPULATION - home.population(colour))) for colour in {p[0] for p in pieces})
        for pieces in (home.fleets[owner], home.stars)
    )


def _lacking(demolition: Demolition) -> int:
    return sum([short for _, short in demolition])


@lru_cache(maxsize=4096)
def pieces_to_destroy(home: System, owner: int) -> int:
    """The fewest pieces that must be added to a home before catastrophes can end it."""
    return min(map(_lacking, _demolitions(home, owner)))


def _least(state: State, victim: int, colour: str, most: int) -> int:
    """No fewer actions of this colour can end the victim's home."""
    home = state.systems[victim]
    invaders, ways = home.fleets[state.up], _demolitions(home, victim)
    if not all(map(_lacking, ways)):
        return 0
    if colour == RED:
        guards = tuple(ship for ship in home.fleets[victim] if home.population(ship[0]) < OVERPOPULATION)
        return len(guards) if largest(guards) <= largest(invaders) else NEVER
    near = [way for way in ways if _lacking(way) <= most]
    if colour == GREEN:
        costs = [_lacking(way) for way in near if all(c in "".join(invaders) for c, short in way if short)]
    elif colour == BLUE:
        costs = [_lacking(way) for way in near if _lacking(way) <= len(invaders)]
    else:
        costs = [sum(_flights(state, home, way, most)) for way in near]
    return min(costs, default=NEVER)


def _flights(state: State, home: System, way: Demolition, most: int) -> Iterator[int]:
    """For each colour, the fewest moves that bring in what it lacks."""
    for colour, short in way:
        hops = sorted(
            1
            if connected(system.stars, home.stars) or _may_split(home, most) or _may_split(system, most)
            else 2
            for system in state.systems
            if system is not home
            for ship in system.fleets[state.up]
            if ship[0] == colour
        )
        yield sum(hops[:short]) if len(hops) >= short else NEVER


def _may_split(system: System, most: int) -> bool:
    """Whether a binary could lose a star, and so gain connections, with a move to spare."""
    stars = system.stars
    return len(stars) > 1 and any(OVERPOPULATION - system.population(star[0]) < most for star in stars)
