"""The turns that the expert considers, on a map of sites. An action names systems by their places in it."""

from collections.abc import Iterator
from operator import itemgetter

from rules.games.homeworlds.actions import after
from rules.games.homeworlds.state import BLUE, COLOURS, GREEN, OVERPOPULATION, RED, YELLOW, State
from rules.games.homeworlds.strategy.sites import Map, Site, bank, lead
from rules.kit.pyramids import Piece, size_of
from rules.step import Step

Action = tuple[str, Piece, int, Piece | int]
"""The verb, the ship or colour, its system, and the new ship, new star or destination."""
Outline = tuple[float, tuple[Action, ...], Map]
"""The mover's lead after some actions, the actions, and the map after them."""

SCORE = itemgetter(0)


def outlines(sites: Map, seat: int) -> Iterator[Outline]:
    """The likelier kinds first. Some of them leave a home empty."""
    start = _settled((), sites, seat)
    _, done, sites = start
    yield from _extended(done, sites, seat, (RED, GREEN), free=False)
    yield from _sacrifices(done, sites, seat)
    yield from _extended(done, sites, seat, (BLUE, YELLOW), free=False)
    yield start


def steps_of(actions: tuple[Action, ...], state: State) -> list[Step]:
    steps: list[Step] = []
    for verb, piece, at, other in actions:
        name = state.systems[at].name
        if verb == "catastrophe":
            steps.append((verb, name, COLOURS[piece]))
        elif isinstance(other, int):
            steps.append((verb, piece, name, state.systems[other].name))
        elif verb == "trade":
            steps.append((verb, piece, other, name))
        else:
            steps.append((verb, piece, name, other) if other else (verb, piece, name))
        state = after(state, steps[-1])
    return steps


def _with(sites: Map, at: int, site: Site) -> Map:
    if at < 2 or site.kinds[0] or site.kinds[1]:
        return (*sites[:at], site, *sites[at + 1 :])
    return sites[:at] + sites[at + 1 :]


def _moved(sites: Map, seat: int, ship: Piece, start: int, end: int) -> Map:
    return _with(
        _with(sites, end, sites[end].changed(seat, "", ship)), start, sites[start].changed(seat, ship, "")
    )


def _settled(actions: tuple[Action, ...], sites: Map, seat: int) -> Outline:
    """Followed by every catastrophe that is worth calling."""
    score = lead(sites, seat)
    for site in sites:
        for colour in site.crowded:
            at = sites.index(site)
            struck = _with(sites, at, site.cache.site(site.system.after_catastrophe(colour)))
            if struck[0].sizes and struck[1].sizes and lead(struck, seat) > score - 1:
                return _settled((*actions, ("catastrophe", colour, at, "")), struck, seat)
    return score, actions, sites


def _extended(
    done: tuple[Action, ...], sites: Map, seat: int, colours: tuple[str, ...], *, free: bool
) -> Iterator[Outline]:
    """With each further action of these colours. After a sacrifice the power is `free` everywhere."""
    left, smallest = bank(sum([site.used for site in sites]))
    for colour in colours:
        for at, site in enumerate(sites):
            ships = site.ships[seat]
            if not ships or not (free or colour in site.powers[seat]):
                continue
            if colour == GREEN:
                for ship in dict.fromkeys([smallest[each[0]] for each in ships if each[0] in smallest]):
                    built = _with(sites, at, site.changed(seat, "", ship))
                    yield _settled((*done, ("build", ship, at, "")), built, seat)
            elif colour == RED:
                for ship in site.ships[1 - seat]:
                    if size_of(ship) <= site.largest[seat]:
                        taken = _with(sites, at, site.changed(1 - seat, ship, "").changed(seat, "", ship))
                        yield _settled((*done, ("attack", ship, at, "")), taken, seat)
            elif colour == BLUE:
                for old in ships:
                    for new in left:
                        if new[1] == old[1] and new != old:
                            traded = _with(sites, at, site.changed(seat, old, new))
                            yield _settled((*done, ("trade", old, at, new)), traded, seat)
            else:
                yield from _flights(done, sites, seat, at, () if free else left)


def _flights(
    done: tuple[Action, ...], sites: Map, seat: int, at: int, stars: tuple[Piece, ...]
) -> Iterator[Outline]:
    """With no `stars` to discover, only flights that go home or meet an enemy."""
    site = sites[at]
    for end, other in enumerate(sites):
        if not site.sizes & other.sizes and (stars or end == seat or other.kinds[1 - seat]):
            for ship in site.ships[seat]:
                yield _settled((*done, ("move", ship, at, end)), _moved(sites, seat, ship, at, end), seat)
    near = [star for star in stars if not site.sizes & site.cache.stars[star].sizes]
    for ship in site.ships[seat] if near else ():
        rest = _with(sites, at, site.changed(seat, ship, ""))
        for star in near:
            found = (*rest, site.cache.stars[star].changed(seat, "", ship))
            yield _settled((*done, ("discover", ship, at, star)), found, seat)


def _sacrifices(done: tuple[Action, ...], sites: Map, seat: int) -> Iterator[Outline]:
    """Each spent greedily. Red and blue are given up only where there is a fight."""
    fight = any(site.kinds[0] and site.kinds[1] for site in sites)
    for at, site in enumerate(sites):
        for ship in site.ships[seat]:
            colour, size = ship[0], size_of(ship)
            if not {RED: fight, BLUE: fight and size > 1, GREEN: size > 1 or fight, YELLOW: size > 1}[colour]:
                continue
            actions = (*done, ("sacrifice", ship, at, ""))
            now = _with(sites, at, site.changed(seat, ship, ""))
            if colour == YELLOW:
                yield from _convoys(actions, now, seat, size)
            for _ in range(size):
                options = sorted(_extended(actions, now, seat, (colour,), free=True), key=SCORE, reverse=True)
                if not options:
                    break
                yield from options[:2]
                _, actions, now = options[0]


def _convoys(done: tuple[Action, ...], sites: Map, seat: int, moves: int) -> Iterator[Outline]:
    """Several ships into one system, to crowd a colour or storm a home. The first alone looks lost."""
    for end, goal in enumerate(sites):
        if not goal.kinds[1 - seat]:
            continue
        near = [
            (ship, at)
            for at, site in enumerate(sites)
            if not site.sizes & goal.sizes
            for ship in site.system.fleets[seat]
        ]
        if len(near) < 2:
            continue
        near.sort(key=lambda each: each[0][1])
        convoys = [near[::-1][:moves]] if end == 1 - seat else []
        for colour in COLOURS:
            ships = [each for each in near if each[0][0] == colour]
            if len(ships) > 1:
                short = OVERPOPULATION - goal.system.population(colour)
                if 1 < short <= min(moves, len(ships)):
                    convoys.append(ships[:short])
        for convoy in convoys:
            actions, now, target = done, sites, end
            for ship, at in sorted(convoy, key=itemgetter(1), reverse=True):
                actions, before = (*actions, ("move", ship, at, target)), len(now)
                now = _moved(now, seat, ship, at, target)
                if len(now) < before and at < target:  # The system that it left is off the map.
                    target -= 1
            yield _settled(actions, now, seat)
