"""The study board: a private copy of a position, on which one person moves every side."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Generic

from rules import record
from rules.errors import IllegalMove
from rules.game import S
from rules.line import Line
from rules.log import Entry
from rules.match import Match
from rules.step import Step, is_lone_end

MOST_STEPS = 300


@dataclass(frozen=True)
class Study(Generic[S]):
    """Its match shares neither seed nor log with the real one, so it can foretell and reveal nothing."""

    match: Match[S]

    @classmethod
    def begin(cls, match: Match[S], seat: int | None) -> Study[S]:
        """From what the seat (None: a spectator) can see, with the secrets imagined."""
        return cls._at(match, match.game.imagine(match.view(seat), seat, random.SystemRandom()))

    @classmethod
    def with_real_secrets(cls, match: Match[S]) -> Study[S]:
        """Only for a position of a game that has since ended."""
        return cls._at(match, match.state)

    @classmethod
    def _at(cls, match: Match[S], state: S) -> Study[S]:
        return cls(Match.at(match.game, match.players, match.options, state, seed=None))

    @staticmethod
    def decode(text: str) -> Study[Any]:
        return Study(record.read(text)[0])

    def encode(self) -> str:
        return self.match.record()

    @property
    def start(self) -> Match[S]:
        return self._cut(0)

    @property
    def played(self) -> tuple[Entry[S], ...]:
        return self.match.log[1:]

    def then(self, step: Step, seat: int) -> Study[S]:
        """After one step by any seat that is up. A roll is made at once, since it can be taken back."""
        return self.then_line(self.match.game.spell(step), seat)

    def then_line(self, text: str, seat: int, names: Sequence[str] = ()) -> Study[S]:
        """After a typed line of that seat's turn, or else a `MoveError`."""
        match = Line.begin(self.match, seat).then_line(text, names).played().settled()
        if match.position > MOST_STEPS:
            raise IllegalMove(f"A study board holds {MOST_STEPS} steps. Step back, or start again.")
        return Study(match)

    def back(self) -> Study[S]:
        """Before the last step that was chosen. An `end` that played itself goes with it."""
        match = self.match
        while match.position:
            seat = match.log[match.position].seat
            match = self._cut(match.position - 1)
            if seat is None or not is_lone_end(match.steps(seat)):
                break
        return Study(match)

    def _cut(self, position: int) -> Match[S]:
        """The log keeps the state after every roll, so going on from the last one kept rolls nothing."""
        log = self.match.log[: position + 1]
        kept = max(entry.position for entry in log if entry.state is not None)
        match = replace(self.match.as_of(log[: kept + 1]), opened=(kept,) * self.match.players)
        for entry in log[kept + 1 :]:
            assert entry.seat is not None
            match = match.stepped(entry.step, entry.seat)
        return match

    def starts_at(self, match: Match[S], seat: int) -> bool:
        """Whether the real match still looks to the seat as it did when the study began."""
        return not match.outcome and self.start.view(seat) == match.view(seat)

    def check_starts_at(self, match: Match[S], seat: int) -> None:
        if not self.starts_at(match, seat):
            raise IllegalMove("This study board does not start from the game's present position.")

    def first_turn(self, match: Match[S], seat: int) -> Line[S]:
        """The study's first turn as a draft in the real match, up to its first roll or reveal."""
        self.check_starts_at(match, seat)
        line = Line.begin(match, seat)
        for entry in takewhile(lambda entry: entry.seat == seat, self.played):
            if not line.closed:
                line = line.then_line(match.game.spell(entry.step))
        if not line.steps:
            raise IllegalMove("Play your own turn on the study board first.")
        return line
