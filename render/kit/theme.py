"""The palette and the standard sizes."""

from dataclasses import dataclass

Colour = tuple[int, ...]
"""Red, green and blue from 0 to 255, and optionally alpha."""


@dataclass(frozen=True)
class Gradient:
    top: Colour
    bottom: Colour


Fill = Colour | Gradient


def rgb(code: str) -> Colour:
    """`#FF0000` is (255, 0, 0)."""
    return tuple(bytes.fromhex(code.removeprefix("#")))


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The opaque colour that lies `share` of the way from `start` to `end`."""
    return tuple(round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))


def alpha(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(opacity * 255))


WIDTH = 1000
MAX_HEIGHT = 1300
MARGIN = 28
INNER_WIDTH = WIDTH - 2 * MARGIN
HEAD = 84
"""The height that the title takes."""
FOOT = 76
"""The height that the foot line takes."""

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
GROUND = Gradient(rgb("#171B2C"), rgb("#0D101B"))
CARD = rgb("#20263B")
LINE = rgb("#39425F")
TEXT = rgb("#F2F4FA")
MUTED = rgb("#A3ADC8")
FAINT = rgb("#747D98")
INK = rgb("#10131F")
GOLD = rgb("#FFCB66")
"""Whose turn it is and what just happened, and nothing else."""
MINT = rgb("#7DF2CE")
"""What the viewer can do, and nothing else."""
CARD_FILL = Gradient(mix(CARD, WHITE, 0.025), mix(CARD, BLACK, 0.1))

PALETTE = {
    "red": rgb("#E8334A"),
    "orange": rgb("#FF9026"),
    "yellow": rgb("#FFE552"),
    "green": rgb("#22BE80"),
    "cyan": rgb("#6CE2FA"),
    "blue": rgb("#2A62F0"),
    "purple": rgb("#BF72EE"),
    "black": rgb("#272A35"),
    "white": rgb("#F7F4EC"),
    "clear": rgb("#B9CCE4"),
}


def ink(colour: str) -> Colour:
    """What to write with on a piece of this colour."""
    return WHITE if colour in ("red", "blue", "black", "clear") else mix(PALETTE[colour], INK, 0.9)


def solid(colour: str) -> Colour:
    """The colour of a flat, opaque thing. Clear glass shows the dark table through it."""
    return mix(PALETTE[colour], CARD, 0.72) if colour == "clear" else PALETTE[colour]


@dataclass(frozen=True)
class Tones:
    """How one colour of glass looks on each of a piece's faces."""

    front: Gradient
    side: Gradient
    edge: Colour
    glow: Colour
    deep: Colour


_SHADOWS = {"yellow": rgb("#9A4A00"), "orange": rgb("#5E1400")}
_COLOURLESS = {
    "clear": Tones(
        front=Gradient(rgb("#D8EAFF8C"), rgb("#A8C8F047")),
        side=Gradient(rgb("#E6D8FF8C"), rgb("#8FE0F03D")),
        edge=rgb("#EAF4FF"),
        glow=alpha(PALETTE["clear"], 0.12),
        deep=mix(PALETTE["clear"], INK, 0.75),
    ),
    "black": Tones(
        front=Gradient(rgb("#484D60"), rgb("#15161D")),
        side=Gradient(rgb("#23252F"), rgb("#08090C")),
        edge=rgb("#9BA4BFF2"),
        glow=alpha(BLACK, 0.3),
        deep=INK,
    ),
    "white": Tones(
        front=Gradient(WHITE, rgb("#ECE8E2")),
        side=Gradient(rgb("#C5C7D2"), rgb("#8F93A6")),
        edge=alpha(WHITE, 0.95),
        glow=alpha(PALETTE["white"], 0.16),
        deep=mix(PALETTE["white"], INK, 0.7),
    ),
}


def tones(colour: str) -> Tones:
    if colour in _COLOURLESS:
        return _COLOURLESS[colour]
    base, shadow = PALETTE[colour], _SHADOWS.get(colour, rgb("#0A0A30"))
    return Tones(
        front=Gradient(mix(base, WHITE, 0.16), alpha(mix(base, shadow, 0.04), 0.98)),
        side=Gradient(alpha(mix(base, shadow, 0.55), 0.94), alpha(mix(base, shadow, 0.24), 0.94)),
        edge=alpha(mix(base, WHITE, 0.62), 0.95),
        glow=alpha(base, 0.6),
        deep=mix(base, shadow, 0.6),
    )
