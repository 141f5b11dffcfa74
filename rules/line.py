"""A line of steps: the rest of one turn, typed with `;` between them or built tap by tap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Generic

from rules import losing, spelling
from rules.errors import IllegalMove, MoveError, UnreadableMove
from rules.game import S
from rules.parser import Parser, quoted, verbs_meant
from rules.step import END, PASS, Step

if TYPE_CHECKING:
    from rules.match import Match

MOST_CHARACTERS = 2000
MOST_STEPS = 60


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
    def closed(self) -> bool:
        """Whether the seat has no choice left to add."""
        return self.final or self.turn_over or tuple(self.preview.steps(self.seat)[:2]) == (END,)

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

    def then_typed(self, text: str, names: Sequence[str] = ()) -> Line[S]:
        typed = spelling.split(text)
        if self.final:
            raise IllegalMove(
                f"`{self.base.game.spell(self.steps[-1])}` rolls or reveals something, so it has to come "
                f"last. Play up to there, then {quoted(typed)}."
            )
        if self.steps and self._is_spare(typed):
            return self
        if self.turn_over:
            what = "game" if self.preview.outcome else "turn"
            last = self.base.game.spell(self.steps[-1])
            raise IllegalMove(f"Your {what} is over after `{last}`, so {quoted(typed)} cannot follow it.")
        return self.then(self.parser(names).read(text))

    def then_line(self, text: str, names: Sequence[str] = (), *, run_finals: bool = False) -> Line[S]:
        line, texts = self, _parts(text)
        for number, part in enumerate(texts, 1):
            if run_finals and line.final:
                line = Line(line.base, line.seat, line.played(), line.steps)
            try:
                line = line.then_typed(part, names)
            except MoveError as error:
                if len(texts) == 1:
                    raise
                reason = f"Step {number} of {len(texts)}: {error.reason} Nothing was played."
                raise type(error)(reason, error.nearest) from None
        return line

    def played(self) -> Match[S]:
        """The match after all the steps, a final one included."""
        return self.preview.stepped(self.steps[-1], self.seat) if self.final else self.preview

    def _is_spare(self, typed: Step) -> bool:
        """A `pass` with nothing to give up, or an `end` when the turn is already over."""
        game = self.base.game
        meant = verbs_meant(typed[0], (*game.verbs, *END, *PASS)) if len(typed) == 1 else []
        if set(meant) == set(END):
            return self.turn_over
        return set(meant) == set(PASS) and (self.turn_over or PASS not in self.preview.steps(self.seat))


def _parts(text: str) -> list[str]:
    if not isinstance(text, str):
        raise UnreadableMove(f"A move is text, not {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise UnreadableMove(
            f"That is {len(text):,} characters long; a move has at most {MOST_CHARACTERS:,}."
        )
    texts = spelling.parts(text) or [""]
    if len(texts) > MOST_STEPS:
        raise UnreadableMove(f"That has {len(texts)} steps; a line has at most {MOST_STEPS}.")
    return texts


def play(match: Match[S], text: str, seat: int) -> Match[S]:
    """For programs, which hold the whole state anyway: here a line may go on after a final step."""
    return Line.begin(match, seat).then_line(text, run_finals=True).played()
