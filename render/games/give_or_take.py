"""Give or Take: the players' hands above a market stall, whose three dishes are the bank."""

from PIL.Image import Image

from render import kit
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.give_or_take.state import BANK, State
from rules.kit.pyramids import LARGE, MEDIUM, SIZE_NAMES, SMALL
from rules.step import seat_word

# Colour means nothing in the rules, so here it only tells the sizes apart.
PIECES = {SMALL: "g1", MEDIUM: "o2", LARGE: "p3"}
STRIPES = (rgb("#8E3346"), rgb("#C9BBA8"))
WOOD, GRAIN = Gradient(rgb("#3B2A26"), rgb("#2A1D1D")), rgb("#6B4B3C")
DISH = Gradient(rgb("#1A1519"), rgb("#262028"))
STALL, AWNING = 330, 52


def paint(scene: Scene[State]) -> Image:
    view, players = scene.view, len(scene.names)
    holdings, unit = (110, 80) if players <= 4 else (74, 52)
    stall = Box(kit.MARGIN, kit.below_cards(players, holdings), kit.INNER_WIDTH, STALL)
    canvas = Canvas(scene, stall.bottom + kit.FOOT + 6, _stall, stall)
    trays = kit.player_cards(canvas, holdings=holdings)
    *dishes, die = _dishes(stall)
    places = {seat_word(seat): box.inset(-4, 0) for seat, box in enumerate(trays)}
    places[BANK] = Box.holding([dishes[0].at(0, 0), dishes[-1].at(1, 1)]).inset(-7)
    kit.mark_places(canvas, {BANK: places.pop(BANK)}, [BANK], trail="none", fill=False)
    kit.mark_places(canvas, places, places, trail="none")
    for box, hand in zip(trays, view.hands, strict=True):
        kit.tray(canvas, box.inset(8, 2), [PIECES[size] for size in hand], unit)
        if not hand:
            canvas.text("empty-handed", box.centre, 26, kit.FAINT, weight="Medium", align="centre")
    for dish, (size, name) in zip(dishes, SIZE_NAMES.items(), strict=True):
        left = view.held(BANK, size)
        sprite = kit.upright(PIECES[size], 120)
        canvas.put(sprite if left else kit.dimmed(sprite), dish.at(0.5, 0.72))
        pen = kit.TEXT if left else kit.FAINT
        canvas.text(f"{name} ×{left}", dish.at(0.5, 0.88), 30, pen, align="centre")
    face = kit.pyramid_die(view.face, 130) if view.face else kit.unrolled_die(130)
    canvas.put(face, die.centre)
    return canvas.finish()


def _dishes(stall: Box) -> list[Box]:
    """Three for the bank, and the place where the die lands."""
    return stall.trim(top=AWNING + 26).inset(20, 0).trim(bottom=20).columns(4, gap=14)


def _stall(surface: Surface, stall: Box) -> None:
    surface.panel(stall, WOOD, GRAIN)
    *dishes, _ = _dishes(stall)
    for dish in dishes:
        surface.panel(dish, DISH, GRAIN, radius=26)
    art = Art(Box(stall.left, stall.top, stall.width, AWNING + 20))
    roof = art.box(Box(stall.left, stall.top, stall.width, 2 * AWNING), alpha(kit.BLACK, 0), 18)
    for index, stripe in enumerate(Box(stall.left, stall.top - AWNING, stall.width, 2 * AWNING).columns(17)):
        art.box(stripe.moved(0, 6), alpha(kit.BLACK, 0.4), stripe.width / 2, blur=3, clip=roof)
        art.box(stripe, STRIPES[index % 2], stripe.width / 2, clip=roof)
    surface.put(art.sprite())
    surface.put(kit.pill("Bank", kit.CARD, edge=GRAIN, size=30), (dishes[1].centre[0], stall.top + 26))
