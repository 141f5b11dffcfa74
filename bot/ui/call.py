"""One interaction, as a handler sees it."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any, Protocol, cast

import discord

from bot.app import App
from bot.model.game import HostedGame
from bot.model.seat import Person
from bot.services.actor import Actor
from bot.services.errors import Refusal
from bot.ui import places, wording
from bot.ui.admission import Admission
from bot.ui.command_sync import CommandSync
from bot.ui.ids import Action
from bot.ui.messenger import Messenger
from bot.ui.places import Interaction
from bot.ui.renderer import Renderer
from bot.ui.reply import Reply, Row
from bot.ui.wording import Players
from rules.match import Match
from rules.step import Step

LONGEST_NAME = 40


class Host(Protocol):
    """The client, as far as handlers know it."""

    app: App
    renderer: Renderer
    messenger: Messenger
    admission: Admission
    command_sync: CommandSync


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, wording.plain(user.display_name)[:LONGEST_NAME] or user.name, user.name)


class Call:
    def __init__(self, interaction: Interaction, tapped: Action | None = None) -> None:
        self.interaction, self._tapped = interaction, tapped
        self.host = cast(Host, interaction.client)
        self.app = self.host.app
        self.watched: HostedGame | None = None

    @cached_property
    def actor(self) -> Actor:
        interaction, message, shown_at = self.interaction, self.interaction.message, None
        if message and hasattr(self._tapped, "table_id"):
            shown_at = (message.edited_at or message.created_at).timestamp()
        return Actor(
            person_of(interaction.user),
            places.place_of(interaction),
            interaction.id,
            interaction.created_at.timestamp(),
            shown_at,
            partial(places.can_read, interaction),
            manages=interaction.permissions.manage_guild or interaction.permissions.manage_events,
        )

    @property
    def on_public_message(self) -> bool:
        """Whether this is a tap on a message that everyone sees."""
        message = self.interaction.message
        return message is not None and not message.flags.ephemeral

    @property
    def posting_problem(self) -> str | None:
        return places.posting_problem(self.interaction, self.actor.place)

    def check_can_post(self) -> None:
        if problem := self.posting_problem:
            raise Refusal(problem)

    def watch(self, game: HostedGame) -> HostedGame:
        """After the reply, tell the person if this change's public message could not be posted."""
        self.watched = game
        return game

    async def pictured(
        self,
        content: str,
        rows: Sequence[Row],
        match: Match[Any],
        seat: int | None,
        players: Players,
        picked: Step = (),
        offered: Iterable[str] = (),
        *,
        banner: str = "",
        foot: str = "",
    ) -> Reply:
        """A reply with a position as the seat sees it: as a picture, and in words for those who need them."""
        picture = await self.host.renderer.board(
            self.interaction.user.id, match, seat, players, picked, offered, banner=banner, foot=foot
        )
        return Reply(content, rows, picture, words=match.text(seat, players.written))
