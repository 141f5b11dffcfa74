"""Reads a game as the players of SuperDuperGames keep it: headers, then numbered turns, with chat between."""

import re
from typing import NamedTuple

from rules import spelling
from rules.errors import IllegalMove, MoveError, RecordError
from rules.game import Notation
from rules.games.homeworlds.actions import new_name
from rules.games.homeworlds.notation import FORMS, PIECE, SYSTEM, full_verb, is_free
from rules.games.homeworlds.state import HOMES, State
from rules.line import Line
from rules.match import Match
from rules.parser import quoted, verbs_meant
from rules.registry import find
from rules.step import END, seat_word, with_names

MOST_BYTES = 1_000_000
MOST_TURNS = 2_000
_LONGEST_NAME = 40

_TURN = re.compile(r"(\d{1,9}) ?\)\s*([^:\s][^:]{0,99}):(.*)")
_CHAT = re.compile(r"\s+[^:\s]+:")
_TITLE = re.compile(
    r"homeworlds online|\d{1,9} ?\)[^:\n]{1,100}:[ \t]*h\w{0,8}[ \t]+[rygb][123]", re.IGNORECASE
)
_PARTICIPANT = re.compile(r"([^,()]{1,100})\(([nesw])\)", re.IGNORECASE)


class _Turn(NamedTuple):
    line: int
    player: str
    commands: list[tuple[int, str]]


class HomeworldsTranscripts(Notation[State]):
    def read_transcript(self, text: str) -> tuple[Match[State], tuple[str, ...]] | None:
        return read(text) if resembles(text) else None


def resembles(text: str) -> bool:
    start = text[:5000].lstrip("\ufeff \t\r\n")
    return not start.startswith(("{", "[")) and bool(_TITLE.search(start))


def read(text: str) -> tuple[Match[State], tuple[str, ...]]:
    """The match in a transcript, and its players' names in seat order."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise RecordError("The transcript is too large: the limit is 1 MB.")
    headers, turns = _sections(text)
    if not turns:
        raise RecordError("The transcript has no turn. One starts like `1) name: Homeworld B1 R2 G3`.")
    names = _players(headers, turns)
    sinister = len(names) > 2 and "sinister" in headers.get("variants", "").casefold()
    options = {"goal": "left-hand-target"} if sinister else {}
    reader = _Reader(Match.start(find("homeworlds"), len(names), options), names, headers)
    for turn in turns:
        reader.play(turn)
    return reader.match, names


def _sections(text: str) -> tuple[dict[str, str], list[_Turn]]:
    headers: dict[str, str] = {}
    turns: list[_Turn] = []
    chatting = False
    for number, raw in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        line, found = raw.strip(), _TURN.fullmatch(raw.strip())
        if found and (not chatting or _continues(turns, found)):
            turns.append(_Turn(number, found[2].strip()[:_LONGEST_NAME], [(number, found[3])]))
            chatting = False
        elif chatting or (turns and _CHAT.match(raw)):
            chatting = True
        elif line and turns:
            turns[-1].commands.append((number, line))
        elif line:
            key, _, value = line.partition(":")
            headers[key.strip().casefold()] = value
        if len(turns) > MOST_TURNS:
            raise RecordError(f"Line {number}: a transcript has at most {MOST_TURNS:,} turns.")
    return headers, turns


def _continues(turns: list[_Turn], found: re.Match[str]) -> bool:
    """Chat can hold numbered lists, so it ends only at a seated player's turn, or at a set-up."""
    seated = [turn.player.casefold() for turn in turns[: len(HOMES)]]
    return found[2].strip()[:_LONGEST_NAME].casefold() in seated or bool(_TITLE.match(found[0]))


def _participants(headers: dict[str, str]) -> list[tuple[str, str]]:
    """Each name in the header, with the letter of its side of the table."""
    found = _PARTICIPANT.findall(headers.get("participants", "")[:1000])
    return [(name.strip()[:_LONGEST_NAME], side.casefold()) for name, side in found]


def _players(headers: dict[str, str], turns: list[_Turn]) -> tuple[str, ...]:
    """Seats go in the order of the set-up. A game cut short in it takes the rest from the header."""
    names: dict[str, str] = {}
    for turn in turns:
        if turn.player.casefold() in names:
            break
        first = spelling.split(turn.commands[0][1])[:1]
        if len(names) > 1 and not (first and "homeworld".startswith(first[0])):
            break
        names[turn.player.casefold()] = turn.player
    if len(names) == len(turns):
        for name, _ in _participants(headers):
            names.setdefault(name.casefold(), name)
    if not 2 <= len(names) <= len(HOMES):
        line = turns[min(len(names), len(turns)) - 1].line
        raise RecordError(f"Line {line}: Homeworlds is for 2 to 4 players, and the set-up has {len(names)}.")
    return tuple(names.values())


class _Reader:
    def __init__(self, match: Match[State], names: tuple[str, ...], headers: dict[str, str]) -> None:
        self.match, self.names = match, names
        self.seats = {name.casefold(): seat for seat, name in enumerate(names)}
        seated = {side: self.seats.get(name.casefold()) for name, side in _participants(headers)}
        self.sides = {side: seat_word(seat) for side, seat in seated.items() if seat is not None}
        self.systems = {name: HOMES[seat] for name, seat in self.seats.items()}
        """What each of the transcript's names is called here, where not every name is allowed."""

    def play(self, turn: _Turn) -> None:
        number, seat = turn.line, self.seats.get(turn.player.casefold())
        if seat is None:
            raise RecordError(f"Line {number}: {turn.player!r} has no homeworld in this game.")
        try:
            line = Line.begin(self.match, seat)
            for number, command in turn.commands:  # noqa: B007 (the refusal names the line)
                if spelling.split(command):
                    line = self._commanded(line, command)
            if not line.steps:
                raise RecordError(f"Line {number}: the turn has no command.")
            self.match = line.then_typed(*END).played()
        except MoveError as error:
            raise RecordError(f"Line {number}: {with_names(error.reason, self.names)}") from None

    def _commanded(self, line: Line[State], command: str) -> Line[State]:
        """Like the site, this ignores whatever trails a piece or a whole command."""
        state, (first, *rest) = line.preview.state, command.casefold().split()
        verb = next(iter(verbs_meant(full_verb(first), (*FORMS, "pass"))), first)
        form = FORMS.get(verb, ())
        words = [verb, *(self._word(kind, word) for kind, word in zip(form, rest, strict=False))]
        if verb == "attack" and state.players > 2 and rest and rest[0][2:3] in self.sides:
            words.append(self.sides[rest[0][2:3]])
        played = line.then_typed(" ".join(words))
        if verb == "discover" and rest[len(form) :]:
            return line.then((*played.steps[-1], self._christened(state, rest[len(form)])))
        return played

    def _word(self, kind: str, word: str) -> str:
        return word[:2] if kind == PIECE else self.systems.get(word, word) if kind == SYSTEM else word

    def _christened(self, state: State, given: str) -> str:
        if state.system(self.systems.get(given, "")):
            raise IllegalMove(f"There is already a system called {quoted(spelling.split(given))}.")
        name = "".join(spelling.split(given))
        if not name or not is_free(state, name):
            name = new_name(state)
        self.systems = {old: here for old, here in self.systems.items() if here != name} | {given: name}
        return name
