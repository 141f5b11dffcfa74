"""Challenges and throws, and the timer that keeps them coming."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Effort, Event, Game, Outcome, Timer
from rules.games.pyramid_sham_bo import payments, wording
from rules.games.pyramid_sham_bo.payments import Told
from rules.games.pyramid_sham_bo.state import BEATS, HIDDEN, Debt, Duel, State
from rules.info import Info, Option, Options
from rules.kit.prose import count
from rules.kit.pyramids import SEAT_COLOURS, trios
from rules.kit.seats import next_seat
from rules.step import Step, seat_of, seat_word, who

THROWS: tuple[Step, ...] = tuple(zip(BEATS))
OBVIOUS: Step = ("obvious",)
MANUAL: Step = ("manual",)
AUTO: Step = ("auto",)
_SECONDS = {"1-minute": 60, "20-seconds": 20, "5-minutes": 300, "1-hour": 3600, "1-day": 86400}


class PyramidShamBo(Game[State]):
    info = Info(
        slug="pyramid-sham-bo",
        title="Pyramid-Sham-Bo",
        blurb="A knock-out tournament of rock, paper, scissors, where every tie raises the stakes.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=tuple(range(2, 11)),
        minutes=15,
        options=(
            Option("timer", "Time to choose", "After this long, chance chooses for you.", (*_SECONDS,)),
        ),
        secrets=True,
        unit="pips",
    )
    state_type = State
    verbs = (*BEATS, "challenge", "pay", "change", "swap", *OBVIOUS, *MANUAL, *AUTO)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        hands = tuple(trios([colour]) for colour in SEAT_COLOURS[:players])
        return State(hands, _SECONDS[str(options["timer"])], duel=Duel((0, 1)) if players == 2 else None)

    def to_act(self, view: State) -> tuple[int, ...]:
        if len(view.left) == 1:
            return ()
        if duel := view.duel:
            return tuple(
                sorted(seat for seat, throw in zip(duel.seats, duel.throws, strict=True) if not throw)
            )
        return (view.decider if view.debts else view.active,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.debts:
            return [OBVIOUS, *payments.ways(view)]
        challenges = [("challenge", seat_word(rival)) for rival in view.left if rival != seat]
        switch = [] if view.showdown else [AUTO if seat in view.manual else MANUAL]
        return [*(THROWS if view.duel else challenges), *switch]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step in (MANUAL, AUTO):
            how = "pick the pieces for payments" if step == MANUAL else "settle payments the obvious way"
            manual = tuple(sorted(set(state.manual) ^ {seat}))
            return replace(state, manual=manual), [Event(f"{who(seat)} will {how}.")]
        if state.duel:
            return _thrown(state, state.duel, seat, step[0])
        if step == OBVIOUS:
            return _paid(state, [], obviously=True)
        if state.debts:
            return _paid(*payments.moved(state, step))
        rival = seat_of(step[1])
        challenged = replace(state, duel=Duel((seat, rival)), turn=state.turn + 1)
        return challenged, [Event(f"{who(seat)} challenges {who(rival)}.")]

    def outcome(self, state: State) -> Outcome | None:
        return (
            Outcome(tuple(state.left), (), "Everyone else is knocked out.") if len(state.left) == 1 else None
        )

    def census(self, state: State) -> Counter[str]:
        removed = trios(SEAT_COLOURS[seat] for seat in state.out)
        return Counter(piece for hand in (*state.hands, removed) for piece in hand)

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step in THROWS and view.duel is not None and any(view.duel.throws)

    def view(self, state: State, seat: int | None) -> State:
        if not (duel := state.duel):
            return state
        pairs = zip(duel.seats, duel.throws, strict=True)
        first, second = (HIDDEN if throw and each != seat else throw for each, throw in pairs)
        return replace(state, duel=replace(duel, throws=(first, second)))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        if not view.duel:
            return view
        first, second = (chance.choice([*BEATS]) if throw == HIDDEN else throw for throw in view.duel.throws)
        return replace(view, duel=replace(view.duel, throws=(first, second)))

    def eliminated(self, view: State) -> Collection[int]:
        return view.out

    def timer(self, view: State) -> Timer | None:
        return Timer(f"{view.turn}/{len(view.debts)}", view.seconds) if self.to_act(view) else None

    def time_up(self, state: State, chance: Chance) -> Applied[State]:
        events: list[Event] = []
        for seat in self.to_act(state):
            state, told = self.apply(state, seat, chance.choice(self.buttons(state, seat)), chance)
            events = [Event(f"{who(seat)} runs out of time."), *events, *told]
        return state, events

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] == "swap":
            return (*typed[:2], *sorted(typed[2:]))
        return typed[1:] if typed[0] == "throw" else typed

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [OBVIOUS] if view.debts else [s for s in self.steps(view, seat) if s not in (MANUAL, AUTO)]

    def topic(self, view: State) -> str:
        return "Paying" if view.debts else "Challenges"

    def evaluate(self, state: State, seat: int) -> float:
        return state.scores[seat] / sum(state.scores)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        """Throw at random, which nobody can exploit, and challenge whoever is nearest to a knock-out."""
        steps = self.buttons(view, seat)
        if steps[0][0] == "challenge":
            least = min(view.scores[seat_of(step[1])] for step in steps)
            steps = [step for step in steps if view.scores[seat_of(step[1])] == least]
        return [chance.choice(steps)]


def _thrown(state: State, duel: Duel, seat: int, throw: str) -> Told:
    first, second = (throw, duel.throws[1]) if seat == duel.seats[0] else (duel.throws[0], throw)
    duel = replace(duel, throws=(first, second))
    if not (first and second):
        told = [Event(f"{who(seat)} is ready."), Event(f"You throw {throw}.", to=(seat,))]
        return replace(state, duel=duel), told
    state = replace(state, last=duel, turn=state.turn + 1)
    if first == second:
        again = Duel(duel.seats, ties=duel.ties + 1)
        tie = f"Both throw {throw}. The fee rises to {count(state.fee(again), 'pip')}."
        return replace(state, duel=again), [Event(tie)]
    won = 0 if BEATS[first] == second else 1
    winner, loser = duel.seats[won], duel.seats[1 - won]
    beats = "beat" if duel.throws[won] == "scissors" else "beats"
    text = f"{who(winner)}'s {duel.throws[won]} {beats} {who(loser)}'s {duel.throws[1 - won]}."
    return _paid(replace(state, duel=None, debts=(Debt(loser, winner, state.fee(duel)),)), [Event(text)])


def _paid(state: State, events: list[Event], *, obviously: bool = False) -> Told:
    """Settle what can be settled, then pass the turn on. The last two have nobody else to challenge."""
    state, told = payments.settled(state, obviously=obviously)
    if not state.debts and len(state.left) > 1:
        active = next_seat(state.active, len(state.hands), state.out)
        duel = Duel((active, next_seat(active, len(state.hands), state.out))) if state.showdown else None
        state = replace(state, active=active, duel=duel, turn=state.turn + 1)
    return state, events + told
