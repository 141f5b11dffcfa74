"""The rules of Verticality: everybody places a pyramid at once, until one tower is left."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Outcome, Rules
from rules.games.verticality import wording
from rules.games.verticality.aiming import trembled, tremor
from rules.games.verticality.state import EACH_SIZE, Cause, State, Tower
from rules.games.verticality.statics import WALL, Floor, Point, clearance, failing, middle
from rules.info import Options
from rules.kit.dice import PYRAMID_DIE
from rules.kit.pyramids import SIZE_NAMES, SIZES
from rules.kit.tuples import put
from rules.step import STOP, Step

_CARD_TREMOR = 0.4
"""A card is easier to lay true than a pyramid."""


class VerticalityRules(Rules[State]):
    state_type = State
    verbs = ("place", "stop")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        state = State((Tower(),) * players, bool(options["skyscraper"]), build_on=bool(options["build_on"]))
        building = Building(state, chance)
        building.begin_floor()
        return building.state

    def to_act(self, view: State) -> tuple[int, ...]:
        return view.waiting

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        aims: list[Step] = [("place", str(number)) for number, _ in enumerate(view.site(seat).spots(), 1)]
        return [*aims, STOP] if view.building_on else aims

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == STOP:
            return replace(state, winner=seat), [wording.stopped(seat)]
        building = Building(state, chance)
        building.place(seat, state.site(seat).spots()[int(step[1]) - 1])
        return building.state, building.events

    def outcome(self, state: State) -> Outcome | None:
        if state.winner is None:
            return None
        winners = (state.winner,) if len(state.towers) > 1 else ()
        return Outcome(winners, tuple(tower.height for tower in state.towers), wording.result(state))

    def solo_score(self, state: State) -> int | None:
        if state.winner is None or not (len(state.towers) == 1 or state.building_on):
            return None
        return state.towers[state.winner].height

    def played_on_alone(self, state: State) -> int | None:
        return state.winner if state.building_on else None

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


def wall_size(face: Sequence[int]) -> int:
    """A face with two sizes means the third."""
    return face[0] if len(face) == 1 else sum(SIZES) - sum(face)


class Building:
    """Plays out one step and all that follows from it, gathering the new state and the events."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state, self.chance = state, chance
        self.events: list[Event] = []

    def place(self, seat: int, aim: Point) -> None:
        tower, site = self.state.towers[seat], self.state.site(seat)
        landed = site.settled(trembled(aim, tremor(tower.height), self.chance))
        tower = tower.topped(Floor(site.size, (*site.tips, landed)))
        self.events.append(wording.placed(seat, site.size, math.dist(aim, landed)))
        if tower.height and not site.holds(landed):
            self._fall(seat, tower, "missed")
        else:
            self._stand(seat, tower)
        if not self.state.waiting:
            self._end_round()

    def begin_floor(self) -> None:
        while not (faces := self._faces_in_supply()):
            self._shake()
            if self._decided():
                return
        size, state = wall_size(self.chance.choice(faces)), self.state
        towers = (
            each if each.fallen else replace(each, floors=(*each.floors, Floor(size)))
            for each in state.towers
        )
        self.state = replace(state, towers=tuple(towers), placed=0, racing=state.standing)
        number = state.towers[state.standing[0]].height + 1
        self.events.append(wording.size_rolled(size, number))

    def _end_round(self) -> None:
        if self._decided():
            return
        if self.state.placed == WALL - 1:
            for seat in self.state.standing:
                self._lay_card(seat)
            if not self._decided():
                self.begin_floor()
        else:
            self.state = replace(self.state, placed=self.state.placed + 1)
        if self.state.winner is None:
            self.state = replace(self.state, turn=self.state.turn + 1)

    def _decided(self) -> bool:
        """The last tower standing wins. When the last ones go together, chance picks among them."""
        state, standing = self.state, self.state.standing
        if not standing:
            self.state = replace(state, winner=self.chance.choice(state.racing))
        elif len(standing) == 1 < len(state.towers) and not state.build_on:
            self.state = replace(state, winner=standing[0])
        else:
            self.state = replace(state, racing=standing)
            if self.state.building_on and not state.building_on:
                self.events.append(wording.builds_on(standing[0]))
        return self.state.winner is not None

    def _lay_card(self, seat: int) -> None:
        tower = self.state.towers[seat]
        floor = tower.floors[-1]
        card = trembled(middle(floor.tips), _CARD_TREMOR * tremor(tower.height), self.chance)
        if clearance(floor.tips, *card) > 0:
            self._stand(seat, tower.topped(replace(floor, card=card)))
        elif tower.mulligan:
            self.events.append(wording.mulligan_used(seat))
            self._keep(seat, replace(tower, mulligan=False))
            self._lay_card(seat)
        else:
            self._fall(seat, tower, "slid")

    def _faces_in_supply(self) -> list[tuple[int, ...]]:
        in_use, needed = self.state.in_use, WALL * len(self.state.standing)
        return [face for face in PYRAMID_DIE if in_use[wall_size(face)] + needed <= EACH_SIZE]

    def _shake(self) -> None:
        """Ever stronger jolts, the same for all, until something gives."""
        strength = 0
        toppled: list[int] = []
        while not toppled:
            strength, angle = strength + 1, self.chance.uniform(0, math.tau)
            push = strength * math.cos(angle), strength * math.sin(angle)
            toppled = [seat for seat in self.state.standing if failing(self.state.towers[seat].floors, push)]
        for seat in toppled:
            self._keep(seat, replace(self.state.towers[seat], fallen=True, cause="shaken"))
        self.events.append(wording.shaken_down(toppled))

    def _stand(self, seat: int, tower: Tower) -> None:
        if failing(tower.floors):
            self._fall(seat, tower, "tipped")
        else:
            self._keep(seat, tower)

    def _fall(self, seat: int, tower: Tower, cause: Cause) -> None:
        self._keep(seat, replace(tower, fallen=True, cause=cause))
        self.events.append(wording.fell(seat, self.state.towers[seat]))

    def _keep(self, seat: int, tower: Tower) -> None:
        self.state = replace(self.state, towers=put(self.state.towers, seat, tower))
