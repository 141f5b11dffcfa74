"""Zark City in words: the position, questions and buttons."""

from collections.abc import Sequence

from rules.games.zark_city.deck import HIDDEN, POINTS, index, name
from rules.games.zark_city.state import HAND_LIMIT, State
from rules.games.zark_city.wording.refusals import ZarkCityRefusals
from rules.kit.prose import count, listing
from rules.kit.pyramids import SEAT_COLOURS, SEAT_OF, SIZE_NAMES, SIZES, name_of, size_name_of
from rules.kit.tiles import side_and_name, spot_phrase
from rules.step import Step, who

_ACT = "Take one action. To win, be alone on three adjacent cards of one number, or a run in one suit."
_WHERE = "Where does it go?"
_PAY = "Pay its pips: king 3, queen 2, any other 1. Each point over draws a card."
_QUESTIONS = {
    "build": ("Which card do you add to the city? It goes beside a card that you occupy.", _WHERE),
    "hatch": ("Which card do you come back on? It can go anywhere, with a small on it.", _WHERE),
    "move": ("Which card do you move from?", "Which piece moves?", "Which adjacent card does it move to?"),
    "spawn": ("Which of your cards gets a new small?",),
    "grow": ("On which card does a piece grow?", "Which piece grows one size?"),
    "fly": ("Which card flies, with all its pieces? It costs an ace.", "Where does it land?"),
    "demolish": ("On which card do you remove a piece?", "Which piece?", _PAY),
    "convert": ("On which card do you take over a piece?", "Which piece?", "What does it become?", _PAY),
    "draw": ("Draw three more cards as your action.",),
}


class ZarkCityWording(ZarkCityRefusals):
    most_buttons = 10

    def describe(self, view: State, seat: int | None) -> str:
        players = {each: _player(view, each, seat) for each in range(view.players)}
        lines = [] if seat is None else [players.pop(seat)]
        lines += [*_city(view), *players.values()]
        lines += [
            f"{who(each)} was dealt no number card, and showed {' '.join(hand)}." for each, hand in view.shown
        ]
        lines.append(f"Deck: {count(view.deck_size, 'card')}. Discards: {' '.join(view.discards) or 'none'}.")
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        match view.phase:
            case "start":
                return "Pick a number card to start on, in secret. The highest goes first."
            case "place":
                return f"Place your {name(view.starters[seat])} beside any card."
            case "draw":
                return "Draw a card to start your turn."
            case "discard":
                return f"You may keep six cards. Discard {len(view.hands[seat]) - HAND_LIMIT} more."
        if not words:
            return _ACT
        questions = _QUESTIONS[words[0]]
        return questions[min(len(words), len(questions)) - 1]

    def label(self, view: State, seat: int, words: Step) -> str:
        verb, word = words[0], words[-1]
        if len(words) == 1:
            return "Start on" if verb == "start" else verb.capitalize()
        if word == "three":
            return "three more cards" if view.deck_size or view.discards else "nothing (pass)"
        if side_and_name(word)[0]:
            return spot_phrase(word, {card: index(card) for card in view.lots})
        if word in POINTS and len(words) > 2:
            return f"{'+' if words[-2] in POINTS else 'paying'} {word}"
        if word in SEAT_OF:
            size = size_name_of(word)
            if verb in ("move", "grow"):
                return f"({size})"
            if len(words) == 4:
                return f"to your {size}"
            return f"your own {size}" if SEAT_OF[word] == seat else name_of(word)
        if verb == "move":
            return f"{'from' if len(words) == 2 else 'to'} {index(word)}"
        if verb in ("convert", "demolish"):
            return f"on {index(word)}:"
        return f"on {index(word)}" if verb in ("spawn", "grow") else index(word)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        steps = self.steps(view, seat) if view.phase in ("place", "draw") else ()
        return steps if len(steps) <= self.most_buttons else ()

    def topic(self, view: State) -> str:
        return "setting-up" if view.phase in ("start", "place") else "your-turn"


def _city(view: State) -> list[str]:
    """A line for each row of cards, from the top."""
    rows = sorted({up for _, up in view.laid}, reverse=True)
    left, lines = min((across for across, _ in view.laid), default=0), []
    for number, row in enumerate(rows, 1):
        lots = sorted((lot for lot in view.city if lot.spot[1] == row), key=lambda lot: lot.spot)
        cards = (f"column {lot.spot[0] - left + 1} {lot.card}{_in_brackets(lot.pieces)}" for lot in lots)
        lines.append(f"Row {number}: {', '.join(cards)}.")
    return lines


def _in_brackets(pieces: tuple[str, ...]) -> str:
    return f" ({' '.join(pieces)})" if pieces else ""


def _player(view: State, seat: int, viewer: int | None) -> str:
    hand, starter = view.hands[seat], view.starters[seat]
    cards = listing(map(name, hand), empty="no cards") if seat == viewer else count(len(hand), "card")
    spare = listing(f"{view.spare(seat, size)} {SIZE_NAMES[size]}" for size in SIZES)
    starts = f" Starts on {'a face-down card' if starter == HIDDEN else name(starter)}." if starter else ""
    return f"{who(seat)} ({SEAT_COLOURS[seat]}) holds {cards}; spare {spare}.{starts}"
