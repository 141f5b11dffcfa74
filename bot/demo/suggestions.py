"""What the message box offers while a command is typed: commands, then options and their values."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from discord import AppCommandOptionType as OptionType

from bot.demo import command_line
from bot.demo.command_line import Command, CommandLine, Entities, Field
from bot.demo.errors import BadInput

Autocomplete = Callable[[str, str, str, dict[str, Any]], Awaitable[list[dict[str, Any]]]]
"""Asks the bot, given a command, an option, its text so far and the other options' values."""


@dataclass(frozen=True)
class Suggestion:
    label: str
    detail: str
    line: str
    """What the box holds once this is picked."""


@dataclass(frozen=True)
class Suggestions:
    title: str = ""
    items: list[Suggestion] = field(default_factory=list)
    unfinished: bool = False
    """True while the line names no command, so that Enter picks the first item instead of sending."""


def start_of(command: Command) -> str:
    """The line that begins a command, up to its first required value."""
    needed = _first_required(command)
    return f"/{command.qualified_name} " + (f"{needed.display_name}:" if needed else "")


async def suggest(
    line: str, commands: Mapping[str, Command], entities: Entities, autocomplete: Autocomplete
) -> Suggestions:
    found = command_line.find_command(line, commands)
    if not found or found[1] == len(line):
        return Suggestions("Commands", _commands(line, commands), unfinished=not found)
    try:
        parsed = command_line.parse(line, commands)
    except BadInput as error:
        return Suggestions(str(error))
    title = f"/{parsed.command.qualified_name}: {parsed.command.description}"
    if not parsed.fields and (needed := _first_required(parsed.command)):
        parsed = CommandLine(parsed.command, [Field(needed, "", len(line))])
    options = _options(line, parsed)
    if not parsed.fields:
        return Suggestions(title, options)
    last = parsed.fields[-1]
    values = await _values(line, parsed, entities, autocomplete)
    if options and not values:
        return Suggestions(title, options)
    return Suggestions(f"{last.option.display_name}: {last.option.description}", [*values, *options])


def _first_required(command: Command) -> command_line.Option | None:
    typed = (each for each in command.parameters if each.type is not OptionType.attachment)
    return next((each for each in typed if each.required), None)


def _commands(line: str, commands: Mapping[str, Command]) -> list[Suggestion]:
    typed = " ".join(line.lower().split()).removeprefix("/")
    names = sorted((name for name in commands if typed in name), key=lambda name: (name.find(typed), name))
    return [Suggestion(f"/{name}", commands[name].description, start_of(commands[name])) for name in names]


def _options(line: str, parsed: CommandLine) -> list[Suggestion]:
    """The unused options whose names begin with the line's last word, or all of them after a space."""
    before, _, word = line.rpartition(" ")
    if parsed.fields and not parsed.fields[-1].text:
        return []
    return [
        Suggestion(f"{option.display_name}:", option.description, f"{before} {option.display_name}:")
        for option in _options_still_open(parsed, word)
        if option.display_name.startswith(word.lower()) and option.type is not OptionType.attachment
    ]


def _options_still_open(parsed: CommandLine, last_word: str) -> list[command_line.Option]:
    """A lone word, as in `/play ga`, may be the start of any option's name."""
    lone_word = [each.text for each in parsed.fields] == [last_word]
    return parsed.command.parameters if lone_word else parsed.unused_options


async def _values(
    line: str, parsed: CommandLine, entities: Entities, autocomplete: Autocomplete
) -> list[Suggestion]:
    *earlier, last = parsed.fields
    if last.option.autocomplete:
        others = _readable(earlier, entities)
        choices = await autocomplete(
            parsed.command.qualified_name, last.option.display_name, last.text, others
        )
        texts = {choice["name"]: str(choice["value"]) for choice in choices}
    else:
        typed = last.text.lstrip("@#").casefold()
        names = command_line.fixed_values(last.option, entities)
        texts = {name: name for name in names if typed in name.casefold()}
    items = [
        Suggestion(name, "", f"{line[: last.start]}{command_line.quote(text)} ")
        for name, text in texts.items()
    ]
    return [item for item in items if item.line != line]


def _readable(fields: list[Field], entities: Entities) -> dict[str, Any]:
    values = {}
    for each in fields:
        with suppress(BadInput):
            if each.text:
                values[each.option.display_name] = command_line.read_value(each, entities)
    return values
