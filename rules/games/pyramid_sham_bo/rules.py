"""The rules of Pyramid-Sham-Bo: challenges, throws and the timer."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Decision, Event, Outcome, Rules, Timer
from rules.games.pyramid_sham_bo import payments, wording
from rules.games.pyramid_sham_bo.state import AUTO, BEATS, HIDDEN, MANUAL, OBVIOUS, THROWS, Debt, Duel, State
from rules.info import Options
from rules.kit.pyramids import SEAT_COLOURS, trios
from rules.kit.seats import next_seat
from rules.step import Step, seat_of

SECONDS = {"1-minute": 60, "20-seconds": 20, "5-minutes": 300, "1-hour": 3600, "1-day": 86400}
NEXT_THROW = "throw"
_ANY_TURN = 0


class PyramidShamBoRules(Rules[State]):
    state_type = State
    verbs = (*BEATS, "challenge", "pay", "change", "swap", *OBVIOUS, *MANUAL, *AUTO)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        hands = tuple(trios([colour]) for colour in SEAT_COLOURS[:players])
        return State(hands, SECONDS[str(options["timer"])], duel=Duel((0, 1)) if players == 2 else None)

    def to_act(self, view: State) -> tuple[int, ...]:
        if len(view.left) == 1:
            return ()
        if duel := view.duel:
            pairs = zip(duel.seats, duel.throws, strict=True)
            return tuple(sorted(seat for seat, throw in pairs if not throw))
        return (view.decider if view.debts else view.active,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if view.debts:
            return [OBVIOUS, *payments.ways(view)]
        switch = [] if view.showdown else [AUTO if seat in view.manual else MANUAL]
        return [*view.main_steps(seat), *switch]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step in (MANUAL, AUTO):
            manual = tuple(sorted(set(state.manual) ^ {seat}))
            return replace(state, manual=manual), [wording.payments_switched(seat, manual=step == MANUAL)]
        if state.duel:
            return _thrown(state, state.duel, seat, step[0])
        if step == OBVIOUS:
            return _paid(state, [], obviously=True)
        if state.debts:
            return _paid(*payments.moved(state, step))
        rival = seat_of(step[1])
        challenged = replace(state, duel=Duel((seat, rival)), turn=state.turn + 1)
        return challenged, [wording.challenged(seat, rival)]

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(tuple(state.left), (), wording.LAST_ONE_LEFT) if len(state.left) == 1 else None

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

    def eliminated(self, view: State) -> Collection[int]:
        return view.out

    def upcoming(self, view: State, seat: int) -> Sequence[Decision]:
        due = view.duel is not None and seat in self.to_act(view)
        return [Decision(NEXT_THROW, _ANY_TURN, due=due, conditional=True)]

    def suppose(self, view: State, seat: int, decision: Decision) -> State:
        return replace(view, duel=Duel((seat, next_seat(seat, len(view.hands), view.out))), debts=())

    def timer(self, view: State) -> Timer | None:
        return Timer(f"{view.turn}/{len(view.debts)}", view.seconds) if self.to_act(view) else None

    def time_up(self, state: State, chance: Chance) -> Applied[State]:
        events: list[Event] = []
        for seat in self.to_act(state):
            state, told = self.apply(state, seat, chance.choice(state.main_steps(seat)), chance)
            events = [wording.timed_out(seat), *events, *told]
        return state, events


def _thrown(state: State, duel: Duel, seat: int, throw: str) -> Applied[State]:
    first, second = (throw, duel.throws[1]) if seat == duel.seats[0] else (duel.throws[0], throw)
    duel = replace(duel, throws=(first, second))
    if not (first and second):
        return replace(state, duel=duel), [wording.thrown(seat, throw)]
    state = replace(state, last=duel, turn=state.turn + 1)
    if first == second:
        again = Duel(duel.seats, ties=duel.ties + 1)
        return replace(state, duel=again), [wording.tied(throw, state.fee(again))]
    won = 0 if BEATS[first] == second else 1
    winner, loser = duel.seats[won], duel.seats[1 - won]
    debt = Debt(loser, winner, state.fee(duel))
    return _paid(replace(state, duel=None, debts=(debt,)), [wording.beaten(duel, won)])


def _paid(state: State, events: Sequence[Event], *, obviously: bool = False) -> Applied[State]:
    """Settle what can be settled, then pass the turn on. The last two have nobody else to challenge."""
    state, told = payments.settled(state, obviously=obviously)
    if not state.debts and len(state.left) > 1:
        active = next_seat(state.active, len(state.hands), state.out)
        duel = Duel((active, next_seat(active, len(state.hands), state.out))) if state.showdown else None
        state = replace(state, active=active, duel=duel, turn=state.turn + 1)
    return state, [*events, *told]
