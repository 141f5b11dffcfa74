"""The words at the foot of a picture."""

from typing import Any

from render.kit.names import fit_name
from render.kit.text import MIN_SIZE, text_width, wrap
from render.scene import Scene
from rules.endings import victory

_SIZE = 28
_LINES = 2
_NAME_WIDTH = 300
_MOST_NAMED = 3


def foot_lines(scene: Scene[Any], text: str | None, width: float) -> tuple[list[str], int]:
    """The lines and their size: the outcome when the game is over, else `text`, else the latest news."""
    if scene.outcome:
        text = _verdict(scene.names, sorted(scene.outcome.winners), scene.outcome.reason)
    elif text is None:
        text = _latest([event.text for event in scene.news], width)
    size = _SIZE if text_width(text, _SIZE, "Medium") <= width else MIN_SIZE
    return wrap(text, width, size, "Medium", _LINES), size


def _verdict(names: tuple[str, ...], winners: list[int], reason: str) -> str:
    if len(winners) > _MOST_NAMED:
        return f"{len(winners)} players win! {reason}"
    named = [fit_name(names[seat], _NAME_WIDTH) for seat in winners]
    return f"{victory(named)} {reason}" if named else reason


def _latest(news: list[str], width: float) -> str:
    """The newest event, after as many of those before it as fit whole."""
    shown = "".join(news[-1:])
    for earlier in reversed(news[:-1]):
        longer = f"{earlier} {shown}" if earlier.endswith((".", "!", "?")) else f"{earlier} · {shown}"
        if len(wrap(longer, width, MIN_SIZE, "Medium")) > _LINES:
            break
        shown = longer
    return shown
