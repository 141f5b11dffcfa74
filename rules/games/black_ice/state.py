"""The locks, the keys and the dice, and the actions that they allow."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from msgspec import Struct

from rules.kit.dice import WILD
from rules.kit.tuples import without
from rules.step import Step

SPECTRUM = ("red", "yellow", "green", "blue", "purple", "orange", "cyan", "clear")
OF_EACH_COLOUR = 3
ACTIONS = ("peek", "set", "copy", "swap", "reset")
LIGHTNING_DIE = (*ACTIONS, WILD)
DICE = 3
GUESS: Step = ("guess",)
LOCKS = tuple(f"lock{number}" for number in range(1, 7))
KEYS = tuple(f"key{number}" for number in range(1, 7))

Hand = tuple[str, ...]


class State(Struct, frozen=True):
    colours: tuple[str, ...]
    codes: tuple[str, ...]
    """The colour under each lock; empty in a view where it is secret."""
    keys: tuple[tuple[str, ...], ...]
    """Each seat's keycaps; empty for a bare key."""
    seen: tuple[tuple[bool, ...], ...]
    """The locks that each seat has peeked at."""
    dice: Hand = ()
    """This turn's roll, with duplicates made wild."""
    hands: tuple[Hand, ...] = ()
    """Every set of dice that could still be unused. When two dice could pay for an action, both ways
    stay open, so the player never has to say which one it was."""
    up: int = 0
    turn: int = 1
    guessed: bool = False

    @property
    def actions_left(self) -> int:
        return len(self.hands[0]) if self.hands else 0

    def spare(self, in_use: Iterable[str]) -> list[str]:
        """The colours left in a full set without those in use: the bag of codes, or a player's keycaps."""
        return list((Counter(self.colours * OF_EACH_COLOUR) - Counter(in_use)).elements())


def position_of(word: str) -> int:
    return int(word[-1]) - 1


def with_wilds(faces: Iterable[str]) -> Hand:
    different = set(faces)
    kept = tuple(action for action in ACTIONS if action in different)
    return kept + (WILD,) * (DICE - len(kept))


def uses(view: State, action: str) -> list[Step]:
    """The ways in which the player who is up could take an action, dice aside."""
    places, mine, theirs = range(len(view.codes)), view.keys[view.up], view.keys[1 - view.up]
    caps = [colour for colour in view.colours if mine.count(colour) < OF_EACH_COLOUR]
    match action:
        case "peek":
            return [(action, LOCKS[at]) for at in places if not view.seen[view.up][at]]
        case "set":
            return [(action, KEYS[at], cap) for at in places for cap in caps if cap != mine[at]]
        case "copy":
            return [(action, KEYS[at]) for at in places if theirs[at] in caps and theirs[at] != mine[at]]
        case "swap":
            pairs = list(combinations(places, 2))
            locks: list[Step] = [(action, LOCKS[a], LOCKS[b]) for a, b in pairs]
            return locks + [(action, KEYS[a], KEYS[b]) for a, b in pairs if mine[a] != mine[b]]
    return [(action, LOCKS[at]) for at in places]


def is_null(view: State, die: str) -> bool:
    """Whether a die's own action is impossible or meaningless just now, which makes it wild."""
    if die == "reset":
        return not any(view.seen[1 - view.up])
    return die in ("peek", "copy") and not uses(view, die)


def open_actions(view: State) -> list[str]:
    unused = {die for hand in view.hands for die in hand}
    anything = any(die == WILD or is_null(view, die) for die in unused)
    return [action for action in ACTIONS if anything or action in unused]


def hands_after(view: State, action: str) -> tuple[Hand, ...]:
    """A true wild is spent last, since it can do whatever another die can."""
    left: list[Hand] = []
    for hand in view.hands:
        payers = [die for die in hand if die == action] + [die for die in hand if is_null(view, die)]
        left += [without(hand, die) for die in payers or {WILD} & set(hand)]
    return tuple(dict.fromkeys(left))
