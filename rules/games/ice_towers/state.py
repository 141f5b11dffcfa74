"""The table, and the actions that it allows."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from msgspec import Struct

from rules.kit.pyramids import LETTERS, SEAT_COLOURS, Piece, pips, size_of
from rules.step import DONE, PASS, Step

GHOST = "white"
DOWN = "down"

Tower = tuple[Piece, ...]
"""Bottom piece first."""


class State(Struct, frozen=True):
    players: int
    lone: tuple[Piece, ...]
    """The free-standing pieces. Like ones are interchangeable, so each is known by its piece word."""
    towers: tuple[Tower, ...] = ()
    """Tower 1 comes first. A tower that is gone leaves an empty place, so the others keep their numbers."""
    live: bool = True
    ghost: bool = False
    minutes: int = 0
    up: int = 0
    """In turns, the seat from which the next player is sought."""
    turn: int = 1
    done: tuple[int, ...] = ()
    """The seats that have passed, or said that they are done, since the last action."""
    rang: bool = False
    earlier: tuple[int, ...] = ()
    """In turns, a checksum of each position that has been played from."""
    repeated: bool = False
    """Whether this position has come up for the third time."""

    @property
    def colours(self) -> tuple[str, ...]:
        """Each seat's colour, then the ghost's."""
        seated = SEAT_COLOURS[: self.players]
        return (*seated, GHOST) if self.ghost else seated

    @property
    def named(self) -> dict[str, Tower]:
        return {str(number): tower for number, tower in enumerate(self.towers, 1) if tower}

    @property
    def scores(self) -> tuple[int, ...]:
        """In the order of `colours`."""
        scores = {LETTERS[colour]: 0 for colour in self.colours}
        for tower in (*filter(None, self.towers), *zip(self.lone)):
            scores[tower[-1][0]] += pips(tower)
        return tuple(scores.values())

    @property
    def no_action(self) -> Step:
        """The step by which a seat declines to act."""
        return DONE if self.live else PASS

    def letters(self, seat: int) -> str:
        """The letters of the colours that a seat may move."""
        own = LETTERS[SEAT_COLOURS[seat]]
        return own + LETTERS[GHOST] if self.ghost else own

    def is_ghost(self, piece: Piece) -> bool:
        return self.ghost and piece[0] == LETTERS[GHOST]


def fits(piece: Piece, top: Piece) -> bool:
    return piece[0] != top[0] and size_of(piece) <= size_of(top)


@lru_cache(maxsize=4096)
def piece_words(tower: Tower) -> tuple[str, ...]:
    """A word for each piece, from the bottom. The second `r2` in a tower is `r2b`, the third `r2c`."""
    below = (tower[:level].count(piece) for level, piece in enumerate(tower))
    return tuple(piece + (ascii_lowercase[n] if n else "") for piece, n in zip(tower, below, strict=True))


def minable(tower: Tower, letter: str) -> list[int]:
    """The levels that a colour may mine. Of like pieces that touch, the lowest stands for all."""
    own = [level for level, piece in enumerate(tower) if piece[0] == letter]
    if len(own) < 2 or tower[-1][0] == letter:
        return []
    return [level for level in own if not level or tower[level - 1] != tower[level]]


def splittable(tower: Tower, letter: str) -> list[int]:
    """The levels of the upper pieces of pairs in other colours."""
    return [level for level in range(1, len(tower)) if tower[level][0] == tower[level - 1][0] != letter]


def actions(state: State, seat: int) -> Iterator[Step]:
    named, lone, letters = state.named, dict.fromkeys(state.lone), state.letters(seat)

    def targets(piece: Piece) -> list[str]:
        towers = [name for name, tower in named.items() if fits(piece, tower[-1])]
        return towers if state.is_ghost(piece) else towers + [top for top in lone if fits(piece, top)]

    for piece in lone:
        if piece[0] in letters:
            yield from (("cap", piece, target) for target in targets(piece))
    for name, tower in named.items():
        for level in (level for letter in letters for level in minable(tower, letter)):
            elsewhere = [target for target in targets(tower[level]) if target != name]
            yield from (("mine", name, piece_words(tower)[level], target) for target in elsewhere or [DOWN])
    for name, tower in named.items():
        yield from (("split", name, piece_words(tower)[level]) for level in splittable(tower, letters[0]))
