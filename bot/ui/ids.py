"""Components' ids as typed values. An id holds all that a tap needs, so it works after a restart."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, TypeVar

import msgspec
from msgspec import Struct

LONGEST_ID = 100

Manner = Literal["quiet", "replace", "new"]
"""How a tap is answered. `quiet`: the public message changes, and any reply is a private follow-up.
`replace`: a private message gives way to the reply. `new`: the reply is a private message of its own."""


class Action(Struct, frozen=True):
    """What a button or a select's item does. Its id is its name and its fields, with colons between.

    A select's id leaves out the last part, which is the item's value.
    """

    action_name: ClassVar[str]
    manner: ClassVar[Manner]

    @property
    def parts(self) -> list[str]:
        """Fields at the end that have their defaults are left out."""
        values, defaults = list(msgspec.structs.astuple(self)), list(self.__struct_defaults__)
        while defaults and values[-1] == defaults.pop():
            values.pop()
        return [self.action_name, *map(str, values)]

    @property
    def id(self) -> str:
        return ":".join(self.parts)

    @property
    def fits(self) -> bool:
        """Whether Discord has room for it. Check this where a field holds what a person typed."""
        return len(self.id) <= LONGEST_ID


A = TypeVar("A", bound=type[Action])
ACTIONS: dict[str, type[Action]] = {}


def action(name: str, manner: Manner = "replace") -> Callable[[A], A]:
    """Declare an action. Posted buttons live for ever: add fields only at the end, and with defaults."""

    def register(kind: A) -> A:
        if ACTIONS.setdefault(name, kind) is not kind:
            raise ValueError(f"two actions are named {name}")
        kind.action_name, kind.manner = name, manner
        return kind

    return register


def read(custom_id: str, values: Sequence[str] = ()) -> Action | None:
    """The action that a tap means, or None. An id comes from outside, so each part's type is checked."""
    name, *parts = custom_id.partition("#")[0].split(":")
    kind, parts = ACTIONS.get(name), [*parts, *values]
    if kind is None or len(parts) > len(kind.__struct_fields__):
        return None
    try:
        return msgspec.convert(dict(zip(kind.__struct_fields__, parts, strict=False)), kind, strict=False)
    except msgspec.ValidationError:
        return None
