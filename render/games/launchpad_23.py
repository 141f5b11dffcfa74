"""Launchpad 23: the launch complex from above, with a gantry on each pad and the dice beside it."""

from functools import cache, partial
from itertools import pairwise
from math import ceil

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Surface, alpha, rgb
from render.scene import Scene
from rules.games.launchpad_23.state import FACTORY, PLACES, STAGES, TRIOS_OF_A_COLOUR, State, Tower, stages
from rules.kit.dice import DIE_COLOURS
from rules.kit.prose import noun_for
from rules.kit.pyramids import SIZES, Piece, piece

APRON, DEPOT, WORKS, PAD = rgb("#161C24"), rgb("#28313D"), rgb("#3A3238"), rgb("#22384F")
STEEL, HAZARD = rgb("#8497AE"), rgb("#D9632F")
HEADER, BANK_HEIGHT, DICE_WIDTH = 42, 262, 216
TALLEST_SITE, TALLEST_STACK = 780, 5


def paint(scene: Scene[State]) -> Image:
    view, top = scene.view, kit.below_cards(scene.view.players)
    room = kit.MAX_HEIGHT - top - BANK_HEIGHT - kit.FOOT - 32
    site = Box(kit.MARGIN, top, kit.INNER_WIDTH, min(TALLEST_SITE, room))
    shelf = Box(site.left, site.bottom + 28, site.width, BANK_HEIGHT)
    canvas = Canvas(scene, shelf.bottom + kit.FOOT + 4, _complex, site, view.pads)
    scores = None if view.choosing else [stages(view.at(pad)) for pad in view.pads]
    kit.player_cards(canvas, scores, suffix=f"/{STAGES}")
    spaces = _spaces(site)
    _mark(canvas, spaces, view)
    for place, box in spaces.items():
        _space(canvas, place, box, view)
    _bank(canvas, shelf.trim(right=DICE_WIDTH), view)
    _dice(canvas, shelf.trim(left=shelf.width - DICE_WIDTH + 12), view)
    return canvas.finish()


def _mark(canvas: Canvas, spaces: dict[str, Box], view: State) -> None:
    """A move gets an arrow over each border that it crosses. Moves over one border lie side by side."""
    moves = canvas.scene.moves
    ends = [(move[0], move[-1]) for move in moves]
    occupied = [each for each in PLACES if view.at(each)]
    kit.mark_places(canvas, spaces, occupied, trail="none", fill=False, moves=ends)
    legs = [leg for move in moves for leg in pairwise(move)]
    for border in dict.fromkeys(tuple(sorted(leg)) for leg in legs):
        crossings = [leg for leg in legs if tuple(sorted(leg)) == border][-3:]
        sideways = kit.bearing(*(spaces[place].centre for place in border)) + 90
        for lane, leg in enumerate(crossings):
            offset = 44 * (lane - (len(crossings) - 1) / 2)
            start, end = (kit.polar(spaces[place].centre, offset, sideways) for place in leg)
            canvas.on_top(partial(canvas.arrow, kit.between(start, end, 0.36), kit.between(start, end, 0.66)))


@cache
def _spaces(site: Box) -> dict[str, Box]:
    cells = [cell for row in reversed(site.inset(8).rows(3, gap=7)) for cell in row.columns(3, gap=8)]
    return dict(zip(PLACES, cells, strict=True))


def _space(canvas: Canvas, place: str, box: Box, view: State) -> None:
    scene, level = canvas.scene, box.top + 24
    taken = canvas.text(place, (box.left + 16, level), 32, kit.MUTED)
    if place in view.pads:
        owner = kit.fit_name(scene.names[view.pads.index(place)], box.width - taken - 48)
        canvas.text(owner, (box.right - 16, level), 28, align="right")
    shown = _parts(canvas, box.trim(top=HEADER, bottom=16).inset(10, 0), view.at(place))
    if scene.picked[:1] == (place,) and len(scene.picked) > 1:
        kit.mark(canvas, shown[scene.picked[1]].inset(-3), "selected", fill=False)
    if view.winner is not None and place == view.pads[view.winner]:
        canvas.put(_exhaust(), (box.centre[0], box.bottom - 16))


def _parts(canvas: Canvas, box: Box, tower: Tower) -> dict[Piece, Box]:
    """A stack that is too tall to read is split evenly. Returns where each part shows."""
    columns = max(1, ceil(len(tower) / TALLEST_STACK))
    if columns > 2:
        return dict(kit.tray(canvas, box, tower, 64))
    height = ceil(len(tower) / columns)
    shown: dict[Piece, Box] = {}
    for number, column in enumerate(box.columns(columns)):
        parts = tower[number * height : (number + 1) * height]
        shown |= dict(zip(parts, kit.stack(canvas, column, parts, 124), strict=True))
    return shown


def _bank(canvas: Canvas, box: Box, view: State) -> None:
    """A column for each colour and a row for each size. Parts that are in play are dimmed."""
    canvas.panel(box, title="Bank")
    bank, scene = view.bank, canvas.scene
    for size, row in zip(SIZES, box.trim(top=14, bottom=8).inset(8, 0).rows(len(SIZES)), strict=True):
        for colour, slot in zip(DIE_COLOURS, row.columns(len(DIE_COLOURS), gap=8), strict=True):
            part = piece(colour, size)
            sprite = kit.upright(part, 64)
            for number, place in enumerate(slot.columns(TRIOS_OF_A_COLOUR)):
                canvas.put(sprite if number < bank[part] else kit.dimmed(sprite, 0.12), place.at(0.5, 0.95))
            if not view.moves and (part in scene.offered or part in scene.picked):
                kit.mark(canvas, slot.inset(-3, 0), "selected", fill=False)


def _dice(canvas: Canvas, box: Box, view: State) -> None:
    faces = [kit.unrolled_die(92)] * 2
    if view.sizes:
        faces = [kit.pyramid_die(view.sizes, 92), kit.colour_die(view.colour, 92)]
    for face, column in zip(faces, box.columns(2), strict=True):
        canvas.put(face, column.at(0.5, 0.24))
    if view.sizes and view.winner is None:
        moves = view.moves or view.rolled_moves
        canvas.text(str(moves), box.at(0.5, 0.64), 68, weight="Bold", align="centre")
        canvas.text(noun_for(moves, "move"), box.at(0.5, 0.86), 32, kit.MUTED, align="centre")


def _complex(surface: Surface, site: Box, pads: tuple[str, ...]) -> None:
    surface.panel(site, APRON, alpha(STEEL, 0.5), radius=15)
    for place, box in _spaces(site).items():
        surface.tile(box, PAD if place in pads else WORKS if place == FACTORY else DEPOT)
        art = Art(box)
        (_gantry if place in pads else _works if place == FACTORY else _bay)(art, box)
        surface.put(art.sprite())


def _gantry(art: Art, box: Box) -> None:
    mast = Box(box.left + 14, box.top + 52, 24, box.height - 66)
    for section in mast.rows(6):
        corners = [section.at(*shares) for shares in ((0, 0), (0, 1), (1, 0), (1, 1))]
        art.line(corners, alpha(STEEL, 0.6), 2, closed=True)
    deck = Box(box.left + 10, box.bottom - 17, box.width - 20, 11)
    plate = art.box(deck, APRON, 3)
    for stripe in deck.columns(10):
        slant = [stripe.at(0, 1), stripe.at(0.4, 0), stripe.at(0.9, 0), stripe.at(0.5, 1)]
        art.polygon(slant, HAZARD, clip=plate)


def _works(art: Art, box: Box) -> None:
    hall = box.inset(14).trim(top=84)
    teeth = [point for bay in hall.columns(4) for point in (bay.at(0, 0.3), bay.at(1, 0))]
    art.polygon([hall.at(0, 1), *teeth, hall.at(1, 1)], alpha(STEEL, 0.16))
    art.box(Box(hall.right - 30, hall.top - 52, 22, 50), alpha(STEEL, 0.16))


def _bay(art: Art, box: Box) -> None:
    floor = [box.at(0.1, 0.94), box.at(0.2, 0.76), box.at(0.8, 0.76), box.at(0.9, 0.94)]
    art.line(floor, alpha(STEEL, 0.22), 2, closed=True)


@kit.cached
def _exhaust() -> kit.Sprite:
    art = Art.centred(140)
    for half, length, colour in ((38, 52, HAZARD), (22, 36, kit.PALETTE["orange"]), (10, 20, kit.WHITE)):
        art.polygon([(-half, 0), (half, 0), (0, length)], colour, blur=1)
    return art.sprite()
