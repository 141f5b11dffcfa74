"""Star systems, the bank, and the state of a game. Here a colour is its letter, as in `piece[0]`."""

from msgspec import Struct

from rules.game import Outcome
from rules.kit.pyramids import Piece, trios
from rules.kit.seats import others
from rules.kit.tuples import put, without

RED, YELLOW, GREEN, BLUE = "rygb"
COLOURS = {RED: "red", YELLOW: "yellow", GREEN: "green", BLUE: "blue"}
PIECES = trios(COLOURS.values())
OVERPOPULATION = 4
HOMES = ("first", "second", "third", "fourth")
JUNIOR, SENIOR = 0, 1
LAST_STANDING, LEFT_HAND_TARGET, GOOD_AND_EVIL = "last-standing", "left-hand-target", "good-and-evil"
GOOD, EVIL, HIDDEN = "good", "evil", ""

Fleet = tuple[Piece, ...]


class System(Struct, frozen=True, cache_hash=True):
    name: str
    stars: tuple[Piece, ...]
    fleets: tuple[Fleet, ...]
    """Each seat's ships, sorted."""

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return sum(self.fleets, self.stars)

    def population(self, colour: str) -> int:
        return "".join(self.pieces).count(colour)

    def powers(self, seat: int) -> str:
        """The pieces that lend the seat their colours here, as one text to look a colour up in."""
        return "".join(self.stars + self.fleets[seat])

    def overpopulated(self) -> list[str]:
        pieces = self.pieces
        if len(pieces) < OVERPOPULATION:
            return []
        letters = "".join(pieces)
        return [colour for colour in COLOURS if letters.count(colour) >= OVERPOPULATION]

    def plus(self, seat: int, ship: Piece) -> "System":
        return System(
            self.name, self.stars, put(self.fleets, seat, tuple(sorted((*self.fleets[seat], ship))))
        )

    def minus(self, seat: int, ship: Piece) -> "System":
        return System(self.name, self.stars, put(self.fleets, seat, without(self.fleets[seat], ship)))

    def after_catastrophe(self, colour: str) -> "System":
        """Without that colour. If no star is left, every ship is lost too."""
        stars, *fleets = (tuple(p for p in group if p[0] != colour) for group in (self.stars, *self.fleets))
        return System(self.name, stars, tuple(fleets) if stars else ((),) * len(fleets))


class State(Struct, frozen=True, cache_hash=True):
    players: int
    systems: tuple[System, ...] = ()
    """The homes come first, in seat order. One that is gone keeps its place, with no star."""
    up: int = 0
    turn: int = 1
    actions: int = 1
    """How many actions the turn has left."""
    sacrificed: Piece = ""
    """The ship given up this turn."""
    out: tuple[int, ...] = ()
    goal: str = LAST_STANDING
    roles: tuple[str, ...] = ()
    bonus_turns: int = 0
    red_alert: bool = False
    may_swap: bool = False
    result: Outcome | None = None
    home_names: tuple[str, ...] = ()
    """A further name that each seat gave its home, if any did."""

    @property
    def setting_up(self) -> bool:
        return len(self.systems) < self.players

    @property
    def fresh(self) -> bool:
        """Whether the turn's action, or a sacrifice in its place, is still to come."""
        return bool(self.actions) and not self.sacrificed

    def system(self, name: str) -> System | None:
        for system in self.systems:
            if system.name == name and system.stars:
                return system
        return None

    def bank(self) -> dict[Piece, int]:
        left = dict.fromkeys(PIECES, self.players + 1)
        for system in self.systems:
            for piece in system.pieces:
                left[piece] -= 1
        return left

    def fallen(self, seat: int) -> bool:
        """Whether the seat is eliminated if the turn ends now. Ships never outlive their stars."""
        return not self.systems[seat].fleets[seat]

    def rivals(self, seat: int) -> list[int]:
        """The others who are still in the game, starting on the seat's left."""
        return [other for other in others(seat, self.players) if other not in self.out]


def empty_home(seat: int, players: int) -> System:
    """What keeps the place of a home that is gone, or was never set up."""
    return System(HOMES[seat], (), ((),) * players)


def role_cards(players: int) -> list[str]:
    return [EVIL, EVIL] + [GOOD] * (players - 1)


def connected(a: tuple[Piece, ...], b: tuple[Piece, ...]) -> bool:
    """Two systems are connected when their stars share no size. A system has two stars at most."""
    if not a or not b:
        return False
    sizes = a[0][1] + a[-1][1]
    return b[0][1] not in sizes and b[-1][1] not in sizes


def largest(fleet: Fleet) -> int:
    return int(max([ship[1] for ship in fleet])) if fleet else 0
