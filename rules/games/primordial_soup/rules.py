"""The rules of Primordial Soup. A round is a list of tasks, which `agenda` works through."""

from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.primordial_soup import agenda, opening, orders
from rules.games.primordial_soup.cubes import CUBES
from rules.games.primordial_soup.dividing import unused_numbers
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.phases import finish_reached
from rules.games.primordial_soup.play import Play
from rules.games.primordial_soup.state import Phase, State
from rules.games.primordial_soup.wording import events
from rules.info import Options
from rules.kit.seats import leaders
from rules.step import Step


class _ChanceNeeded(Exception):
    pass


class _ChanceDetector(Chance):
    """Stops a trial of a step at its first roll or draw."""

    def choice(self, seq: object) -> NoReturn:
        raise _ChanceNeeded


_DETECTOR = _ChanceDetector()


class SoupRules(Rules[State]):
    state_type = State
    verbs = (
        *("start", "place", "drift", "move", "stay", "steer", "stop", "carry", "ride", "eat", "leech"),
        *("attack", "defend", "escape", "pay", "return", "buy", "order", "pass", "end"),
    )

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return agenda.run(Play(opening.laid_out(players, int(options["finish_zone"]), chance), chance))

    def to_act(self, view: State) -> tuple[int, ...]:
        return (view.seat_of(view.agenda[0].tribe),) if view.agenda else ()

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        task = view.agenda[0]
        own = agenda.DECISIONS[task.kind].steps(view, task) if task.kind in agenda.DECISIONS else ()
        return [*own, *orders.changes(view, task)]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        play = Play(replace(state, dice=()), chance)
        agenda.decide(play, step)
        return agenda.run(play), play.events

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Any step can set off a standing order's roll or the next card, so the way to know is to try."""
        try:
            self.apply(view, seat, step, _DETECTOR)
        except _ChanceNeeded:
            return True
        return False

    def outcome(self, state: State) -> Outcome | None:
        if state.agenda:
            return None
        return Outcome(
            leaders(state.scores), state.scores, events.ending(state, finished=finish_reached(state))
        )

    def census(self, state: State) -> Counter[str]:
        """A supply counts as no less than empty, so that overdrawing it shows."""
        found = Counter("".join(state.food))
        found.update(gene for tribe in state.tribes for gene in tribe.genes)
        found.update({gene: max(0, state.copies_left(gene)) for gene in GENES})
        for tribe in range(len(state.tribes)):
            found[CUBES[tribe]] += max(0, state.supply(tribe))
            found["amoebas"] += len(state.living(tribe)) + len(unused_numbers(state, tribe))
        found["cards"] = len({state.card, *state.deck}) + state.round - (state.phase == Phase.FEEDING)
        return found
