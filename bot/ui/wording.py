"""People's names, and games' texts, as they go into messages."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from bot.model import Table
from bot.ui.reply import newest_that_fit
from rules.game import Event
from rules.step import with_names

_BREAK = "\u200b"
_JOINER = "\u200d"


def plain(name: str) -> str:
    """Without the control and direction marks that could rearrange the text around it."""
    kept = (
        char for char in name if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Zl", "Zp")
    )
    return " ".join("".join(kept).split())[:40]


def literal(name: str) -> str:
    """A name that stays text: no formatting, mention, link or other player's name comes of it."""
    escaped = re.sub(r"([\\*_~`|>\[\]()#-])", r"\\\1", plain(name))
    return re.sub(r"([@<:.{])", rf"\1{_BREAK}", escaped)


def names(table: Table) -> list[str]:
    return [literal(name) for name in table.names]


def told(text: str, table: Table | None) -> str:
    return with_names(text, names(table) if table else ())


def addressed(table: Table, seat: int) -> str:
    """A mention, which pings only where the message allows it."""
    person = table.seats[seat].person
    return f"<@{person.id}>" if person and table.seats[seat].present else f"**{names(table)[seat]}**"


def quoted(events: Iterable[Event], players: Sequence[str], room: int) -> str:
    """The newest events that fit, once the players' names are in."""
    return "\n".join(newest_that_fit((f"> {with_names(event.text, players)}" for event in events), room))


def heading(table: Table) -> str:
    return f"**{table.game.info.title}** #{table.id}"


def kept_seat(resigned: bool) -> str:
    lost = " You have resigned, so it cannot win, whoever plays it." * resigned
    return f"A computer is keeping your seat.{lost}"


def moment(unix_time: float) -> str:
    """Discord shows it in each reader's own time, as "in 5 minutes"."""
    return f"<t:{int(unix_time)}:R>"
