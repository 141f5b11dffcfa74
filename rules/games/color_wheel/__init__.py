"""Color Wheel: sort forty pyramids into seven groups."""

from rules.game import Game
from rules.games.color_wheel.notation import ColorWheelNotation
from rules.games.color_wheel.rules import ColorWheelRules
from rules.games.color_wheel.state import STYLES, State
from rules.games.color_wheel.strategy import ColorWheelStrategy
from rules.games.color_wheel.wording import ColorWheelWording
from rules.info import Info, Option


class ColorWheel(ColorWheelRules, ColorWheelWording, ColorWheelNotation, ColorWheelStrategy, Game[State]):
    info = Info(
        slug="color-wheel",
        title="Color Wheel",
        blurb="Sort forty jumbled pyramids by colour in 27 swaps: alone, together or in a race.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(1, 2, 3, 4, 5),
        minutes=15,
        options=(
            Option("style", "Style", "Share a wheel in turns or all at once, or race on one each.", STYLES),
            Option(
                "timer", "Timer in minutes", "Beat a countdown, in any number of moves.", (False, 15, 10, 5)
            ),
            Option("rainbow", "Rainbow", "The groups must also go round the rim in rainbow order."),
            Option("stopwatch", "Stopwatch", "Solve it as fast as you can, in any number of moves."),
            Option(
                "not_twice", "Not twice running", "In free-style, wait for another swap after each of yours."
            ),
        ),
        secrets=True,
        unit="moves",
        low_score=True,
    )
    has_daily_deal = True


GAME = ColorWheel()
