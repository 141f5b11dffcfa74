"""The cards: each tribe's place on the ladder, its BP, its mutation points and its genes."""

from render import kit
from render.kit import Box, Canvas, rgb
from rules.games.primordial_soup.cubes import COLOURS
from rules.games.primordial_soup.genes import GENES, mutation_points
from rules.games.primordial_soup.state import State, Tribe

GENE_INK = rgb("#BFE9F2")
GENE_NAMES = {word: gene.name for word, gene in GENES.items()} | {"struggle": "Struggle"}
"""As the picture has room for them."""
_HOLDINGS, _TWO_TRIBES = 64, 214
_SHORT = {
    "intelligence": "Int",
    "movement1": "Move1",
    "movement2": "Move2",
    "speed": "Spd",
    "defense": "Def",
    "escape": "Esc",
    "substitution": "Sub",
    "rayprotection": "Ray",
    "streamlining": "Strm",
    "struggle": "Strg",
    "divisionrate": "Div",
    "armor": "Arm",
}
"""Where a gene's first four letters would not do."""


def draw(canvas: Canvas, view: State) -> None:
    if view.players == len(view.tribes):
        boxes = kit.player_cards(canvas, view.scores, holdings=_HOLDINGS, colours=COLOURS, columns=2)
        for box, tribe in zip(boxes, view.tribes, strict=True):
            _holdings(canvas, box, tribe)
        return
    for seat, card in enumerate(kit.player_cards(canvas, view.scores, holdings=_TWO_TRIBES)):
        for box, index in zip(card.rows(2, gap=6), view.tribes_of(seat), strict=True):
            _heading(canvas, box.trim(bottom=_HOLDINGS), view, index)
            _holdings(canvas, box.trim(top=box.height - _HOLDINGS), view.tribes[index])


def _heading(canvas: Canvas, box: Box, view: State, index: int) -> None:
    up = not canvas.scene.outcome and view.agenda[0].tribe == index
    ink = kit.INK if up else kit.TEXT
    canvas.panel(box.inset(-4, 1), kit.GOLD if up else kit.LINE, None, radius=19)
    canvas.put(kit.disc(COLOURS[index], 16), box.moved(15, 0).at(0, 0.5))
    canvas.text(COLOURS[index].capitalize(), box.moved(40, 0).at(0, 0.5), 28, ink)
    canvas.text(f"ladder {view.tribes[index].marker}", box.moved(-10, 0).at(1, 0.5), 28, ink, align="right")


def _holdings(canvas: Canvas, box: Box, tribe: Tribe) -> None:
    top, bottom = box.rows(2)
    canvas.text(f"{tribe.bp} BP", top.at(0, 0.55), 28, weight="Bold")
    canvas.text(f"{mutation_points(tribe.genes)} MP", bottom.at(0, 0.5), 26, kit.MUTED, weight="Medium")
    room = box.trim(left=100, right=-8)
    canvas.paragraph(_gene_list(tribe.genes, room.width), room, 26, GENE_INK if tribe.genes else kit.FAINT)


def _gene_list(genes: tuple[str, ...], width: float) -> str:
    """Whole names if two lines hold them, else short ones, else the first few and a count."""
    names = [GENE_NAMES[gene] for gene in genes]
    short = [_SHORT.get(gene, GENES[gene].name[:4]) for gene in genes]
    cut = ([*short[:kept], f"+{len(genes) - kept}"] for kept in reversed(range(len(genes))))
    texts = (", ".join(each) for each in (names, short, *cut))
    return next(text for text in texts if len(kit.wrap(text, width, 26, "Medium")) <= 2) or "No genes"
