"""Treehouse: the House stands in the crown of a tree, and each player's trio on a bough below it."""

from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.treehouse.state import HOUSE_COLOUR, State, trio_of
from rules.games.treehouse.trio import Line, pieces, pointing
from rules.games.treehouse.wording import MEANINGS
from rules.kit.pyramids import SEAT_COLOURS

CROWN = Box(kit.MARGIN, kit.HEAD, kit.INNER_WIDTH, 330)
HOUSE = Box(440, 238, 480, 150)
ROW, UNIT = 190, 108
DUSK = Gradient(rgb("#16283A"), rgb("#12261F"))
LEAVES = (rgb("#17402F"), rgb("#1D5138"), rgb("#276341"))
WOOD, BARK = Gradient(rgb("#96683F"), rgb("#5C3C26")), rgb("#33241D")


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    players = len(view.trios)
    canvas = Canvas(scene, _garden(players).bottom + kit.FOOT + 4, _tree, players)
    _draw_die(canvas, view.die)
    places = _draw_trio(canvas, HOUSE, view.house, HOUSE_COLOUR)
    for seat, line in enumerate(view.trios):
        bough = _bough(seat)
        kit.player_card(canvas, seat, Box(44, bough.bottom - 84, 360, 56), colour=SEAT_COLOURS[seat])
        places |= _draw_trio(canvas, bough, line, SEAT_COLOURS[seat])
    kit.mark_places(canvas, places, places, trail="none", fill=False)
    return canvas.finish()


def _bough(seat: int) -> Box:
    return HOUSE.moved(0, ROW * (seat + 1))


def _garden(players: int) -> Box:
    return Box(CROWN.left, CROWN.top, CROWN.width, _bough(players - 1).bottom + 44 - CROWN.top)


def _draw_die(canvas: Canvas, face: str) -> None:
    canvas.put(kit.word_die(face.capitalize(), 124) if face else kit.unrolled_die(124), (204, 196))
    meaning = MEANINGS.get(face, "Make your trio match the House.")
    canvas.paragraph(meaning, Box(54, 280, 300, 110), align="centre")


def _draw_trio(canvas: Canvas, shelf: Box, line: Line, colour: str) -> dict[str, Box]:
    places: dict[str, Box] = {}
    for spot, slot in zip(line, shelf.inset(80 * (3 - len(line)), 0).columns(len(line)), strict=True):
        held = [trio_of(colour)[pips] for pips in pieces(spot)]
        if len(held) > 1:
            boxes = [box.inset(-8, -2) for box in kit.stack(canvas, slot, held, UNIT + 14)]
        elif pointing(spot) == "up":
            boxes = [canvas.put(kit.upright(held[0], UNIT), slot.at(0.5, 1)).inset(-7)]
        else:
            sprite = kit.lying(held[0], UNIT, 90 if pointing(spot) == "right" else 270)
            boxes = [canvas.centre(sprite, (slot.centre[0], slot.bottom - sprite.body.height / 2)).inset(-7)]
        if "tip" in (canvas.scene.view.die, *canvas.scene.picked[:1]):
            boxes[0] = Box.holding([box.at(corner, corner) for box in boxes for corner in (0, 1)])
        places |= dict(zip(held, boxes, strict=True))
    return places


def _tree(surface: Surface, players: int) -> None:
    garden, scatter = _garden(players), Random(3)
    art, middle = Art(garden), HOUSE.centre[0]
    sky = art.box(garden, DUSK, 18)
    ground = garden.bottom
    trunk = [(middle - 60, 300), (middle + 60, 300), (middle + 84, ground), (middle - 84, ground)]
    art.polygon(trunk, BARK, clip=sky)
    for shade in LEAVES:
        for _ in range(22):
            centre = (scatter.uniform(440, 960), scatter.uniform(90, 350))
            art.circle(centre, scatter.uniform(34, 66), shade, clip=sky)
    for seat in range(players):
        for shade in LEAVES * 2:
            x, y = _bough(seat).at(1.03, 1)
            art.circle((x + scatter.uniform(-16, 24), y + scatter.uniform(-26, 20)), 20, shade, clip=sky)
        _draw_plank(art, _bough(seat))
    _draw_hut(art)
    art.box(garden, kit.LINE, 18, outline=2)
    surface.put(art.sprite())


def _draw_hut(art: Art) -> None:
    room = HOUSE.inset(-10, 0).trim(top=-24)
    art.box(room, Gradient(rgb("#241A18"), rgb("#3B2A21")))
    for board in room.columns(8):
        art.line([board.at(1, 0), board.at(1, 1)], alpha(kit.BLACK, 0.25), 2)
    roof = [room.at(-0.05, 0.03), (room.centre[0], room.top - 108), room.at(1.05, 0.03)]
    art.polygon(roof, Gradient(rgb("#A5503C"), rgb("#6E3129")))
    art.line(roof, rgb("#C9805C"), 5, closed=True)
    art.text("The House", (room.centre[0], room.top - 30), 34, kit.TEXT)
    _draw_plank(art, HOUSE)


def _draw_plank(art: Art, shelf: Box) -> None:
    plank = Box(shelf.left - 22, shelf.bottom, shelf.width + 44, 18)
    art.box(plank.moved(0, 6), alpha(kit.BLACK, 0.4), 8, blur=4)
    art.box(plank, WOOD, 8)
