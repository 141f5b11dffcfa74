"""Ice Dice: vaults whose gaps show, above a counter of ice with a place for each colour."""

from collections import Counter
from random import Random

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.ice_dice.state import TRIOS_TO_WIN, State, vault_place
from rules.kit.dice import DIE_COLOURS
from rules.kit.pyramids import Piece, colour_of, monochrome_trios, trios

ICE, HOLLOW, FROST = Gradient(rgb("#2C5878"), rgb("#173350")), rgb("#142A44"), rgb("#BFE6FA")
VAULT, SLAB, DIE = 76, 200, 112


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    slab = Box(kit.MARGIN, kit.below_cards(view.players, VAULT, columns=1) + 14, kit.INNER_WIDTH, SLAB)
    bank = Box(kit.MARGIN, slab.bottom + 48, kit.INNER_WIDTH, kit.bank_height(len(DIE_COLOURS)))
    canvas = Canvas(scene, int(bank.bottom) + kit.FOOT + 8, _ice, slab)
    scores = [monochrome_trios(vault) for vault in view.vaults]
    boxes = kit.player_cards(canvas, scores, holdings=VAULT, suffix=f"/{TRIOS_TO_WIN} trios", columns=1)
    wanted = [] if scene.outcome else view.offered() if view.choosing else [view.stealing]
    loot = tuple(each for each in wanted if not view.in_bank(each))
    for seat, box in enumerate(boxes):
        _vault(canvas, box, seat, () if seat == view.up else loot)
    _dice(canvas, slab, view)
    _counter(canvas, slab, view)
    for held, slot in kit.bank(canvas, bank, view.bank, DIE_COLOURS).items():
        if held in wanted and view.in_bank(held):
            kit.mark(canvas, slot.inset(-1, -4), "selected", fill=False)
    return canvas.finish()


def _vault(canvas: Canvas, box: Box, seat: int, loot: tuple[Piece, ...]) -> None:
    scene = canvas.scene
    held = Counter(scene.view.vaults[seat])
    # A theft ends on the counter, whose places are pieces.
    stolen = {place: move[-1] in trios(DIE_COLOURS) for move in scene.moves for place in move}
    for colour, group in zip(DIE_COLOURS, box.columns(len(DIE_COLOURS), gap=8), strict=True):
        trio = trios([colour])
        if all(held[each] for each in trio):
            canvas.panel(group, kit.mix(kit.PALETTE[colour], kit.CARD, 0.8), kit.PALETTE[colour], radius=10)
        for each, slot in zip(trio, group.inset(3).columns(len(trio)), strict=True):
            if (place := vault_place(seat, each)) in stolen:
                kit.mark(canvas, slot, "left" if stolen[place] else "arrived")
            if each in loot and held[each]:
                kit.mark(canvas, slot, "selected")
            sprite = kit.upright(each, 48)
            canvas.put(sprite if held[each] else kit.dimmed(sprite, 0.14), slot.trim(bottom=6).at(0.5, 1))
            if held[each] > 1:
                tip = slot.bottom - 6 - kit.base_width(each, 48)
                canvas.text(str(held[each]), (slot.centre[0] + 10, tip), 26, weight="Bold")


def _dice(canvas: Canvas, slab: Box, view: State) -> None:
    faces = [kit.unrolled_die(DIE)] * 2
    if view.roll:
        faces = [kit.pyramid_die(view.roll.sizes, DIE), kit.colour_die(view.roll.colour, DIE)]
        faces = faces if view.rolled else [kit.dimmed(face, 0.5) for face in faces]
    for face, across in zip(faces, (86, 214), strict=True):
        canvas.put(face, (slab.left + across, slab.centre[1]))


def _counter(canvas: Canvas, slab: Box, view: State) -> None:
    standing = {colour_of(held): held for held in view.counter}
    for colour, hollow in _hollows(slab).items():
        if held := standing.get(colour):
            if held in canvas.scene.recent_places:
                kit.mark(canvas, hollow, "arrived")
            canvas.put(kit.upright(held, 100), hollow.trim(bottom=16).at(0.5, 1))
        else:
            canvas.centre(kit.dimmed(kit.glyph(colour, 44, kit.PALETTE[colour]), 0.45), hollow)


def _hollows(slab: Box) -> dict[str, Box]:
    row = slab.trim(left=296, right=20, top=26, bottom=22)
    return dict(zip(DIE_COLOURS, row.columns(len(DIE_COLOURS), gap=10), strict=True))


def _ice(surface: Surface, slab: Box) -> None:
    art, scatter = Art(slab.inset(-4, -30)), Random(5)
    for across in range(int(slab.left) + 157, int(slab.right) - 40, 19):
        tip = (across + 7, slab.bottom + scatter.randint(6, 26))
        art.polygon([(across, slab.bottom - 2), (across + 14, slab.bottom - 2), tip], alpha(FROST, 0.35))
    block = art.box(slab, ICE, 18)
    for _ in range(14):
        shard = [slab.at(scatter.random(), scatter.choice((0, 1)))]
        shard += [kit.polar(shard[0], 260, scatter.uniform(0, 360)) for _ in range(2)]
        art.polygon(shard, alpha(FROST, 0.06), clip=block)
        art.line(shard[:2], alpha(FROST, 0.18), 1.5, clip=block)
    art.box(slab, alpha(FROST, 0.7), 18, outline=2)
    for hollow in _hollows(slab).values():
        art.box(hollow, HOLLOW, 10)
        art.box(hollow, alpha(FROST, 0.3), 10, outline=1.5)
    surface.put(art.sprite())
    surface.centre(kit.pill("Counter", HOLLOW, edge=FROST), (slab.left + 88, slab.top))
