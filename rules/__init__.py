"""The rules of Parlor's games. The names in `__all__` are the public interface; see docs/library.md."""

from typing import Any

from rules import ai, record, registry
from rules.errors import MoveError, RecordError, SetupError
from rules.info import Info, Options
from rules.match import Match

__all__ = ["Match", "MoveError", "RecordError", "SetupError", "ai", "catalog", "load", "new"]


def catalog() -> dict[str, Info]:
    """Every game's facts, by slug."""
    return {slug: registry.find(slug).info for slug in registry.slugs()}


def new(
    slug: str, players: int | None = None, seed: int | None = None, options: Options | None = None
) -> Match[Any]:
    """Start a match; by default with the fewest players, and the system's randomness."""
    game = registry.find(slug)
    return Match.start(game, game.info.players[0] if players is None else players, options or {}, seed)


def load(text: str | bytes) -> Match[Any]:
    """The match in a record that `Match.record` wrote, or in another site's transcript."""
    return record.read(text)[0]
