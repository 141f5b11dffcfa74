"""The boards and their squares as sprites."""

from render import kit
from render.kit import Art, Box, Point, alpha, mix
from rules.games.looney_ludo.boards import CELLS, CENTRE, SIDE, arrows, offset


def _bright(colour: str) -> kit.Colour:
    return mix(kit.PALETTE[colour], kit.WHITE, 0.45)


def _draw_square(art: Art, colour: str, cell: int, turns: int, centre: Point, side: int) -> None:
    shade = mix(kit.PALETTE[colour], kit.INK, 0.8 if cell % 2 else 0.75)
    art.box(Box.around(centre, side - 7, side - 7), shade, 0.09 * side)
    head = [(0, -0.46 * side), (0.115 * side, -0.325 * side), (-0.115 * side, -0.325 * side)]
    for across, up in arrows(cell, turns):
        turned = kit.rotated(head, kit.bearing((0, 0), (across, -up)))
        art.polygon([(centre[0] + x, centre[1] + y) for x, y in turned], _bright(colour))


@kit.cached
def square(colour: str, cell: int, turns: int, side: int) -> kit.Sprite:
    art = Art.centred(side)
    _draw_square(art, colour, cell, turns, (0, 0), side)
    return art.sprite()


@kit.cached
def board(colour: str, turns: int, side: int, owned: bool) -> kit.Sprite:
    """`side` is that of one square. The centre of a board that is somebody's home has a ring."""
    hue, whole = kit.PALETTE[colour], Box.around((0, 0), SIDE * side - 4, SIDE * side - 4)
    art = Art(whole)
    art.box(whole, mix(hue, kit.INK, 0.88), 0.14 * side)
    for cell in range(CELLS):
        across, up = offset(cell, turns)
        x, y = centre = (across * (side - 3), -up * (side - 3))
        _draw_square(art, colour, cell, turns, centre, side)
        if cell == 0:
            art.circle((x + 0.35 * side * across, y - 0.35 * side * up), 0.04 * side, _bright(colour))
        if across and up:
            art.glyph(colour, centre, 0.2 * side, alpha(hue, 0.3))
        if cell == CENTRE:
            art.glyph(colour, centre, 0.34 * side, alpha(hue, 0.7))
    if owned:
        art.circle((0, 0), 0.31 * side, alpha(_bright(colour), 0.8), outline=0.03 * side)
    art.box(whole, mix(hue, kit.INK, 0.15 if owned else 0.5), 0.14 * side, outline=3)
    return art.sprite()
