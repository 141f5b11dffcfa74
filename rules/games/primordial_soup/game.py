"""Primordial Soup as a `Game`. The rules themselves are tasks, which `agenda` works through."""

from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Game, Outcome
from rules.games.primordial_soup import agenda, forecast, labels, notation, opening, refusals, wording
from rules.games.primordial_soup.board import FINISH_ZONE
from rules.games.primordial_soup.cubes import CUBES
from rules.games.primordial_soup.dividing import unused_numbers
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.phases import finish_reached
from rules.games.primordial_soup.play import Play
from rules.games.primordial_soup.state import Phase, State
from rules.games.primordial_soup.upcoming import SoupUpcoming
from rules.info import Info, Option, Options
from rules.kit.seats import leaders
from rules.step import Step


class _ChanceNeeded(Exception):
    pass


class _Tripwire(Chance):
    """Stops a trial of a step at its first roll or draw."""

    def choice(self, seq: object) -> NoReturn:
        raise _ChanceNeeded


_TRIPWIRE = _Tripwire()


class PrimordialSoup(SoupUpcoming, Game[State]):
    info = Info(
        slug="primordial-soup",
        title="Primordial Soup",
        blurb="Drift, eat, divide and mutate: breed the fittest tribe of amoebas in the soup.",
        designers=("Doris Matthäus", "Frank Nestel"),
        publisher="Doris & Frank",
        players=(2, 3, 4),
        minutes=120,
        options=(
            Option(
                "finish_zone",
                "Finish zone",
                "The ladder space that ends the game. A lower one makes it shorter.",
                (FINISH_ZONE, 30, 20, 10),
            ),
        ),
        unit="spaces",
    )
    state_type = State
    verbs = (
        *("start", "place", "drift", "move", "stay", "steer", "stop", "carry", "ride", "eat", "leech"),
        *("attack", "defend", "escape", "pay", "return", "buy", "order", "pass", "end"),
    )

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return agenda.run(Play(opening.laid_out(players, int(options["finish_zone"]), chance), chance))

    def to_act(self, view: State) -> tuple[int, ...]:
        return (view.seat_of(view.agenda[0].tribe),) if view.agenda else ()

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return agenda.steps(view)

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        play = Play(replace(state, dice=()), chance)
        agenda.decide(play, step)
        return agenda.run(play), play.events

    def final(self, view: State, seat: int, step: Step) -> bool:
        """Any step can set off a standing order's roll or the next card, so the way to know is to try."""
        try:
            self.apply(view, seat, step, _TRIPWIRE)
        except _ChanceNeeded:
            return True
        return False

    def outcome(self, state: State) -> Outcome | None:
        if state.agenda:
            return None
        why = "A marker is in the finish zone" if finish_reached(state) else "The last environment card is up"
        how = "; rear markers decide" if state.players == 2 else ""
        return Outcome(leaders(state.scores), state.scores, f"{why}{how}.")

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

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return refusals.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return labels.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return notation.in_step_words(view, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return labels.buttons(view)

    def decision_title(self, view: State, key: str) -> str:
        return wording.decision_title(view, key)

    def topic(self, view: State) -> str:
        return wording.TOPICS[view.agenda[0].kind] if view.agenda else ""

    def evaluate(self, state: State, seat: int) -> float:
        return forecast.chance_to_win(state, seat)
