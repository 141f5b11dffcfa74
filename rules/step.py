"""Steps, and the way that texts name a seat without knowing who sits there."""

import re
import unicodedata
from collections.abc import Sequence

Step = tuple[str, ...]
"""One decision, as lower-case words of letters and digits: `("build", "g1", "first")`."""

DONE: Step = ("done",)
END: Step = ("end",)
PASS: Step = ("pass",)
ROLL: Step = ("roll",)
STOP: Step = ("stop",)

_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_PLACEHOLDER = re.compile(r"\{player(\d+)\}")


def starting_with(words: Step, steps: Sequence[Step]) -> list[Step]:
    depth = len(words)
    return [step for step in steps if step[:depth] == words] if words else list(steps)


def is_lone_end(steps: Sequence[Step]) -> bool:
    """Whether ending the turn is the only legal step, so that the engine plays it by itself."""
    return len(steps) == 1 and steps[0] == END


def seat_word(seat: int) -> str:
    """The step word for a seat. The parser also takes the player's name for it."""
    return f"player{seat + 1}"


def seat_of(word: str) -> int:
    return int(word.removeprefix("player")) - 1


def is_seat_word(word: str) -> bool:
    return word.startswith("player") and word[6:].isdecimal()


def who(seat: int) -> str:
    """Stands for a player's name in any text of a game's."""
    return f"{{{seat_word(seat)}}}"


class Named(str):
    """A text that reads "Player 2" as it is, and in which `with_names` can still put real names."""

    template: str

    @classmethod
    def of(cls, template: str) -> "Named":
        text = cls(with_names(template))
        text.template = template
        return text


def names_open(text: str) -> str:
    """Take this to build a longer text from one that may be `Named`."""
    return text.template if isinstance(text, Named) else text


def isolated(name: str) -> str:
    """A name that cannot reorder the text beside it: a right-to-left one goes between Unicode isolates."""
    if name.isascii() or (name.startswith(_ISOLATE) and name.endswith(_END_ISOLATE)):
        return name
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if right_to_left else name


def with_names(text: str, names: Sequence[str] = ()) -> str:
    """Fill in what `who` left open. A seat without a name is "Player 2"."""

    def name(found: re.Match[str]) -> str:
        number = int(found[1])
        return isolated(names[number - 1]) if 0 < number <= len(names) else f"Player {number}"

    return _PLACEHOLDER.sub(name, names_open(text))
