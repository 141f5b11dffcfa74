"""Autocomplete that several commands share. Whatever is submitted is still checked as free text."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import Any

from discord import HTTPException
from discord.app_commands import Choice

import rules
from bot.model.game import HostedGame
from bot.services.errors import Refusal, SeveralGames
from bot.storage.errors import StorageError
from bot.ui.call import Call
from bot.ui.places import Interaction
from bot.ui.reply import MOST_ITEMS, clip
from bot.ui.requests import FAILURES
from bot.ui.wording import Players
from rules.kit.prose import listing
from rules.match import Match
from rules.menu import suggestions
from rules.spelling import LABEL_MARK, split
from rules.step import with_names

log = logging.getLogger(__name__)

_INVALID_FORM = 50035

PATIENCE_SECONDS = 1.5
"""Autocomplete cannot be deferred, so under load it answers with nothing rather than too late."""

Pairs = Iterable[tuple[str, str]]
"""The name that is shown, and the value that is sent."""
Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def _worth_logging(record: logging.LogRecord) -> bool:
    """discord.py logs lost suggestions with a traceback for each keystroke. Only a bad request is a bug."""
    error = record.exc_info and record.exc_info[1]
    malformed = isinstance(error, HTTPException) and error.code == _INVALID_FORM
    return malformed or not (isinstance(error, FAILURES) and "autocomplete" in record.msg)


logging.getLogger("discord.app_commands.tree").addFilter(_worth_logging)


def completer(source: Callable[[Call, str], Awaitable[Pairs]]) -> Completer:
    """Keeps suggestions inside Discord's limits, and gives none rather than an error."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        call = Call(interaction)
        try:
            with call.host.admission.handling(interaction.user.id):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    pairs = list(await source(call, typed))
        except (Refusal, SeveralGames, StorageError, rules.SetupError, TimeoutError):
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []
        choices = [Choice(name=clip(name, 100), value=value) for name, value in pairs if len(value) <= 100]
        return choices[:MOST_ITEMS]

    return complete


def matching(pairs: Pairs, typed: str) -> Pairs:
    """Those with the typed letters in their name; first those that start with them."""
    letters = "".join(split(typed))
    places = [("".join(split(name)).find(letters), name, value) for name, value in pairs]
    return [
        (name, value) for place, name, value in sorted(places, key=lambda each: each[0] > 0) if place >= 0
    ]


@functools.cache
def _titles() -> list[tuple[str, str]]:
    return [
        (f"{info.title}{LABEL_MARK}for {info.player_range}, {info.minutes} min", slug)
        for slug, info in rules.catalog().items()
    ]


@completer
async def games(call: Call, typed: str) -> Pairs:
    return matching(_titles(), typed)


def table_pairs(games: Iterable[HostedGame], typed: str) -> Pairs:
    tables = (game.table for game in games)
    return matching(
        ((f"{t.title}{LABEL_MARK}{listing(Players.at(t).labels)}", str(t.id)) for t in tables), typed
    )


def step_pairs(match: Match[Any], seat: int, typed: str, names: Sequence[str]) -> Pairs:
    return [
        (f"{text}{LABEL_MARK}{with_names(label, names).replace(';', ',')}" if label else text, text)
        for text, label in suggestions(match, seat, typed, names)
    ]


@completer
async def my_tables(call: Call, typed: str) -> Pairs:
    return table_pairs(await call.app.finder.mine(call.actor), typed)


@completer
async def any_tables(call: Call, typed: str) -> Pairs:
    going, over = [await call.app.finder.around(call.actor, open=each) for each in (True, False)]
    return table_pairs([*going, *over], typed)
