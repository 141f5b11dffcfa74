"""Reads a typed line into steps, each against the position that the steps before it lead to."""

from collections.abc import Sequence
from typing import Generic

from rules import spelling
from rules.captions import step_captioned, without_caption
from rules.errors import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from rules.game import Game, S
from rules.parser import MOST_WORDS, Parser, quoted, verbs_meant
from rules.step import END, PASS, Step

MOST_CHARACTERS = 2000
MOST_STEPS = 60


class LineReader(Generic[S]):
    """One seat's line. `;` always ends a step, and a comma does where it is not inside one.

    The caller plays or previews each step that `next_step` returns, and asks again with the new view.
    """

    def __init__(
        self, game: Game[S], seat: int, turn: int, text: str, names: Sequence[str] = (), last: Step = ()
    ) -> None:
        """`last` is the step that the line goes on from, if the seat has drafted any in this `turn`."""
        self.game, self.seat, self.turn, self.names, self.last = game, seat, turn, names, last
        self._parts = _parts(text)
        self._count = 0

    def next_step(self, view: S, *, after_final: bool = False) -> Step | None:
        """The next legal step, or None at the line's end. `after_final` says that none may follow."""
        while self._parts:
            self._count += 1
            if self._count > MOST_STEPS:
                raise UnreadableMove(f"A line has at most {MOST_STEPS} steps.")
            part = self._parts.pop(0)
            try:
                step, rest = self._first_step(view, part, after_final)
            except MoveError as error:
                raise self._numbered(error, part) from None
            self._parts[:0] = spelling.parts(rest)
            if step:
                self.last = step
                return step
        return None

    def _first_step(self, view: S, part: str, after_final: bool) -> tuple[Step | None, str]:
        """The step that a part starts with, or None for a spare word that is skipped; and the rest."""
        game = self.game
        first, _, rest = part.partition(",")
        typed = spelling.words(first)
        if after_final:
            raise IllegalMove(
                f"`{game.spell(self.last)}` rolls or reveals something, so it has to come last. "
                f"Play up to there, then {quoted(spelling.words(part))}."
            )
        up = game.to_act(view)
        if self.seat not in up or game.turn(view) != self.turn:
            if self._means(typed, END) or self._passes(typed):
                return None, rest
            last, extra = game.spell(self.last), quoted(spelling.words(part))
            if up:
                raise IllegalMove(f"Your turn is over after `{last}`, so {extra} cannot follow it.")
            raise IllegalMove(f"Your game is over after `{last}`, so {extra} cannot follow it.")
        parser = Parser(game, view, self.seat, self.names)
        if passes := self._passes(typed):
            if self.last and PASS not in parser.steps:
                return None, rest
            if len(typed) > 1 and PASS in parser.steps:
                return PASS, "pass," * (passes - 1) + rest
        part = without_caption(parser, part)
        found = leading_step(parser, part)
        if found is None:
            raise _refusal(parser, part)
        return found

    def _means(self, typed: Step, step: Step) -> bool:
        return len(typed) == 1 and set(verbs_meant(typed[0], (*self.game.verbs, *END, *PASS))) == set(step)

    def _passes(self, typed: Step) -> int:
        """How many actions `pass` or `pass 2` gives up; 0 for any other words."""
        if not self._means(typed[:1], PASS) or len(typed) > 2:
            return 0
        times = typed[1] if len(typed) == 2 else "1"
        return int(times) if times in tuple("123456789") else 0

    def _numbered(self, error: MoveError, part: str) -> MoveError:
        total = self._count + len(self._parts)
        if total == 1:
            return error
        known = not any("," in each for each in (part, *self._parts))
        which = f"Step {self._count} of {total}" if known else f"Step {self._count}"
        return type(error)(f"{which}: {error.reason} Nothing was played.", error.nearest)


def leading_step(parser: Parser[S], text: str) -> tuple[Step, str] | None:
    """The step in as many of the text's comma-separated pieces as make one, and the text after them."""
    pieces = _pieces(text)
    for end in range(min(len(pieces), MOST_WORDS), 0, -1):
        joined = " ".join(pieces[:end])
        step = parser.find(joined) or step_captioned(parser, joined)
        if step and (step in parser.steps or _keeps_its_name_apart(parser, pieces[:end])):
            return step, ",".join(pieces[end:])
    return None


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


def _pieces(text: str) -> list[str]:
    return [piece for piece in text.split(",") if spelling.words(piece)]


def _keeps_its_name_apart(parser: Parser[S], pieces: Sequence[str]) -> bool:
    """For a step with a new name: whether the name has taken in nothing that was meant as another step.

    After a whole step and a comma, only one word that is no verb can be its name.
    """
    shorter = (parser.find(" ".join(pieces[:end])) for end in range(1, len(pieces)))
    whole = [step for step in shorter if step]
    if not whole:
        return True
    name = spelling.words(pieces[-1])
    is_verb = bool(verbs_meant(name[0], parser.game.verbs))
    return len(whole) == 1 and whole[0] in parser.steps and len(name) == 1 and not is_verb


def _refusal(parser: Parser[S], text: str) -> MoveError:
    """Why the first step is wrong. It reaches past a comma only while it is unfinished."""
    pieces = _pieces(text)
    for end in range(1, min(len(pieces), MOST_WORDS)):
        error = parser.refusal(" ".join(pieces[:end]))
        if not isinstance(error, AmbiguousMove):
            return error
    return parser.refusal(text)
