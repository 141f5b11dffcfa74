"""Set-up: the opening roll, the start spaces and the first two amoebas."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.games.primordial_soup import dividing
from rules.games.primordial_soup.board import ENVIRONMENT, SPACES
from rules.games.primordial_soup.cubes import CUBES, heap
from rules.games.primordial_soup.play import Chore, Decision, Play
from rules.games.primordial_soup.state import Orders, State, Task, Tribe
from rules.games.primordial_soup.wording import events
from rules.kit.dice import PIPS_DIE
from rules.step import Step


def laid_out(players: int, finish: int, chance: Chance) -> State:
    colours = 3 if players == 3 else 4
    choosers = by_opening_roll(range(colours), chance)
    card = chance.choice(range(len(ENVIRONMENT)))
    starts = (Task(kind, tribe) for tribe in choosers for kind in ("turn", "start"))
    return State(
        tribes=(Tribe(),) * colours,
        orders=(Orders(),) * players,
        food=(heap(CUBES[:colours] * 2),) * len(SPACES),
        card=card,
        deck=tuple(other for other in range(len(ENVIRONMENT)) if other != card),
        agenda=(*starts, Task("settling")),
        finish=finish,
    )


def by_opening_roll(tribes: Sequence[int], chance: Chance) -> list[int]:
    """The highest throw of two dice first. Those who tie throw again."""
    if len(tribes) == 1:
        return list(tribes)
    throws = {tribe: chance.choice(PIPS_DIE) + chance.choice(PIPS_DIE) for tribe in tribes}
    ties = [[t for t in tribes if throws[t] == total] for total in sorted(set(throws.values()), reverse=True)]
    return [tribe for tied in ties for tribe in by_opening_roll(tied, chance)]


def _start_spaces(state: State, task: Task) -> list[Step]:
    taken = {tribe.marker for tribe in state.tribes}
    return [("start", str(space)) for space in range(1, len(state.tribes) + 1) if space not in taken]


def _start(play: Play, task: Task, step: Step) -> None:
    play.change_tribe(task.tribe, marker=int(step[1]))
    play.say(events.started(play.state, task.tribe))


def _settling(play: Play, task: Task) -> None:
    order = play.state.descending
    settlers = (Task(kind, tribe) for tribe in (*reversed(order), *order) for kind in ("turn", "settle"))
    play.then(*settlers, Task("phase1"))


def _empty_spaces(state: State, task: Task) -> list[Step]:
    taken = {amoeba.space for amoeba in state.amoebas}
    return dividing.placings(state, task.tribe, [space for space in SPACES if space not in taken])


def starts_damaged(state: State, tribe: int) -> bool:
    return len(state.tribes) == 4 and not state.living(tribe)


def _settle(play: Play, task: Task, step: Step) -> None:
    dividing.place(play, task.tribe, step, damage=int(starts_damaged(play.state, task.tribe)))


CHORES: dict[str, Chore] = {"settling": _settling}
DECISIONS = {"start": Decision(_start_spaces, _start), "settle": Decision(_empty_spaces, _settle)}
