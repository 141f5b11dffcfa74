"""The scenery: deep space, the glow round a star, and the capsules that hold systems."""

from random import Random

from PIL import Image, ImageDraw

from render import kit
from render.kit import Box, Gradient, Surface, alpha, rgb

SPACE = Gradient(rgb("#11172C"), rgb("#0C1122"))
_CORNER = 40


def draw_capsule(surface: Surface, box: Box, fill: kit.Fill, edge: kit.Colour, outline: int) -> None:
    surface.panel(box, fill, edge, radius=min(_CORNER, 0.3 * box.height), outline=outline)


@kit.cached
def star_orb(colour: str, radius: int) -> kit.Sprite:
    art, tint = kit.Art.centred(2 * radius + 28), kit.PALETTE[colour]
    art.circle((0, 0), radius + 1, alpha(tint, 0.5), blur=5)
    art.circle((0, 0), radius, Gradient(kit.mix(SPACE.top, tint, 0.12), kit.mix(SPACE.top, tint, 0.3)))
    art.circle((0, 0), radius, kit.mix(tint, kit.WHITE, 0.25), outline=2)
    return art.sprite()


def deep_space(surface: Surface) -> None:
    width, height = surface.image.size
    falloff = Image.radial_gradient("L").point(lambda value: int(95 * max(0, 1 - value / 180) ** 2))
    for colour, x, y in (("#6A32B4", 0.02, 0.27), ("#1470B8", 0.98, 0.66)):
        surface.image.paste(
            rgb(colour)[:3], (int(x * width) - 450, int(y * height) - 450), falloff.resize((900, 900))
        )
    scatter, pen = Random(7), ImageDraw.Draw(surface.image)
    for _ in range(height // 7):
        x, y = scatter.randrange(8, width - 8), scatter.randrange(kit.HEAD, height - kit.FOOT)
        shade, size = scatter.randint(70, 190), scatter.choice((1, 1, 1, 2))
        pen.ellipse((x, y, x + size, y + size), (shade, shade, shade + 40))
    for x, y in ((0.03, 0.24), (0.965, 0.33), (0.025, 0.62), (0.975, 0.72)):
        surface.put(_twinkle(), (x * width, y * height))


@kit.cached
def _twinkle() -> kit.Sprite:
    art = kit.Art.centred(32)
    art.circle((0, 0), 6, alpha(kit.WHITE, 0.4), blur=3)
    art.polygon([kit.polar((0, 0), 2.5 if at % 2 else 13, 45 * at) for at in range(8)], kit.WHITE)
    return art.sprite()
