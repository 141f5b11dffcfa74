"""The discord.py client."""

import asyncio
import functools
import logging
import sys

import discord
from discord import app_commands

import rules
from bot.app import App, Environment
from bot.config import Config
from bot.model.place import ServerId
from bot.storage.errors import StorageError
from bot.ui import places, requests, router
from bot.ui.admission import Admission
from bot.ui.command_sync import CommandSync
from bot.ui.commands import COMMANDS
from bot.ui.messenger import Messenger
from bot.ui.overload import Overload
from bot.ui.places import Interaction
from bot.ui.renderer import Renderer
from bot.ui.transport import DiscordTransport
from rules import manual

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree["ParlorClient"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Only what fails before a handler runs comes here, such as a command from an older version."""
        log.warning("A command could not be run: %s", error)
        if (
            interaction.type is discord.InteractionType.application_command
            and not interaction.response.is_done()
        ):
            await interaction.response.send_message(
                "I could not read that command. Try it once more.", ephemeral=True
            )


class ParlorClient(discord.AutoShardedClient):
    app: App

    def __init__(self, config: Config, environment: Environment | None = None) -> None:
        shards = config.own_shards
        super().__init__(
            shard_count=config.shard_count or None,
            shard_ids=None if shards.whole else list(shards.ids),  # type: ignore[arg-type]
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=requests.tracing(),
        )
        self._config, self._opened = config, False
        self._environment = environment = environment or Environment()
        self.tree = Tree(self)
        for command in COMMANDS:
            self.tree.add_command(command)
        self.command_sync = CommandSync(self.tree, environment.tasks, writes=shards.first == 0)
        self.renderer = Renderer(config.drawing_threads)
        limits = requests.Requests(config.requests_per_second, shards)
        self.messenger = Messenger(self, limits, self.command_sync.ids, environment.elapsed)
        overload = Overload(self.renderer.is_behind, environment.elapsed)
        self.admission = Admission(config, environment.wall(), environment.elapsed, overload.is_on)

    async def open_app(self) -> None:
        """Open the database. Doing it before logging in lets a second process fail without a login."""
        if not self._opened:
            transport = DiscordTransport(self.messenger, self.renderer, self._environment.tasks)
            self.app = await App.open(self._config, transport, self._environment)
            self._opened = True
            await asyncio.to_thread(load_games)

    async def close_app(self) -> None:
        if self._opened:
            self._opened = False
            await self.app.close()
        self.renderer.close()

    async def setup_hook(self) -> None:
        await self.open_app()
        await self.command_sync.check()
        self.app.timers.hourly.append(self.command_sync.check)
        await self.app.resume()
        assert self.application_id is not None
        log.info("Invite the bot with %s", places.invitation(self.application_id))

    async def close(self) -> None:
        await self.close_app()
        await super().close()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self._config.own_shards.whole:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await self.app.logins.wait_for_turn()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await router.on_component(interaction)

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), StorageError):
            log.error("The database did not take a change in %s: %s", event_method, error)
        else:
            log.exception("%s failed", event_method)

    async def on_ready(self) -> None:
        if self.command_sync.ids:
            log.info("Ready as %s, on %d servers", self.user, len(self.guilds))
        else:
            log.warning("Connected as %s, but Discord has not taken the commands yet", self.user)
        await self.app.privacy.note_servers([guild.id for guild in self.guilds])

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.app.privacy.note_joined([ServerId(guild.id)])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.app.privacy.note_left([ServerId(guild.id)])
        await self.app.delivery.server_closed(ServerId(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.app.delivery.channel_closed(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.app.delivery.channel_closed(event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self.app.delivery.channel_closed(event.thread_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.app.clock.shard_disconnected(shard_id, self.shard_count or 1)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.app.shard_connected(shard_id, self.shard_count or 1)

    on_shard_resumed = on_shard_connect


@functools.cache
def load_games() -> None:
    """Import every game and index the rules now, or that would hold up the first acknowledgements."""
    for slug in rules.catalog():
        manual.search(slug, "turn")
