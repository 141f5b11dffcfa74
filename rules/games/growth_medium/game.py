"""The steps of Growth Medium, and who wins."""

from collections import Counter
from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Applied, Game, Outcome
from rules.games.growth_medium import dish, judgement, shortcuts, wording
from rules.games.growth_medium.boards import boards
from rules.games.growth_medium.dish import CHIPS, COLOURS, DEADLOCK_ROUNDS, NOBODY, State
from rules.games.growth_medium.shortcuts import GROW_AT_THE_FRONT, TOWARDS
from rules.info import Info, Option, Options
from rules.step import END, Step, who

_BOARD_HELP = "Droplet takes 10 minutes. Isthmus and halo take longer, and bloom is the longest."


class GrowthMedium(Game[State]):
    info = Info(
        slug="growth-medium",
        title="Growth Medium",
        blurb="Two parasites, one dish. Spread, multiply and wipe the other out.",
        designers=(),
        publisher="",
        players=(2,),
        minutes=15,
        options=(Option("board", "Board", _BOARD_HELP, tuple(boards())),),
        unit="chips",
    )
    state_type = State
    verbs = ("place", "grow", TOWARDS, "end")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        name = str(options["board"])
        size = len(boards()[name].circles)
        return State(name, (0,) * size, (NOBODY,) * size, (0,) * size)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.phase == "over" else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        board, names = view.board, view.board.names
        if view.phase == "infect":
            starts = (at for at, circle in enumerate(board.circles) if circle.start)
            return [("place", names[at]) for at in starts if not view.chips[at]]
        if view.phase == "grow":
            spare = CHIPS - view.total(seat)
            by_hand = (
                ("grow", names[at], n) for at, owed in enumerate(view.owed) for n in _up_to(owed, spare)
            )
            return [GROW_AT_THE_FRONT, *by_hand]
        moves = [
            (names[start], names[end], chips)
            for start in view.held(seat)
            for end in board.neighbours[start]
            for chips in _up_to(view.ready(start), dish.room(view, end))
        ]
        return [*moves, *((TOWARDS, names[goal]) for goal in shortcuts.goals(view)), END]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        index = state.board.index
        match step:
            case ("place", circle):
                return dish.infected(state, index[circle])
            case ("towards", circle):
                return shortcuts.advanced(state, index[circle])
            case ("grow", "front"):
                return shortcuts.grown_at_the_front(state)
            case ("grow", circle, chips):
                return dish.fed(state, index[circle], int(chips))
            case (start, end, chips):
                return dish.moved(state, index[start], index[end], int(chips))
        return dish.ended(state)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        first, second = judgement.standing(state, 0), judgement.standing(state, 1)
        winners, scores = () if first == second else (int(second > first),), (first[1], second[1])
        if not any(scores):
            return Outcome((), scores, "The last chips of both sides died together.")
        if not all(scores):
            return Outcome(winners, scores, f"{who(scores.index(0))} has no chips left.")
        how = (
            "numbered circles decide"
            if first[0] != second[0]
            else "chips decide"
            if winners
            else "all is level"
        )
        return Outcome(winners, scores, f"After {DEADLOCK_ROUNDS} rounds of deadlock, {how}.")

    def census(self, state: State) -> Counter[str]:
        """The supply is whatever is not on the board, so only a chip too many can show here."""
        return Counter({colour: max(CHIPS, state.total(seat)) for seat, colour in enumerate(COLOURS)})

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(view, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        if view.phase == "grow":
            return super().buttons(view, seat) or [GROW_AT_THE_FRONT]
        return () if view.phase == "move" else super().buttons(view, seat)

    def warning(self, view: State, seat: int) -> str | None:
        return wording.warning(view) if seat == view.up else None

    def topic(self, view: State) -> str:
        return {"infect": "Starting", "grow": "Running out of chips"}.get(view.phase, "Moving")

    def evaluate(self, state: State, seat: int) -> float:
        return judgement.chance(state, seat)


def _up_to(*limits: int) -> list[str]:
    return [str(chips) for chips in range(1, min(limits) + 1)]
