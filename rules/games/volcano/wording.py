"""Volcano in words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.game import Event, Wording
from rules.games.volcano.state import (
    CAPS,
    COLUMNS,
    GRID,
    MIXED_TO_WIN,
    MONOCHROME_TO_WIN,
    MOST_WALKS,
    Landing,
    State,
    destinations,
    eruption,
)
from rules.kit.prose import listing, no_such_square
from rules.kit.pyramids import (
    COLOURS,
    Piece,
    colour_of,
    mixed_trios,
    monochrome_trios,
    name_of,
    size_of,
    trios,
)
from rules.step import Step, who

NOTHING_TO_CAPTURE = "No two pieces on the board are the same size."


def won(held: tuple[Piece, ...]) -> str:
    if monochrome_trios(held) >= MONOCHROME_TO_WIN:
        return "That capture makes three one-colour trios."
    return "That capture makes five trios."


def put_back(seat: int, piece: Piece, square: int) -> Event:
    name = GRID.names[square]
    return Event(f"{who(seat)} puts a {name_of(piece)} back on {name}.", (name,))


def moved(seat: int, start: str, end: str, landings: Sequence[Landing]) -> Event:
    player, squares = who(seat), [GRID.names[landing.square] for landing in landings]
    places = (start, end, *squares)
    if not landings:
        return Event(f"{player} walks a cap {start} → {end}, and nothing erupts.", places)
    if taken := [f"a {name_of(landing.piece)}" for landing in landings if landing.captured]:
        return Event(
            f"{player} erupts {start} → {end} onto {listing(squares)}, taking {listing(taken)}.", places
        )
    return Event(f"{player} erupts {start} → {end} onto {listing(squares)}, with no capture.", places)


class VolcanoWording(Wording[State]):
    most_buttons = 0

    def describe(self, view: State, seat: int | None) -> str:
        lines = [f"The caps are on {listing(sorted(GRID.names[cap] for cap in view.caps))}."]
        lines.append("Stacks, bottom first (1 small, 2 medium, 3 large):")
        lines += [
            f"{name}: {_pieces(view.stacks[GRID.index[name]]) or 'empty'}" for name in sorted(GRID.names)
        ]
        for each, held in enumerate(view.captured):
            lines.append(
                f"{who(each)} has {mixed_trios(held)} of {MIXED_TO_WIN} trios, and {monochrome_trios(held)} "
                f"of {MONOCHROME_TO_WIN} in one colour: {_pieces(sorted(held)) or 'no pieces'}."
            )
        if view.power_play and not view.over:
            lines.append("This turn's power play is used." if view.placed else "A power play is still open.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("place",):
                return "Which captured piece do you give up?"
            case ("place", piece, *_):
                return f"Where does the {name_of(piece)} go?"
            case (cap, column):
                return f"Where in column {column} does the cap on {cap} walk to?"
            case (cap,):
                return f"Where does the cap on {cap} go? After a walk, you move again."
        if view.power_play and view.captured[seat] and not view.placed:
            if view.walks:
                return "Nothing has erupted yet, so move a cap again, or make a power play."
            return "Move a cap, or make a power play. Your turn ends when something erupts."
        if view.walks:
            return "Nothing has erupted yet, so move a cap again."
        return "Move a cap. Your turn ends when something erupts."

    def label(self, view: State, seat: int, words: Step) -> str:
        match words:
            case ("place",):
                return "Put back"
            case ("place", piece):
                return name_of(piece)
            case ("place", _, column):
                return f"in column {column}" if _free_squares(view, column) > 1 else ""
            case ("place", _, _, square):
                return f"on {square}"
            case (cap,):
                return f"Cap {cap}"
            case (cap, column) if column in COLUMNS:
                return f"walks in column {column}" if _walks(view, cap).count(column) > 1 else "walks"
            case (_, _, square):
                return f"to {square}"
        return _cap_move(view, *words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        if words[0] in ("pass", "end"):
            return "Your turn ends only when something erupts, so move a cap."
        if words[0] == "place":
            return _why_no_power_play(view, seat, words[1:])
        if len(words) > 2 or not all(re.fullmatch(r"[a-z][0-9]{1,2}", word) for word in words):
            return None
        if off := [word for word in words if word not in GRID.index]:
            return no_such_square(off[0], GRID.names)
        start, end = GRID.index[words[0]], GRID.index[words[-1]]
        if start not in view.caps:
            capped = listing(sorted(GRID.names[cap] for cap in view.caps))
            return f"There is no cap on {words[0]}. Only caps move, and they are on {capped}."
        if end in view.caps and len(words) == 2:
            return _capped(words[1])
        reach = destinations(view, start)
        if reach and (len(words) == 1 or end in reach):
            return f"After {MOST_WALKS} cap moves in one turn, the next has to erupt."
        if len(words) == 1:
            return f"The cap on {words[0]} is hemmed in by other caps."
        return f"That cap cannot get to {words[1]} without an eruption on the way, or past the other caps."

    def topic(self, view: State) -> str:
        return "eruptions"


def _pieces(pieces: Sequence[Piece]) -> str:
    """Such as "red1 red2"."""
    return " ".join(f"{colour_of(piece)}{size_of(piece)}" for piece in pieces)


def _free_squares(view: State, column: str) -> int:
    return sum(GRID.names[at][0] == column and at not in view.caps for at in GRID.squares)


@lru_cache(maxsize=len(CAPS))
def _walks(view: State, cap: str) -> tuple[str, ...]:
    """The column of each square that a cap can walk to. A menu asks for this once for every label."""
    start = GRID.index[cap]
    return tuple(GRID.names[end][0] for end in destinations(view, start) if not eruption(view, start, end))


def _cap_move(view: State, start: str, end: str) -> str:
    landings = eruption(view, GRID.index[start], GRID.index[end])
    match [name_of(landing.piece) for landing in landings if landing.captured]:
        case []:
            return f"to {end}: erupts" if landings else f"walks to {end}"
        case [piece]:
            return f"to {end}: takes {piece}"
        case taken:
            return f"to {end}: takes {len(taken)} pieces"


def _why_no_power_play(view: State, seat: int, words: Step) -> str | None:
    if not view.power_play:
        return "This game is played without power plays."
    if view.placed:
        return "You have already made this turn's power play."
    if not view.captured[seat]:
        return "A power play gives up a captured piece, and you have none."
    if len(words) != 2 or words[0] not in trios(COLOURS):
        return None
    if words[0] not in view.captured[seat]:
        return f"You have not captured a {name_of(words[0])}."
    if words[1] in GRID.index:
        return _capped(words[1])
    return no_such_square(words[1][:10], GRID.names)


def _capped(square: str) -> str:
    return f"Nothing can go on top of a cap, and {square} has one."
