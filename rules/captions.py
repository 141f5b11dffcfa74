"""Captions: a step's labels as one phrase, as buttons and suggestions show it.

A caption can come back in a typed line. It is only ever compared whole with what is shown now, so labels can
be reworded or translated without changing the notation.
"""

from collections.abc import Iterator, Sequence

from rules import spelling
from rules.errors import UnreadableMove
from rules.game import S, Wording
from rules.parser import Parser, quoted
from rules.step import Step, with_names


def caption(game: Wording[S], view: S, seat: int, words: Step, start: int = 0) -> str:
    """The labels of the words from `start` on, joined."""
    labels = (game.label(view, seat, words[: end + 1]) for end in range(start, len(words)))
    return " ".join(label for label in labels if label)


def step_captioned(parser: Parser[S], text: str) -> Step | None:
    """The one step whose caption is exactly this text."""
    found = list(_captioned(parser, spelling.words(text), 0, parser.steps))
    return found[0] if len(found) == 1 else None


def _captioned(parser: Parser[S], typed: Step, depth: int, steps: Sequence[Step]) -> Iterator[Step]:
    """`steps` share their first `depth` words, and `typed` is what has to match the labels of the rest."""
    if len(steps[0]) == depth:
        if not typed:
            yield steps[0]
        return
    for words in dict.fromkeys(step[: depth + 1] for step in steps):
        label = spelling.words(with_names(parser.game.label(parser.view, parser.seat, words), parser.names))
        if typed[: len(label)] == label:
            yield from _captioned(parser, typed[len(label) :], depth + 1, parser.under(words))


def without_caption(parser: Parser[S], text: str) -> str:
    """The text with a comma in the place of a suggestion's caption.

    A picked suggestion leaves `step · caption` in Discord's box, and the player may type on after it.
    """
    head, mark, tail = text.partition(spelling.LABEL_MARK)
    if not mark:
        return text
    picked, _ = parser.start_of(head)
    rest = spelling.after(
        tail, with_names(caption(parser.game, parser.view, parser.seat, picked), parser.names)
    )
    if rest is None:
        raise UnreadableMove(
            f"{quoted(spelling.words(tail))} is not what the suggestion for {quoted(spelling.words(head))} "
            "says. Delete everything from the `·` on, and put `;` between steps.",
            parser.nearest(picked),
        )
    return f"{head},{rest}"
