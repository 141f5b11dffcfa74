"""The decisions that a player can queue while waiting. A key is a task and a colour, such as `shop-red`."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.game import Decision, Rules
from rules.games.primordial_soup import orders
from rules.games.primordial_soup.cubes import COLOURS
from rules.games.primordial_soup.dividing import INCOME, unused_numbers
from rules.games.primordial_soup.genes import mutation_points
from rules.games.primordial_soup.state import Phase, State, Task
from rules.kit.seats import next_seat
from rules.kit.tuples import put

PHASE_OF = {"go": Phase.FEEDING, "defect": Phase.DEFECTS, "shop": Phase.GENES, "divide": Phase.DIVISION}
_ANY_ROUND = 0
_FIRST_AMOEBAS = 2


class SoupUpcoming(Rules[State]):
    def upcoming(self, view: State, seat: int) -> Sequence[Decision]:
        task = view.agenda[0]
        settable = {step[1] for step in orders.changes(view, task) if view.seat_of(task.tribe) == seat}
        standing = [
            Decision(f"order-{order}", _ANY_ROUND, due=order in settable, conditional=True)
            for order in orders.SETTINGS
            if orders.matters(view, seat, order)
        ]
        moves = (
            each for kind in PHASE_OF for tribe in view.tribes_of(seat) for each in _next(view, kind, tribe)
        )
        # An order that is due goes first, since the decision at hand may depend on it.
        return [
            *(order for order in standing if order.due),
            *sorted(moves, key=lambda move: move.when),
            *(order for order in standing if not order.due),
        ]

    def suppose(self, view: State, seat: int, decision: Decision) -> State:
        kind, _, subject = decision.key.partition("-")
        wait = Task("wait", next_seat(seat, view.players))
        view = replace(view, attack=None, drifting=False, reordered=(), dice=())
        if kind == "order":
            return replace(view, agenda=(Task("order", seat, order=subject), wait))
        index = COLOURS.index(subject)
        if decision.when > view.round:
            survivors = (each for each in view.amoebas if not view.is_doomed(each))
            tribes = tuple(replace(tribe, new_genes=()) for tribe in view.tribes)
            view = replace(view, round=decision.when, amoebas=tuple(survivors), tribes=tribes)
        tribe, tasks = view.tribes[index], [Task(kind, index)]
        if kind == "go":
            tasks = [Task(kind, index, amoeba.number) for amoeba in view.living(index)]
        elif kind == "defect":
            tasks = [Task(kind, index, owed=_defect_to_plan_for(view, index))]
        elif kind == "divide":
            view = replace(view, tribes=put(view.tribes, index, replace(tribe, bp=tribe.bp + INCOME)))
        phase = view.phase if kind == "defect" else PHASE_OF[kind]
        return replace(view, phase=phase, agenda=(*tasks, wait))


def _next(view: State, kind: str, tribe: int) -> Iterator[Decision]:
    """The tribe's next decision of this kind, if enough is known to make it."""
    key, conditional = f"{kind}-{COLOURS[tribe]}", kind in ("go", "defect")
    this_round, first = max(1, view.round), view.agenda[0]
    if (first.kind, first.tribe) == (kind, tribe):
        yield Decision(key, view.round, due=True, conditional=conditional)
    elif _still_to_come(view, kind, tribe):
        if _can_be_planned(view, kind, tribe):
            yield Decision(key, this_round, conditional=conditional)
    elif view.deck and (
        kind == "shop" or (kind == "go" and view.phase > Phase.FEEDING and _survives(view, tribe))
    ):
        yield Decision(key, this_round + 1, conditional=conditional)


def _still_to_come(view: State, kind: str, tribe: int) -> bool:
    return view.phase < PHASE_OF[kind] or any(
        (task.kind, task.tribe) == (kind, tribe) for task in view.agenda
    )


def _can_be_planned(view: State, kind: str, tribe: int) -> bool:
    match kind:
        case "go":
            if view.phase == Phase.SET_UP:
                return len(view.living(tribe)) == _FIRST_AMOEBAS
            return Task("turn", tribe) in view.agenda and bool(view.living(tribe))
        case "defect":
            return view.round > 1 and _worst_defect(view, tribe) > 0
        case "divide":
            return not _still_to_come(view, "go", tribe) and bool(unused_numbers(view, tribe))
    return True


def _survives(view: State, tribe: int) -> bool:
    return not all(map(view.is_doomed, view.living(tribe)))


def _worst_defect(view: State, tribe: int) -> int:
    ozone = min(view.ozone_to_come) if view.phase == Phase.FEEDING else view.environment.ozone
    return mutation_points(view.tribes[tribe].genes) - ozone


def _defect_to_plan_for(view: State, tribe: int) -> int:
    """Before the card is turned, the largest defect that the tribe could pay in BP."""
    worst, bp = _worst_defect(view, tribe), view.tribes[tribe].bp
    return min(worst, bp) if bp and view.phase == Phase.FEEDING else worst
