"""Zark City in words."""

from rules.games.zark_city.deck import FACES, HIDDEN, NUMBERS, POINTS, SUITS, Card, index, name
from rules.games.zark_city.state import HAND_LIMIT, SEAT_OF, State, own
from rules.kit.prose import count, listing
from rules.kit.pyramids import SEAT_COLOURS, SIZE_BY_NAME, SIZE_NAMES, SIZES, name_of, size_of
from rules.kit.tiles import side_and_name, spot_phrase, with_spot_word
from rules.step import Step, who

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
_RANKS = {**{word: letter for letter, word in FACES.items()}, **{each: each for each in (*NUMBERS, *"kqja")}}
_SUITS = {word: letter for letter, suit in SUITS.items() for word in (letter, suit, suit[:-1])}


def describe(view: State, seat: int | None) -> str:
    lines = [_player(view, each, seat) for each in range(view.players)]
    lines += [
        f"{who(each)} was dealt no number card, and showed {' '.join(hand)}." for each, hand in view.shown
    ]
    lines.append(f"Deck: {count(view.deck_size, 'card')}. Discards: {' '.join(view.discards) or 'none'}.")
    left = min((across for across, _ in view.laid), default=0)
    for row in sorted({up for _, up in view.laid}, reverse=True):
        lots = sorted((lot for lot in view.city if lot.spot[1] == row), key=lambda lot: lot.spot)
        cards = (f"column {lot.spot[0] - left + 1} {lot.card}{_in_brackets(lot.pieces)}" for lot in lots)
        lines.append(f"Row {max(up for _, up in view.laid) - row + 1}: {', '.join(cards)}.")
    return "\n".join(lines)


def _in_brackets(pieces: tuple[str, ...]) -> str:
    return f" ({' '.join(pieces)})" if pieces else ""


def _player(view: State, seat: int, viewer: int | None) -> str:
    hand, starter = view.hands[seat], view.starters[seat]
    cards = listing(map(name, hand), empty="no cards") if seat == viewer else count(len(hand), "card")
    spare = listing(f"{view.spare(seat, size)} {SIZE_NAMES[size]}" for size in SIZES)
    starts = f" Starts on {'a face-down card' if starter == HIDDEN else name(starter)}." if starter else ""
    return f"{who(seat)} ({SEAT_COLOURS[seat]}) holds {cards}; spare {spare}.{starts}"


def prompt(view: State, seat: int, words: Step) -> str:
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
        return (
            "Take one action. To win, be alone on three adjacent cards of one number, or a run in one suit."
        )
    questions = _QUESTIONS[words[0]]
    return questions[min(len(words), len(questions)) - 1]


def label(view: State, words: Step) -> str:
    verb, word = words[0], words[-1]
    if len(words) == 1:
        return "Start on" if verb == "start" else verb.capitalize()
    if word == "three":
        return "three more cards" if view.deck_size or view.discards else "nothing (pass)"
    if side_and_name(word)[0]:
        return spot_phrase(word, {card: index(card) for card in view.lots})
    if word in POINTS and len(words) > 2:
        return f"{'+' if words[-2] in POINTS else 'for'} {word}"
    if word in SEAT_OF:
        size = SIZE_NAMES[size_of(word)]
        if verb in ("move", "grow"):
            return f"({size})"
        return f"to {size}" if len(words) == 4 else name_of(word)
    if verb == "move":
        return f"{'from' if len(words) == 2 else 'to'} {index(word)}"
    if verb in ("convert", "demolish"):
        return f"on {index(word)}:"
    return f"on {index(word)}" if verb in ("spawn", "grow") else index(word)


def step_words(view: State, seat: int, typed: Step) -> Step:
    """Cards in full, any neighbour for a spot, and a size or nothing for one's own piece."""
    words = _with_cards(tuple(word for word in typed if word not in ("of", "and")))
    words = tuple(own(seat, SIZE_BY_NAME[word]) if word in SIZE_BY_NAME else word for word in words)
    match words:
        case ("draw", "3"):
            return ("draw", "three")
        case ("fly", card, *_):
            return with_spot_word(words, {spot: each for spot, each in view.laid.items() if each != card})
        case ("convert" | "demolish" as verb, *rest):
            rest = [
                FACES.get(word, FACES.get(word[:-1], word) if word in view.pack else word) for word in rest
            ]
            paid = sorted((word for word in rest if word in POINTS), key=list(POINTS).index)
            return (verb, *_card_first(view, [word for word in rest if word not in POINTS]), *paid)
        case ("move" | "grow" as verb, *rest) if rest:
            return (verb, *_with_piece(view, seat, _card_first(view, rest)))
    return with_spot_word(words, view.laid)


def _with_cards(words: Step) -> Step:
    joined: list[str] = []
    for word in words:
        if joined and joined[-1] in _RANKS and word in _SUITS:
            joined[-1] = _RANKS[joined[-1]] + _SUITS[word]
        else:
            joined.append(word)
    return tuple(joined)


def _card_first(view: State, words: list[str]) -> list[str]:
    swapped = len(words) > 1 and words[0] in SEAT_OF and words[1] in view.lots
    return [words[1], words[0], *words[2:]] if swapped else words


def _with_piece(view: State, seat: int, words: list[str]) -> list[str]:
    card: Card = words[0]
    mine = {each for each in view.lots[card].pieces if SEAT_OF[each] == seat} if card in view.lots else set()
    return [card, *mine, *words[1:]] if len(mine) == 1 and set(words[1:]) <= view.lots.keys() else words
