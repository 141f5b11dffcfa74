"""Pharaoh in words."""

import re

from rules.game import Event, Wording
from rules.games.pharaoh.state import GRID, OFF, State, costs, edge, goal_lines, moved
from rules.kit.prose import count, listing, no_such_square
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.step import END, PASS, ROLL, Step, who

GOAL_LINE_HELD = "Three pyramids hold a goal line."
_ANY_DISTANCE = 100


def rolled(seat: int, dice: tuple[int, int]) -> Event:
    return Event(f"{who(seat)} rolls {dice[0]} and {dice[1]}: {count(max(dice), 'point')}.")


def stayed(seat: int) -> Event:
    return Event(f"{who(seat)} ends the turn without moving.")


def piece_moved(before: State, size: int, end: int) -> Event:
    player, name, square = who(before.up), SIZE_NAMES[size], GRID.names[end]
    start, barged = before.trios[before.up][size - 1], before.standing().get(end)
    victim = f"{who(barged[0])}'s {SIZE_NAMES[barged[1]]}" if barged else None
    if start == OFF and victim:
        return Event(f"{player} brings a {name} on to {square}, barging {victim}.", (square,))
    if start == OFF:
        return Event(f"{player} brings a {name} on to {square}.", (square,))
    origin = GRID.names[start]
    if victim:
        return Event(f"{player} moves a {name} {origin} → {square}, barging {victim}.", (origin, square))
    return Event(f"{player} moves a {name} {origin} → {square}.", (origin, square))


class PharaohWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for seat, trio in enumerate(view.trios):
            pieces = (f"{name} {_where(trio[size - 1])}" for size, name in SIZE_NAMES.items())
            lines.append(f"{who(seat)}, edge {_edge(seat, view.players)}: {listing(pieces)}.")
        goals = ("-".join(GRID.names[at] for at in line) for line in goal_lines(view.players))
        lines.append(f"Goal: {listing(goals, 'or')}.")
        if view.dice:
            dice, points = listing(map(str, view.dice)), count(view.points, "point")
            lines.append(f"The dice show {dice}, with {points} left.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.dice:
            return "Roll the dice for your movement points."
        left = count(view.points, "point")
        if words:
            return f"Where does your {words[0]} go? You have {left}."
        again = " You rolled a double, so you may roll again instead." if view.may_roll_again else ""
        return f"Spend up to {left}. A step costs 1 for a small, 2 for a medium and 3 for a large.{again}"

    def label(self, view: State, seat: int, words: Step) -> str:
        if words == ROLL:
            return "Roll again" if view.dice else "Roll"
        if words == END:
            return "End turn"
        size = SIZE_BY_NAME[words[0]]
        if len(words) == 1:
            at = view.trios[seat][size - 1]
            return f"Bring on {words[0]}" if at == OFF else f"{words[0].capitalize()} {GRID.names[at]}"
        end = GRID.index[words[1]]
        cost = count(costs(view, size, view.points)[end], "point")
        return f"barges {words[1]} ({cost})" if end in view.standing() else f"to {words[1]} ({cost})"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words == ROLL:
            return "You may roll again only after a double, and before you move."
        if words == PASS:
            return "Use `end` to give up the points that you have left."
        if words[0] not in (*SIZE_BY_NAME, *GRID.names, "end"):
            return None
        if not view.dice:
            return "Roll the dice first."
        if words[0] in GRID.index:
            return f"You have no piece on {words[0]}. Name a size and a square, such as `small c2`."
        if words[0] == "end" or len(words) > 2:
            return None
        if len(words) == 1:
            return f"Your {words[0]} cannot go anywhere for {count(view.points, 'point')}."
        if words[1] in GRID.index:
            return _why_not_there(view, seat, SIZE_BY_NAME[words[0]], words[1])
        if re.fullmatch(r"[a-z]\d{1,2}", words[1]):
            return no_such_square(words[1], GRID.names)
        return None

    def topic(self, view: State) -> str:
        return "moving" if view.dice else "rolling"


def _where(at: int) -> str:
    return "off the board" if at == OFF else f"on {GRID.names[at]}"


def _edge(seat: int, players: int) -> str:
    squares = edge(seat, players)
    return f"{GRID.names[squares[0]]} to {GRID.names[squares[-1]]}"


def _why_not_there(view: State, seat: int, size: int, square: str) -> str:
    end, name = GRID.index[square], SIZE_NAMES[size]
    owner, pips = view.standing().get(end, (None, 0))
    if owner == seat:
        return f"Your own {SIZE_NAMES[pips]} is on {square}, and pieces never share a square."
    if pips > size:
        return f"A {name} cannot barge the {SIZE_NAMES[pips]} on {square}: only an equal or smaller piece."
    if way := _barge_on_the_way(view, size, end):
        return f"The way to {square} is through a rival. Barge it first: `{name} {way}; {name} {square}`."
    cost = costs(view, size, _ANY_DISTANCE).get(end)
    if cost is None:
        return f"Pieces cannot jump, and every way to {square} is blocked."
    waiting = view.trios[seat][size - 1] == OFF
    entry = f" It comes on at your own edge, {_edge(seat, view.players)}." if waiting else ""
    return f"Your {name} needs {count(cost, 'point')} to reach {square}, and you have {view.points}.{entry}"


def _barge_on_the_way(view: State, size: int, end: int) -> str | None:
    """A square where the piece could barge and still have the points to reach `end`."""
    for at in costs(view, size, view.points).keys() & view.standing().keys():
        after = moved(view, size, at)
        if end in costs(after, size, after.points):
            return GRID.names[at]
    return None
