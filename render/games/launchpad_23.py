"""Launchpad 23: the launch complex from above, with a gantry on each pad and the dice beside it."""

from functools import cache

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Surface, alpha, rgb
from render.scene import Scene
from rules.games.launchpad_23.state import FACTORY, PLACES, STAGES, State, stages
from rules.kit.dice import DIE_COLOURS
from rules.kit.prose import noun_for

APRON, DEPOT, WORKS, PAD = rgb("#161C24"), rgb("#28313D"), rgb("#3A3238"), rgb("#22384F")
STEEL, HAZARD = rgb("#8497AE"), rgb("#D9632F")
SITE, HEADER = (800, 690), 42


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    site = Box(kit.MARGIN, kit.below_cards(view.players), *SITE)
    shelf = Box(kit.MARGIN, site.bottom + 32, kit.WIDTH - 2 * kit.MARGIN, kit.bank_height(len(DIE_COLOURS)))
    canvas = Canvas(scene, shelf.bottom + kit.FOOT + 4, _complex, site, view.pads)
    kit.player_cards(canvas, [stages(view.at(pad)) for pad in view.pads], suffix=f"/{STAGES}")
    spaces = _spaces(site)
    kit.mark_places(canvas, spaces, [place for place in PLACES if view.at(place)], fill=False)
    for place, box in spaces.items():
        _space(canvas, place, box, view)
    slots = kit.bank(canvas, shelf, view.bank, DIE_COLOURS)
    for part, slot in slots.items():
        if not view.moves and (part in scene.offered or part in scene.picked):
            kit.mark(canvas, slot.inset(-2, 0), "selected", fill=False)
    _dice(canvas, (site.right + kit.WIDTH) / 2, site.centre[1], view)
    return canvas.finish()


@cache
def _spaces(site: Box) -> dict[str, Box]:
    cells = [cell for row in reversed(site.inset(8).rows(3, gap=7)) for cell in row.columns(3, gap=8)]
    return dict(zip(PLACES, cells, strict=True))


def _space(canvas: Canvas, place: str, box: Box, view: State) -> None:
    scene, level = canvas.scene, box.top + 24
    taken = canvas.text(place, (box.left + 16, level), 28, kit.MUTED)
    if place in view.pads:
        owner = scene.names[view.pads.index(place)]
        canvas.text(owner, (box.right - 16, level), 28, align="right", width=box.width - taken - 48)
    tower = view.at(place)
    shown = kit.stack(canvas, box.trim(top=HEADER, bottom=16).inset(10, 0), tower, 124)
    if scene.picked[:1] == (place,) and len(scene.picked) > 1:
        part = dict(zip(tower, shown, strict=True))[scene.picked[1]]
        kit.mark(canvas, part.inset(-3), "selected", fill=False)
    if view.winner is not None and place == view.pads[view.winner]:
        canvas.put(_exhaust(), (box.centre[0], box.bottom - 16))


def _dice(canvas: Canvas, x: float, y: float, view: State) -> None:
    faces = [kit.unrolled_die(104)] * 2
    if view.sizes:
        faces = [kit.pyramid_die(view.sizes, 104), kit.colour_die(view.colour, 104)]
    canvas.put(faces[0], (x, y - 130))
    canvas.put(faces[1], (x, y))
    if view.sizes and view.winner is None:
        moves = view.moves or view.rolled_moves
        canvas.text(str(moves), (x, y + 116), 68, weight="Bold", align="centre")
        canvas.text(noun_for(moves, "move"), (x, y + 170), 28, kit.MUTED, align="centre")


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
        art.polygon(
            [stripe.at(0, 1), stripe.at(0.4, 0), stripe.at(0.9, 0), stripe.at(0.5, 1)], HAZARD, clip=plate
        )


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
