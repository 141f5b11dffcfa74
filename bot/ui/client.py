"""The discord.py client."""

import hashlib
import json
import logging
import sys
from contextlib import suppress

import discord
from discord import app_commands

import rules
from bot.config import Config
from bot.manager.arrivals import Arrivals
from bot.manager.clock import Clock
from bot.manager.limiter import Quota
from bot.manager.parlor import Parlor, Surroundings
from bot.storage import people
from bot.storage.database import NotSaved
from bot.ui import router
from bot.ui.call import Interaction
from bot.ui.commands import COMMANDS
from bot.ui.outlet import FAILURES, DiscordOutlet
from bot.ui.studio import Studio

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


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
    parlor: Parlor
    arrivals: Arrivals

    def __init__(self, config: Config, around: Surroundings | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self.config, self._around = config, around or Surroundings()
        self._clock, self._opened = Clock(self._around.wall), False
        self._shards_down: set[int] = set()
        self.studio = Studio(config.drawing_threads)
        self.outlet = DiscordOutlet(self, self.studio, self._clock, self._around.background)
        self.command_quota = Quota(config.commands_per_minute, self._around.wall)
        self.tap_quota = Quota(config.taps_per_minute, self._around.wall)
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)

    async def open_parlor(self) -> None:
        """Open the database. Doing it before logging in lets a second process fail without a login."""
        if not self._opened:
            self.parlor = await Parlor.open(self.config, self._clock, self.outlet, self._around)
            self.arrivals = Arrivals(since=self._clock.wall())
            self._opened = True

    async def close_parlor(self) -> None:
        if self._opened:
            self._opened = False
            await self.parlor.close()
        self.studio.close()

    async def setup_hook(self) -> None:
        await self.open_parlor()
        rules.catalog()  # Importing the games later would hold up everyone's acknowledgements.
        await self._sync_commands()
        await self.parlor.resume()
        assert self.application_id is not None
        log.info(
            "Invite the bot with %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        )

    async def close(self) -> None:
        await self.close_parlor()
        await super().close()

    async def _sync_commands(self) -> None:
        """Only when they changed, since Discord limits syncing."""
        described = json.dumps(
            [self.application_id, *(each.to_dict(self.tree) for each in COMMANDS)], sort_keys=True
        )
        digest = hashlib.sha256(described.encode()).hexdigest()
        if (await people.facts(self.parlor.db)).get("commands") == digest:
            return
        try:
            await self.tree.sync()
        except FAILURES as error:
            log.error("The commands could not be synced, and will be at the next start: %r", error)
            return
        with suppress(NotSaved):
            await people.save_facts(self.parlor.db, commands=digest)
        log.info("Synced %d commands", len(COMMANDS))

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await router.on_component(interaction)

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), NotSaved):
            log.error("The database did not take a change in %s: %s", event_method, error)
        else:
            log.exception("%s failed", event_method)

    async def on_ready(self) -> None:
        log.info("Ready as %s, on %d servers", self.user, len(self.guilds))
        await people.note_present(self.parlor.db, [guild.id for guild in self.guilds], self._clock.wall())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await people.note_left(self.parlor.db, guild.id, None)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await people.note_left(self.parlor.db, guild.id, self._clock.wall())

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Nobody can move while the gateway is down, so deadlines stand still."""
        self._shards_down.add(shard_id)
        self._clock.pause()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self._clock.resume()

    on_shard_resumed = on_shard_connect
