"""Reads a slash command that was typed or pasted whole, such as `/play game:Ice Dice computer:easy`."""

import difflib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import app_commands

from bot.demo.errors import BadInput
from rules.kit.prose import listing

Command = app_commands.Command[Any, ..., Any]
Option = app_commands.Parameter
Entities = Callable[[str], Mapping[str, Any]]
"""Gives by name the users, channels or roles that an option of a type can take."""

_QUOTED_OR_NAME = re.compile(r'"[^"]*"|(?<!\S)([a-z][a-z_-]+\d?):(?!//)', re.IGNORECASE)
_BOOLEANS = {"True": True, "False": False}


@dataclass(frozen=True)
class Field:
    """An option's value as it was typed."""

    option: Option
    text: str
    start: int
    """Where the text starts in the line."""


@dataclass(frozen=True)
class CommandLine:
    command: Command
    fields: list[Field]

    @property
    def unused_options(self) -> list[Option]:
        used = {each.option.name for each in self.fields}
        return [option for option in self.command.parameters if option.name not in used]

    def arguments(self, entities: Entities, file: tuple[str, bytes] | None = None) -> dict[str, Any]:
        """The options' values, by name. `file` goes to the command's first file option."""
        values = {each.option.display_name: read_value(each, entities) for each in self.fields if each.text}
        if file:
            takers = [each for each in self.command.parameters if each.type is OptionType.attachment]
            if not takers:
                raise BadInput(f"/{self.command.qualified_name} takes no file.")
            values[takers[0].display_name] = file
        for option in self.command.parameters:
            if option.required and option.display_name not in values:
                needed = "a file, from the + button" if option.type is OptionType.attachment else "a value"
                raise BadInput(
                    f"/{self.command.qualified_name} needs {needed} for “{option.display_name}”. "
                    f"{option.description.rstrip('.')}."
                )
        return values


def find_command(line: str, commands: Mapping[str, Command]) -> tuple[Command, int] | None:
    """The command that a line starts with, and where its name ends."""
    for name, command in commands.items():
        words = r"\s+".join(map(re.escape, name.split()))
        if found := re.match(rf"\s*/{words}(?!\S)", line, re.IGNORECASE):
            return command, found.end()
    return None


def parse(line: str, commands: Mapping[str, Command]) -> CommandLine:
    """Split a line into its options. Text before the first `name:` goes to the first option not named."""
    if not (found := find_command(line, commands)):
        raise BadInput(_no_such_command(line, commands))
    command, start = found
    options = {option.display_name: option for option in command.parameters}
    names = [each for each in _QUOTED_OR_NAME.finditer(line, start) if each[1]]
    ends = [*(each.start() for each in names), len(line)]
    fields = []
    for name, end in zip(names, ends[1:], strict=True):
        if name[1].lower() not in options:
            raise BadInput(_bad_option(command, name[1]))
        fields.append(_field(options.pop(name[1].lower()), line, name.end(), end))
    if unnamed := line[start : ends[0]].strip():
        takers = [option for option in options.values() if option.type is not OptionType.attachment]
        if not takers:
            raise BadInput(f"/{command.qualified_name} has no option left for “{unnamed}”.")
        fields.insert(0, _field(takers[0], line, start, ends[0]))
    return CommandLine(command, fields)


def quote(value: str) -> str:
    """A value as it has to be typed: in quotes, if a part of it looks like an option's name."""
    return f'"{value}"' if any(each[1] for each in _QUOTED_OR_NAME.finditer(value)) else value


def fixed_values(option: Option, entities: Entities) -> Mapping[str, Any]:
    """By name, the values of an option that takes only some. Empty for free text and numbers."""
    if option.type is OptionType.boolean:
        return _BOOLEANS
    return {choice.name: choice.value for choice in option.choices} or entities(option.type.name)


def read_value(field: Field, entities: Entities) -> Any:
    option = field.option
    if values := fixed_values(option, entities):
        return _pick(field, values)
    if option.type is OptionType.attachment:
        raise BadInput(f"“{option.display_name}” takes a file. Attach one with the + button.")
    if option.type is OptionType.string:
        _check_range(option, len(field.text), " characters")
        return field.text
    whole = option.type is OptionType.integer
    try:
        number = int(field.text) if whole else float(field.text)
    except ValueError:
        kind = "a whole number" if whole else "a number"
        raise BadInput(f"“{option.display_name}” takes {kind}, not “{field.text}”.") from None
    _check_range(option, number, "")
    return number


def _field(option: Option, line: str, start: int, end: int) -> Field:
    text = line[start:end].lstrip()
    return Field(option, re.sub(r'^"([^"]*)"$', r"\1", text.rstrip()), end - len(text))


def _pick(field: Field, values: Mapping[str, Any]) -> Any:
    """The value with this name or id, or else the only one whose name starts so."""
    typed = field.text.strip("<@#&>").casefold()
    for name, value in values.items():
        if typed in (name.casefold(), str(getattr(value, "id", value)).casefold()):
            return value
    starting = [value for name, value in values.items() if name.casefold().startswith(typed)]
    if typed and len(starting) == 1:
        return starting[0]
    raise BadInput(f"“{field.option.display_name}” cannot be “{field.text}”. Choose {listing(values, 'or')}.")


def _check_range(option: Option, size: float, unit: str) -> None:
    if option.min_value is not None and size < option.min_value:
        raise BadInput(f"“{option.display_name}” takes at least {option.min_value}{unit}.")
    if option.max_value is not None and size > option.max_value:
        raise BadInput(f"“{option.display_name}” takes at most {option.max_value}{unit}.")


def _no_such_command(line: str, commands: Mapping[str, Command]) -> str:
    if not commands:
        return "The bot takes no commands here."
    first = next(iter(line.strip().removeprefix("/").lower().split()), "")
    if subcommands := [f"/{name}" for name in commands if name.startswith(f"{first} ")]:
        return f"/{first} needs a subcommand: {listing(subcommands, 'or')}."
    close = difflib.get_close_matches(first, {name.split()[0] for name in commands}, n=1)
    advice = f"Did you mean /{close[0]}?" if close else "Type / to list the commands."
    return f"There is no command /{first} here. {advice}"


def _bad_option(command: Command, name: str) -> str:
    names = [option.display_name for option in command.parameters]
    if name.lower() in names:
        return f"“{name.lower()}” is given twice."
    if not names:
        return f"/{command.qualified_name} takes no options."
    return (
        f"/{command.qualified_name} has no option “{name}”. Use {listing(names, 'or')}, "
        'or put a value that has a colon in "quotes".'
    )
