"""How resignations bear on a result, and how a result is said."""

from collections.abc import Sequence, Set

from rules.game import Outcome
from rules.info import Info
from rules.kit.prose import listing
from rules.step import names_open, who


def by_resignation(contenders: Sequence[int], cooperative: bool, reason: str) -> Outcome | None:
    over = not contenders if cooperative else len(contenders) <= 1
    return Outcome(tuple(contenders), (), reason) if over else None


def without(outcome: Outcome, resigned: Set[int], contenders: Sequence[int], info: Info) -> Outcome:
    """A resigned seat cannot win. If only such seats would, the best of the others do."""
    if resigned.isdisjoint(outcome.winners):
        return outcome
    winners = [seat for seat in outcome.winners if seat not in resigned]
    if not winners:
        winners = list(contenders)
        if winners and outcome.scores:
            best = (min if info.low_score else max)(outcome.scores[seat] for seat in winners)
            winners = [seat for seat in winners if outcome.scores[seat] == best]
    return Outcome(tuple(winners), outcome.scores, f"{outcome.reason} A resigned seat cannot win.")


def announce(outcome: Outcome, cooperative: bool) -> str:
    reason = names_open(outcome.reason)
    if outcome.winners:
        return f"{victory([who(seat) for seat in outcome.winners])} {reason}"
    if outcome.called_off or outcome.all_lose:
        return reason
    return f"Game over. {reason}" if cooperative else f"A draw. {reason}"


def victory(winners: Sequence[str]) -> str:
    return f"{winners[0]} wins!" if len(winners) == 1 else f"{listing(winners)} win!"
