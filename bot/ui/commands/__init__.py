"""The slash commands, each beside the component actions that belong with it."""

from typing import Any

from discord import app_commands

from bot.ui.commands import (
    admin,
    guide,
    history,
    learn,
    moves,
    organiser,  # noqa: F401 (it has only taps)
    personal,
    play,
    queueing,  # noqa: F401 (it has no command, and routes its buttons when imported)
    rulebook,
    stats,
    table,
    tournament,
    watching,
)

COMMANDS: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    play.play,
    moves.move,
    watching.board,
    watching.games,
    rulebook.rules,
    learn.learn,
    moves.hint,
    table.undo,
    table.draw,
    table.resign,
    table.seat,
    history.history,
    history.replay,
    tournament.tournament,
    stats.stats,
    stats.leaderboard,
    personal.settings,
    personal.privacy,
    admin.admin,
    guide.help,
)
