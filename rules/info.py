"""What a game says about itself before it starts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from rules.errors import SetupError
from rules.kit.prose import listing

Value = bool | int | str
Options = Mapping[str, Value]


def shown(value: Value) -> str:
    """An option's value as players read and type it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def _echo(text: str) -> str:
    """Typed text, cut down to what is safe to repeat."""
    return "`" + re.sub(r"[^\w -]", "?", text[:40] or "?") + "`"


@dataclass(frozen=True)
class Option:
    """A choice made in the lobby. The first of `values` is the default."""

    key: str
    label: str
    help: str
    values: tuple[Value, ...] = (False, True)
    retired: tuple[Value, ...] = ()
    """Values that still work by name, and that lobbies no longer offer or start with."""
    handicap: bool = False
    """Whether any value but the first favours one seat. A rematch then keeps the seats."""

    @property
    def offered(self) -> tuple[Value, ...]:
        """The values that a lobby offers. It starts with the first."""
        return tuple(value for value in self.values if value not in self.retired)

    def read(self, given: Value) -> Value:
        """The value that `given` is or spells."""
        text = shown(given).strip().lower()
        text = {"true": "on", "yes": "on", "false": "off", "no": "off"}.get(text, text)
        for value in self.values:
            if shown(value) == text.replace("_", "-").replace(" ", "-"):
                return value
        allowed = ", ".join(map(shown, self.values))
        raise SetupError(f"{self.label} cannot be {_echo(text)}. It can be: {allowed}.")


@dataclass(frozen=True)
class Info:
    slug: str
    title: str
    blurb: str
    """One sentence, 100 characters at most, that makes someone want to play."""
    designers: tuple[str, ...]
    publisher: str
    players: tuple[int, ...]
    minutes: int
    """The usual length of a game played live."""
    options: tuple[Option, ...] = ()
    secrets: bool = False
    """Whether a view can hide anything."""
    unit: str = "points"
    """What a score counts."""
    low_score: bool = False
    """Whether a lower score is the better one."""
    version: int = 1
    """Raise it when a stored state needs `Game.upgrade`."""

    @property
    def player_range(self) -> str:
        first, last = self.players[0], self.players[-1]
        if len(self.players) > 1 and len(self.players) == last - first + 1:
            return f"{first}–{last}"
        return " or ".join(map(str, self.players))

    @property
    def credit(self) -> str:
        designed = (
            f"Designed by {listing(self.designers)}." if self.designers else "Its rulebook names no designer."
        )
        return f"{designed} Published by {self.publisher}." if self.publisher else designed

    @property
    def lobby_options(self) -> dict[str, Value]:
        """Every option's value in a new lobby."""
        return {option.key: option.offered[0] for option in self.options}

    def settle(self, given: Options) -> dict[str, Value]:
        """Every option's value: as given, or else its default."""
        known = {option.key: option for option in self.options}
        settled = {key: option.values[0] for key, option in known.items()}
        for typed, value in given.items():
            key = str(typed).strip().lower().replace("-", "_").replace(" ", "_")
            if key not in known:
                near = get_close_matches(key, known, 1) or list(known)
                tip = f"Did you mean {' or '.join(near)}?" if near else "It has none."
                raise SetupError(f"{self.title} has no option {_echo(key)}. {tip}")
            settled[key] = known[key].read(value)
        return settled
