"""What happens, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.game import Event
from rules.games.primordial_soup.board import NOWHERE, Card
from rules.games.primordial_soup.cubes import COLOURS, Cubes, in_words
from rules.games.primordial_soup.genes import GENES
from rules.games.primordial_soup.state import Amoeba, State
from rules.kit.prose import listing
from rules.step import who

ORDER_SETTINGS = {"ask": "ask me", "auto": "choose for me", "always": "always", "never": "never"}


class Deed(NamedTuple):
    """Something that an amoeba does. Two in a row share a sentence, to keep a tribe's turn short."""

    amoeba: Amoeba
    text: str
    path: tuple[str, ...] = ()
    """From and to, if it changes its space."""


def _owner(state: State, tribe: int) -> str:
    """The player's name, with the colour when they have two."""
    name = who(state.seat_of(tribe))
    return name if state.players == len(state.tribes) else f"{name} ({COLOURS[tribe]})"


def done(first: Deed, second: Deed | None = None) -> Event:
    name, places = first.amoeba.name, first.path or (first.amoeba.space,)
    if second is None:
        return Event(f"{name} {first.text}.", places)
    return Event(f"{name} {first.text} and {second.text}.", places + second.path[1:])


def stays(amoeba: Amoeba) -> Deed:
    return Deed(amoeba, f"stays on {amoeba.space}")


def holds_on(amoeba: Amoeba) -> Deed:
    return Deed(amoeba, f"holds on to {amoeba.space}")


def stops(amoeba: Amoeba) -> Deed:
    return Deed(amoeba, f"stops on {amoeba.space}")


def drifts(amoeba: Amoeba, to: str) -> Deed:
    return Deed(amoeba, f"drifts to {to}", (amoeba.space, to))


def moves(amoeba: Amoeba, to: str) -> Deed:
    return Deed(amoeba, f"moves to {to}", (amoeba.space, to))


def carries(amoeba: Amoeba, to: str, load: Cubes) -> Deed:
    return Deed(amoeba, f"carries {in_words(load)} to {to}" if load else f"goes to {to}", (amoeba.space, to))


def rides(amoeba: Amoeba, to: str) -> Deed:
    return Deed(amoeba, f"rides along to {to}", (amoeba.space, to))


def eats(amoeba: Amoeba, meal: Cubes) -> Deed:
    return Deed(amoeba, "eats" if len(set(meal)) == 3 else f"eats {in_words(meal)}")


def starves(amoeba: Amoeba) -> Deed:
    return Deed(amoeba, f"starves ({amoeba.damage + 1} damage)")


def rolled(amoeba: Amoeba, dice: Sequence[int]) -> Event:
    return Event(f"{amoeba.name} rolls {listing(map(str, dice))}.", (amoeba.space,))


def stayed_behind(rider: Amoeba) -> Event:
    return Event(f"{rider.name} stays behind on {rider.space}.", (rider.space,))


def leeched(state: State, host: int) -> Event:
    return Event(f"{_owner(state, host)} loses 1 BP to the parasite.")


def did_not_attack(state: State, tribe: int) -> Event:
    return Event(f"{_owner(state, tribe)} does not attack.")


def attacked(attacker: Amoeba, victim: Amoeba) -> Event:
    return Event(f"{attacker.name} attacks {victim.name} on {victim.space}.", (victim.space,))


def tried_to_escape(victim: Amoeba) -> Event:
    return Event(f"{victim.name} tries to escape.", (victim.space,))


def duelled(defender: Amoeba, defending: int, attacking: int) -> Event:
    if defending > attacking:
        return Event(f"{defender.name} wins the duel, {defending} against {attacking}.", (defender.space,))
    return Event(f"{defender.name} loses the duel, {defending} against {attacking}.", (defender.space,))


def attack_failed(victim: Amoeba) -> Event:
    return Event(f"The attack on {victim.name} fails.")


def eaten(attacker: Amoeba, victim: Amoeba) -> Event:
    return Event(f"{attacker.name} eats {victim.name}.", (victim.space,))


def killed(attacker: Amoeba, victim: Amoeba) -> Event:
    return Event(f"{attacker.name} kills {victim.name}.", (victim.space,))


def saved_by_armor(victim: Amoeba) -> Event:
    return Event(f"Armor saves {victim.name}, which takes 1 damage.", (victim.space,))


def started(state: State, tribe: int) -> Event:
    return Event(f"{_owner(state, tribe)} starts on ladder space {state.tribes[tribe].marker}.")


def placed(state: State, amoeba: Amoeba) -> Event:
    owner = _owner(state, amoeba.tribe)
    return Event(f"{owner} places amoeba {amoeba.number} on {amoeba.space}.", (amoeba.space,))


def kept_bp(state: State, tribe: int) -> Event:
    return Event(f"{_owner(state, tribe)} keeps {state.tribes[tribe].bp} BP.")


def card_turned(card: Card) -> Event:
    if card.drift == NOWHERE:
        return Event(f"New environment: no drift, ozone {card.ozone}.")
    return Event(f"New environment: drift {card.drift}, ozone {card.ozone}.")


def defect_paid(state: State, tribe: int, bp: int) -> Event:
    return Event(f"{_owner(state, tribe)} pays {bp} BP for a gene defect.")


def gene_lost(state: State, tribe: int, gene: str) -> Event:
    return Event(f"{_owner(state, tribe)} loses {GENES[gene].name} to a gene defect.")


def bought(state: State, tribe: int, gene: str, handed_in: Sequence[str]) -> Event:
    price = listing([f"{GENES[gene].price} BP", *(GENES[base].name for base in handed_in)])
    return Event(f"{_owner(state, tribe)} buys {GENES[gene].name} for {price}.")


def bought_nothing(state: State, tribe: int) -> Event:
    return Event(f"{_owner(state, tribe)} buys no genes.")


def died(dead: Sequence[Amoeba]) -> Iterator[Event]:
    """An event for each space."""
    for space in dict.fromkeys(amoeba.space for amoeba in dead):
        names = [amoeba.name for amoeba in dead if amoeba.space == space]
        if len(names) == 1:
            yield Event(f"{names[0]} dies of hunger on {space}.", (space,))
        else:
            yield Event(f"{listing(names)} die of hunger on {space}.", (space,))


def scored(state: State, climbs: Sequence[tuple[int, int, int]]) -> Event:
    """Each climb is a tribe, the spaces that it gained, and how many of those it leapfrogged."""
    parts = (
        f"{_owner(state, tribe)} +{gain} ({leaps} by leapfrogging)"
        if leaps
        else f"{_owner(state, tribe)} +{gain}"
        for tribe, gain, leaps in climbs
    )
    return Event(f"Ladder: {', '.join(parts)}.")


def order_given(seat: int, order: str, setting: str) -> Event:
    return Event(f"{who(seat)} gives a standing order for {order}: {ORDER_SETTINGS[setting]}.")


def ending(state: State, *, finished: bool) -> str:
    if state.players > 2:
        return "A marker is in the finish zone." if finished else "The last environment card is up."
    if finished:
        return "A marker is in the finish zone; rear markers decide."
    return "The last environment card is up; rear markers decide."
