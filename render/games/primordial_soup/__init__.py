"""Primordial Soup: the tribes' cards over the soup, or over the gene shop on a buyer's panel."""

from PIL.Image import Image

from render.games.primordial_soup import shop, soup, tribes
from render.kit import Canvas
from render.scene import Scene
from rules.games.primordial_soup.state import State
from rules.games.primordial_soup.wording.position import stage


def paint(scene: Scene[State]) -> Image:
    view = scene.view
    shopping = _shows_shop(scene)
    canvas = Canvas(scene, soup.HEIGHT, shop.backdrop if shopping else soup.backdrop)
    tribes.draw(canvas, view)
    (shop.draw if shopping else soup.draw)(canvas, view)
    return canvas.finish(None if scene.outcome else stage(view))


def _shows_shop(scene: Scene[State]) -> bool:
    """The public board tells its news on the soup. A position without news illustrates the shop."""
    if scene.outcome or scene.view.agenda[0].kind != "shop":
        return False
    return bool(scene.picked or scene.offered) or not scene.news
