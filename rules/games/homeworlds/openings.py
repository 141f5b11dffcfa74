"""Sound set-ups: green and blue, a third colour, and two sizes of star that no rival has paired."""

from rules.games.homeworlds.actions import homeworlds
from rules.games.homeworlds.state import State
from rules.kit.pyramids import size_of
from rules.step import Step

_STARS = (("b1", "r2"), ("b1", "y3"), ("b2", "r3"), ("b2", "y1"), ("b3", "r1"), ("b3", "y2"))


def sound(state: State) -> list[Step]:
    taken = [set(map(size_of, home.stars)) for home in state.systems]
    legal = homeworlds(state)
    steps: list[Step] = [step for stars in _STARS if (step := ("homeworld", *stars, "g3")) in legal]
    steps = steps or [step for step in legal if step[1] < step[2] and len({p[0] for p in step[1:]}) == 3]
    return [step for step in steps if set(map(size_of, step[1:3])) not in taken] or steps or list(legal)
