"""A line of steps: the rest of one turn, typed with `;` between them or built tap by tap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from rules import losing
from rules.game import S
from rules.match import Match
from rules.parser import Parser
from rules.reader import LineReader
from rules.step import Step, is_lone_end


@dataclass(frozen=True)
class Line(Generic[S]):
    """Steps that are not played yet. A final step closes the line, and is not run by it."""

    base: Match[S]
    seat: int
    preview: Match[S]
    """The position after every step but a final one."""
    steps: tuple[Step, ...] = ()
    final: bool = False

    @classmethod
    def begin(cls, match: Match[S], seat: int) -> Line[S]:
        match.check_up(seat)
        return cls(match, seat, match)

    @property
    def turn_over(self) -> bool:
        return self.seat not in self.preview.to_act or self.preview.turn != self.base.turn

    @property
    def may_go_on(self) -> bool:
        """Whether another step can follow, if only a lone `end`."""
        return not (self.final or self.turn_over)

    @property
    def closed(self) -> bool:
        """Whether the seat has no choice left to add."""
        return not self.may_go_on or is_lone_end(self.preview.steps(self.seat))

    @cached_property
    def warning(self) -> str | None:
        """Why the seat should confirm these steps: the game's own reason, or that they lose on the spot."""
        if not self.steps:
            return None
        game = self.base.game
        own = game.warning(self.preview.view(self.seat), self.seat)
        if own or self.final or not (loss := losing.loss(game, self.preview.state, self.seat)):
            return own
        return loss if losing.is_avoidable(game, self.base.state, self.seat, self.steps) else None

    def parser(self, names: Sequence[str] = ()) -> Parser[S]:
        return Parser(self.base.game, self.preview.view(self.seat), self.seat, names)

    def then(self, step: Step) -> Line[S]:
        """With one more step, which must be legal."""
        if self.preview.is_final(step, self.seat):
            return Line(self.base, self.seat, self.preview, (*self.steps, step), final=True)
        return Line(self.base, self.seat, self.preview.stepped(step, self.seat), (*self.steps, step))

    def then_line(self, text: str, names: Sequence[str] = ()) -> Line[S]:
        """With the steps of a typed line, or else a `MoveError`."""
        last = self.steps[-1] if self.steps else ()
        line, reader = self, LineReader(self.base.game, self.seat, self.base.turn, text, names, last)
        while step := reader.next_step(line.preview.view(self.seat), after_final=line.final):
            line = line.then(step)
        return line

    def played(self) -> Match[S]:
        """The match after all the steps, a final one included."""
        return self.preview.stepped(self.steps[-1], self.seat) if self.final else self.preview
