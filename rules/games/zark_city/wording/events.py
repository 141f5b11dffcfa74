"""What happens in Zark City, in words."""

from collections.abc import Sequence

from rules.game import Event
from rules.games.zark_city.deck import Card, name
from rules.games.zark_city.state import State
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, name_of, size_name_of, size_of
from rules.kit.tiles import free_spots, side_and_name, spot_phrase
from rules.step import Step, who

RESHUFFLED = Event("The discards are shuffled into a new deck.")


def power_block(cards: Sequence[Card]) -> str:
    return f"A power block: {listing(map(name, cards))}."


def picked(seat: int, card: Card) -> list[Event]:
    return [Event(f"{who(seat)} picks a starting card."), Event(f"You pick {name(card)}.", to=(seat,))]


def revealed(starters: Sequence[Card], first: int) -> list[Event]:
    shown = [Event(f"{who(seat)} shows {name(card)}.") for seat, card in enumerate(starters)]
    return [*shown, Event(f"{who(first)} goes first.")]


def placed(before: State, where: str) -> Event:
    card = before.starters[before.up]
    return Event(f"{who(before.up)} places {name(card)} {_spot(where)}.", (card,))


def drew(seat: int, cards: Sequence[Card]) -> list[Event]:
    if not cards:
        return [Event(f"{who(seat)} draws nothing: no cards are left.")]
    secret = Event(f"You draw {listing(map(name, cards))}.", to=(seat,))
    return [Event(f"{who(seat)} draws {count(len(cards), 'card')}."), secret]


def acted(before: State, step: Step) -> Event:
    """A discard, or any option but drawing."""
    player, card = who(before.up), name(step[1])
    match step:
        case ("discard", _):
            return Event(f"{player} discards {card}.")
        case ("move", start, pyramid, end):
            size = size_name_of(pyramid)
            return Event(f"{player} moves a {size} from {card} to {name(end)}.", (start, end))
        case ("spawn", _):
            text = f"{player} spawns a small on {card}."
        case ("grow", _, pyramid):
            text = f"{player} grows to a {SIZE_NAMES[size_of(pyramid) + 1]} on {card}."
        case ("convert", _, target, _, *paid):
            text = f"{player} converts a {name_of(target)} on {card} ({listing(paid)})."
        case ("demolish", _, target, *paid):
            text = f"{player} demolishes a {name_of(target)} on {card} ({listing(paid)})."
        case ("fly", flown, where):
            return Event(f"{player} flies {card} to the spot {_spot(where)}.", _flight(before, flown))
        case ("hatch", _, where):
            text = f"{player} hatches on {card}, {_spot(where)}."
        case _:
            text = f"{player} builds {card} {_spot(step[2])}."
    return Event(text, (step[1],))


def _spot(word: str) -> str:
    """`left7h` is "left of 7 of hearts"."""
    neighbour = side_and_name(word)[1]
    return spot_phrase(word, {neighbour: name(neighbour)})


def _flight(before: State, card: Card) -> tuple[str, ...]:
    """The spot that a card leaves, if a neighbour gives it a word, and the card."""
    rest = {spot: each for spot, each in before.laid.items() if each != card}
    start = free_spots(rest).get(before.lots[card].spot)
    return (start, card) if start else (card,)
