"""The Arcade's dice, as their faces. Roll one with `chance.choice`."""

from rules.kit.pyramids import SIZE_NAMES

PIPS_DIE = (1, 2, 3, 4, 5, 6)
PYRAMID_DIE: tuple[tuple[int, ...], ...] = ((1,), (2,), (3,), (1, 2), (1, 3), (2, 3))
ATOM = "atom"
DIE_COLOURS = ("red", "yellow", "green", "cyan", "purple")
COLOUR_DIE = (*DIE_COLOURS, ATOM)
WILD = "wild"
TREEHOUSE_DIE = ("tip", "dig", "aim", "swap", "hop", WILD)


def sizes_shown(face: tuple[int, ...]) -> str:
    """A face of the pyramid die in words: "small or large"."""
    return " or ".join(SIZE_NAMES[size] for size in face)
