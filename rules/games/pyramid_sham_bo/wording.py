"""Pyramid-Sham-Bo in words."""

from collections.abc import Iterable, Sequence

from rules.game import Event, Wording
from rules.games.pyramid_sham_bo.state import BEATS, HIDDEN, Debt, Duel, Hand, State
from rules.kit.prose import count, listing
from rules.kit.pyramids import SEAT_COLOURS, Piece, name_of
from rules.step import Step, is_seat_word, seat_of, seat_word, who

LAST_ONE_LEFT = "Everyone else is knocked out."

_OPENERS = {
    "obvious": "Pay the obvious way",
    "manual": "Let me pick payments",
    "auto": "Settle payments for me",
    "change": "Give as change",
}
_PAYING = ("pay", "change", "swap", "obvious")


def challenged(seat: int, rival: int) -> Event:
    return Event(f"{who(seat)} challenges {who(rival)}.")


def thrown(seat: int, throw: str) -> Event:
    """The others are told nothing, since the position shows who has thrown."""
    return Event(f"You throw {throw}.", to=(seat,))


def tied(throw: str, fee: int) -> Event:
    return Event(f"Both throw {throw}. The fee rises to {count(fee, 'pip')}.")


def beaten(duel: Duel, won: int) -> Event:
    """`won` is the winner's place in the duel."""
    winner, loser = who(duel.seats[won]), who(duel.seats[1 - won])
    if duel.throws[won] == "scissors":
        return Event(f"{winner}'s scissors beat {loser}'s paper.")
    return Event(f"{winner}'s {duel.throws[won]} beats {loser}'s {duel.throws[1 - won]}.")


def timed_out(seat: int) -> Event:
    return Event(f"{who(seat)} runs out of time.")


def payments_switched(seat: int, *, manual: bool) -> Event:
    if manual:
        return Event(f"{who(seat)} will pick the pieces for payments.")
    return Event(f"{who(seat)} will settle payments the obvious way.")


def given(debt: Debt, giver: int, piece: Piece) -> Event:
    payer, payee, name = who(debt.payer), who(debt.payee), name_of(piece)
    if giver == debt.payee:
        return Event(f"{payee} gives {payer} a {name} in change.", (piece,))
    if debt.bonus:
        return Event(f"{payer} gives {payee} a {name} as a bonus.", (piece,))
    return Event(f"{payer} gives {payee} a {name}.", (piece,))


def exchanged(state: State, given: Hand, received: Hand) -> Event:
    changer, holder = who(state.holder(received[0])), who(state.holder(given[0]))
    text = f"{changer} changes {holder}'s {listing(map(name_of, given))} for {_pieces(received)}."
    return Event(text, (*given, *received))


def let_off(seat: int) -> Event:
    return Event(f"Nobody can make change, so {who(seat)} is let off a pip.")


def knocked_out(seat: int) -> Event:
    return Event(f"{who(seat)} is out, and {SEAT_COLOURS[seat]} leaves the game.", (seat_word(seat),))


class PyramidShamBoWording(Wording[State]):
    def describe(self, view: State, seat: int | None) -> str:
        lines = []
        for seat, hand in enumerate(view.hands):
            holds = f"{' '.join(hand) or 'nothing'} ({count(view.scores[seat], 'pip')})"
            lines.append(f"{who(seat)}, {SEAT_COLOURS[seat]}: {'out' if seat in view.out else holds}.")
        if duel := view.duel:
            first, second = map(who, duel.seats)
            lines.append(f"{first} against {second}, for {count(view.fee(duel), 'pip')}.")
            for seat, throw in zip(duel.seats, duel.throws, strict=True):
                if throw == HIDDEN:
                    lines.append(f"{who(seat)} is ready.")
                elif throw:
                    lines.append(f"{who(seat)} throws {throw}.")
        if view.debts:
            lines.append(_debt(view))
        return "\n".join(lines)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        if view.duel:
            question = f"Rock, paper or scissors? The loser pays {count(view.fee(view.duel), 'pip')}."
            return f"Showdown: fees are doubled. {question}" if view.showdown else question
        if not view.debts:
            return "Whom do you challenge?"
        if words[:1] == ("swap",):
            return "Neither side has the change. Which pieces go to another player, and for which of theirs?"
        ask = "Which piece changes hands?" if words else "Pick the pieces, or pay the obvious way."
        return f"{_debt(view)} {ask}"

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        verb = words[0]
        if verb in (*BEATS, "challenge", "manual", "auto") and view.debts:
            return f"The payment comes first: {_debt(view)}"
        if verb in _PAYING:
            return _why_not_pay(view, verb) if view.debts else "Nobody owes anything now."
        if verb in BEATS and not view.duel:
            return "Challenge someone before you throw."
        if verb == "challenge" and view.duel:
            return "The challenge is on: throw rock, paper or scissors."
        if verb == "challenge" and len(words) == 2 and is_seat_word(words[1]):
            if seat_of(words[1]) == seat:
                return "You cannot challenge yourself."
            return "That player is out." if seat_of(words[1]) in view.out else "There is no such player."
        if verb in ("manual", "auto") and len(words) == 1:
            if view.showdown:
                return "Colours do not matter in the showdown."
            return "That is how you pay already."
        return None

    def label(self, view: State, seat: int, words: Step) -> str:
        word = words[-1]
        if len(words) == 1:
            return _OPENERS.get(word, word.capitalize())
        if words[0] == "challenge":
            return f"{who(seat_of(word))} ({view.scores[seat_of(word)]})"
        if len(words) > 2 and view.holder(word) != view.holder(words[-2]):
            return f"for {who(view.holder(word))}'s {name_of(word)}"
        return f"and {name_of(word)}" if len(words) > 2 else name_of(word)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """Picking the pieces of a payment, or asking to, is left to the panel."""
        return view.main_steps(seat)

    def decision_title(self, view: State, key: str) -> str:
        return "My next throw, against anyone"

    def topic(self, view: State) -> str:
        return "paying" if view.debts else "challenges"


def _pieces(pieces: Iterable[Piece]) -> str:
    return listing(f"a {name_of(piece)}" for piece in pieces)


def _debt(view: State) -> str:
    first = view.debts[0]
    payer, payee, amount = who(first.payer), who(first.payee), count(abs(first.owed), "pip")
    if first.owed < 0:
        return f"{payee} owes {payer} {amount} in change."
    if first.bonus:
        return f"{payer} owes {payee} {amount} as a knock-out bonus."
    return f"{payer} owes {payee} {amount}."


def _why_not_pay(view: State, verb: str) -> str | None:
    rule = {
        "pay": "The payer's own pieces have to make the exact amount if they can.",
        "change": "Change is given only after paying too much, and has to be exact.",
        "swap": "Another player makes change only when neither side can, and pip for pip.",
    }.get(verb)
    return rule and f"{_debt(view)} {rule}"
