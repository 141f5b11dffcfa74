"""Tutorials: small positions that each teach one rule, from the `lessons.toml` beside a game's code."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rules.info import Value
from rules.manual import game_file
from rules.match import Match
from rules.registry import find
from rules.step import Step

ANY_WORD = "*"


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    teach: str
    ask: str
    answers: tuple[str, ...]
    """Lines of step words that solve it. `*` is any word, and a step may leave off its last words."""
    wrong: str
    done: str
    players: int = 0
    """0 is the game's usual count."""
    options: dict[str, Value] = {}
    seed: int = 1
    state: dict[str, Any] | str = {}
    """Fields that replace those of the starting state: a table, or JSON text where a null is needed."""
    before: tuple[str, ...] = ()
    """Lines played first, by the first seat that is up or, written as `2: line`, by that player."""

    def judge(self, steps: Sequence[Step]) -> Literal["right", "so far", "wrong"]:
        answers = [[part.split() for part in answer.split(";")] for answer in self.answers]
        fitting = [each for each in answers if len(each) >= len(steps) and all(map(_fits, each, steps))]
        if any(len(each) == len(steps) for each in fitting):
            return "right"
        return "so far" if fitting else "wrong"


class _File(Struct, forbid_unknown_fields=True):
    lesson: tuple[Lesson, ...]


def _fits(wanted: Sequence[str], step: Step) -> bool:
    return len(wanted) <= len(step) and all(a in (ANY_WORD, b) for a, b in zip(wanted, step, strict=False))


@cache
def lessons(slug: str) -> tuple[Lesson, ...]:
    return msgspec.toml.decode(game_file(slug, "lessons.toml"), type=_File).lesson


def position(slug: str, lesson: Lesson) -> Match[Any]:
    """Where a lesson starts. The learner has the first seat that is up."""
    game = find(slug)
    match = Match.start(game, lesson.players or game.info.players[0], lesson.options, lesson.seed)
    if lesson.state:
        fields = msgspec.json.decode(lesson.state) if isinstance(lesson.state, str) else lesson.state
        known = msgspec.to_builtins(match.state)
        if unknown := set(fields) - set(game.state_type.__struct_fields__):
            raise ValueError(f"Lesson {lesson.name!r} of {slug} sets unknown fields: {sorted(unknown)}")
        state = msgspec.convert({**known, **fields}, game.state_type)
        match = Match.at(game, match.players, match.options, state, lesson.seed)
    for line in lesson.before:
        number, _, text = line.rpartition(":")
        match = match.play(text, int(number) - 1 if number else match.to_act[0])
    return match


def example(slug: str, name: str) -> Match[Any]:
    """The position that a picture in the rule text names."""
    if name == "start":
        game = find(slug)
        return Match.start(game, game.info.players[0], {}, 1)
    return position(slug, {lesson.name: lesson for lesson in lessons(slug)}[name])


def solution(lesson: Lesson, match: Match[Any]) -> tuple[Step, ...] | None:
    """Steps that solve a lesson from its position."""

    def search(match: Match[Any], steps: tuple[Step, ...]) -> tuple[Step, ...] | None:
        for step in match.steps(seat):
            verdict = lesson.judge((*steps, step))
            if verdict == "right":
                return (*steps, step)
            if verdict == "so far" and (found := search(match.stepped(step, seat).settled(), (*steps, step))):
                return found
        return None

    seat = match.to_act[0]
    return search(match, ())
