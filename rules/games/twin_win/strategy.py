"""How a computer judges a Twin Win position."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Strategy
from rules.games.twin_win.state import EXITS, GOALS, GRID, Stack, State
from rules.kit.graphs import distances
from rules.kit.pyramids import Piece
from rules.kit.seats import win_chance

_FAR = {start: distances([start], EXITS.__getitem__) for start in EXITS}
_ROUND_TRIP = {start: 1 + min(_FAR[end][start] for end in EXITS[start]) for start in EXITS}
_WITHIN_REACH = 4
"""The worth, in moves, of a goal that this turn's actions can finish."""


class TwinWinStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        needs = _moves_from_goals(state)
        worths = [-nearest - 0.15 * other for nearest, other in needs]
        bonus = _WITHIN_REACH if needs[state.up][0] <= state.actions else 0
        worths[state.up] += 0.5 * state.actions + bonus
        return win_chance(worths, seat, scale=2.5)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        """Nobody can hold a goal that is already built, or they would have won."""
        known = {goal for hand in view.goals for goal in hand} | {goal for _, goal in view.returned}
        unseen = [goal for goal in GOALS if goal not in known]
        chance.shuffle(unseen)
        unseen.sort(key=view.built().__contains__, reverse=True)
        goals = tuple(tuple(sorted(goal or unseen.pop() for goal in hand)) for hand in view.goals)
        chance.shuffle(unseen)
        returned = tuple((by, goal or unseen.pop()) for by, goal in view.returned)
        return replace(view, goals=goals, returned=returned, undrawn=tuple(sorted(unseen)))


def _moves_from_goals(state: State) -> list[list[int]]:
    """For each seat, a rough count of the moves that each of its goals needs, nearest first."""
    where = {each: GRID.names[at] for at, stack in enumerate(state.stacks) for each in stack}
    return [sorted(_moves_from(state, GOALS[goal], where) for goal in hand) for hand in state.goals]


def _moves_from(state: State, pieces: Stack, where: dict[Piece, str]) -> int:
    site = where[pieces[0]]
    stack = state.on(site)
    level = stack.index(pieces[0])
    wanted = pieces[2:] if stack[level + 1 : level + 2] == pieces[1:2] else pieces[1:]
    in_the_way: set[Piece] = set()
    for each in pieces:
        there = state.on(where[each])
        in_the_way.update(there[there.index(each) :])
    travel = sum(_FAR[where[each]][site] or _ROUND_TRIP[site] for each in wanted)
    return travel + len(in_the_way.difference(pieces))
