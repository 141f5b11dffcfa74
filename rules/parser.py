"""Reads one typed step against the legal ones."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from operator import itemgetter
from typing import Generic

from rules import spelling
from rules.errors import AmbiguousMove, IllegalMove, MoveError, UnreadableMove
from rules.game import Game, S
from rules.kit.pyramids import COLOURS, name_of, piece, trios
from rules.step import Step, starting_with

MOST_WORDS = 24
NEAREST = 4
_MOST_COMPARED = 80
_MOST_JOINED = 3


def quoted(words: Step) -> str:
    """Typed words, safe to repeat: they hold only letters and digits."""
    text = " ".join(words)
    return f"`{text if len(text) <= 60 else text[:59] + '…'}`"


def verbs_meant(word: str, verbs: Sequence[str]) -> list[str]:
    """The verbs that a word is, or is short for."""
    return [word] if word in verbs else [verb for verb in verbs if verb.startswith(word)]


class Parser(Generic[S]):
    """One seat's decision. It holds a view, so no error that it words can leak a secret.

    It goes by step words and the game's `Notation` alone, and never by a label.
    """

    def __init__(self, game: Game[S], view: S, seat: int, names: Sequence[str] = ()) -> None:
        self.game, self.view, self.seat, self.names = game, view, seat, names
        self.steps = game.steps(view, seat)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(self.game.verbs).union(*self.steps)

    def read(self, text: str) -> Step:
        """The step that a text means. Raises its `refusal` if there is none."""
        step = self.find(text)
        if step is None:
            raise self.refusal(text)
        return step

    def find(self, text: str) -> Step | None:
        """The step that a text means, if it can mean only one."""
        typed = spelling.words(text)
        if not 0 < len(typed) <= MOST_WORDS:
            return None
        meant = self._meant(typed)
        return meant[0] if len(meant) == 1 and not self._misreading(typed, meant[0]) else None

    def refusal(self, text: str) -> MoveError:
        """Why a text is not a step."""
        typed = spelling.words(text)
        if len(typed) > MOST_WORDS:
            return UnreadableMove(f"A step has at most {MOST_WORDS} words. Put `;` between steps.")
        if not typed:
            return UnreadableMove("That has no move in it.", self.nearest(()))
        meant = self._meant(typed)
        if len(meant) > 1:
            return AmbiguousMove(f"{quoted(typed)} could be more than one move.", self._spelt(meant))
        if meant and (reason := self._misreading(typed, meant[0])):
            return IllegalMove(reason, self.nearest(typed))
        return self._broken_rule(typed)

    def start_of(self, text: str) -> tuple[Step, str]:
        """For unfinished text: the whole words that legal steps start with, and the fragment after them."""
        typed = spelling.words(text)[:MOST_WORDS]
        if not typed:
            return (), ""
        depths = {words: self._depth(words) for group in self._readings(typed) for words in group}
        words, depth = max(depths.items(), key=itemgetter(1))
        return words[:depth], "".join(words[depth:])

    def with_new_name(self, text: str, step: Step, rest: str) -> Step | None:
        """The step that a text means, if that is `step` with a new name. The two are from `start_of`."""
        if step not in self.steps or not self.game.named(self.view, step, rest or spelling.words(text)[-1]):
            return None
        found = self.find(text)
        return None if found in self.steps else found

    def under(self, words: Step) -> list[Step]:
        return starting_with(words, self.steps)

    def nearest(self, words: Step) -> list[str]:
        """A few legal steps that come close to the words, as they are typed."""
        depth = self._depth(words)
        close = self.under(words[:depth])
        if words and not depth and words[0] in self.game.verbs:  # Not allowed now, so show each verb that is.
            close = list({step[0]: step for step in close}.values())
        sample = close[:: len(close) // _MOST_COMPARED + 1]
        text = " ".join(words)[:60]
        return self._spelt(sorted(sample, key=lambda s: -SequenceMatcher(None, text, " ".join(s)).ratio()))

    def _meant(self, typed: Step) -> list[Step]:
        """The steps that the plainest reading of the words can mean."""
        if typed in self.steps:
            return [typed]
        if len(self._without_fillers(typed)) > 1 and (literal := self._as_typed(typed)):
            return [literal]
        for readings in self._readings(typed):
            found = list(dict.fromkeys(step for words in readings if (step := self._whole(words))))
            if found:
                return list(dict.fromkeys([*found, *self._also_begun(typed, readings)]))
        phrase = {**spelling.PHRASES, **self.game.phrases}.get(" ".join(typed), "")
        return [step for step in self.steps if " ".join(step) == phrase]

    def _also_begun(self, typed: Step, readings: Sequence[Step]) -> list[Step]:
        """A lone word may as well be short for a verb that more words would follow."""
        if len(self._without_fillers(typed)) > 1:
            return []
        return [step for words in readings for step in self.under(words)[:2]]

    def _misreading(self, typed: Step, step: Step) -> str | None:
        """Why the step that the words spell may not be what they mean."""
        if typed == step:
            return None
        return (
            self._fragment(typed, step) or self._glued_verb(typed, step) or self._piece_as_square(typed, step)
        )

    def _fragment(self, typed: Step, step: Step) -> str | None:
        """`c` is short for `clock`, but it is also how `c3-b4` starts."""
        word, *others = self._without_fillers(typed)
        if others or word == step[0] or not step[0].startswith(word) or step[0] not in self.game.verbs:
            return None
        openers = {each[0] for each in self.steps}.difference(self.game.verbs)
        if not openers.isdisjoint(self.game.places):
            openers.update(self.game.places)
        if any(opener.startswith(word) for opener in openers):
            return f"{quoted((word,))} could be the start of another move. For `{step[0]}`, type more of it."
        return None

    def _glued_verb(self, typed: Step, step: Step) -> str | None:
        """A new name may be typed as several words, but not with a step that lacks its `;`."""
        name = step[-1]
        if step in self.steps or name in typed:
            return None
        verb = next((word for word in typed[1:] if word in self.game.verbs and word in name), None)
        return verb and f"`{verb}` starts a step, so it cannot be part of a name. Put `;` between steps."

    def _piece_as_square(self, typed: Step, step: Step) -> str | None:
        """`medium blue` is `b2`, which can be a square too."""
        spelt_out = set(spelling.with_pieces(typed)).difference(typed)
        if step[0] in self.game.piece_verbs:
            spelt_out.difference_update(step[1:2])
        square = next((word for word in step if word in spelt_out and word in self.game.places), None)
        return square and f"Name the {name_of(square)} by the place where it stands."

    def _without_fillers(self, typed: Step) -> Step:
        return spelling.without_fillers(typed, self._vocabulary)

    def _with_and_without_names(self, typed: Step) -> Iterable[Step]:
        """As typed, and then with players' names as the words for their seats."""
        return dict.fromkeys((typed, spelling.with_seats(typed, self.names, self.game.verbs)))

    def _as_typed(self, typed: Step) -> Step | None:
        """The one step that the words make with none dropped: a name may hold a filler or a piece."""
        for form in self._with_and_without_names(typed):
            readings = map(self._in_step_words, self._with_verbs(form))
            if found := {step for words in readings if (step := self._whole(words))}:
                return found.pop() if len(found) == 1 else None
        return None

    def _readings(self, typed: Step) -> Iterator[list[Step]]:
        """What the words may mean, plainest first. A group has a reading for each verb that fits."""
        seen: set[Step] = set()
        for words in map(self._without_fillers, self._with_and_without_names(typed)):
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

    def _depth(self, words: Step) -> int:
        """How many of the words some legal step starts with."""
        steps = self.steps
        for depth, word in enumerate(words):
            steps = [step for step in steps if len(step) > depth and step[depth] == word]
            if not steps:
                return depth
        return len(words)

    def _broken_rule(self, typed: Step) -> MoveError:
        """Explains the reading that gets furthest along a legal step."""
        tried = [words for readings in self._readings(typed) for words in readings]
        ranked = sorted(tried, key=lambda words: (-self._depth(words), words[0] not in self.game.verbs))
        words, depth = ranked[0], self._depth(ranked[0])
        nearest = self.nearest(words)
        if depth == len(words):
            question = self.game.prompt(self.view, self.seat, words)
            return AmbiguousMove(f"{quoted(words)} is only the start of a move. {question}", nearest)
        if reason := self._half_a_piece(words, depth):
            return UnreadableMove(reason, nearest)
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

    def _half_a_piece(self, words: Step, depth: int) -> str | None:
        """Where a piece is due, the fault in `medium yell` lies with the word after the size."""
        due = {step[depth] for step in self.under(words[:depth]) if len(step) > depth}
        half, other = (*words, "")[depth : depth + 2]
        if not other or other in self._vocabulary or other in (*COLOURS, *spelling.SIZE_WORDS):
            return None
        if half in spelling.SIZE_WORDS and any(piece(c, spelling.SIZE_WORDS[half]) in due for c in COLOURS):
            return f"{quoted((other,))} is not a colour."
        if half in COLOURS and any((*words[:depth], each) in self.steps for each in trios([half])):
            return f"{quoted((other,))} is not a size."
        return None

    def _spelt(self, steps: Sequence[Step]) -> list[str]:
        return [self.game.spell(step) for step in steps[:NEAREST]]
