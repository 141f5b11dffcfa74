"""Splits a transcript's text into headers and turns, and drops the chat."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.errors import RecordError

MOST_BYTES = 1_000_000
MOST_TURNS = 2_000
LONGEST_NAME = 40
UNFINISHED = "..."
"""The last line of a turn that is still being played."""
DRAW = "(draw)"

_SET_UP = r"h[a-z]{0,8}[ \t]+(?:-[ \t]+)?[rygb][123]"
_NUMBER_AND_NAME = r"\d{1,9} ?\)\s*([^:\s][^:\n]{0,99}):"
_TURN = re.compile(f"{_NUMBER_AND_NAME}(.*)")
_SET_UP_COMMAND = re.compile(rf"\s*{_SET_UP}", re.IGNORECASE)
_CHAT = re.compile(r"\s*[^:\s]+:")
_TITLE = re.compile(
    rf"homeworlds online|{_NUMBER_AND_NAME}[ \t]*{_SET_UP}|(?:^|[\r\n])[ \t]*{_SET_UP}[ \t]+[rygb-]",
    re.IGNORECASE,
)
_PARTICIPANT = re.compile(r"([^,()]{1,100})\(([nesw])\)", re.IGNORECASE)


class Command(NamedTuple):
    line: int
    text: str

    @property
    def sets_up(self) -> bool:
        return bool(_SET_UP_COMMAND.match(self.text))


class Turn(NamedTuple):
    player: str
    commands: list[Command]
    """The first is on the turn's own line, and may be empty."""

    @property
    def line(self) -> int:
        return self.commands[0].line


@dataclass
class Transcript:
    headers: dict[str, str] = field(default_factory=dict)
    turns: list[Turn] = field(default_factory=list)
    unnumbered: list[Command] = field(default_factory=list)
    """The commands of a transcript that has no turn numbers or names."""

    @property
    def participants(self) -> dict[str, str]:
        """Each name in the header, with the letter of its side of the table."""
        found = _PARTICIPANT.findall(self.headers.get("participants", "")[:1000])
        return {name.strip()[:LONGEST_NAME]: side.casefold() for name, side in found}

    def listed(self, key: str) -> list[str]:
        """The items of a header such as `Variants: "Unrated, Sinister"`, in lower case."""
        items = (item.strip(' \t"') for item in self.headers.get(key, "").casefold().split(","))
        return [item[:LONGEST_NAME] for item in items if item]


def resembles(text: str) -> bool:
    start = text[:5000].lstrip("\ufeff \t\r\n")
    return not start.startswith(("{", "[")) and bool(_TITLE.search(start))


def parse(text: str) -> Transcript:
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise RecordError("The transcript is too large: the limit is 1 MB.")
    transcript, chatting = Transcript(), False
    turns, unnumbered = transcript.turns, transcript.unnumbered
    for number, raw in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        line = raw.strip()
        found = _TURN.fullmatch(line)
        turn = Turn(found[1].strip()[:LONGEST_NAME], [Command(number, found[2])]) if found else None
        if turn and (not chatting or _ends_chat(transcript, turn)):
            turns.append(turn)
            chatting = False
        elif chatting or (turns and _CHAT.match(line)):
            chatting = True
        elif line and turns:
            turns[-1].commands.append(Command(number, line))
        elif line and not _CHAT.match(line) and (unnumbered or _SET_UP_COMMAND.match(line)):
            unnumbered.append(Command(number, line))
        elif line:
            key, _, value = line.partition(":")
            transcript.headers.setdefault(key.strip().casefold(), value)
        if len(turns) + len(unnumbered) > MOST_TURNS:
            raise RecordError(f"Line {number}: a transcript has at most {MOST_TURNS:,} turns.")
    if turns and unnumbered:
        raise RecordError(f"Line {unnumbered[0].line}: this command is in no numbered turn.")
    return transcript


def _ends_chat(transcript: Transcript, turn: Turn) -> bool:
    """Chat can hold numbered lists, so it ends only at a set-up, or at the turn of a known player."""
    players = [*transcript.participants, *(earlier.player for earlier in transcript.turns[:8])]
    return turn.player.casefold() in map(str.casefold, players) or turn.commands[0].sets_up
