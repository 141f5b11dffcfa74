"""A message as plain data, and its translation for discord.py, inside Discord's limits."""

import gzip
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import discord

MOST_CONTENT = 2000
MOST_EMBED = 4096
ROW = 5
LONGEST_ACTION = 98
"""An id holds 100 characters, and a select's ends with its row."""
_MORE = "> …"

Style = Literal["primary", "secondary", "success", "danger"]


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def action_id(*parts: object) -> str:
    """What a component does. It is all in the id, so it works after a restart."""
    return ":".join(map(str, parts))


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    style: Style = "secondary"
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Item:
    label: str
    value: str
    description: str | None = None
    emoji: str | None = None


@dataclass(frozen=True)
class Select:
    """The value that is picked becomes the last part of the action."""

    placeholder: str
    action: str
    items: Sequence[Item]


Row = Select | Sequence[Button]


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    alt: str | None = None

    def within(self, most_bytes: int) -> "Upload":
        """Compressed, if it is too large as it is."""
        return self if len(self.data) <= most_bytes else Upload(f"{self.name}.gz", gzip.compress(self.data))


@dataclass(frozen=True)
class Reply:
    content: str
    rows: Sequence[Row] = ()
    files: Sequence[Upload] = ()
    more: str = ""
    """Text that goes below the message in an embed, which has room of its own."""

    def for_sending(self) -> dict[str, Any]:
        arguments = self.for_editing()
        arguments["files"] = arguments.pop("attachments")
        return {key: value for key, value in arguments.items() if value}

    def for_editing(self) -> dict[str, Any]:
        """A `discord.File` serves one request, so call this anew for each."""
        return {
            "content": clip(self.content, MOST_CONTENT),
            "embeds": [discord.Embed(description=clip(self.more, MOST_EMBED))] if self.more else [],
            "view": _view([row for row in self.rows if row]),
            "attachments": [
                discord.File(io.BytesIO(each.data), each.name, description=each.alt and clip(each.alt, 1024))
                for each in self.files
            ],
        }


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def newest_that_fit(texts: Iterable[str], room: int) -> list[str]:
    kept: list[str] = []
    room -= len(_MORE)
    for text in reversed(list(texts)):
        room -= len(text) + 1
        if room < 0:
            return [_MORE, *kept]
        kept.insert(0, text)
    return kept


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    """Only a layout: once stopped, discord.py keeps nothing of it, and the router gets every tap."""
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
            continue
        for each in row:
            button: discord.ui.Button[discord.ui.View] = discord.ui.Button(
                style=discord.ButtonStyle[each.style],
                label=clip(each.label, 80),
                custom_id=each.action,
                emoji=each.emoji,
                disabled=each.disabled,
                row=number,
            )
            view.add_item(button)
    view.stop()
    return view


def _select(select: Select, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(item.label, 100),
            value=item.value,
            description=item.description and clip(item.description, 100),
            emoji=item.emoji,
        )
        for item in select.items
    ]
    placeholder = clip(select.placeholder, 150)
    return discord.ui.Select(
        custom_id=f"{select.action}#{row}", placeholder=placeholder, options=options, row=row
    )
