"""Hijinks in words."""

from rules.games.hijinks.board import GRID, HOME_ROWS, MIDDLE_ROW, NEIGHBOURS, State, Tower, fits, levels
from rules.kit.dice import sizes_shown
from rules.kit.prose import listing
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.step import Step, who


def load(carried: Tower) -> str:
    """ "large with 2 on top"."""
    return SIZE_NAMES[carried[0]] + (f" with {len(carried) - 1} on top" if len(carried) > 1 else "")


def describe(view: State) -> str:
    rows = {
        f"{who(1)}'s home row": HOME_ROWS[1],
        "Middle row": MIDDLE_ROW,
        f"{who(0)}'s home row": HOME_ROWS[0],
    }
    lines = ["Towers are listed from the bottom up."]
    for title, row in rows.items():
        towers = (
            f"{GRID.names[at]} {'-'.join(map(SIZE_NAMES.__getitem__, view.towers[at])) or 'empty'}"
            for at in row
        )
        lines.append(f"{title}: {', '.join(towers)}.")
    return "\n".join(lines + [f"The die shows {sizes_shown(view.face)}."] * bool(view.face))


def why_not(view: State, seat: int, words: Step) -> str | None:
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
