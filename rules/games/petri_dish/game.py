"""A turn of Petri Dish: roll, then spend every die."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.petri_dish import dish, wording
from rules.games.petri_dish.dish import ACTIONS, EACH_SIZE, FULL_COLONY, LIGHTNING_DIE, OWNER, Colony, State
from rules.info import Info, Options
from rules.kit.dice import WILD
from rules.kit.prose import listing
from rules.kit.pyramids import SEAT_COLOURS, bank, size_of, trios
from rules.kit.seats import next_seat, win_chance
from rules.kit.tuples import without
from rules.step import ROLL, Step, who

_PIP_WORTH, _DIE_WORTH = 0.3, 0.4


class PetriDish(Game[State]):
    info = Info(
        slug="petri-dish",
        title="Petri Dish",
        blurb="Divide, infect and ooze until your germs rule the dish.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=tuple(range(2, 11)),
        minutes=15,
        unit="pieces",
    )
    state_type = State
    verbs = ("roll", *ACTIONS, "use")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(players, dish.set_up(players, chance))

    def to_act(self, view: State) -> tuple[int, ...]:
        return (view.up,) if view.winner is None else ()

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        colony = Colony(view.board, seat)
        usual: list[Step] = []
        other: list[Step] = []
        for action, ways in colony.can.items():
            dice = colony.dice_for(action, view.dice)
            usual += ways if dice else []
            other += [("use", die, *way) for die in dice[1:] for way in ways]
        return usual + other

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, [chance.choice(LIGHTNING_DIE) for _ in range(3)])
        if step[0] == "use":
            return _acted(state, step[2:], step[1])
        if step[0] in state.dice:
            return _acted(state, step, step[0])
        return _acted(state, step, Colony(state.board, seat).dice_for(step[0], state.dice)[0])

    def outcome(self, state: State) -> Outcome | None:
        if (winner := state.winner) is None:
            return None
        colonies = state.colonies
        full = colonies[winner] == FULL_COLONY
        reason = "All nine pieces are in the dish." if full else "No other colony is left."
        return Outcome((winner,), tuple(colonies[seat] for seat in range(state.players)), reason)

    def census(self, state: State) -> Counter[str]:
        in_dish = Counter(filter(None, state.board))
        return in_dish + bank(trios(SEAT_COLOURS[: state.players], EACH_SIZE), in_dish.elements())

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def eliminated(self, view: State) -> Collection[int]:
        return view.out

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """`use` may name the die that would have been spent anyway."""
        words = tuple(
            {"splorf": "move", "spawn": "grow", "split": "divide"}.get(word, word) for word in typed
        )
        if words[0] == "use" and len(words) > 2:
            usual = Colony(view.board, seat).dice_for(words[2], view.dice)[:1]
            return words[2:] if [words[1]] == usual else words
        return words

    def topic(self, view: State) -> str:
        return "Actions" if view.dice else "The dice"

    def evaluate(self, state: State, seat: int) -> float:
        """A die in hand counts for a little less than a good action, so that spending it well pays."""
        worths = dict.fromkeys(state.colonies, 0.0)
        if seat not in worths:
            return 0
        for piece in filter(None, state.board):
            worths[OWNER[piece]] += 1 + _PIP_WORTH * size_of(piece)
        if state.up in worths:
            worths[state.up] += _DIE_WORTH * (len(state.dice) or 3)
        return win_chance(list(worths.values()), list(worths).index(seat), scale=2.5)


def _rolled(state: State, roll: Sequence[str]) -> Applied[State]:
    dice = dish.adjusted(roll)
    events = [Event(f"{who(state.up)} rolls {listing(map(str.capitalize, roll))}.")]
    if len(dice) > len(roll):
        events.append(Event("Three of a kind earns a fourth action."))
    elif dice.count(WILD) > roll.count(WILD):
        events.append(Event("One of the pair turns wild."))
    return replace(state, dice=dice), events


def _acted(state: State, action: Step, die: str) -> Applied[State]:
    seat = state.up
    done = replace(state, board=dish.after(state.board, seat, action), dice=without(state.dice, die))
    events, alive = [Event(wording.told(state, action), action[1:])], done.colonies
    events += [Event(f"{who(loser)} is wiped out.") for loser in state.colonies if loser not in alive]
    if done.winner is not None:
        return replace(done, dice=()), events
    if seat in alive and len(alive) < len(state.colonies):
        return replace(done, dice=(*done.dice, WILD)), [*events, Event(f"{who(seat)} earns a wild action.")]
    if done.dice and seat in alive:
        return done, events
    return replace(done, dice=(), up=next_seat(seat, state.players, done.out), turn=state.turn + 1), events
