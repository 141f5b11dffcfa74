"""Hijinks in words."""

from rules.game import Event, Wording
from rules.games.hijinks.state import GRID, HOME_ROWS, MIDDLE_ROW, NEIGHBOURS, State, Tower, fits, levels
from rules.kit.dice import sizes_shown
from rules.kit.prose import listing, move_told
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.step import Step, who

SET_MADE = "Three of one size fill a home row."


def swamped(seat: int) -> str:
    return f"All nine pyramids are in {who(seat)}'s home row."


def rolled(seat: int, face: tuple[int, ...], *, again: bool) -> Event:
    if again:
        return Event(f"{who(seat)} rolls a size that cannot move, then {sizes_shown(face)}.")
    return Event(f"{who(seat)} rolls {sizes_shown(face)}.")


def moved(seat: int, carried: Tower, start: str, end: str) -> Event:
    return Event(move_told(seat, f"a {_stack(carried)}", start, end), (start, end))


class HijinksWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        near, far = (f"{who(each)}'s home row" for each in (0, 1))
        lines = ["Towers are listed from the bottom up."]
        for title, row in ((far, HOME_ROWS[1]), ("Middle row", MIDDLE_ROW), (near, HOME_ROWS[0])):
            towers = (f"{GRID.names[at]} {_sizes(view.towers[at])}" for at in row)
            lines.append(f"{title}: {', '.join(towers)}.")
        if view.face:
            lines.append(f"The die shows {sizes_shown(view.face)}.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if not view.face:
            return "Roll the die for the size that you move."
        if not words:
            return f"Move a {sizes_shown(view.face)} one square, with everything on top of it."
        return f"Which piece on {words[0]} moves?" if len(words) == 1 else "Where does it go?"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words[0] in ("pass", "end"):
            return "There is no passing: if you can move, you must."
        if words[0] == "roll":
            return f"You have already rolled {sizes_shown(view.face)}." if view.face else None
        if words[0] not in GRID.index or len(words) > 3:
            return None
        if not view.face:
            return "Roll the die first."
        start = GRID.index[words[0]]
        if not view.towers[start]:
            return f"There is no piece on {words[0]}."
        if start in HOME_ROWS[1 - seat]:
            return f"{words[0]} is in {who(1 - seat)}'s home row, so only they may move what stands there."
        return _why_not_that_piece(view, start, words[1:])

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("roll",):
                return "Roll"
            case (start,):
                return f"From {start}"
            case (start, word):
                tower = view.towers[GRID.index[start]]
                return f"move {_stack(tower[levels(tower)[word] :])}"
        return f"to {words[-1]}"

    def topic(self, view: State) -> str:
        return "moving"


def _sizes(tower: Tower) -> str:
    return "-".join(SIZE_NAMES[size] for size in tower) or "empty"


def _stack(carried: Tower) -> str:
    """Such as "large with 2 on top"."""
    return SIZE_NAMES[carried[0]] + (f" with {len(carried) - 1} on top" if len(carried) > 1 else "")


def _why_not_that_piece(view: State, start: int, words: Step) -> str | None:
    tower, square = view.towers[start], GRID.names[start]
    sizes = {word: tower[level] for word, level in levels(tower).items()}
    rolled = [word for word, size in sizes.items() if size in view.face]
    named = [word for word in words if word.rstrip("23") in SIZE_BY_NAME]
    if named and named[0] not in sizes:
        return f"There is no {named[0]} on {square}."
    if not (meant := [word for word in named or rolled if word in rolled]):
        return f"The die shows {sizes_shown(view.face)}, so you have to move a piece of that size."
    end = GRID.index.get(words[-1]) if words else None
    if end is None:
        return None
    if end not in NEIGHBOURS[start]:
        return "A piece moves exactly one square, and never diagonally."
    if not (meant := [word for word in meant if fits(sizes[word], view.towers[end])]):
        return f"A piece cannot land on a smaller one, and {words[-1]} has one on top."
    return f"Say which piece moves: {listing((f'`{square} {word} {words[-1]}`' for word in meant), 'or')}."
