"""The legal steps of Powerhouse, and how a position stands."""

from collections import Counter
from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Applied, Game, Outcome
from rules.games.powerhouse import grids, turns, wording
from rules.games.powerhouse.grids import COLOURS, NOTHING, ROWS, SUPPLY, Grid, State
from rules.info import Info, Options
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, SIZES, bank, size_of
from rules.kit.seats import others, win_chance
from rules.step import END, Step, seat_of, seat_word, who

_PROGRESS = (0, 0.5, 1.2, 2.2, 3.6, 7)
"""The worth of a row with this many colours."""
_REACTION = 0.3
"""The worth of a reaction that can be kept for a later turn."""


class Powerhouse(Game[State]):
    info = Info(
        slug="powerhouse",
        title="Powerhouse",
        blurb="Dig up alien crystals and set off chain reactions until just five perfect ones remain.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=15,
    )
    state_type = State
    verbs = ("draw", "transform", "battery", "flush", "dump", "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        dealt: list[str] = []
        for size in SIZES * players:
            dealt.append(chance.choice([p for p in bank(SUPPLY, dealt).elements() if size_of(p) == size]))
        hands = (dealt[start : start + len(SIZES)] for start in range(0, len(dealt), len(SIZES)))
        return State(tuple(tuple(sorted(hand)) for hand in hands), ((),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.winners:
            return ()
        return tuple(seat for seat, owed in enumerate(view.dumps) if owed) or (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        grid = view.grids[seat]
        if view.dumps:
            return [("dump", piece) for piece in dict.fromkeys(grid)]
        if not view.drawn:
            sizes = sorted(set(map(size_of, view.bag)))
            return [*(("draw", SIZE_NAMES[size]) for size in sizes), ("draw", "cube")]
        if view.battery:
            return _transforms(view, view.battery)
        surplus = grids.surplus(view, seat)
        return [
            *_transforms(view, grids.reactors(grid)),
            *(("battery", piece) for battery in grids.batteries(grid) for piece in battery),
            *(("flush", piece) for piece in dict.fromkeys((*view.flushing, *surplus))),
            *([] if surplus or grids.unstable(grid) else [END]),
        ]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        match step:
            case ("draw", "cube"):
                return turns.melt_down(state)
            case ("draw", size):
                return turns.draw(state, SIZE_BY_NAME[size], chance)
            case ("dump", piece):
                return turns.dump(state, seat, piece)
            case ("battery", piece):
                return turns.use_battery(state, piece)
            case ("flush", piece):
                return turns.flush(state, piece)
            case ("transform", given, other, taken):
                return turns.transform(state, given, seat_of(other), taken)
        return turns.handed_over(state), ()

    def outcome(self, state: State) -> Outcome | None:
        return (
            Outcome(state.winners, (), "A clean powerhouse: five colours, one size.")
            if state.winners
            else None
        )

    def census(self, state: State) -> Counter[str]:
        return state.bag + Counter(piece for grid in state.grids for piece in grid)

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] == "draw" and step[1] != "cube"

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, seat, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] in (*SIZE_BY_NAME, "cube") and len(typed) == 1:
            return ("draw", *typed)
        if typed[0] == "give" and len(typed) == 3:
            return ("transform", *typed[1:], NOTHING)
        return ("transform", *typed[1:]) if typed[0] in ("give", "swap") else typed

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [step for step in self.steps(view, seat) if step[0] in ("draw", "end")]

    def warning(self, view: State, seat: int) -> str | None:
        gift = view.drawn and view.winners and seat not in view.winners
        return f"That gives {who(view.winners[0])} a clean powerhouse, and the game." if gift else None

    def topic(self, view: State) -> str:
        if view.dumps or not view.drawn:
            return "Meltdowns" if view.dumps else "Drawing"
        if view.flushing or grids.surplus(view, view.up):
            return "Powerhouses"
        return "Reactors" if grids.reactors(view.grids[view.up]) and not view.battery else "Batteries"

    def evaluate(self, state: State, seat: int) -> float:
        dumps = state.dumps or (0,) * len(state.grids)
        worths = [_worth(grid, owed, state.cubes) for grid, owed in zip(state.grids, dumps, strict=True)]
        if state.drawn:
            worths[state.up] -= _REACTION * len(grids.unstable(state.grids[state.up]))
        return win_chance(worths, seat, scale=2.5)


def _transforms(view: State, pieces: Sequence[str]) -> list[Step]:
    return [
        ("transform", given, seat_word(other), taken)
        for given in pieces
        for other in others(view.up, len(view.grids))
        for taken in (*grids.takeable(view.grids[other]), NOTHING)
        if view.battery or not grids.repeats(view, given, other, taken)
    ]


def _worth(grid: Grid, owed: int, cubes: int) -> float:
    """Spare pieces shield an unfinished row and make reactions, but are dirt on a finished one."""
    *_, second, best = sorted(len(set(row).intersection(grid)) for row in ROWS.values())
    spare = len(grid) - best - owed
    if spare < 0:
        return _PROGRESS[best + spare]
    if best == len(COLOURS):
        one_cube_away = spare in (0, cubes + 1)
        return _PROGRESS[best] + 2 * one_cube_away - 0.3 * spare
    reactions = len(grids.reactors(grid)) + len(grids.batteries(grid))
    return _PROGRESS[best] + 0.1 * second + 0.1 * min(spare, 3) + _REACTION * reactions
