"""World War 5: a war-room map of the world, with the last battle's dice below it."""

from itertools import pairwise

from PIL.Image import Image

from render import kit
from render.games.world_war_5 import atlas
from render.kit import Box, Canvas, Circle
from render.scene import Scene
from rules.games.world_war_5.state import Battle, State
from rules.games.world_war_5.world import CONTINENTS, NEIGHBOURS
from rules.kit.pyramids import SIZES

SPARES, UNIT = 40, 72


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    top = kit.below_cards(view.players, SPARES) - 6
    canvas = Canvas(scene, top + atlas.HEIGHT + kit.FOOT, atlas.draw, top)
    for seat, box in enumerate(kit.card_boxes(view.players, SPARES)):
        _draw_card(canvas, view, seat, box)

    places = {land: Circle((x, y + top), atlas.RADIUS) for land, (x, y) in atlas.SITES.items()}
    _draw_routes(canvas, view, top)
    kit.mark_places(canvas, places, view.board, trail="none")
    for land, place in places.items():
        x, y = place.centre
        canvas.put(atlas.nameplate(land), atlas.plate(land).moved(0, top).centre)
        if land in view.board:
            canvas.centre(kit.upright(view.board[land], UNIT), (x, y - 3))
    if view.battle:
        _draw_battle(canvas, view.battle, (kit.WIDTH / 2, top + atlas.HEIGHT - 40))
    return canvas.finish("Setting up" if view.placing and not scene.outcome else None)


def _draw_card(canvas: Canvas, view: State, seat: int, box: Box) -> None:
    home = CONTINENTS[view.homes[seat]] if seat < len(view.homes) else None
    free = kit.player_card(canvas, seat, box, colour=home.colour if home else None, out=seat in view.out)
    if not home or seat in view.out:
        return
    wide = free.width > 400
    canvas.text(home.name if wide else "Spare", free.at(0, 0.5), 26, kit.MUTED, weight="Medium")
    left = [view.spare(seat, size) for size in SIZES]
    kit.spares(canvas, free.trim(left=free.width - 204), home.colour, left)


def _draw_routes(canvas: Canvas, view: State, top: int) -> None:
    """Lights the links of the recent moves in gold, and those that the viewer can take in mint."""
    scene = canvas.scene
    lit = [(a, b, kit.GOLD) for move in scene.moves for a, b in pairwise(move)]
    start = view.battle.target if view.retreating and view.battle else next(iter(scene.picked[1:]), "")
    lit += [(start, end, kit.MINT) for end in sorted({*scene.offered, *scene.picked})]
    for start, end, colour in lit:
        if end in NEIGHBOURS.get(start, ()):
            for leg in atlas.route(start, end):
                canvas.put(atlas.lit_leg(leg, colour), (0, top))


def _draw_battle(canvas: Canvas, battle: Battle, centre: kit.Point) -> None:
    width = 50 * len(battle.attack + battle.defence) + 250
    box = Box.around(centre, width, 56)
    canvas.panel(box, edge=kit.GOLD)
    sides = (
        (battle.attacker, battle.attack, box.at(0, 0.5), 1),
        (battle.defender, battle.defence, box.at(1, 0.5), -1),
    )
    for pyramid, dice, (x, y), inwards in sides:
        canvas.centre(kit.upright(pyramid, 38), (x + 34 * inwards, y))
        for index, pips in enumerate(dice):
            canvas.put(kit.die(pips, 40), (x + (84 + 50 * index) * inwards, y - 1))
    score = f"{sum(battle.attack)} : {sum(battle.defence)}"
    canvas.text(score, (box.left + 125 + 50 * len(battle.attack), centre[1]), 30, align="centre")
