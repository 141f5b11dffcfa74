"""What happens in Zark City, in words."""

from collections.abc import Sequence

from rules.game import Event
from rules.games.zark_city.deck import Card, name
from rules.kit.prose import count, listing
from rules.kit.pyramids import SIZE_NAMES, name_of, size_of
from rules.step import Step, who

RESHUFFLED = Event("The discards are shuffled into a new deck.")


def power_block(cards: Sequence[Card]) -> str:
    return f"A power block: {listing(map(name, cards))}."


def picked(seat: int, card: Card) -> list[Event]:
    return [Event(f"{who(seat)} picks a starting card."), Event(f"You pick {name(card)}.", to=(seat,))]


def revealed(starters: Sequence[Card], first: int) -> list[Event]:
    shown = [Event(f"{who(seat)} shows {name(card)}.") for seat, card in enumerate(starters)]
    return [*shown, Event(f"{who(first)} goes first.")]


def placed(seat: int, card: Card) -> Event:
    return Event(f"{who(seat)} places {name(card)}.", (card,))


def drew(seat: int, cards: Sequence[Card]) -> list[Event]:
    if not cards:
        return [Event(f"{who(seat)} draws nothing: no cards are left.")]
    secret = Event(f"You draw {listing(map(name, cards))}.", to=(seat,))
    return [Event(f"{who(seat)} draws {count(len(cards), 'card')}."), secret]


def acted(seat: int, step: Step) -> Event:
    """A discard, or any option but drawing."""
    player, card = who(seat), name(step[1])
    match step:
        case ("discard", _):
            return Event(f"{player} discards {card}.")
        case ("move", start, pyramid, end):
            size = SIZE_NAMES[size_of(pyramid)]
            return Event(f"{player} moves a {size} from {card} to {name(end)}.", (start, end))
        case ("spawn", _):
            text = f"{player} spawns a small on {card}."
        case ("grow", _, pyramid):
            text = f"{player} grows to a {SIZE_NAMES[size_of(pyramid) + 1]} on {card}."
        case ("convert", _, target, _, *paid):
            text = f"{player} converts a {name_of(target)} on {card} ({listing(paid)})."
        case ("demolish", _, target, *paid):
            text = f"{player} demolishes a {name_of(target)} on {card} ({listing(paid)})."
        case ("fly", _, _):
            text = f"{player} plays an ace and flies {card}."
        case ("hatch", _, _):
            text = f"{player} hatches on {card}."
        case _:
            text = f"{player} builds {card}."
    return Event(text, (step[1],))
