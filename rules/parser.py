"""Reads one typed step against the legal ones."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import Generic

from rules import spelling
from rules.errors import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from rules.game import Game, S
from rules.kit.pyramids import COLOURS, name_of
from rules.step import Step, with_names

MOST_WORDS = 24
NEAREST = 4
_MOST_COMPARED = 80
_MOST_JOINED = 3
_ALSO_A_SQUARE = re.compile("[bcg][123]")


def quoted(words: Step) -> str:
    """Typed words, safe to repeat: they hold only letters and digits."""
    text = " ".join(words)
    return f"`{text if len(text) <= 60 else text[:59] + '…'}`"


def verbs_meant(word: str, verbs: Sequence[str]) -> list[str]:
    """The verbs that a word is, or is short for."""
    return [word] if word in verbs else [verb for verb in verbs if verb.startswith(word)]


class Parser(Generic[S]):
    """One seat's decision. It holds a view, so no error that it words can leak a secret."""

    def __init__(self, game: Game[S], view: S, seat: int, names: Sequence[str] = ()) -> None:
        self.game, self.view, self.seat, self.names = game, view, seat, names
        self.steps = game.steps(view, seat)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(self.game.verbs).union(*self.steps)

    def read(self, text: str) -> Step:
        typed = spelling.split(text)
        if len(typed) > MOST_WORDS:
            raise UnreadableMove(f"A step has at most {MOST_WORDS} words. Put `;` between steps.")
        if not typed:
            raise UnreadableMove("That has no move in it.", self._nearest(()))
        if typed in self.steps:
            return typed
        if len(typed) > 1 and (literal := self._as_typed(typed)):
            return literal
        tried: list[Step] = []
        for readings in self._readings(typed):
            found = list(dict.fromkeys(step for words in readings if (step := self._whole(words))))
            if len(found) == 1 and (len(typed) > 1 or len(self._begun(readings)) <= 1):
                self._check_pieces(typed, found[0])
                return found[0]
            if found:
                meant = [step for words in readings for step in self.under(words)[:2]] or found
                raise AmbiguousMove(f"{quoted(typed)} could be more than one move.", self._spelt(meant))
            tried += readings
        if len(labelled := list(self._labelled(typed, (), self.steps))) == 1:
            return labelled[0]
        raise self._refusal(typed, tried)

    def start_of(self, text: str) -> tuple[Step, str]:
        """For unfinished text: the whole words that legal steps start with, and the fragment after them."""
        typed = spelling.split(text)[:MOST_WORDS]
        if not typed:
            return (), ""
        words = max((words for group in self._readings(typed) for words in group), key=self._depth)
        depth = self._depth(words)
        return words[:depth], "".join(words[depth:])

    def under(self, words: Step) -> list[Step]:
        return [step for step in self.steps if step[: len(words)] == words]

    def _as_typed(self, typed: Step) -> Step | None:
        """The one step that the words make with none dropped: a name may hold a filler or a piece."""
        for form in dict.fromkeys((typed, spelling.with_seats(typed, self.names, self.game.verbs))):
            readings = map(self._in_step_words, self._with_verbs(form))
            if found := {step for words in readings if (step := self._whole(words))}:
                return found.pop() if len(found) == 1 else None
        return None

    def _labelled(self, typed: Step, words: Step, steps: Sequence[Step]) -> Iterator[Step]:
        """The steps whose buttons say exactly this, such as `end turn`. `steps` all start with `words`."""
        depth = len(words)
        if steps[0] == words:
            yield from [words] * (not typed)
            return
        for word in dict.fromkeys(step[depth] for step in steps):
            longer = (*words, word)
            said = spelling.split(with_names(self.game.label(self.view, self.seat, longer), self.names))
            if typed[: len(said)] == said:
                yield from self._labelled(typed[len(said) :], longer, [s for s in steps if s[depth] == word])

    def _readings(self, typed: Step) -> Iterator[list[Step]]:
        """What the words may mean, plainest first. A group has a reading for each verb that fits."""
        seen: set[Step] = set()
        for words in (typed, spelling.with_seats(typed, self.names, self.game.verbs)):
            words = spelling.without_fillers(words, self._vocabulary)
            apart = spelling.with_squares_apart(words)
            pieces = (spelling.with_pieces(apart), spelling.with_pieces(apart, by_pips=True))
            for form in (spelling.with_pieces(words), words, *pieces):
                if form not in seen:
                    seen.add(form)
                    yield list(dict.fromkeys(self._in_step_words(each) for each in self._with_verbs(form)))

    def _with_verbs(self, words: Step) -> list[Step]:
        if any(step[0] == words[0] for step in self.steps):
            return [words]
        return [words, *((verb, *words[1:]) for verb in verbs_meant(words[0], self.game.verbs))]

    def _in_step_words(self, typed: Step) -> Step:
        """The game's own spellings, then `ray protection` as the one word that it is."""
        rest, words = self.game.words(self.view, self.seat, typed) or typed, []
        while rest:
            longer = range(2, min(_MOST_JOINED, len(rest)) + 1)
            fits = (count for count in longer if "".join(rest[:count]) in self._vocabulary)
            count = 1 if rest[0] in self._vocabulary else next(fits, 1)
            words.append("".join(rest[:count]))
            rest = rest[count:]
        return tuple(words)

    def _whole(self, words: Step) -> Step | None:
        if words in self.steps:
            return words
        return self.game.named(self.view, words[:-1], words[-1]) if words[:-1] in self.steps else None

    def _check_pieces(self, typed: Step, step: Step) -> None:
        """`medium blue` is `b2`, which can be a square too. The step's own labels tell which it took."""
        spelt_out = set(spelling.with_pieces(typed)).difference(typed)
        listed = step if step in self.steps else step[:-1]
        labels = (self.game.label(self.view, self.seat, listed[: end + 1]) for end in range(len(listed)))
        said = {word for label in labels for word in spelling.split(label)} if spelt_out else set()
        for name in map(name_of, filter(_ALSO_A_SQUARE.fullmatch, spelt_out)):
            size, colour = name.split()
            if size not in said or (colour not in said and said.intersection(COLOURS)):
                raise IllegalMove(f"Name the {name} by the place where it stands.", self._nearest(typed))

    def _begun(self, readings: Sequence[Step]) -> list[Step]:
        return [words for words in readings if self.under(words)]

    def _depth(self, words: Step) -> int:
        """How many of the words some legal step starts with."""
        steps = self.steps
        for depth, word in enumerate(words):
            steps = [step for step in steps if step[depth : depth + 1] == (word,)]
            if not steps:
                return depth
        return len(words)

    def _refusal(self, typed: Step, tried: Sequence[Step]) -> MoveError:
        ranked = sorted(tried, key=lambda words: (-self._depth(words), words[0] not in self.game.verbs))
        words, depth = ranked[0], self._depth(ranked[0])
        nearest = self._nearest(words)
        if depth == len(words):
            question = self.game.prompt(self.view, self.seat, words)
            return AmbiguousMove(f"{quoted(words)} is only the start of a move. {question}", nearest)
        for reading in ranked:
            if reason := self.game.why_not(self.view, self.seat, reading):
                return IllegalMove(reason, nearest)
        if words[:depth] in self.steps:
            return UnreadableMove(f"Nothing follows {quoted(words[:depth])}. Put `;` between steps.", nearest)
        if depth:
            wrong = quoted(words[depth : depth + 1])
            return IllegalMove(f"{wrong} is not a choice after {quoted(words[:depth])}.", nearest)
        if words[0] in self.game.verbs:
            question = self.game.prompt(self.view, self.seat, ())
            return IllegalMove(f"You cannot {words[0]} now. {question}", nearest)
        return UnreadableMove(f"{quoted(typed)} does not read as a {self.game.info.title} move.", nearest)

    def _nearest(self, words: Step) -> list[str]:
        close = self.under(words[: self._depth(words)])
        sample = close[:: len(close) // _MOST_COMPARED + 1]
        text = " ".join(words)[:60]
        return self._spelt(sorted(sample, key=lambda s: -SequenceMatcher(None, text, " ".join(s)).ratio()))

    def _spelt(self, steps: Sequence[Step]) -> list[str]:
        return [self.game.spell(step) for step in steps[:NEAREST]]
