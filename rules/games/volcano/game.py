"""A turn of Volcano, and how it is won."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.volcano import board, wording
from rules.games.volcano.board import CAPS, GRID, MIXED_TO_WIN, MONOCHROME_TO_WIN, MOST_WALKS, State
from rules.info import Info, Option, Options
from rules.kit.prose import move_told
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, Piece, mixed_trios, monochrome_trios, name_of, size_of
from rules.kit.seats import next_seat, win_chance
from rules.kit.tuples import put, without
from rules.step import Step, who

_SCARCITY = {SMALL: 1.3, MEDIUM: 1.0, LARGE: 0.8}
"""Smalls start at the bottom of the nests, so they are the hardest to capture."""
_COST_OF_A_WALK = 0.03


class Volcano(Game[State]):
    info = Info(
        slug="volcano",
        title="Volcano",
        blurb="Lift the cap off a mountain, watch it erupt, and catch the pieces that land on their like.",
        designers=("Kristin Looney",),
        publisher="Looney Labs",
        players=(2, 3),
        minutes=25,
        options=(Option("power_play", "Power play", "Once a turn, you may put a captured piece back."),),
        unit="trios",
    )
    state_type = State
    verbs = ("place",)
    most_buttons = 0

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(*board.set_up(chance), ((),) * players, bool(options["power_play"]))

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.over else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        names = GRID.names
        moves = [(cap, end) for cap in view.caps for end in board.destinations(view, cap)]
        eruptions = [move for move in moves if board.eruption(view, *move)]
        walks = [] if eruptions and view.walks >= MOST_WALKS else set(moves).difference(eruptions)
        steps: list[Step] = []
        for group in (eruptions, walks):
            steps += sorted((names[cap], names[end]) for cap, end in group)
        steps.sort(key=lambda step: step[0])
        if view.power_play and not view.placed:
            free = sorted(names[at] for at in GRID.squares if at not in view.caps)
            steps += [("place", piece, at) for piece in sorted(set(view.captured[seat])) for at in free]
        return steps

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step[0] == "place":
            return _power_played(state, seat, step[1], GRID.index[step[2]])
        start, end = GRID.index[step[0]], GRID.index[step[1]]
        landings = board.eruption(state, start, end)
        moved = replace(state, caps=put(state.caps, state.caps.index(start), end), walks=state.walks + 1)
        places = (*step, *(GRID.names[landing.square] for landing in landings))
        event = Event(move_told(seat, "a cap", step[0], step[1], wording.result(landings)), places)
        return _erupted(moved, start, landings) if landings else moved, [event]

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        held, scores = state.captured[state.up], tuple(map(mixed_trios, state.captured))
        if not board.has_won(held):
            return Outcome((), scores, "No two pieces on the board are the same size.")
        how = "three one-colour trios" if monochrome_trios(held) >= MONOCHROME_TO_WIN else "five trios"
        return Outcome((state.up,), scores, f"That capture makes {how}.")

    def census(self, state: State) -> Counter[str]:
        return Counter(chain(*state.stacks, *state.captured, CAPS[: len(set(state.caps))]))

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, seat, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def spell(self, step: Step) -> str:
        return (" " if step[:1] == ("place",) else "-").join(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed[0] == "power":
            return ("place", *(word for word in typed[1:] if word != "play"))
        return tuple(word for word in typed if word != "cap")

    def topic(self, view: State) -> str:
        return "Eruptions"

    def evaluate(self, state: State, seat: int) -> float:
        """Each walk costs a little, so that a search takes the shortest way to its eruption."""
        worths = [_progress(held) for held in state.captured]
        worths[state.up] -= _COST_OF_A_WALK * state.walks
        return win_chance(worths, seat, scale=4)


def _power_played(state: State, seat: int, piece: Piece, square: int) -> Applied[State]:
    stacks = put(state.stacks, square, (*state.stacks[square], piece))
    captured = put(state.captured, seat, without(state.captured[seat], piece))
    name = GRID.names[square]
    event = Event(f"{who(seat)} puts a {name_of(piece)} back on {name}.", (name,))
    return replace(state, stacks=stacks, captured=captured, placed=True), [event]


def _erupted(state: State, start: int, landings: Sequence[board.Landing]) -> State:
    stacks, held = list(state.stacks), state.captured[state.up]
    stacks[start] = stacks[start][: -len(landings)]
    for piece, square, captured in landings:
        if captured:
            held += (piece,)
        else:
            stacks[square] += (piece,)
    took = held != state.captured[state.up]
    state = replace(state, stacks=tuple(stacks), captured=put(state.captured, state.up, held))
    if took and (board.has_won(held) or (board.is_extinct(stacks) and not state.power_play)):
        return replace(state, over=True)
    following = next_seat(state.up, len(state.captured))
    return replace(state, up=following, turn=state.turn + 1, walks=0, placed=False)


@lru_cache(maxsize=4096)
def _progress(held: tuple[Piece, ...]) -> float:
    """The pieces that count towards each way of winning, with more weight on the nearer way."""
    sizes = Counter(map(size_of, held))
    mixed = sum(min(sizes[size], MIXED_TO_WIN) * worth for size, worth in _SCARCITY.items())
    copies, begun = Counter[Piece](), Counter[tuple[str, int]]()
    for piece in held:
        copies[piece] += 1
        begun[piece[0], copies[piece]] += 1
    monochrome = sum(pieces**2 for _, pieces in begun.most_common(MONOCHROME_TO_WIN)) * 5 / 9
    return max(mixed, monochrome) + min(mixed, monochrome) / 2 + len(held) / 10
