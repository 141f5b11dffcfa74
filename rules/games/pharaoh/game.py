"""A turn of Pharaoh."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.pharaoh import wording
from rules.games.pharaoh.board import GRID, OFF, State, costs, moved, points_from_goal
from rules.info import Info, Options
from rules.kit.dice import PIPS_DIE
from rules.kit.prose import count, move_told
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.kit.seats import next_seat, win_chance
from rules.step import END, ROLL, Step, who

_USUAL_ROLL = 4.5
_UNSPENT_WORTH = 0.6


class Pharaoh(Game[State]):
    info = Info(
        slug="pharaoh",
        title="Pharaoh",
        blurb="King of the hill with pyramids: barge your rivals aside and line up across the middle.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=10,
    )
    state_type = State
    verbs = ("roll", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(((OFF, OFF, OFF),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.won else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        moves: list[Step] = [
            (name, square)
            for size, name in SIZE_NAMES.items()
            for square in sorted(GRID.names[at] for at in costs(view, size, view.points))
        ]
        return moves + [ROLL] * view.may_roll_again + [END]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            dice = (chance.choice(PIPS_DIE), chance.choice(PIPS_DIE))
            text = f"{who(seat)} rolls {dice[0]} and {dice[1]}: {count(max(dice), 'point')}."
            return replace(state, dice=dice), [Event(text)]
        if step == END:
            return _handed_over(state), [] if state.spent else [
                Event(f"{who(seat)} ends the turn without moving.")
            ]
        size, end = SIZE_BY_NAME[step[0]], GRID.index[step[1]]
        after = moved(state, size, end)
        return after if after.points or after.won else _handed_over(after), [_story(state, size, end)]

    def outcome(self, state: State) -> Outcome | None:
        return Outcome((state.up,), (), "Three pyramids hold a goal line.") if state.won else None

    def census(self, state: State) -> Counter[str]:
        waiting = sum(trio.count(OFF) for trio in state.trios)
        return Counter(pyramids=len(state.standing()) + waiting)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.dice:
            return "Roll the dice for your movement points."
        left = count(view.points, "point")
        if words:
            return f"Where does your {words[0]} go? You have {left}."
        again = " You rolled a double, so you may roll again instead." * view.may_roll_again
        return f"Spend up to {left}. A step costs 1 for a small, 2 for a medium and 3 for a large.{again}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """A piece on the board may be named by its square."""
        own = {GRID.names[at]: SIZE_NAMES[size] for at, (by, size) in view.standing().items() if by == seat}
        if len(typed) == 3 and own.get(typed[1]) == typed[0]:
            return typed[::2]
        return (own.get(typed[0], typed[0]), *typed[1:])

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        if view.dice and not view.spent:
            return [ROLL] * view.may_roll_again
        return super().buttons(view, seat) or [END]

    def topic(self, view: State) -> str:
        return "Moving" if view.dice else "Rolling"

    def evaluate(self, state: State, seat: int) -> float:
        worths = [-float(points_from_goal(trio, by, state.players)) for by, trio in enumerate(state.trios)]
        following = next_seat(state.up, state.players)
        worths[state.up] += _UNSPENT_WORTH * (state.points if state.dice else _USUAL_ROLL)
        worths[following] += _UNSPENT_WORTH * _USUAL_ROLL * bool(state.dice)
        return win_chance(worths, seat, scale=5)


def _story(state: State, size: int, end: int) -> Event:
    start = state.trios[state.up][size - 1]
    places, what = tuple(GRID.names[at] for at in (start, end) if at != OFF), f"a {SIZE_NAMES[size]}"
    barged = state.standing().get(end)
    result = f"barging {who(barged[0])}'s {SIZE_NAMES[barged[1]]}" if barged else ""
    if start == OFF:
        return Event(f"{who(state.up)} brings {what} on to {places[0]}{result and ', '}{result}.", places)
    return Event(move_told(state.up, what, places[0], places[1], result), places)


def _handed_over(state: State) -> State:
    return State(state.trios, next_seat(state.up, state.players), state.turn + 1)
