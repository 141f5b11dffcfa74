"""The seven actions and the four malfunctions."""

from collections.abc import Iterator

from rules.games.lunar_invaders.change import less_one, ready_to_build
from rules.games.lunar_invaders.state import (
    INDEX,
    LINKS,
    NAMES,
    PADS,
    RINGS,
    Board,
    building_sites,
    controls,
    moon_of,
    owner,
    reserve,
    retreats,
    size,
    stacked,
)
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES, SIZES, Piece, seat_piece, size_of
from rules.kit.tuples import put
from rules.step import STOP, Step

ACTIONS = ("teleport", "build", "move", "attack", "combine", "divide", "transfer")
COSTS = {"stop": 1, "redirect": 1, "shutdown": 2, "block": 1}
ALLOW: Step = ("allow",)
HOME, OBLIVION = "home", "oblivion"


def legal(board: Board, seat: int, barred: Step) -> list[Step]:
    steps = [*_teleports(board, seat), *_builds(board, seat)]
    for start, unit in enumerate(board):
        if owner(unit) == seat:
            steps += _marches(board, seat, start, barred)
    return sorted(steps, key=lambda step: ACTIONS.index(step[0]))


def _teleports(board: Board, seat: int) -> Iterator[Step]:
    for moon, pad in enumerate(PADS):
        if not board[pad] or not controls(board, seat, moon):
            continue
        passenger = owner(board[pad])
        targets = [NAMES[at] for at in RINGS[1 - moon] if passenger == seat or owner(board[at]) == passenger]
        if passenger != moon:
            targets = [HOME] if passenger == seat else []
        if passenger != seat:
            targets.append(OBLIVION)
        yield from (("teleport", NAMES[pad], target) for target in targets)


def _builds(board: Board, seat: int) -> Iterator[Step]:
    """A factory builds the smallest piece in the bank. A step that names a size makes change first."""
    sites = [NAMES[at] for at in building_sites(board, seat)]
    if not sites or not (bank := reserve(board, seat)):
        return
    yield from (("build", site) for site in sites)
    for name, pips in SIZE_BY_NAME.items():
        if pips != size_of(bank[0]) and ready_to_build(board, seat_piece(seat, pips)):
            yield from (("build", name, site) for site in sites)


def built(board: Board, seat: int, build: Step) -> Piece:
    return seat_piece(seat, SIZE_BY_NAME[build[1]]) if build[1] in SIZE_BY_NAME else reserve(board, seat)[0]


def _marches(board: Board, seat: int, start: int, barred: Step) -> Iterator[Step]:
    strength = size(board[start])
    smaller = [pips for pips in SIZES if pips < strength]  # `less_one` checks this too, but more slowly.
    parts = [SIZE_NAMES[pips] for pips in smaller if less_one(board, start, seat_piece(seat, pips))]
    for end in LINKS[start]:
        route = NAMES[start], NAMES[end]
        if owner(board[end]) != 1 - seat:
            whole, partly = ("combine", "transfer") if board[end] else ("move", "divide")
            yield (whole, *route)
            yield from ((partly, *route, part) for part in parts)
        elif strength >= size(board[end]) and route != barred:
            yield ("attack", *route)


def malfunctions(action: Step, tokens: int) -> list[Step]:
    """What an opponent with that many tokens can do about an announced action."""
    found: list[Step]
    if action[0] != "teleport":
        found = [STOP]
    elif action[2] == OBLIVION:
        found = [("block",)]
    elif action[2] == HOME:
        found = [("shutdown",)]
    else:
        elsewhere = (NAMES[at] for at in RINGS[moon_of(INDEX[action[2]])] if NAMES[at] != action[2])
        found = [*(("redirect", name) for name in elsewhere), ("shutdown",)]
    return [step for step in found if COSTS[step[0]] <= tokens]


def retreats_from(board: Board, action: Step) -> list[int]:
    return retreats(board, INDEX[action[1]], INDEX[action[2]]) if action[0] == "attack" else []


def landing(board: Board, seat: int) -> int:
    """Where a winning piece comes down, which no longer matters: an empty space if there is one."""
    return min(RINGS[seat], key=lambda at: (bool(board[at]), owner(board[at]) == seat))


def board_after(board: Board, seat: int, action: Step, retreat: int | None = None) -> Board:
    """The board after an action. A defender with no `retreat` is destroyed."""
    if action[0] == "build":
        new = built(board, seat, action)
        return put(ready_to_build(board, new) or board, INDEX[action[-1]], (new,))
    verb, start = action[0], INDEX[action[1]]
    moving, left = board[start], put(board, start, ())
    if action[2] == OBLIVION:
        return left
    end = landing(board, seat) if action[2] == HOME else INDEX[action[2]]
    if verb in ("divide", "transfer"):
        moving = (seat_piece(seat, SIZE_BY_NAME[action[3]]),)
        left = less_one(board, start, moving[0]) or board
    if verb in ("combine", "transfer"):
        moving = stacked(moving + left[end])
    if retreat is not None:
        left = put(left, retreat, board[end])
    return put(left, end, moving)
