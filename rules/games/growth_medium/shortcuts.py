"""Steps that stand for several others, to save taps. Each does only what the player could do by hand."""

from rules.game import Applied, Event
from rules.games.growth_medium import turn
from rules.games.growth_medium.state import Move, State, room


def can_repeat(state: State) -> bool:
    """Only as a turn's first move, and only if some chip would move."""
    return not state.moves and any(_repeatable(state, move) > 0 for move in state.last_moves[state.up])


def repeated(state: State) -> Applied[State]:
    """Last turn's moves, as far as the chips allow. Unnumbered circles are left first, which makes room."""
    events: list[Event] = []
    circles = state.board.circles
    for move in sorted(state.last_moves[state.up], key=lambda move: circles[move[0]].rate > 0):
        if (chips := _repeatable(state, move)) > 0 and state.phase == "move":
            state, told = turn.moved(state, move[0], move[1], chips)
            events += told
    return state, events


def _repeatable(state: State, move: Move) -> int:
    start, end, chips = move
    return min(chips, _spare(state, start), room(state, end)) if state.holder[start] == state.up else 0


def goals(state: State) -> list[int]:
    """The circles that chips can head for from at least two others."""
    starts = [at for at in state.held(state.up) if _spare(state, at) > 0]
    if len(starts) < 2:
        return []
    circles = range(len(state.chips))
    return [goal for goal in circles if sum(bool(_ways(state, start, goal)) for start in starts) > 1]


def advanced(state: State, goal: int) -> Applied[State]:
    """Every circle sends its spare chips one line nearer. The nearest go first, and so make room."""
    events: list[Event] = []
    for start in sorted(state.held(state.up), key=state.board.distance[goal].__getitem__):
        spare, ways = _spare(state, start), _ways(state, start, goal)
        if spare > 0 and ways and state.phase == "move":
            space, end = max((room(state, way), way) for way in ways)
            state, told = turn.moved(state, start, end, min(spare, space))
            events += told
    return state, events


def _spare(state: State, at: int) -> int:
    """A numbered circle keeps a chip, so that it goes on growing."""
    keeps_one = state.board.circles[at].rate and not state.arrived[at]
    return state.ready(at) - bool(keeps_one)


def _ways(state: State, start: int, goal: int) -> list[int]:
    """The next circles on a shortest way there. Only the goal itself is attacked."""
    board = state.board
    far = board.distance[goal]
    nearer = [at for at in board.neighbours[start] if far[at] < far[start]]
    return [at for at in nearer if (at == goal or not state.defenders(at)) and room(state, at)]


def grown_at_the_front(state: State) -> Applied[State]:
    """The last chips go to the circles nearest the enemy."""
    enemies, distance = state.held(1 - state.up), state.board.distance
    events: list[Event] = []
    while state.phase == "grow":
        wanting = (at for at, owed in enumerate(state.owed) if owed)
        at = min(wanting, key=lambda at: min(distance[at][enemy] for enemy in enemies))
        state, told = turn.fed(state, at, min(state.owed[at], state.supply(state.up)))
        events += told
    return state, events
