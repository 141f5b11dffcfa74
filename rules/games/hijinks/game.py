"""A turn of Hijinks."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.hijinks import wording
from rules.games.hijinks.board import GRID, State, has_a_set, is_swamped, levels, moves, moves_from_a_win
from rules.info import Info, Options
from rules.kit.dice import PYRAMID_DIE, sizes_shown
from rules.kit.prose import move_told
from rules.kit.pyramids import SIZE_NAMES
from rules.kit.seats import win_chance
from rules.kit.tuples import put
from rules.step import ROLL, Step, who


class Hijinks(Game[State]):
    info = Info(
        slug="hijinks",
        title="Hijinks",
        blurb="Nine pyramids, nine squares, one die: line up three of a size, or dump the lot on your rival.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2,),
        minutes=10,
    )
    state_type = State
    verbs = ("roll",)

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State()

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if self.outcome(view) else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.face:
            return [ROLL]
        return [(GRID.names[a], word, GRID.names[b]) for a, word, b in moves(view.towers, seat, view.face)]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, seat, chance)
        start, end = GRID.index[step[0]], GRID.index[step[2]]
        tower = state.towers[start]
        level = levels(tower)[step[1]]
        towers = put(put(state.towers, start, tower[:level]), end, state.towers[end] + tower[level:])
        moved = replace(state, towers=towers)
        if not self.outcome(moved):
            moved = State(towers, 1 - seat, state.turn + 1)
        text = move_told(seat, f"a {wording.load(tower[level:])}", step[0], step[2])
        return moved, [Event(text, (step[0], step[2]))]

    def outcome(self, state: State) -> Outcome | None:
        for seat in (0, 1):
            if has_a_set(state.towers, seat):
                return Outcome((seat,), (), "Three of one size fill a home row.")
            if is_swamped(state.towers, seat):
                return Outcome((1 - seat,), (), f"All nine pyramids are in {who(seat)}'s home row.")
        return None

    def census(self, state: State) -> Counter[str]:
        return Counter(SIZE_NAMES[size] for tower in state.towers for size in tower)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.face:
            return "Roll the die for the size that you move."
        if not words:
            return f"Move a {sizes_shown(view.face)} one square, with everything on top of it."
        return f"Which piece on {words[0]} moves?" if len(words) == 1 else "Where does it go?"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("roll",):
                return "Roll"
            case (start,):
                return f"From {start}"
            case (start, word):
                tower = view.towers[GRID.index[start]]
                return f"move {wording.load(tower[levels(tower)[word] :])}"
        return f"to {words[-1]}"

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """The piece may be named anywhere, or left out when only one fits."""
        squares = tuple(word for word in typed if word in GRID.index)
        named = [word for word in typed if word not in squares]
        if len(squares) != 2:
            return typed
        named = named or [step[1] for step in self.steps(view, seat) if step[::2] == squares]
        return (squares[0], named[0], squares[1]) if len(named) == 1 else typed

    def warning(self, view: State, seat: int) -> str | None:
        outcome = self.outcome(view)
        if outcome is None or seat in outcome.winners:
            return None
        return f"That hands {who(1 - seat)} the game. {outcome.reason}"

    def topic(self, view: State) -> str:
        return "Moving"

    def evaluate(self, state: State, seat: int) -> float:
        worths = [0.5 * (each == state.up) - moves_from_a_win(state.towers, each) for each in (0, 1)]
        return win_chance(worths, seat, scale=2)


def _rolled(state: State, seat: int, chance: Chance) -> Applied[State]:
    """Some roll always works: the smallest top piece within the seat's reach fits on its neighbours."""
    face, again = chance.choice(PYRAMID_DIE), ""
    while not any(moves(state.towers, seat, face)):
        face, again = chance.choice(PYRAMID_DIE), "a size that cannot move, then "
    return replace(state, face=face), [Event(f"{who(seat)} rolls {again}{sizes_shown(face)}.")]
