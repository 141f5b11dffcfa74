"""The buttons and lists that go through a game's pages, whether it is hosted or uploaded."""

from collections.abc import Callable
from math import ceil
from typing import Any

from bot.services.history import Contents
from bot.ui.ids import Action
from bot.ui.reply import MOST_ITEMS, Button, Item, Row, Select
from bot.ui.wording import Players, plain
from rules.match import Match
from rules.step import with_names

GoTo = Callable[[int, str], Action]
"""The action for a page's number, and a key that tells two buttons for one page apart."""

BEFORE_THE_END = "The game ends there, so this is the position before its last move."


def title(contents: Contents) -> str:
    page = f"page {contents.number} of {contents.pages}"
    return f"turn {contents.turns[contents.number - 1]}, {page}" if contents.number > 1 else page


def is_played_out(contents: Contents, match: Match[Any]) -> bool:
    """True on a last page where the rules allow no more steps, so that Explore opens the page before."""
    return contents.number > 1 and not match.game.to_act(match.state)


def rows(contents: Contents, go_to: GoTo, players: Players) -> list[Row]:
    number, pages, turns = contents.number, contents.pages, contents.turns
    buttons = [
        Button("First", go_to(1, "first"), disabled=number == 1),
        Button("Earlier", go_to(max(1, number - 1), "earlier"), disabled=number == 1),
        Button("Later", go_to(min(pages, number + 1), "later"), disabled=number == pages),
        Button("Latest", go_to(pages, "latest"), disabled=number == pages),
    ]
    moves = [
        Item(
            plain(f"Turn {turns[page - 1]}: {with_names(text, players.labels)}") if page > 1 else "The start",
            go_to(page, ""),
            "On show now" if page == number else None,
        )
        for page, text in contents.moves.items()
    ]
    # A stretch leads to its middle, so that the list of moves then holds all of it.
    size = max(MOST_ITEMS, ceil(pages / MOST_ITEMS))
    spans = [(first, min(pages, first + size - 1)) for first in range(1, pages + 1, size)]
    stretches = [
        Item(f"Turns {turns[first - 1]} to {turns[last - 1]}", go_to((first + last) // 2, ""))
        for first, last in spans
    ]
    return [
        buttons,
        Select("Jump to a move", moves if pages > 1 else ()),
        Select("List other turns", stretches if len(stretches) > 1 else ()),
    ]
