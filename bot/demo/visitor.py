"""What a visitor can do as one of the people, in one channel."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
import simcord
from discord import app_commands

from bot.demo import command_line, suggestions
from bot.demo.errors import BadInput
from bot.demo.guild import DemoGuild, Person
from bot.demo.view import control_views, modal_view, select_entities

ANSWER_SECONDS = 10
LONGEST_MESSAGE = 2000

File = tuple[str, bytes]
Modal = dict[str, Any] | None
"""The modal with which the bot answered, if it did."""


@dataclass(frozen=True)
class Visitor:
    guild: DemoGuild
    person: Person
    channel: simcord.ChannelHandle

    @property
    def commands(self) -> dict[str, command_line.Command]:
        """By full name, the commands that Discord would offer here."""
        member = self.person.member
        names = (
            member.available_commands(self.channel)
            if self.channel.guild
            else member.user.available_commands()
        )
        return {
            each.qualified_name: each
            for each in self.guild.tree.walk_commands()
            if isinstance(each, app_commands.Command) and each.qualified_name in names
        }

    async def send(self, text: str, file: File | None = None) -> Modal:
        """Run the text as a command if it starts with a slash, or else post it as chat."""
        if not text.lstrip().startswith("/"):
            await self._chat(text, [file] if file else [])
            return None
        parsed = command_line.parse(text, self.commands)
        name, options = parsed.command.qualified_name, parsed.arguments(self.guild.entities, file)
        member = self.person.member
        if self.channel.guild:
            return await self._interact(lambda: member.slash(self.channel, name, **options), name)
        return await self._interact(lambda: member.user.slash(name, **options), name)

    async def suggest(self, text: str) -> suggestions.Suggestions:
        return await suggestions.suggest(text, self.commands, self.guild.entities, self._autocomplete)

    async def use_control(self, message_id: int, custom_id: str, values: list[str]) -> Modal:
        """Press a button, or pick values from a select."""
        actor = self.person.actor_in(self.channel)

        def use() -> Awaitable[simcord.InteractionResult]:
            message = next((m for m in self.channel.history(viewer=actor) if m.id == message_id), None)
            controls = [each for row in control_views(self.guild, message) for each in row] if message else []
            control = next((each for each in controls if each.get("custom_id") == custom_id), None)
            if message is None or control is None:
                raise BadInput("That message has just changed, so nothing was done. Look at it again.")
            if control["type"] == discord.ComponentType.button.value:
                return actor.click(message, custom_id=custom_id)
            return actor.select(message, self._picked(control, values), custom_id=custom_id)

        return await self._interact(use)

    async def submit_modal(self, texts: dict[str, list[str]], files: dict[str, list[File]]) -> Modal:
        """`texts` has what was typed, picked or ticked in each field, by the field's id."""
        shown = self.person.modal
        if shown is None or shown.modal is None:
            raise BadInput("That form is no longer open.")
        values: dict[str, Any] = {name: each for name, each in files.items() if each}
        for field in modal_view(self.guild, shown.modal)["fields"]:
            if given := texts.get(field.get("custom_id")):
                values[field["custom_id"]] = self._field_value(field, given)
        actor = self.person.actor_in(self.channel)
        return await self._interact(lambda: actor.submit_modal(shown, values))

    def dismiss(self, message_id: int) -> None:
        self.person.dismissed.add(message_id)
        self.guild.announce_change()

    def _field_value(self, field: dict[str, Any], given: list[str]) -> Any:
        match discord.ComponentType(field["type"]):
            case discord.ComponentType.text_input | discord.ComponentType.radio_group:
                return given[0]
            case discord.ComponentType.checkbox:
                return True
        return self._picked(field, given)

    def _picked(self, select: dict[str, Any], values: list[str]) -> list[Any]:
        entities = select_entities(self.guild, select)
        return [entities.get(value, value) for value in values]

    async def _chat(self, text: str, files: list[File]) -> None:
        if len(text) > LONGEST_MESSAGE:
            raise BadInput(f"A message holds at most {LONGEST_MESSAGE} characters.")
        if not self.channel.guild and files:
            raise BadInput("In the demo's direct messages, only a command can take a file.")
        async with self.guild.acting():
            if self.channel.guild:
                await self.person.member.send(self.channel, text, attachments=files)
            else:
                await self.person.member.send_dm(text)
        self.guild.note_chat(self.channel)

    async def _interact(
        self, start: Callable[[], Awaitable[simcord.InteractionResult]], command: str = ""
    ) -> Modal:
        async with self.guild.acting():
            self.guild.last_actor = self.person.member.name
            result = await start()
            if not await _wait_until(lambda: result.acknowledged):
                raise BadInput("The bot did not respond.")
        if command and result.response:
            self.guild.commands_used[result.response.id] = command
            self.guild.announce_change()
        if result.modal is None:
            return None
        self.person.modal = result
        return modal_view(self.guild, result.modal)

    async def _autocomplete(
        self, command: str, option: str, text: str, others: dict[str, Any]
    ) -> list[dict[str, Any]]:
        guild, member = self.guild, self.person.member
        async with guild.acting():
            guild.suggestions = None
            if self.channel.guild:
                await member.autocomplete(self.channel, command, option, text, **others)
            else:
                await member.user.autocomplete(command, option, text, **others)
            await _wait_until(lambda: guild.suggestions is not None)
            return guild.suggestions or []


async def _wait_until(answered: Callable[[], bool]) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(ANSWER_SECONDS):
            while not answered():  # noqa: ASYNC110 (simcord has no event to wait for)
                await asyncio.sleep(0.005)
    return answered()
