"""The rules of Petri Dish: roll, then spend every die."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.petri_dish import wording
from rules.games.petri_dish.actions import ACTIONS, Choices, after
from rules.games.petri_dish.state import EACH_SIZE, EMPTY, FULL_COLONY, Board, State
from rules.info import Options
from rules.kit.dice import WILD
from rules.kit.pyramids import LARGE, MEDIUM, SEAT_COLOURS, SMALL, bank, seat_piece, trios
from rules.kit.seats import next_seat
from rules.kit.tuples import without
from rules.kit.wheel import SPACES, WEDGES
from rules.step import ROLL, Step

LIGHTNING_DIE = (*ACTIONS, WILD)
START_WEDGES = {2: (0, 3), 3: (0, 3, 7), 4: (0, 2, 5, 7), 5: (0, 2, 4, 6, 8), 6: (0, 1, 3, 5, 6, 8)}


class PetriDishRules(Rules[State]):
    state_type = State
    verbs = ("roll", *ACTIONS, "use")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(players, _set_up(players, chance))

    def to_act(self, view: State) -> tuple[int, ...]:
        return (view.up,) if view.winner is None else ()

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if not view.dice:
            return [ROLL]
        choices = Choices(view.board, seat)
        usual: list[Step] = []
        other: list[Step] = []
        for action, ways in choices.steps.items():
            dice = choices.dice_for(action, view.dice)
            if dice:
                usual += ways
            other += [("use", die, *way) for die in dice[1:] for way in ways]
        return usual + other

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            return _rolled(state, [chance.choice(LIGHTNING_DIE) for _ in range(3)])
        if step[0] == "use":
            return _acted(state, step[2:], step[1])
        if step[0] in state.dice:
            return _acted(state, step, step[0])
        return _acted(state, step, Choices(state.board, seat).dice_for(step[0], state.dice)[0])

    def outcome(self, state: State) -> Outcome | None:
        if (winner := state.winner) is None:
            return None
        colonies = state.colonies
        full = colonies[winner] == FULL_COLONY
        reason = wording.COLONY_FULL if full else wording.LAST_COLONY
        return Outcome((winner,), tuple(colonies[seat] for seat in range(state.players)), reason)

    def eliminated(self, view: State) -> Collection[int]:
        return view.out

    def census(self, state: State) -> Counter[str]:
        in_dish = Counter(filter(None, state.board))
        return in_dish + bank(trios(SEAT_COLOURS[: state.players], EACH_SIZE), in_dish.elements())


def _set_up(players: int, chance: Chance) -> Board:
    wedges = list(START_WEDGES[min(players, 6)])
    free = [each for each in range(len(WEDGES)) if each not in wedges]
    wedges += chance.sample(free, players - len(wedges))
    chance.shuffle(wedges)
    board = [EMPTY for _ in SPACES]
    for seat, wedge in enumerate(wedges):
        for space, size in zip(WEDGES[wedge], (MEDIUM, LARGE, SMALL, SMALL), strict=True):
            board[space] = seat_piece(seat, size)
    return tuple(board)


def _rolled(state: State, roll: Sequence[str]) -> Applied[State]:
    """Duplicates become wild, and three of a kind earns a fourth action."""
    faces = [action for action in ACTIONS if action in roll]
    actions = len(roll) + 1 if len(set(roll)) == 1 else len(roll)
    dice = (*faces, *[WILD] * (actions - len(faces)))
    return replace(state, dice=dice), wording.rolled(state.up, roll, dice)


def _acted(state: State, action: Step, die: str) -> Applied[State]:
    seat = state.up
    done = replace(state, board=after(state.board, seat, action), dice=without(state.dice, die))
    events, alive = [wording.acted(state, action)], done.colonies
    events += [wording.wiped_out(loser) for loser in state.colonies if loser not in alive]
    if done.winner is not None:
        return replace(done, dice=()), events
    if seat in alive and len(alive) < len(state.colonies):
        return replace(done, dice=(*done.dice, WILD)), [*events, wording.earned_wild(seat)]
    if done.dice and seat in alive:
        return done, events
    return replace(done, dice=(), up=next_seat(seat, state.players, done.out), turn=state.turn + 1), events
