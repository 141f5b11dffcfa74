"""`parlor replay`: a record, or another site's transcript, as an animation."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from bot import record_files
from bot.errors import CommandError
from render.replay import animation
from rules.errors import RecordError
from rules.kit.prose import count, listing
from rules.match import Match
from rules.step import with_names


def replay(source: Path, output: Path | None) -> str:
    """Write the animation, and say how the game ended."""
    try:
        match, names = _read(source)
        target = _target(source, output)
        data = _animation(match, names)
    except RecordError as error:
        raise CommandError(f"{source}: {error}") from None
    try:
        target.write_bytes(data)
    except OSError as error:
        raise CommandError(f"{target} cannot be written: {error.strerror}.") from None
    return f"{_result(match, names)}\nWrote {target}"


def _read(source: Path) -> tuple[Match[Any], tuple[str, ...]]:
    try:
        with source.open("rb") as file:
            return record_files.read(file)
    except OSError as error:
        raise record_files.unreadable(error) from None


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
        ending = with_names(match.status, names)
    steps = count(sum(bool(entry.step) for entry in match.log), "step")
    return "".join(filter(str.isprintable, f"{match.game.info.title}: {listing(names)}, {steps}. {ending}"))
