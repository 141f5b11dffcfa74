"""What both kinds of Martian Chess board are drawn with."""

import math

from render import kit
from render.kit import Art, Box, Gradient, alpha, rgb
from render.scene import Scene
from rules.games.martian_chess.board import DRONE, PAWN, QUEEN
from rules.games.martian_chess.state import State
from rules.kit.prose import count

# Colour means nothing in the rules, so here it only tells the three kinds apart.
PIECES = {PAWN: "c1", DRONE: "o2", QUEEN: "p3"}
MARS = (rgb("#5E3A3E"), rgb("#3C2633"))
BEDROCK, SHORE, WATER = rgb("#241823"), rgb("#96604F"), Gradient(rgb("#1C8CC0"), rgb("#155C9C"))


def caption(scene: Scene[State]) -> str | None:
    clock = scene.view.clock
    return f"Deadlock in {count(clock, 'move')}" if clock and not scene.outcome else None


@kit.cached
def crater(radius: int) -> kit.Sprite:
    art, bowl = Art.centred(2 * radius + 4), Box.around((0, 0), 2 * radius, 1.6 * radius)
    art.ellipse(bowl.moved(0, 1), alpha(kit.WHITE, 0.07), outline=1.5)
    art.ellipse(bowl, alpha(kit.BLACK, 0.13))
    return art.sprite()


def canal(length: float, degrees: float) -> kit.Sprite:
    half = int(length / 2) - 4
    course = kit.rotated([(0, -half), (0, half)], degrees)
    art = Art(Box.holding(course).inset(-24))
    art.line(course, alpha(WATER.top, 0.5), 20, blur=4)
    art.line(course, WATER, 17)
    for side in (-3.5, 3.5):
        ripple = [(side + 1.8 * math.sin(along / 13 + side), along) for along in range(-half, half, 4)]
        art.line(kit.rotated(ripple, degrees), alpha(kit.WHITE, 0.4), 1.5)
    return art.sprite()
