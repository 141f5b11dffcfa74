"""The slash commands, each beside the component actions that belong with it."""

from typing import Any

from discord import app_commands

from bot.ui.commands import (
    absences,  # noqa: F401 (it has only buttons)
    admin,
    explore,
    guide,
    history,
    leaderboard,
    learn,
    moves,
    organiser,  # noqa: F401 (it has only buttons)
    personal,
    play,
    puzzle,
    queueing,  # noqa: F401 (it has only buttons)
    review,  # noqa: F401 (it has only buttons)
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
    explore.explore,
    puzzle.puzzle,
    stats.stats,
    leaderboard.leaderboard,
    personal.settings,
    personal.privacy,
    admin.admin,
    guide.help,
)
