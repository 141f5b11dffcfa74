"""The gene shop: each card's price, mutation points, copies left and effect."""

from render import kit
from render.games.primordial_soup.soup import DEEP, FOAM, GRID, HEIGHT, WATER
from render.games.primordial_soup.tribes import GENE_INK, GENE_NAMES
from render.kit import Box, Canvas, Surface, rgb
from rules.games.primordial_soup.evolving import obstacle
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.state import State

_ADVANCED = rgb("#35305E")
_COUNTER = Box(kit.MARGIN, GRID.top - 2, kit.INNER_WIDTH, HEIGHT - kit.FOOT - GRID.top + 4)
_SIGN = 50
_ROWS = _COUNTER.inset(8).trim(top=_SIGN - 4).rows(len(GENES) // 2, gap=5)
_SHELVES = dict(zip(GENES, (shelf for row in _ROWS for shelf in row.columns(2, gap=6)), strict=True))


def backdrop(surface: Surface) -> None:
    surface.panel(_COUNTER, DEEP, FOAM)
    surface.text("Gene shop", (_COUNTER.left + 20, _COUNTER.top + 29), 30, weight="Bold")
    for word, shelf in _SHELVES.items():
        surface.tile(shelf, _ADVANCED if GENES[word].bases else WATER[1])


def draw(canvas: Canvas, view: State) -> None:
    to_come = ", ".join(map(str, view.ozone_to_come))
    sign = f"Next ozone is one of: {to_come}" if to_come else "Last round: no more defects"
    canvas.text(sign, (_COUNTER.right - 20, _COUNTER.top + 29), 26, kit.MUTED, align="right")
    for word, shelf in _SHELVES.items():
        if word in canvas.scene.picked:
            kit.mark(canvas, shelf, "selected")
        _card(canvas, shelf.inset(10, 4), view, word)


def _card(canvas: Canvas, box: Box, view: State, word: str) -> None:
    gene, left = GENES[word], view.copies_left(word)
    top, bottom = box.rows(2)
    on_sale = obstacle(view, view.agenda[0].tribe, word) is None
    bright, soft = (kit.TEXT, GENE_INK) if left else (kit.FAINT, kit.FAINT)
    canvas.text(GENE_NAMES[word], top.at(0, 0.5), 28, kit.MINT if on_sale else bright, weight="Bold")
    canvas.text(f"{gene.price} BP", top.at(0.76, 0.5), 28, bright, weight="Bold", align="right")
    canvas.text(f"{gene.mutation} MP", top.at(1, 0.5), 26, soft, align="right")
    stock = canvas.text(f"{left} left", bottom.at(1, 0.5), 26, soft, align="right")
    canvas.text(gene.effect, bottom.at(0, 0.5), 26, soft, weight="Medium", width=box.width - stock - 10)
