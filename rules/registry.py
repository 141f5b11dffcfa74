"""Finds the games. A package under `rules.games` with a `GAME` in it is registered by being there."""

import pkgutil
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from rules import games
from rules.errors import SetupError
from rules.game import Game
from rules.spelling import split


@cache
def slugs() -> tuple[str, ...]:
    return tuple(sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(games.__path__)))


def module_name(slug: str) -> str:
    return slug.replace("-", "_")


def game_path(slug: str, name: str) -> Traversable:
    """A data file beside a game's code."""
    return files(f"{games.__name__}.{module_name(slug)}") / name


def find(name: str) -> Game[Any]:
    """The game with this slug or title, in any case and punctuation."""
    by_letters, letters = _by_letters(), _letters(name)
    if letters not in by_letters:
        near = nearest(name)
        tip = f" Did you mean {' or '.join(near)}?" if near else ""
        raise SetupError(f"There is no game called `{' '.join(split(str(name)[:40])) or '?'}`.{tip}")
    game: Game[Any] = import_module(f"{games.__name__}.{module_name(by_letters[letters])}").GAME
    return game


def nearest(name: str) -> list[str]:
    """The slugs of up to three games that a misspelt name may mean."""
    by_letters, letters = _by_letters(), _letters(name)
    holding = [slug for key, slug in by_letters.items() if letters and letters in key][:3]
    return holding or [by_letters[key] for key in get_close_matches(letters, by_letters, 3, 0.5)]


def _by_letters() -> dict[str, str]:
    return {slug.replace("-", ""): slug for slug in slugs()}


def _letters(name: str) -> str:
    return "".join(split(str(name)[:100]))
