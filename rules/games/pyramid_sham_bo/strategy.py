"""How a computer plays Pyramid-Sham-Bo."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.pyramid_sham_bo.state import BEATS, HIDDEN, State
from rules.step import Step, seat_of


class PyramidShamBoStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        return state.scores[seat] / sum(state.scores)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        if not view.duel:
            return view
        first, second = (chance.choice([*BEATS]) if throw == HIDDEN else throw for throw in view.duel.throws)
        return replace(view, duel=replace(view.duel, throws=(first, second)))

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        """Throw at random, which nobody can exploit, and challenge whoever is nearest to a knock-out."""
        steps = view.main_steps(seat)
        if steps[0][0] == "challenge":
            least = min(view.scores[seat_of(step[1])] for step in steps)
            steps = [step for step in steps if view.scores[seat_of(step[1])] == least]
        return [chance.choice(steps)]
