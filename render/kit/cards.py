"""The players' cards: who they are, their scores, and whose turn it is."""

import math
from collections.abc import Collection, Sequence

from render.kit.art import Art
from render.kit.canvas import Canvas
from render.kit.geometry import Box, ring
from render.kit.names import fit_name
from render.kit.shapes import badge, pill
from render.kit.sprite import Sprite, cached, dimmed
from render.kit.text import MIN_SIZE, text_width
from render.kit.theme import (
    FAINT,
    GOLD,
    HEAD,
    INK,
    INNER_WIDTH,
    LINE,
    MUTED,
    TEXT,
    WIDTH,
    Gradient,
    alpha,
    rgb,
)
from render.kit.tokens import disc

_GAP = 14
_HEADER, _COMPACT_HEADER = 72, 56
_COMPACT_BELOW = 400
_LEAST_NAME, _LEAST_BESIDE_SUFFIX = 200, 200
_TAG_GAP = 10
_LIT = Gradient(rgb("#343047"), rgb("#232339"))

Suffix = str | tuple[str, str]
"""What follows a score. A pair is the singular and the plural."""


def card_boxes(seats: int, holdings: int = 0, *, top: float = HEAD, columns: int | None = None) -> list[Box]:
    """Where the cards go: two or four seats sit two abreast, and others three. A short row is centred."""
    columns = columns or (2 if seats == 4 else min(seats, 3))
    width = (INNER_WIDTH + _GAP) // columns - _GAP
    height = _header(width) + holdings
    boxes = []
    for seat in range(seats):
        row, column = divmod(seat, columns)
        abreast = min(columns, seats - row * columns)
        left = (WIDTH + _GAP - abreast * (width + _GAP)) // 2 + column * (width + _GAP)
        boxes.append(Box(left, top + row * (height + _GAP), width, height))
    return boxes


def below_cards(seats: int, holdings: int = 0, *, columns: int | None = None) -> int:
    """The level at which the board can start."""
    return math.ceil(card_boxes(seats, holdings, columns=columns)[-1].bottom) + 20


def player_cards(
    canvas: Canvas,
    scores: Sequence[int | str | None] | None = None,
    *,
    holdings: int = 0,
    colours: Sequence[str] | None = None,
    suffix: Suffix = "",
    out: Collection[int] = (),
    top: float = HEAD,
    columns: int | None = None,
) -> list[Box]:
    """Draws every seat's card, `holdings` pixels taller than its name needs, and returns the free boxes."""
    return [
        player_card(
            canvas,
            seat,
            box,
            scores[seat] if scores else None,
            colour=colours[seat] if colours else None,
            suffix=suffix,
            out=seat in out,
        )
        for seat, box in enumerate(card_boxes(len(canvas.scene.names), holdings, top=top, columns=columns))
    ]


def player_card(
    canvas: Canvas,
    seat: int,
    box: Box,
    score: int | str | None = None,
    *,
    colour: str | None = None,
    suffix: Suffix = "",
    out: bool = False,
    name: str | None = None,
) -> Box:
    """Draws one card in any box, and returns the room left under the name. `name` is for a dummy."""
    state = _state(canvas, seat, out)
    lit, gone = state in ("TURN", "WINNER"), state in ("resigned", "out")
    if lit:
        canvas.panel(box, _LIT, GOLD, outline=3, halo=alpha(GOLD, 0.3))
    else:
        canvas.panel(box)
    header = _header(box.width)
    radius, pad, name_size, score_size = (22, 18, 34, 46) if header == _HEADER else (18, 11, 28, 34)
    level, left, right = box.top + header / 2, box.left + pad + 2 * radius + 10, box.right - pad - 2

    number = badge(seat + 1, GOLD, INK, radius) if lit else badge(seat + 1, LINE, TEXT, radius)
    emblem = disc(colour, radius) if colour else number
    canvas.put(dimmed(emblem, 0.5) if gone else emblem, (box.left + pad + radius, level))
    pen = FAINT if gone else TEXT
    if score is not None:
        suffix = suffix if isinstance(suffix, str) else suffix[score != 1]
        if suffix and right - left - text_width(suffix, 26) > _LEAST_BESIDE_SUFFIX:
            right -= canvas.text(suffix, (right, level + 5), 26, MUTED, weight="Medium", align="right") + 5
        room = (right - left) / 2
        size = score_size if text_width(str(score), score_size, "Bold") <= 0.7 * room else 28
        tint = GOLD if lit else pen
        right -= canvas.text(str(score), (right, level), size, tint, weight="Bold", align="right", width=room)
        right -= 10

    name = name or canvas.scene.names[seat]
    # The name comes before the tag, since a gold or dimmed card says the same.
    needed = min(text_width(name, max(MIN_SIZE, name_size - 4)), _LEAST_NAME)
    tag = next((tag for tag in _tags(state) if needed + _TAG_GAP + tag.body.width <= right - left), None)
    room = right - left - (tag.body.width + _TAG_GAP if tag else 0)
    size = next((each for each in range(name_size, MIN_SIZE, -2) if text_width(name, each) <= room), MIN_SIZE)
    left += canvas.text(fit_name(name, room, size), (left, level), size, pen)
    if tag:
        canvas.put(tag, (left + _TAG_GAP - tag.body.left, level))
    return box.trim(left=pad, right=pad, top=header - 8, bottom=8)


def _header(width: float) -> int:
    return _COMPACT_HEADER if width < _COMPACT_BELOW else _HEADER


def _state(canvas: Canvas, seat: int, out: bool) -> str:
    scene = canvas.scene
    if scene.outcome and seat in scene.outcome.winners:
        return "WINNER"
    if seat in scene.resigned:
        return "resigned"
    if not scene.outcome and not scene.live and seat in scene.up:
        return "TURN"
    return "out" if out else ""


def _tags(state: str) -> tuple[Sprite, ...]:
    """The tags that can show a seat's state, the fullest first."""
    if state in ("TURN", "WINNER"):
        return _gold_tag(state, worded=True), _gold_tag(state, worded=False)
    return (pill(state, LINE, MUTED), pill("out", LINE, MUTED)) if state else ()


@cached
def _gold_tag(state: str, *, worded: bool) -> Sprite:
    box = Box(-18, -18, 46 + math.ceil(text_width(state, 26, "Bold")) if worded else 36, 36)
    art = Art(box)
    art.box(box, GOLD, 18)
    if state == "TURN":
        art.polygon(ring((-1, 0), 12, 3, 90), INK)
    else:
        art.glyph("yellow", (0, -1), 21, INK)
    if worded:
        art.text(state, (15, 0), 26, INK, align="left")
    return art.sprite()
