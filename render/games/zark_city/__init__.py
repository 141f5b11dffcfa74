"""Zark City: a street plan of cards under a night skyline, with the viewer's hand below."""

from itertools import accumulate
from random import Random

from PIL.Image import Image

from render import kit
from render.games.zark_city import faces
from render.kit import Art, Box, Canvas, Gradient, Surface, alpha, rgb
from render.scene import Scene
from rules.games.zark_city.deck import face
from rules.games.zark_city.state import Lot, State
from rules.kit.prose import listing
from rules.kit.pyramids import SEAT_COLOURS, SIZES
from rules.kit.tiles import Spot, spot_named

SPARES, HAND, WIDEST, RIM = 40, 136, 288, 40
STRETCH, CROWDED_WIDTH = 1.5, 0.82
"""How far from square a lot may be, and the share of its base that a piece takes up among three or more."""
ROOMY, EMPTY_COLUMN, EMPTY_ROW = 144, 74, 42
"""Where lots are smaller than `ROOMY`, a column or row with no pieces shrinks as far as this."""
HEIGHTS = (370, 520, 660, 800)
NIGHT, TOWERS = Gradient(rgb("#131530"), rgb("#261C42")), rgb("#14132A")


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    top = kit.below_cards(view.players, SPARES) - 6
    below = kit.FOOT if scene.seat is None else kit.FOOT + HAND
    span = Box.holding(list(view.laid) or [(0, 0)]).inset(-0.5)
    wanted = span.height * min(WIDEST, (kit.INNER_WIDTH - 2 * RIM) / span.width) + 2 * RIM
    room = kit.MAX_HEIGHT - top - below
    height = min(room, next((each for each in HEIGHTS if each >= wanted), room))
    sky = Box(kit.MARGIN, top, kit.INNER_WIDTH, height)
    canvas = Canvas(scene, sky.bottom + below, _skyline, sky)
    for seat, box in enumerate(kit.player_cards(canvas, holdings=SPARES, colours=SEAT_COLOURS)):
        _draw_holdings(canvas, view, seat, box)
    if view.city:
        _draw_city(canvas, view, sky, span)
    else:
        _draw_opening(canvas, view, sky)
    if scene.seat is not None:
        _draw_hand(canvas, view, scene.seat, Box(kit.MARGIN, sky.bottom + 14, kit.INNER_WIDTH, HAND - 14))
    stage = "Game over" if scene.outcome else f"Turn {scene.turn}"
    return canvas.finish(f"Deck {view.deck_size} · Discards {len(view.discards)} · {stage}")


def _draw_holdings(canvas: Canvas, view: State, seat: int, free: Box) -> None:
    kit.counter(canvas, faces.back(), len(view.hands[seat]), (free.left + 18, free.centre[1]))
    left = [view.spare(seat, size) for size in SIZES]
    kit.spares(canvas, free.trim(left=free.width - 198), SEAT_COLOURS[seat], left)


def _pitch(room: Box, span: Box) -> tuple[int, int]:
    """Lots are square while they are large. Small ones stretch into whatever room is left."""
    wide, high = (min(WIDEST, each) for each in (room.width / span.width, room.height / span.height))
    longest = max(min(wide, high), min(STRETCH * min(wide, high), WIDEST / 2))
    return int(min(wide, longest)) // 2 * 2, int(min(high, longest)) // 2 * 2


def _draw_opening(canvas: Canvas, view: State, sky: Box) -> None:
    """The goal, and the hands that had to be shown in the deal."""
    goal = "Be the only player on three adjacent cards: one number, or a run in one suit."
    canvas.paragraph(goal, Box.around((sky.centre[0], sky.top + 76), 640, 100), 34, align="centre")
    for row, (seat, hand) in enumerate(view.shown):
        told = f"{kit.fit_name(canvas.scene.names[seat], 240, 28)} showed {listing(map(face, hand))}."
        canvas.text(told, (sky.centre[0], sky.top + 156 + 38 * row), 28, kit.MUTED, align="centre", width=900)


def _tracks(
    lines: list[int], busy: set[int], pitch: int, room: float, least: int
) -> dict[int, tuple[float, int]]:
    """The offset from the middle and the size of each column or row, and of one beyond each end.

    In a large city, those that are not `busy` with pieces give up room to those that are.
    """
    narrow, wide, empty = min(pitch, least), pitch, len(lines) - len(busy)
    if busy and pitch < ROOMY:
        wide = min(ROOMY, int((room - empty * narrow) / len(busy)) // 2 * 2)
    narrow = min(pitch, int((room - len(busy) * wide) / empty) // 2 * 2) if empty else pitch
    sizes = {line: wide if line in busy else narrow for line in (lines[0] - 1, *lines, lines[-1] + 1)}
    half = sum(sizes.values()) / 2
    ends = accumulate(sizes.values())
    return {
        line: (end - size / 2 - half, size) for (line, size), end in zip(sizes.items(), ends, strict=True)
    }


def _plots(view: State, sky: Box, span: Box) -> dict[Spot, Box]:
    """The box of every spot in the city and around it."""
    room, busy = sky.inset(RIM), [lot.spot for lot in view.city if lot.pieces]
    wide, high = _pitch(room, span)
    xs, ys = (list(range(min(axis), max(axis) + 1)) for axis in zip(*view.laid, strict=True))
    columns = _tracks(xs, {x for x, _ in busy}, wide, room.width, EMPTY_COLUMN)
    rows = _tracks(ys, {y for _, y in busy}, high, room.height, EMPTY_ROW)
    street = min(wide, high) // 28
    return {
        (x, y): Box.around((sky.centre[0] + across, sky.centre[1] - up), width, height).inset(street)
        for x, (across, width) in columns.items()
        for y, (up, height) in rows.items()
    }


def _draw_city(canvas: Canvas, view: State, sky: Box, span: Box) -> None:
    scene, plots = canvas.scene, _plots(view, sky, span)

    def dot(word: str) -> kit.Circle | None:
        """Where to mark the free spot that a word names. One beyond the sky is marked at its edge."""
        spot, edge = spot_named(view.laid, word), sky.inset(RIM / 2)
        if spot is None:
            return None
        x, y = plots[spot].centre
        return kit.Circle((min(max(x, edge.left), edge.right), min(max(y, edge.top), edge.bottom)), 19)

    lots = {lot.card: plots[lot.spot] for lot in view.city}
    won = [card for block in view.power_blocks.values() for card in block]
    last = [card for card in scene.recent_places if card in lots]
    for card in won or last:
        canvas.panel(lots[card].inset(-5), kit.GOLD, None, radius=14, halo=alpha(kit.GOLD, 0.6))
    for card, box in lots.items():
        canvas.put(faces.lot(card, round(box.width), round(box.height)), box.at(0, 0))
    rims = {card: box.inset(-5) for card, box in lots.items()}
    kit.mark_places(canvas, rims, rims, fill=False, last=())
    flights = [move for move in scene.moves if move[0] not in lots]
    for move in () if won else scene.moves:
        # A spot is named by its neighbour, which a later flight may have taken elsewhere.
        start = dot(move[0]) if move in flights[-1:] else lots.get(move[0])
        if start and move[-1] in lots and len(move) == 2:
            kit.mark_move(canvas, start, lots[move[1]])
    for lot in view.city:
        _draw_pieces(canvas, lot, lots[lot.card])
    for word in sorted({*scene.offered, *scene.picked}):
        if place := dot(word):
            kit.mark(canvas, place, "can go")


def _draw_pieces(canvas: Canvas, lot: Lot, box: Box) -> None:
    """Pieces stand side by side, in as many rows as keeps them largest."""
    if not lot.pieces:
        return
    ground = box.trim(top=faces.heading(box.width, box.height)).inset(box.width / 28, box.height / 40)
    pieces, share = lot.pieces, CROWDED_WIDTH if len(lot.pieces) > 2 else 1

    def fitting(rows: int) -> float:
        widest = max(sum(kit.base_width(each, 1) for each in pieces[row::rows]) for row in range(rows))
        return min(140, ground.width / widest / share, ground.height / rows / 1.18)

    rows = max(range(1, len(pieces) + 1), key=fitting)
    unit, scene = max(6, int(fitting(rows)) // 2 * 2), canvas.scene
    for row, strip in enumerate(ground.rows(rows)):
        left = strip.centre[0] - share * sum(kit.base_width(each, unit) for each in pieces[row::rows]) / 2
        for each in pieces[row::rows]:
            width = share * kit.base_width(each, unit)
            body = canvas.put(kit.upright(each, unit), (left + width / 2, strip.centre[1] + 0.56 * unit))
            if scene.picked[1:2] == (lot.card,) and each in (scene.picked[2:3] or scene.offered):
                kit.mark(canvas, body.inset(-3), "selected", fill=False)
            left += width


def _draw_hand(canvas: Canvas, view: State, seat: int, box: Box) -> None:
    canvas.panel(box)
    canvas.paragraph("Your hand", Box(box.left + 18, box.top, 84, box.height), 28, kit.MUTED)
    hand, shelf = view.hands[seat], box.trim(left=104).inset(12, 9)
    pitch = min(92, int(shelf.width / max(1, len(hand))))
    for index, card in enumerate(hand):
        place = Box(shelf.left + index * pitch, shelf.top, pitch - 12, shelf.height)
        canvas.put(faces.held(card, pitch - 12, round(shelf.height)), place.at(0, 0))
        if {card, face(card)} & {*canvas.scene.picked, *canvas.scene.offered}:
            kit.mark(canvas, place.inset(-6), "selected", fill=False)


def _skyline(surface: Surface, sky: Box) -> None:
    art, scatter = Art(sky), Random(5)
    night = art.box(sky, NIGHT, 18)
    for _ in range(50):
        art.circle(sky.at(scatter.random(), 0.7 * scatter.random()), 1.5, alpha(kit.WHITE, 0.3), clip=night)
    for plot in sky.columns(19):
        height = scatter.randint(40, 130)
        tower = Box(plot.left + 2, sky.bottom - height, plot.width - 4, height)
        art.box(tower, TOWERS, clip=night)
        if scatter.random() < 0.45:
            art.polygon([tower.at(0, 0.01), (tower.centre[0], tower.top - 46), tower.at(1, 0.01)], TOWERS)
        for floor in tower.inset(6).rows(height // 20):
            for window in floor.columns(3):
                if scatter.random() < 0.3:
                    art.box(Box.around(window.centre, 5, 8), rgb("#4A4478"))
    art.box(sky, kit.LINE, 18, outline=2)
    surface.put(art.sprite())
