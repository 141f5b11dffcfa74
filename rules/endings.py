"""How resignations bear on a result, and how a result is said."""

from collections.abc import Set

from rules.game import Outcome
from rules.info import Info
from rules.kit.prose import listing
from rules.step import who


def by_resignation(resigned: Set[int], players: int, cooperative: bool, reason: str) -> Outcome | None:
    left = tuple(seat for seat in range(players) if seat not in resigned)
    over = not left if cooperative else len(left) <= 1
    return Outcome(left, (), reason) if over else None


def without(outcome: Outcome, resigned: Set[int], players: int, info: Info) -> Outcome:
    """A resigned seat cannot win. If only such seats would, the best of the others do."""
    if resigned.isdisjoint(outcome.winners):
        return outcome
    winners = [seat for seat in outcome.winners if seat not in resigned]
    if not winners:
        winners = [seat for seat in range(players) if seat not in resigned]
        if outcome.scores:
            best = (min if info.low_score else max)(outcome.scores[seat] for seat in winners)
            winners = [seat for seat in winners if outcome.scores[seat] == best]
    return Outcome(tuple(winners), outcome.scores, f"{outcome.reason} A resigned seat cannot win.")


def announce(outcome: Outcome, cooperative: bool) -> str:
    if outcome.winners:
        verb = "wins" if len(outcome.winners) == 1 else "win"
        return f"{listing(map(who, outcome.winners))} {verb}! {outcome.reason}"
    return f"{'Game over' if cooperative else 'A draw'}. {outcome.reason}"
