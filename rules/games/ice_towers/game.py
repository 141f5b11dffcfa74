"""Ice Towers live or in turns, and its endings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Effort, Event, Game, Outcome, Timer
from rules.games.ice_towers import towers, wording
from rules.games.ice_towers.towers import State, actions, minable
from rules.info import Info, Option, Options
from rules.kit.pyramids import LETTERS, MEDIUM, SMALL, size_of, trios
from rules.kit.seats import leaders, next_seat, others, win_chance
from rules.kit.tuples import without
from rules.step import END, PASS, Step, who

DONE: Step = ("done",)
_IN_RESERVE = {SMALL: 3.0, MEDIUM: 1.5}
"""Roughly the points that a piece is yet to win, while it is free to cap."""
_PATIENCE = 5
"""Actions for each piece on the table, after which a computer gives up a tower war."""


class IceTowers(Game[State]):
    info = Info(
        slug="ice-towers",
        title="Ice Towers",
        blurb="No turns: everyone stacks at once, and whoever ends on top owns the tower.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=10,
        options=(
            Option("style", "Style", "Race live, or take one action each in turns.", ("live", "turns")),
            Option("ghost", "Ghost", "For two players: a third colour that either of you may move."),
            Option(
                "timer", "Timer in minutes", "When it rings, towers score as they stand.", (False, 3, 5, 10)
            ),
            Option("trios", "Trios each", "More pyramids make a longer game.", (3, 4, 5)),
        ),
    )
    state_type = State
    verbs = ("cap", "mine", "split", "done", "pass")

    def check(self, players: int, options: Options) -> str | None:
        return "The ghost haunts only games for two." if options["ghost"] and players != 2 else None

    def start(self, players: int, options: Options, chance: Chance) -> State:
        live, ghost, minutes = options["style"] == "live", bool(options["ghost"]), int(options["timer"])
        bare = State(players, (), live=live, ghost=ghost, minutes=minutes)
        return replace(bare, lone=tuple(sorted(trios(bare.colours, int(options["trios"])))))

    def to_act(self, view: State) -> tuple[int, ...]:
        return tuple(islice(_still_playing(view), None if view.live else 1))

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return [*actions(view, seat), _rest(view)]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        state = replace(state, turn=state.turn + 1, up=0 if state.live else next_seat(seat, state.players))
        if step == _rest(state):
            said = f"{who(seat)} {'is done' if state.live else 'passes'}."
            return replace(state, done=tuple(sorted((*state.done, seat)))), [Event(said)]
        after, source, target = _acted(state, step)
        # Saying `done` judges the whole table, so any action makes an older tap on it stale.
        places = (*filter(None, (source, target)), *DONE)
        return replace(after, done=()), [Event(wording.told(state, seat, step, target), places)]

    def outcome(self, state: State) -> Outcome | None:
        if next(_still_playing(state), None) is not None:
            return None
        winners = tuple(seat for seat in leaders(state.scores) if seat < state.players)
        return Outcome(winners, state.scores[: state.players], wording.result(state))

    def census(self, state: State) -> Counter[str]:
        return Counter(piece for tower in (state.lone, *state.towers) for piece in tower)

    def live(self, view: State) -> bool:
        return view.live

    def timer(self, view: State) -> Timer | None:
        return Timer("game", 60 * view.minutes) if view.minutes and self.to_act(view) else None

    def time_up(self, state: State, chance: Chance) -> Applied[State]:
        return replace(state, rang=True), [Event("The timer rings.")]

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        if typed in (DONE, PASS, END):
            return _rest(view)
        words = tuple(word for word in typed if word not in ("tower", "lone", "under"))
        if len(words) == 2 and words[0] == "split":
            ways = [step for step in actions(view, seat) if step[:2] == words]
            return ways[0] if len(ways) == 1 else words
        return words

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return [_rest(view)]

    def topic(self, view: State) -> str:
        return "" if view.towers else "Capping"

    def evaluate(self, state: State, seat: int) -> float:
        worths = [float(score) for score in state.scores]
        for each, colour in enumerate(state.colours):
            if each not in state.done:
                worths[each] += _reserve(state, LETTERS[colour])
        return win_chance(worths, seat, scale=12)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        return [_rest(view)] if view.turn > _PATIENCE * self.census(view).total() else ()


def _rest(state: State) -> Step:
    return DONE if state.live else PASS


def _still_playing(state: State) -> Iterator[int]:
    for seat in () if state.rang else (state.up, *others(state.up, state.players)):
        if seat not in state.done and any(actions(state, seat)):
            yield seat


def _acted(state: State, step: Step) -> tuple[State, str, str]:
    """The table afterwards, and the towers that pieces left and reached. A lone piece is no tower."""
    if step[0] == "split":
        after, made = towers.split(state, step[1], step[2])
        return after, step[1], made
    if step[0] == "mine":
        source, (state, piece) = step[1], towers.mine(state, step[1], step[2])
    else:
        source, state, piece = "", replace(state, lone=without(state.lone, step[1])), step[1]
    after, capped = towers.cap(state, piece, step[-1])
    return after, source, capped


def _reserve(state: State, letter: str) -> float:
    free = sum(_IN_RESERVE.get(size_of(piece), 0) for piece in state.lone if piece[0] == letter)
    smallest = (tower[levels[-1]] for tower in state.towers if (levels := minable(tower, letter)))
    return free + sum(_IN_RESERVE.get(size_of(piece), 1) for piece in smallest)
