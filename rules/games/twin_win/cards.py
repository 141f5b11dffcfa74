"""Dealing, changing and hiding the goal cards."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.games.twin_win.board import GOALS, HIDDEN, State
from rules.kit.tuples import put, without

HAND = 2


def dealt(players: int, chance: Chance) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]:
    """Each seat's goals, and the undrawn rest."""
    deck = chance.sample(list(GOALS), len(GOALS))
    hands = tuple(tuple(sorted(deck[HAND * seat : HAND * (seat + 1)])) for seat in range(players))
    return hands, tuple(sorted(deck[HAND * players :]))


def changed(state: State, seat: int, old: str, chance: Chance) -> tuple[State, str]:
    """Draws a new goal, and only then puts the old one at the bottom."""
    if state.undrawn:
        new = chance.choice(state.undrawn)
        state = replace(state, undrawn=without(state.undrawn, new))
    else:
        new = state.returned[0][1]
        state = replace(state, returned=state.returned[1:])
    hand = tuple(sorted((*without(state.goals[seat], old), new)))
    return replace(state, goals=put(state.goals, seat, hand), returned=(*state.returned, (seat, old))), new


def seen_by(state: State, seat: int | None) -> State:
    """A seat knows its own goals and the cards that it put back. All hands show once the game is won."""
    over = state.winner is not None
    return replace(
        state,
        goals=tuple(hand if over or by == seat else (HIDDEN,) * HAND for by, hand in enumerate(state.goals)),
        undrawn=(HIDDEN,) * len(state.undrawn),
        returned=tuple((by, goal if by == seat else HIDDEN) for by, goal in state.returned),
    )


def imagined(view: State, chance: Chance) -> State:
    """Nobody can hold a goal that is already built, or they would have won."""
    known = {goal for hand in view.goals for goal in hand} | {goal for _, goal in view.returned}
    unseen = [goal for goal in GOALS if goal not in known]
    chance.shuffle(unseen)
    unseen.sort(key=view.built().__contains__, reverse=True)
    goals = tuple(tuple(sorted(goal or unseen.pop() for goal in hand)) for hand in view.goals)
    chance.shuffle(unseen)
    returned = tuple((by, goal or unseen.pop()) for by, goal in view.returned)
    return replace(view, goals=goals, returned=returned, undrawn=tuple(sorted(unseen)))
