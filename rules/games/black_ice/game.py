"""A turn of Black Ice: three actions, then perhaps the guess."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.black_ice import system, wording
from rules.games.black_ice.system import DICE, LIGHTNING_DIE, LOCKS, SPECTRUM, State, position_of
from rules.info import Info, Option, Options
from rules.kit.prose import count, listing
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, piece
from rules.kit.seats import win_chance
from rules.kit.tuples import put, swapped
from rules.step import END, ROLL, Step, seat_word, who

GUESS: Step = ("guess",)


class BlackIce(Game[State]):
    info = Info(
        slug="black-ice",
        title="Black Ice",
        blurb="Two hackers race to crack one hidden code, and keep changing it under each other.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=10,
        options=(
            Option("locks", "Locks", "How long the code is. Experts play with 6.", (3, 4, 5, 6)),
            Option("colours", "Colours", "How many colours a code can be. Experts use 8.", (4, 5, 6, 7, 8)),
        ),
        secrets=True,
    )
    state_type = State
    verbs = ("roll", *system.ACTIONS, "guess", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        locks, colours = int(options["locks"]), SPECTRUM[: int(options["colours"])]
        blank = State(colours, ("",) * locks, (("",) * locks,) * 2, ((False,) * locks,) * 2)
        return self.imagine(blank, None, chance)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.guessed else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        actions = [step for action in system.open_actions(view) for step in system.uses(view, action)]
        return [*actions, GUESS, END] if all(view.keys[seat]) else [*actions, END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] in ("roll", "peek", "reset", "guess")

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            dice = system.with_wilds([chance.choice(LIGHTNING_DIE) for _ in range(DICE)])
            event = Event(f"{who(seat)} rolls {listing(map(str.capitalize, dice))}.")
            return replace(state, dice=dice, hands=(dice,)), [event]
        if step == END:
            text = f"{who(seat)} ends the turn with {count(state.actions_left, 'action')} left."
            events = [Event(text)] if state.actions_left else []
            return replace(state, dice=(), hands=(), up=1 - seat, turn=state.turn + 1), events
        if step == GUESS:
            return replace(state, guessed=True), [Event(f"{who(seat)} tries {', '.join(state.keys[seat])}.")]
        paid = replace(state, hands=system.hands_after(state, step[0]))
        return _on_locks(paid, step, chance) if step[1] in LOCKS else _on_keys(paid, step)

    def outcome(self, state: State) -> Outcome | None:
        if not state.guessed:
            return None
        if state.keys[state.up] == state.codes:
            return Outcome((state.up,), (), f"{who(state.up)} cracked the code.")
        return Outcome((1 - state.up,), (), f"{who(state.up)} guessed wrong.")

    def census(self, state: State) -> Counter[str]:
        rows = zip((SMALL, MEDIUM, LARGE), (state.codes, *state.keys), strict=True)
        return Counter(piece(each, size) for size, row in rows for each in (*row, *state.spare(row)) if each)

    def view(self, state: State, seat: int | None) -> State:
        if state.guessed:
            return state
        known = (
            code if seat is not None and state.seen[seat][at] else "" for at, code in enumerate(state.codes)
        )
        return replace(state, codes=tuple(known))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        drawn = chance.sample(view.spare(view.codes), view.codes.count(""))
        return replace(view, codes=tuple(code or drawn.pop() for code in view.codes))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words) or super().label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """A guess ends the game, so it is made in the panel, which asks for confirmation."""
        return () if view.actions_left else [step for step in self.steps(view, seat) if step != GUESS]

    def warning(self, view: State, seat: int) -> str | None:
        if view.up != seat and all(view.codes) and view.keys[seat] == view.codes:
            return "Your keys match the code. Guess now and you win."
        return None

    def topic(self, view: State) -> str:
        if not view.dice:
            return ""
        return "Actions" if view.actions_left else "Guessing"

    def evaluate(self, state: State, seat: int) -> float:
        worths = [_readiness(state, each) for each in range(2)]
        # Half of a turn's actions are the lead of whoever is up, so handing over changes nothing.
        worths[state.up] += 0.6 * ((state.actions_left if state.dice else DICE) - DICE / 2)
        if state.dice and all(state.seen[state.up]) and state.keys[state.up] == state.codes:
            return float(seat == state.up)
        return win_chance(worths, seat, scale=2.5)


def _readiness(state: State, seat: int) -> float:
    """Roughly the actions already done towards a safe guess. Only what the seat has seen counts."""
    rows = zip(state.seen[seat], state.codes, state.keys[seat], strict=True)
    return sum(1.1 + (key == code) if seen else 0.2 * bool(key) for seen, code, key in rows)


def _on_locks(state: State, step: Step, chance: Chance) -> Applied[State]:
    seat, places, at = state.up, step[1:], position_of(step[1])
    if step[0] == "peek":
        seen = put(state.seen, seat, put(state.seen[seat], at, True))
        return replace(state, seen=seen), [
            Event(f"{who(seat)} peeks under lock {at + 1}.", places),
            Event(f"Lock {at + 1} holds {state.codes[at]}.", places, to=(seat,)),
        ]
    if step[0] == "reset":
        codes = put(state.codes, at, chance.choice(state.spare(state.codes)))
        event = Event(f"{who(seat)} resets lock {at + 1}, which held {state.codes[at]}.", places)
        return replace(state, codes=codes, seen=tuple(put(row, at, False) for row in state.seen)), [event]
    other = position_of(step[2])
    seen = tuple(swapped(row, at, other) for row in state.seen)
    event = Event(f"{who(seat)} swaps locks {at + 1} and {other + 1}.", places)
    return replace(state, codes=swapped(state.codes, at, other), seen=seen), [event]


def _on_keys(state: State, step: Step) -> Applied[State]:
    seat, at = state.up, position_of(step[1])
    if step[0] == "swap":
        other = position_of(step[2])
        keys, text = swapped(state.keys[seat], at, other), f"swaps keys {at + 1} and {other + 1}"
    elif step[0] == "copy":
        colour = state.keys[1 - seat][at]
        keys, text = put(state.keys[seat], at, colour), f"copies {colour} onto key {at + 1}"
    else:
        keys, text = put(state.keys[seat], at, step[2]), f"sets key {at + 1} to {step[2]}"
    places = (seat_word(seat), *(word for word in step if word in system.KEYS))
    return replace(state, keys=put(state.keys, seat, keys)), [Event(f"{who(seat)} {text}.", places)]
