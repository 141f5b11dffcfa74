"""Pyramid-Sham-Bo in words."""

from rules.games.pyramid_sham_bo.state import BEATS, HIDDEN, State
from rules.kit.prose import count
from rules.kit.pyramids import SEAT_COLOURS, name_of
from rules.step import Step, is_seat_word, seat_of, who

_OPENERS = {
    "obvious": "Pay the obvious way",
    "manual": "Let me pick payments",
    "auto": "Settle payments for me",
    "change": "Give as change",
}
_PAYING = ("pay", "change", "swap", "obvious")


def describe(view: State) -> str:
    lines = []
    for seat, hand in enumerate(view.hands):
        holds = (
            "out"
            if seat in view.out
            else f"{' '.join(hand) or 'nothing'} ({count(view.scores[seat], 'pip')})"
        )
        lines.append(f"{who(seat)}, {SEAT_COLOURS[seat]}: {holds}.")
    if duel := view.duel:
        first, second = map(who, duel.seats)
        lines.append(f"{first} against {second}, for {count(view.fee(duel), 'pip')}.")
        for seat, throw in zip(duel.seats, duel.throws, strict=True):
            lines += [f"{who(seat)} {'is ready' if throw == HIDDEN else f'throws {throw}'}."] if throw else []
    if view.debts:
        lines.append(debt(view))
    return "\n".join(lines)


def debt(view: State) -> str:
    first = view.debts[0]
    payer, payee, amount = who(first.payer), who(first.payee), count(abs(first.owed), "pip")
    if first.owed < 0:
        return f"{payee} owes {payer} {amount} in change."
    return f"{payer} owes {payee} {amount}{' as a knock-out bonus' * first.bonus}."


def prompt(view: State, words: Step) -> str:
    if view.duel:
        showdown = "Showdown: fees are doubled. " * view.showdown
        return f"{showdown}Rock, paper or scissors? The loser pays {count(view.fee(view.duel), 'pip')}."
    if not view.debts:
        return "Whom do you challenge?"
    if words[:1] == ("swap",):
        return "Neither side has the change. Which piece is broken up, and into which smaller ones?"
    ask = "Which piece changes hands?" if words else "Pick the pieces, or pay the obvious way."
    return f"{debt(view)} {ask}"


def label(view: State, words: Step) -> str:
    word = words[-1]
    if len(words) == 1:
        return _OPENERS.get(word, word.capitalize())
    if words[0] == "challenge":
        return f"{who(seat_of(word))} ({view.scores[seat_of(word)]})"
    if len(words) == 3:
        return f"for {who(view.holder(word))}'s {name_of(word)}"
    return "and " * (len(words) > 3) + name_of(word)


def why_not(view: State, seat: int, words: Step) -> str | None:
    verb = words[0]
    if verb in (*BEATS, "challenge", "manual", "auto") and view.debts:
        return f"The payment comes first: {debt(view)}"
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
        return "Colours do not matter in the showdown." if view.showdown else "That is how you pay already."
    return None


def _why_not_pay(view: State, verb: str) -> str | None:
    rule = {
        "pay": "The payer's own pieces have to make the exact amount if they can.",
        "change": "Change is given only after paying too much, and has to be exact.",
        "swap": "Another player makes change only when neither side can, and pip for pip.",
    }.get(verb)
    return rule and f"{debt(view)} {rule}"
