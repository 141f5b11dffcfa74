"""Keeps the commands that Discord offers the same as the bot's own."""

import logging
from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from bot.background.tasks import Jobs, Tasks, TryLater
from bot.ui.requests import FAILURES, time_limit

log = logging.getLogger(__name__)

_PLAIN_KEYS = ("name", "description", "type", "required", "autocomplete", "value")
_LIMIT_KEYS = ("min_value", "max_value", "min_length", "max_length")
_SET_KEYS = ("channel_types", "contexts", "integration_types")


def outline(command: Mapping[str, Any]) -> dict[str, Any]:
    """What matters of a command, an option or a choice, in a form that can be compared."""
    parts = {key: command.get(key) for key in (*_PLAIN_KEYS, *_LIMIT_KEYS)}
    parts |= {key: sorted(command.get(key) or ()) for key in _SET_KEYS}
    parts |= {key: [outline(each) for each in command.get(key) or ()] for key in ("options", "choices")}
    return {key: value for key, value in parts.items() if value}


def allow_installs(tree: app_commands.CommandTree[Any], application: discord.AppInfo) -> None:
    """Discord refuses commands for people's own installs unless the portal has User Install switched on."""
    on_accounts = application.user_integration_config is not None
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=on_accounts)
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=on_accounts
    )


async def current_ids(tree: app_commands.CommandTree[Any]) -> dict[str, int] | None:
    """The commands' ids by name, if Discord has exactly the tree's commands."""
    # `tree.fetch_commands` misreads contexts and install types, so this takes Discord's own words.
    found = await tree.client.http.get_global_commands(tree.client.application_id)
    own = {each.name: outline(each.to_dict(tree)) for each in tree.get_commands()}
    if own != {each["name"]: outline(each) for each in found}:
        return None
    return {each["name"]: int(each["id"]) for each in found}


class CommandSync:
    """Sends the commands only if Discord's differ, since that is rate limited. Retries until it succeeds."""

    def __init__(self, tree: app_commands.CommandTree[Any], tasks: Tasks, *, writes: bool) -> None:
        """Of several processes only one `writes`, or two versions would undo each other's commands."""
        self._tree, self._writes = tree, writes
        self.ids: dict[str, int] = {}
        """Empty until Discord is known to have the commands."""
        self._retries = Jobs(
            "Syncing the commands of application", tasks, self._sync, urgent_slots=1, routine_slots=0
        )

    async def check(self) -> None:
        application_id = self._tree.client.application_id
        try:
            await self._sync(application_id)
        except TryLater as error:
            log.warning("The commands could not be synced (%s), so that is being tried again", error)
            self._retries.wake(application_id)

    async def _sync(self, application_id: int) -> None:
        try:
            async with time_limit():
                allow_installs(self._tree, await self._tree.client.application_info())
                ids = await current_ids(self._tree)
                if ids is None:
                    if not self._writes:
                        raise TryLater("the process of shard 0 has not sent them yet")
                    ids = {each.name: each.id for each in await self._tree.sync()}
                    log.info("Synced %d commands", len(ids))
        except FAILURES as error:
            raise TryLater(str(error) if isinstance(error, discord.HTTPException) else repr(error)) from None
        for command in self._tree.walk_commands():
            if isinstance(command, app_commands.Command):
                self.ids[command.qualified_name] = ids[(command.root_parent or command).name]
