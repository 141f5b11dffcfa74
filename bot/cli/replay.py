"""`parlor replay`: a record, or another site's transcript, as an animation."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from bot import text_files
from bot.errors import CommandError
from render.kit.names import drawable_name
from render.replay import animation
from rules import endings, record
from rules.errors import RecordError
from rules.kit.prose import count, listing
from rules.match import Match
from rules.step import with_names

MOST_BYTES = record.MOST_CHARACTERS
_GZIP = b"\x1f\x8b"


def replay(source: Path, output: Path | None) -> str:
    """Write the animation, and say how the game ended."""
    try:
        match, given = record.read(_text(source))
        target = _target(source, output)
        padded = (*given, *[""] * match.players)
        names = [drawable_name(padded[seat][:100], "", seat) for seat in range(match.players)]
        data = _animation(match, names)
    except RecordError as error:
        raise CommandError(f"{source}: {error}") from None
    try:
        target.write_bytes(data)
    except OSError as error:
        raise CommandError(f"{target} cannot be written: {error.strerror}.") from None
    return f"{_result(match, names)}\nWrote {target}"


def _text(source: Path) -> str:
    """`/replay` compresses a record that is too large to upload."""
    try:
        with source.open("rb") as file:
            raw = (gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file).read(
                MOST_BYTES + 1
            )
    except (OSError, EOFError, zlib.error) as error:
        raise RecordError(f"It cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(raw) > MOST_BYTES:
        raise RecordError(f"It is too large: the limit is {MOST_BYTES:,} bytes.")
    try:
        return text_files.decode(raw)
    except UnicodeError:
        raise RecordError("It is not text, so it is neither a record nor a transcript.") from None


def _target(source: Path, output: Path | None) -> Path:
    target = output or source.with_name(source.name.removesuffix(".gz") or "replay").with_suffix(".gif")
    if target.exists() and target.samefile(source):
        raise CommandError(f"{target} is the file to be read. Name another with -o.")
    if target.is_dir() or not target.parent.is_dir():
        raise CommandError(f"{target} cannot be written. Name a file in a folder that exists.")
    if target.is_file() and not _is_gif(target):
        raise CommandError(f"{target} exists and is not a GIF, so it is left alone. Name another with -o.")
    return target


def _is_gif(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(6) in (b"GIF87a", b"GIF89a")
    except OSError:
        return False


def _animation(match: Match[Any], names: Sequence[str]) -> bytes:
    bar, drawing = tqdm(desc="Drawing", unit="frame", leave=False), match.position

    def progress(moments: Sequence[Match[Any]]) -> Iterator[Match[Any]]:
        nonlocal drawing
        bar.reset(len(moments))
        for moment in moments:
            drawing = moment.position
            yield moment
            bar.update()

    with bar:
        try:
            return animation(match, names, progress=progress)
        except Exception as error:  # Painters trust their states, so a damaged one can fail in any way.
            raise RecordError(f"The position at step {drawing} cannot be drawn: {error!r}") from None


def _result(match: Match[Any], names: Sequence[str]) -> str:
    ending = "The game is not over."
    if match.outcome:
        ending = with_names(endings.announce(match.outcome, match.game.cooperative(match.state)), names)
    steps = count(sum(bool(entry.step) for entry in match.log), "step")
    return "".join(filter(str.isprintable, f"{match.game.info.title}: {listing(names)}, {steps}. {ending}"))
