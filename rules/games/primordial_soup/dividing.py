"""Phase 4: income and new amoebas."""

from collections.abc import Iterable

from rules.games.primordial_soup.board import AMOEBA_NUMBERS, SPACES, neighbours
from rules.games.primordial_soup.play import Chore, Decision, Play
from rules.games.primordial_soup.state import Amoeba, State, Task
from rules.games.primordial_soup.wording import events
from rules.step import END, Step

INCOME = 10


def unused_numbers(state: State, tribe: int) -> list[str]:
    used = {amoeba.number for amoeba in state.living(tribe)}
    return [str(number) for number in AMOEBA_NUMBERS if number not in used]


def placings(state: State, tribe: int, spaces: Iterable[str]) -> list[Step]:
    numbers = unused_numbers(state, tribe)
    return [("place", space, number) for space in spaces for number in numbers]


def place(play: Play, tribe: int, step: Step, damage: int = 0) -> None:
    amoeba = Amoeba(tribe, int(step[2]), step[1], damage)
    play.add(amoeba)
    play.say(events.placed(play.state, amoeba))


def price(state: State, tribe: int) -> int:
    return state.tribes[tribe].division_cost if state.living(tribe) else 0


def _division_spaces(state: State, tribe: int) -> list[str]:
    if len(state.living(tribe)) < 2:
        return list(SPACES)
    homes = {amoeba.space for amoeba in state.living(tribe)}
    anywhere = state.tribes[tribe].can("spores")
    reach = SPACES if anywhere else {beside for home in homes for beside in neighbours(home)}
    return [space for space in SPACES if space in reach and space not in homes]


def _income(play: Play, task: Task) -> None:
    play.pay(task.tribe, -INCOME)


def _divisions(state: State, task: Task) -> list[Step]:
    if state.tribes[task.tribe].bp < price(state, task.tribe):
        return [END]
    return [*placings(state, task.tribe, _division_spaces(state, task.tribe)), END]


def _divide(play: Play, task: Task, step: Step) -> None:
    if step == END:
        play.say(events.kept_bp(play.state, task.tribe))
        return
    play.pay(task.tribe, price(play.state, task.tribe))
    place(play, task.tribe, step)
    play.then(task)


CHORES: dict[str, Chore] = {"income": _income}
DECISIONS = {"divide": Decision(_divisions, _divide)}
