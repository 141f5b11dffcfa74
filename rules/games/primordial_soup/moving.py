"""Drifting and moving, with Movement I and II, Speed, Streamlining, Tentacle and Holding."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.games.primordial_soup.board import DIE, NOWHERE, beyond, open_ways
from rules.games.primordial_soup.cubes import Cubes, handfuls
from rules.games.primordial_soup.play import Decision, Play
from rules.games.primordial_soup.state import Amoeba, State, Task
from rules.games.primordial_soup.wording import events
from rules.step import PASS, STOP, Step

DRIFT_ALL: Step = ("drift", "all")
STAY: Step = ("stay",)
RIDE: Step = ("ride",)


def launches(state: State, amoeba: Amoeba, verb: str) -> list[Step]:
    """A move is one step that rolls, or with Movement II a step for each direction."""
    if state.tribes[amoeba.tribe].can("movement2"):
        return [(verb, way) for way in open_ways(amoeba.space)]
    return [(verb,)]


def launch(play: Play, amoeba: Amoeba, step: Step) -> None:
    """Pay for a move and make it, with Speed's second one to follow."""
    tribe = play.state.tribes[amoeba.tribe]
    play.pay(amoeba.tribe, tribe.move_cost)
    if tribe.can("speed"):
        play.then(Task("speed", amoeba.tribe, amoeba.number))
    _find_direction(play, amoeba, step)


def _find_direction(play: Play, amoeba: Amoeba, step: Step) -> None:
    ways = step[1:]
    if not ways:
        dice = play.roll(2 if play.state.tribes[amoeba.tribe].can("movement1") else 1)
        ways = tuple(dict.fromkeys(way for die in dice for way in DIE[die]))
        play.say(events.rolled(amoeba, dice))
    play.then(Task("steer", amoeba.tribe, amoeba.number, ways=ways))


def _leave(play: Play, amoeba: Amoeba, way: str, *, adrift: bool = False) -> None:
    to = beyond(amoeba.space, way)
    if to == amoeba.space:
        play.tell(events.stays(amoeba))
    elif play.state.tribes[amoeba.tribe].can("tentacle") and not (adrift and play.state.drifting):
        play.then(Task("carry", amoeba.tribe, amoeba.number, to=to))
    else:
        _cross(play, amoeba, to, events.drifts(amoeba, to) if adrift else events.moves(amoeba, to))


def _cross(play: Play, amoeba: Amoeba, to: str, deed: events.Deed, load: Cubes = "") -> None:
    state = play.state
    rivals = (other for other in state.amoebas_on(amoeba.space) if other.tribe != amoeba.tribe)
    holders = [rival for rival in rivals if state.tribes[rival.tribe].can("holding")]
    play.then(*(Task("ride", holder.tribe, holder.number, to=to) for holder in holders))
    play.alter(amoeba, space=to)
    if load:
        play.change_food(amoeba.space, taken=load)
        play.change_food(to, added=load)
    play.tell(deed)


def still_to_go(state: State, tribe: int) -> list[Amoeba]:
    waiting = {task.number for task in state.agenda if task.kind == "go" and task.tribe == tribe}
    return [amoeba for amoeba in state.living(tribe) if amoeba.number in waiting]


def _ways_to_go(state: State, task: Task) -> list[Step]:
    tribe, waiting = state.tribes[task.tribe], still_to_go(state, task.tribe)
    if not waiting or waiting[0].number != task.number:
        return []
    saves_questions = len(waiting) > 1 or tribe.can("tentacle") or tribe.can("struggle")
    steps: list[Step] = [DRIFT_ALL] if saves_questions else []
    steps.append(("drift", str(task.number)))
    if tribe.bp >= tribe.move_cost:
        steps += launches(state, waiting[0], "move")
        if tribe.can("movement2"):
            steps.append(("move", NOWHERE))
    return [*steps, STAY] if tribe.can("holding") else steps


def _drift_unasked(state: State, task: Task, steps: Sequence[Step]) -> Step | None:
    return ("drift", str(task.number)) if state.drifting or steps[-1][0] == "drift" else None


def _go(play: Play, task: Task, step: Step) -> None:
    amoeba = play.state.amoeba(task)
    play.then(Task("feed", task.tribe, task.number))
    if step == DRIFT_ALL:
        play.change(drifting=True)
    if step[0] == "drift":
        _leave(play, amoeba, play.state.environment.drift, adrift=True)
    elif step == STAY:
        play.tell(events.holds_on(amoeba))
    else:
        launch(play, amoeba, step)


def _directions(state: State, task: Task) -> list[Step]:
    return [("steer", way) for way in task.ways]


def _steer(play: Play, task: Task, step: Step) -> None:
    _leave(play, play.state.amoeba(task), step[1])


def _second_moves(state: State, task: Task) -> list[Step]:
    return [*launches(state, state.amoeba(task), "move"), STOP]


def _speed(play: Play, task: Task, step: Step) -> None:
    amoeba = play.state.amoeba(task)
    if step == STOP:
        play.tell(events.stops(amoeba))
    else:
        _find_direction(play, amoeba, step)


def most_carried(state: State) -> int:
    return 2 if len(state.tribes) == 3 else 3


def _loads(state: State, task: Task) -> list[Step]:
    food = state.food_on(state.amoeba(task).space)
    return [*(("carry", load) for load in handfuls(food, most_carried(state))), PASS]


def _carry(play: Play, task: Task, step: Step) -> None:
    amoeba, load = play.state.amoeba(task), "" if step == PASS else step[1]
    _cross(play, amoeba, task.to, events.carries(amoeba, task.to, load), load)


def _rides(state: State, task: Task) -> list[Step]:
    return [RIDE, PASS]


def _ride_by_order(state: State, task: Task, steps: Sequence[Step]) -> Step | None:
    return {"always": RIDE, "never": PASS}.get(state.orders_of(task.tribe).holding)


def _ride(play: Play, task: Task, step: Step) -> None:
    rider, attack = play.state.amoeba(task), play.state.attack
    if step == PASS:
        play.say(events.stayed_behind(rider))
        return
    play.alter(rider, space=task.to)
    play.tell(events.rides(rider, task.to))
    if attack and attack.attacker.is_same(rider):
        play.change(attack=replace(attack, ridden=True))


DECISIONS = {
    "go": Decision(_ways_to_go, _go, _drift_unasked),
    "steer": Decision(_directions, _steer),
    "speed": Decision(_second_moves, _speed),
    "carry": Decision(_loads, _carry),
    "ride": Decision(_rides, _ride, _ride_by_order),
}
