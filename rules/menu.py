"""Menus and autocomplete: the tree of legal steps, one level at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from rules import spelling
from rules.captions import caption, without_caption
from rules.errors import MoveError
from rules.game import Game, S
from rules.line import Line
from rules.match import Match
from rules.reader import MOST_CHARACTERS, leading_step
from rules.step import END, Step, starting_with

GROUP = 25
MOST_CHOICES = 4 * GROUP
"""A level has to fit one Discord message: four selects and a row of buttons."""
MOST_BUTTONS = 15


@dataclass(frozen=True)
class Choice:
    words: Step
    """All the words so far. Words that leave no choice are included, so that they cost no tap."""
    label: str
    whole: bool
    final: bool


@dataclass(frozen=True)
class Menu(Generic[S]):
    game: Game[S]
    view: S
    seat: int
    steps: Sequence[Step]

    @classmethod
    def of(cls, match: Match[S], seat: int) -> "Menu[S]":
        return cls(match.game, match.view(seat), seat, match.steps(seat))

    def under(self, words: Step) -> list[Step]:
        return starting_with(words, self.steps)

    def start(self) -> Step:
        """The words that every step begins with, short of a whole step."""
        return _shared(self.steps)[: len(self.steps[0]) - 1]

    def choices(self, words: Step) -> list[Choice]:
        depth = len(words)
        branches: dict[str, list[Step]] = {}
        for step in self.under(words):
            if len(step) > depth:
                branches.setdefault(step[depth], []).append(step)
        choices = [self._choice(steps, depth) for steps in branches.values()]
        if len(choices) > GROUP:  # At the end of several drop-downs, nobody would find "End turn".
            choices.sort(key=lambda choice: choice.words != END)
        return choices

    def back(self, words: Step) -> Step:
        """The level that `words` were picked on."""
        count = len(self.under(words))
        while len(words) > len(self.start()) and len(self.under(words)) == count:
            words = words[:-1]
        return words

    def caption(self, words: Step, start: int = 0) -> str:
        return caption(self.game, self.view, self.seat, words, start)

    def _choice(self, steps: Sequence[Step], depth: int) -> Choice:
        words, whole = _shared(steps), len(steps) == 1
        label = self.caption(words, depth) or words[depth]
        return Choice(words, label, whole, whole and self.game.final(self.view, self.seat, words))


def _shared(steps: Sequence[Step]) -> Step:
    first, last = min(steps), max(steps)
    depth = next((i for i, (a, b) in enumerate(zip(first, last, strict=False)) if a != b), len(first))
    return first[:depth]


def public_buttons(match: Match[S], seats: Sequence[int] | None = None) -> list[Choice]:
    """The one-tap steps of seats that are up, worked out from what a spectator knows."""
    view, found = match.view(None), {}
    for seat in match.to_act if seats is None else seats:
        menu = Menu(match.game, view, seat, match.game.buttons(view, seat))
        for step in menu.steps:
            if step not in found:
                found[step] = Choice(step, menu.caption(step), True, match.game.final(view, seat, step))
    return list(found.values()) if len(found) <= MOST_BUTTONS else []


def suggestions(match: Match[S], seat: int, text: str, names: Sequence[str] = ()) -> list[tuple[str, str]]:
    """Ways to go on with a half-typed line: the whole line, and a label for its last step."""
    try:
        line, last = _up_to_last_step(Line.begin(match, seat), text[:MOST_CHARACTERS], names)
    except MoveError:
        return []
    spell = match.game.spell
    earlier = [spell(step) for step in line.steps]
    if not line.may_go_on:
        return [("; ".join(earlier), "")]
    parser = line.parser(names)
    menu = Menu(match.game, parser.view, seat, parser.steps)
    words, fragment = parser.start_of(last)
    if named := parser.with_new_name(last, words, fragment):
        return [("; ".join([*earlier, spell(named)]), "")]
    fitting = steps = menu.under(words)
    if fragment:
        fitting = [step for step in steps if "".join(step[len(words) :]).startswith(fragment)]
    if not fitting and (words in steps or spelling.LABEL_MARK in text.rpartition(";")[2]):
        return []  # Any suggestion would drop what was typed.
    whole = set(fitting or steps)
    return [
        ("; ".join([*earlier, spell(each)]), menu.caption(each) + ("" if each in whole else " …"))
        for each in _few_enough(fitting or steps, len(words))
    ]


def _few_enough(steps: list[Step], depth: int) -> list[Step]:
    """The steps, cut to as many words as leaves a list that Discord can show, but to more than `depth`."""
    for length in range(max(map(len, steps)) - 1, depth, -1):
        if len(steps) > GROUP:
            steps = list(dict.fromkeys(step[:length] for step in steps))
    return steps[:GROUP]


def _up_to_last_step(line: Line[S], text: str, names: Sequence[str]) -> tuple[Line[S], str]:
    """The line with the steps that a `;`, a comma or a caption has closed, and the text after them."""
    earlier, _, last = text.rpartition(";")
    if spelling.parts(earlier):
        line = line.then_line(earlier, names)
    while line.may_go_on:
        if "," not in last and spelling.LABEL_MARK not in last:
            return line, last
        parser = line.parser(names)
        if spelling.LABEL_MARK in last:
            last = without_caption(parser, last).rstrip(",. ")
        step, rest = leading_step(parser, last) or ((), "")
        if not step or not (rest or last.rstrip().endswith(",")):
            return line, last
        line, last = line.then(step), rest
    return line.then_line(last, names) if spelling.words(last) else line, ""
