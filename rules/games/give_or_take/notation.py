"""How Give or Take moves may be typed."""

from rules.game import Notation
from rules.games.give_or_take.state import State, step_of
from rules.kit.pyramids import SIZE_BY_NAME, SIZE_NAMES
from rules.step import Step, seat_word


class GiveOrTakeNotation(Notation[State]):
    def words(self, view: State, seat: int, typed: Step) -> Step:
        """Sizes and holders may come in any order, `me` is one's own seat, and a lone size goes unsaid."""
        me, verb = seat_word(seat), "swap" if typed[0] == "trade" else typed[0]
        rest = [me if word in ("me", "my", "mine") else word for word in typed[1:] if word not in ("a", "s")]
        sizes = [word for word in rest if word in SIZE_BY_NAME]
        holders = [word for word in rest if word in view.holders]
        if len(sizes) + len(holders) < len(rest):
            return (verb, *rest)
        if verb != "swap":
            if holders and not sizes and len(view.face) == 1:
                sizes = [SIZE_NAMES[view.face[0]]]
            if len(sizes) == 1 and len(holders) == 2 and verb in ("take", "give", "move"):
                return step_of((SIZE_BY_NAME[sizes[0]], holders[0], holders[1]), me)
            return (verb, *sizes, *holders)
        if len(sizes) == len(holders) == 2:
            low, high = sorted(zip(sizes, holders, strict=True), key=lambda pair: SIZE_BY_NAME[pair[0]])
            return (verb, *low, *high)
        return (verb, *rest)
