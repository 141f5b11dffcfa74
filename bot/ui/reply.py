"""A message as plain data, and its translation for discord.py, inside Discord's limits."""

import gzip
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import discord

from bot.ui.ids import Action

MOST_CONTENT = 2000
MOST_EMBED = 4096
MOST_ALT = 1024
MOST_ITEMS = 25
MOST_ROWS = 5
ROW = 5
_MORE = "> …"
_COMMAND = re.compile(r"`/([a-z]+(?: [a-z]+)?)`")

T = TypeVar("T")
Style = Literal["primary", "secondary", "success", "danger"]
CommandIds = Mapping[str, int]
"""By the name that is typed, such as `play` or `admin end`."""


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    style: Style = "secondary"
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Item:
    label: str
    action: Action
    description: str | None = None
    emoji: str | None = None


@dataclass(frozen=True)
class Select:
    """Its items' actions differ only in their last part. Without items, it is left out."""

    placeholder: str
    items: Sequence[Item]

    def __len__(self) -> int:
        return len(self.items)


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
    """In its texts, a command between backticks becomes a link."""

    content: str
    rows: Sequence[Row] = ()
    files: Sequence[Upload] = ()
    more: str = ""
    """Text that goes below the message in an embed, which has room of its own."""
    words: str = ""
    """What its picture shows. It is sent if there is no picture, and to those who use text boards."""

    def with_words(self) -> "Reply":
        return replace(self, more=lines(self.more, self.words), words="")

    def without_files(self) -> "Reply":
        return replace(self.with_words(), files=())

    def without_embed(self) -> "Reply":
        """With as much of the embed's text as fits in the message itself."""
        whole = self if self.files else self.with_words()
        return replace(whole, content=whole_sentences(lines(self.content, whole.more), MOST_CONTENT), more="")

    def for_sending(self, commands: CommandIds) -> dict[str, Any]:
        arguments = self.for_editing(commands)
        arguments["files"] = arguments.pop("attachments")
        return {key: value for key, value in arguments.items() if value}

    def for_editing(self, commands: CommandIds) -> dict[str, Any]:
        """A `discord.File` serves one request, so call this anew for each."""
        more = self.more if self.files else self.with_words().more
        return {
            "content": _linked(self.content, commands, MOST_CONTENT),
            "embeds": [discord.Embed(description=_linked(more, commands, MOST_EMBED))] if more else [],
            "view": _view([row for row in self.rows if row]),
            "attachments": [
                discord.File(
                    io.BytesIO(each.data),
                    each.name,
                    description=each.alt and whole_sentences(each.alt, MOST_ALT),
                )
                for each in self.files
            ],
        }


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def whole_sentences(text: str, most: int) -> str:
    """A text that is too long is cut after a sentence or a line."""
    if len(text) <= most:
        return text
    end = max(text.rfind(mark, 0, most - 2) for mark in (". ", "\n"))
    return f"{text[: end + 1].rstrip()} …" if end > 0 else clip(text, most)


def batched(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def selects(placeholder: str, items: Sequence[Item]) -> list[Row]:
    """As many selects as it takes to hold the items. Several are told apart by their first item."""
    batches = batched(items, MOST_ITEMS)
    if len(batches) == 1:
        return [Select(placeholder, items)]
    return [Select(f"{placeholder}, from {batch[0].label} on", batch) for batch in batches]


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


def _linked(text: str, commands: CommandIds, most: int) -> str:
    def link(found: re.Match[str]) -> str:
        return f"</{found[1]}:{commands[found[1]]}>" if found[1] in commands else found[0]

    linked = _COMMAND.sub(link, text)
    return linked if len(linked) <= most else clip(text, most)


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
                custom_id=each.action.id,
                emoji=each.emoji,
                disabled=each.disabled,
                row=number,
            )
            view.add_item(button)
    view.stop()
    return view


def _select(select: Select, row: int) -> discord.ui.Select[discord.ui.View]:
    (start,) = {":".join(item.action.parts[:-1]) for item in select.items}
    options = [
        discord.SelectOption(
            label=clip(item.label, 100),
            value=item.action.parts[-1],
            description=item.description and clip(item.description, 100),
            emoji=item.emoji,
        )
        for item in select.items
    ]
    placeholder = clip(select.placeholder, 150)
    return discord.ui.Select(custom_id=f"{start}#{row}", placeholder=placeholder, options=options, row=row)
