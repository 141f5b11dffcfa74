"""How Pyramid-Sham-Bo moves may be typed."""

from rules.game import Notation
from rules.games.pyramid_sham_bo.state import State
from rules.step import Step


class PyramidShamBoNotation(Notation[State]):
    phrases = {
        "let me pick payments": "manual",
        "pay the obvious way": "obvious",
        "settle payments for me": "auto",
    }

    def words(self, view: State, seat: int, typed: Step) -> Step:
        """The pieces of a swap may come in any order."""
        if typed[0] == "swap" and view.debts:
            own = view.hands[view.debts[0].payer] + view.hands[view.debts[0].payee]
            return ("swap", *sorted(typed[1:], key=lambda piece: (piece not in own, piece)))
        return typed[1:] if typed[0] == "throw" else typed
