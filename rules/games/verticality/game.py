"""Verticality: everybody places a pyramid at once, until one tower is left."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

from rules.chance import Chance
from rules.game import Applied, Effort, Game, Outcome
from rules.games.verticality import wording
from rules.games.verticality.careful import best_spot, risk
from rules.games.verticality.statics import levels
from rules.games.verticality.towers import EACH_SIZE, Building, State, Tower
from rules.info import Info, Option, Options
from rules.kit.pyramids import SIZE_NAMES, SIZES
from rules.step import Step

_CARELESS = {"easy": 0.2, "normal": 0.05, "hard": 0}
"""How often each level aims at the spot next to the best one."""


class Verticality(Game[State]):
    info = Info(
        slug="verticality",
        title="Verticality",
        blurb="Stack pyramids and playing cards with a shaky hand. The last tower standing wins.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(1, 2, 3, 4, 5),
        minutes=10,
        options=(Option("skyscraper", "Skyscraper", "Pyramids need not touch, so towers can be steadier."),),
        unit="floors",
    )
    state_type = State
    verbs = ("place",)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        building = Building(State((Tower(),) * players, bool(options["skyscraper"])), chance)
        building.begin_floor()
        return building.state

    def to_act(self, view: State) -> tuple[int, ...]:
        return view.waiting

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return [("place", str(number)) for number, _ in enumerate(view.site(seat).spots(), 1)]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        building = Building(state, chance)
        building.place(seat, state.site(seat).spots()[int(step[1]) - 1])
        return building.state, building.events

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        return Outcome((state.winner,), tuple(tower.height for tower in state.towers), wording.result(state))

    def census(self, state: State) -> Counter[str]:
        pyramids = state.in_use + (Counter(dict.fromkeys(SIZES, EACH_SIZE)) - state.in_use)
        return Counter({SIZE_NAMES[size]: number for size, number in pyramids.items()})

    def final(self, view: State, seat: int, step: Step) -> bool:
        return True

    def cooperative(self, view: State) -> bool:
        return len(view.towers) == 1

    def eliminated(self, view: State) -> Collection[int]:
        """A tower that fell in this round can still win, if the others fall too."""
        return [seat for seat in range(len(view.towers)) if seat not in view.racing]

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view, seat)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, seat)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return "Place" if len(words) == 1 else f"on {words[1]}"

    def words(self, view: State, seat: int, typed: Step) -> Step:
        words = tuple("place" if word == "aim" else word for word in typed if word != "spot")
        return ("place", *words) if words and words[0].isdecimal() else words

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """Only a lone builder's spots are on the public picture."""
        return self.steps(view, seat) if len(view.towers) == 1 else ()

    def topic(self, view: State) -> str:
        return "Balance" if view.towers[view.standing[0] if view.standing else 0].height else "Aiming"

    def evaluate(self, state: State, seat: int) -> float:
        """Each tower's share of the steadiness on the table."""
        steadiness = [
            0 if tower.fallen else 1 / (1 + sum(risk(level.margin) for level in levels(tower.floors)))
            for tower in state.towers
        ]
        return steadiness[seat] / (sum(steadiness) if len(steadiness) > 1 else 1)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        spots, best = view.site(seat).spots(), best_spot(view.towers[seat].floors, view.skyscraper, effort)
        if chance.random() < _CARELESS[effort.level]:
            best = spots.index(sorted(spots, key=lambda spot: math.dist(spot, spots[best]))[:2][-1])
        return [("place", str(best + 1))]
