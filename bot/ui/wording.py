"""People's names, and games' texts, as they go into messages and pictures."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.model.seat import Person
from bot.model.table import Table
from bot.ui.reply import lines, newest_that_fit
from render.kit.names import drawable_names
from rules.game import Event
from rules.info import Info, Option, Value, shown
from rules.kit.prose import sentence_case
from rules.line import Line
from rules.log import events_for
from rules.menu import Menu
from rules.step import isolated, with_names

_BREAK = "\u200b"
_JOINER = "\u200d"
_MADE_UP = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo")
_MOST_OF_A_LINE = 600


def plain(name: str) -> str:
    """Without the control and direction marks that could rearrange the text around it."""
    kept = (
        char for char in name if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Zl", "Zp")
    )
    return " ".join("".join(kept).split())[:80]


def literal(name: str) -> str:
    """A name that stays text: no formatting, mention, link or other player's name comes of it."""
    return isolated(escaped(plain(name)))


def escaped(text: str) -> str:
    """A person's text of any length, on one line and with nothing that Discord would act on."""
    marked = re.sub(r"([\\*_~`|>\[\]()#-])", r"\\\1", " ".join(text.split()))
    return re.sub(r"([@<:.{])", rf"\1{_BREAK}", marked)


def label(name: str) -> str:
    """A name for a button, a select or a suggestion."""
    return isolated(plain(name))


@dataclass(frozen=True)
class Players:
    """The seats' names, in each of the forms that a message needs."""

    names: Sequence[str]
    usernames: Sequence[str] = ()
    computers: Collection[int] = ()

    @classmethod
    def at(cls, table: Table, position: int | None = None) -> "Players":
        """Those who have the seats now, or had them at a log position."""
        people = [seat.person if position is None else seat.person_at(position) for seat in table.seats]
        return cls(
            table.names if position is None else table.names_at(position),
            [person.username if person else "" for person in people],
            [at for at, seat in enumerate(table.seats) if seat.computer],
        )

    @classmethod
    def made_up(cls, players: int) -> "Players":
        """For a position that nobody played, such as a lesson's or a puzzle's."""
        return cls(_MADE_UP[:players])

    @cached_property
    def written(self) -> list[str]:
        """For text in which Discord reads formatting."""
        return [literal(name) for name in self.names]

    @cached_property
    def labels(self) -> list[str]:
        """For buttons, selects and suggestions."""
        return [label(name) for name in self.names]

    @cached_property
    def drawn(self) -> list[str]:
        return drawable_names(self.names, self.usernames)


def names(table: Table) -> list[str]:
    return Players.at(table).written


def told(text: str, table: Table | None) -> str:
    """The text with the names of the table's players filled in."""
    return with_names(text, names(table) if table else ())


def person(who: Person, pinged: Collection[int] = ()) -> str:
    """A mention only for someone who is pinged, since any other can show as a raw id."""
    return f"<@{who.id}>" if who.id in pinged or not who.name else f"**{literal(who.name)}**"


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def addressed(table: Table, seat: int, pinged: Collection[int] = ()) -> str:
    """As `person`, for a seat."""
    who = table.seats[seat].person
    return f"<@{who.id}>" if who and who.id in pinged else f"**{names(table)[seat]}**"


def host(table: Table) -> str:
    return addressed(table, table.seat_of(table.owner) or 0)


def quoted(events: Iterable[Event], players: Sequence[str], room: int) -> str:
    """The newest events that fit, once the players' names are in."""
    return "\n".join(newest_that_fit((f"> {with_names(event.text, players)}" for event in events), room))


def line_told(line: Line[Any], players: Players) -> str:
    """What a line does, as its own seat sees it. A final step is only named, since it is not run."""
    entries = line.preview.entries_after(line.base.position)
    story = quoted(events_for(entries, line.seat), players.written, _MOST_OF_A_LINE)
    if not line.steps or (story and not line.final):
        return story
    before = line.preview if line.final else line.base
    last = sentence_case(Menu.of(before, line.seat).caption(line.steps[-1 if line.final else 0]))
    return lines(story, f"> {with_names(last, players.written)}.")


def heading(table: Table) -> str:
    return f"**{table.info.title}** #{table.id}"


def called_off(table: Table) -> str:
    return f"{heading(table)} was called off."


def credit(info: Info) -> str:
    return f"-# {info.credit} Parlor is unofficial."


def option_set(option: Option, value: Value) -> str:
    """Such as "Locks: 4"."""
    return f"{option.label}: {shown(value)}"


def kept_seat(resigned: bool) -> str:
    if resigned:
        return "A computer is keeping your seat. You have resigned, so it cannot win, whoever plays it."
    return "A computer is keeping your seat."


def moment(unix_time: float) -> str:
    """Discord shows it in each reader's own time, as "in 5 minutes"."""
    return f"<t:{int(unix_time)}:R>"


def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    if minutes < 120:
        return f"{minutes} min {rest} s" if minutes else f"{rest} s"
    return f"{minutes // 60} hours" if minutes < 48 * 60 else f"{minutes // (24 * 60)} days"
