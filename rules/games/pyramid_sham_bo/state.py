"""Who holds what, who is duelling, and who owes whom."""

from msgspec import Struct

from rules.kit.pyramids import Piece, pips
from rules.step import Step, seat_word

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
HIDDEN = "hidden"

THROWS: tuple[Step, ...] = tuple(zip(BEATS))
OBVIOUS: Step = ("obvious",)
MANUAL: Step = ("manual",)
AUTO: Step = ("auto",)

Hand = tuple[Piece, ...]


class Duel(Struct, frozen=True):
    seats: tuple[int, int]
    """The challenger first."""
    throws: tuple[str, str] = ("", "")
    """Empty until thrown. In another seat's view, a throw is `HIDDEN`."""
    ties: int = 0


class Debt(Struct, frozen=True):
    payer: int
    payee: int
    owed: int
    """The pips still to pay. Below zero, change is due."""
    bonus: bool = False


class State(Struct, frozen=True):
    hands: tuple[Hand, ...]
    seconds: int
    active: int = 0
    turn: int = 1
    duel: Duel | None = None
    last: Duel | None = None
    """The latest throws to be shown."""
    debts: tuple[Debt, ...] = ()
    out: tuple[int, ...] = ()
    manual: tuple[int, ...] = ()
    """The seats that pick the pieces for payments themselves."""

    @property
    def left(self) -> list[int]:
        return [seat for seat in range(len(self.hands)) if seat not in self.out]

    @property
    def showdown(self) -> bool:
        return len(self.left) == 2

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(pips, self.hands))

    @property
    def decider(self) -> int:
        """Who settles the first debt. A knock-out's winner stands in for a challenger who has gone out."""
        return self.debts[0].payee if self.debts[0].bonus else self.active

    def fee(self, duel: Duel) -> int:
        return (duel.ties + 1) * (2 if self.showdown else 1)

    def main_steps(self, seat: int) -> list[Step]:
        """The steps of a seat that is up, less those that pick or ask to pick the pieces of a payment."""
        if self.debts:
            return [OBVIOUS]
        if self.duel:
            return list(THROWS)
        return [("challenge", seat_word(rival)) for rival in self.left if rival != seat]

    def holder(self, piece: Piece) -> int:
        return next(seat for seat, hand in enumerate(self.hands) if piece in hand)
