"""A whole match as an animated GIF."""

from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from render.painters import paint, scene_of
from rules.log import RECENT_ENTRIES, standing
from rules.match import Match

MOST_FRAMES = 120
MOST_BYTES = 10 * 2**20
FRAME_MS, LAST_FRAME_MS = 1000, 5000
_SHRINK = 2

Progress = Callable[[Sequence[Match[Any]]], Iterable[Match[Any]]]


def moments(match: Match[Any]) -> list[Match[Any]]:
    """The positions that the log kept and that were not taken back; evenly thinned in a long game."""
    kept = sorted(entry.position for entry in standing(match.log) if entry.state is not None)
    earlier = _thinned([position for position in kept if position < match.position], MOST_FRAMES - 1)
    return [*(match.as_of(match.log[max(0, end + 1 - RECENT_ENTRIES) : end + 1]) for end in earlier), match]


def animation(
    match: Match[Any], names: Sequence[str] = (), most_bytes: int = MOST_BYTES, progress: Progress = iter
) -> bytes:
    """As a spectator saw it. Frames are dropped until it fits in `most_bytes`."""
    frames = [_frame(paint(scene_of(each, None, names))) for each in progress(moments(match))]
    height = max(frame.height for frame in frames)
    for number, frame in enumerate(frames):
        frames[number] = _lengthened(frame, height)
    while len(data := _encoded(frames)) > most_bytes and len(frames) > 1:
        fitting = int(0.9 * len(frames) * most_bytes / len(data))
        frames = [*_thinned(frames[:-1], fitting - 1), frames[-1]]
    return data


def _thinned(items: Sequence[Any], most: int) -> list[Any]:
    return list(items) if len(items) <= most else [items[n * len(items) // most] for n in range(most)]


def _frame(picture: Image.Image) -> Image.Image:
    """With a palette at once, since that takes a quarter of the memory."""
    return picture.reduce(_SHRINK).quantize(method=Image.Quantize.FASTOCTREE)


def _lengthened(frame: Image.Image, height: int) -> Image.Image:
    """Some boards grow during a game, and every frame has to be the same size."""
    longer = frame.resize((frame.width, height))
    longer.paste(frame.getpixel((4, frame.height - 4)) or 0, (0, 0, *longer.size))
    longer.paste(frame)
    return longer


def _encoded(frames: Sequence[Image.Image]) -> bytes:
    file, durations = BytesIO(), [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False
    )
    return file.getvalue()
