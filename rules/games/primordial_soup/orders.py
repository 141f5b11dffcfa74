"""Standing orders, which answer for a player. Each can be changed once a turn, so nobody can stall."""

from msgspec.structs import replace

from rules.games.primordial_soup.feeding import DIET_GENES
from rules.games.primordial_soup.play import Play
from rules.games.primordial_soup.state import State, Task
from rules.games.primordial_soup.wording import events
from rules.kit.tuples import put
from rules.step import Step

_REFLEX = ("ask", "always", "never")
SETTINGS = {"meals": ("ask", "auto"), "defense": _REFLEX, "escape": _REFLEX, "holding": _REFLEX}
ANSWERED_BY = {"feed": ("meals",), "react": ("defense", "escape"), "ride": ("holding",)}
"""An order can be given at the question that it answers, and at these decisions of one's own turn."""
OWN_TURN = ("go", "shop", "divide")


def matters(state: State, seat: int, order: str) -> bool:
    """Whether the seat can be asked the question that this order answers."""
    genes = (*DIET_GENES, "parasitism", "struggle") if order == "meals" else (order,)
    gifted = any(state.tribes[tribe].can(gene) for tribe in state.tribes_of(seat) for gene in genes)
    return gifted or (order == "meals" and len(state.tribes) == 3)


def changes(state: State, task: Task) -> list[Step]:
    seat = state.seat_of(task.tribe)
    settable = SETTINGS if task.kind in OWN_TURN else ANSWERED_BY.get(task.kind, ())
    return [
        ("order", order, setting)
        for order in ([task.order] if task.order else settable)
        if (seat, order) not in state.reordered and matters(state, seat, order)
        for setting in SETTINGS[order]
        if setting != getattr(state.orders[seat], order)
    ]


def give(play: Play, seat: int, step: Step) -> None:
    state, (_, order, setting) = play.state, step
    orders = put(state.orders, seat, replace(state.orders[seat], **{order: setting}))
    play.change(orders=orders, reordered=(*state.reordered, (seat, order)))
    play.say(events.order_given(seat, order, setting))
