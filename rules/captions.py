"""A step's labels as one phrase, and how that phrase is taken out of a typed line again."""

from rules import spelling
from rules.errors import UnreadableMove
from rules.game import S, Wording
from rules.parser import Parser, quoted
from rules.step import Step, with_names


def caption(game: Wording[S], view: S, seat: int, words: Step, start: int = 0) -> str:
    """The labels of the words from `start` on, joined."""
    labels = (game.label(view, seat, words[: end + 1]) for end in range(start, len(words)))
    return " ".join(label for label in labels if label)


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
