"""Attacks by Struggle for Survival and Aggression, and Defense, Escape, Armor and Persistence."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.games.primordial_soup import feeding, moving
from rules.games.primordial_soup.cubes import COLOURS
from rules.games.primordial_soup.play import Chore, Decision, Play
from rules.games.primordial_soup.state import Amoeba, Attack, Phase, State, Task
from rules.games.primordial_soup.wording import events
from rules.step import PASS, Step

DEFEND: Step = ("defend",)
REACTION_VERBS = {"escape": "escape", "defense": "defend"}
CUBES_FROM_PREY, CUBES_FROM_A_DEATH = 1, 2


def targets(state: State, task: Task) -> list[Amoeba]:
    """Whom a `struggle` or `aggression` task may attack. Its retry is free, and stays in the same space."""
    tribe = state.tribes[task.tribe]
    if not tribe.can(task.kind) or not (tribe.bp or task.second):
        return []
    attackers = [state.amoeba(task)] if task.number else state.living(task.tribe)
    spaces = {attacker.space for attacker in attackers}
    near = [other for other in state.amoebas if other.space in spaces and other not in attackers]
    if task.kind == "aggression":
        return [other for other in near if other.tribe != task.tribe]
    return [other for other in near if not state.tribes[other.tribe].can("armor")]


def victim_of(state: State, step: Step) -> Amoeba:
    return state.amoeba(Amoeba(COLOURS.index(step[1]), int(step[2]), ""))


def _attack_on(victim: Amoeba) -> Step:
    return ("attack", COLOURS[victim.tribe], str(victim.number))


def _attacks(state: State, task: Task) -> list[Step]:
    return [*map(_attack_on, targets(state, task)), PASS]


def _prey_by_order(state: State, task: Task, steps: Sequence[Step]) -> Step | None:
    """While a whole tribe drifts, its meal order attacks the healthiest amoeba of the leading rival."""
    if not state.drifting or state.orders_of(task.tribe).meals == "ask":
        return None
    rivals = [each for each in targets(state, task) if state.seat_of(each.tribe) != state.seat_of(task.tribe)]
    rivals.sort(key=lambda rival: (-state.tribes[rival.tribe].marker, rival.damage))
    return _attack_on(rivals[0]) if rivals else PASS


def _attack(play: Play, task: Task, step: Step) -> None:
    state = play.state
    if step == PASS:
        if task.kind == "struggle":
            feeding.starve(play, state.amoeba(task))
        elif targets(state, task):
            play.say(events.did_not_attack(state, task.tribe))
        return
    victim = victim_of(state, step)
    beside = (own for own in state.living(task.tribe) if own.space == victim.space)
    attacker = state.amoeba(task) if task.number else next(beside)
    play.pay(task.tribe, 0 if task.second else 1)
    play.change(attack=Attack(attacker, victim, task.second))
    play.say(events.attacked(attacker, victim))
    play.then(Task("react", victim.tribe, victim.number))


def under_way(state: State) -> Attack:
    assert state.attack
    return state.attack


def _reactions(state: State, task: Task) -> list[Step]:
    attack, tribe = under_way(state), state.tribes[task.tribe]
    untried = [gene for gene in REACTION_VERBS if tribe.can(gene) and gene not in attack.tried]
    steps: list[Step] = []
    if attack.attacker.tribe != task.tribe:
        if "defense" in untried and tribe.bp:
            steps.append(DEFEND)
        if "escape" in untried and tribe.bp >= tribe.move_cost:
            steps += moving.launches(state, state.amoeba(task), "escape")
    return [*steps, PASS]


def _reaction_by_order(state: State, task: Task, steps: Sequence[Step]) -> Step | None:
    orders, ask = state.orders_of(task.tribe), False
    for gene, verb in REACTION_VERBS.items():
        if step := next((step for step in steps if step[0] == verb), None):
            if getattr(orders, gene) == "always":
                return step
            ask = ask or getattr(orders, gene) == "ask"
    return None if ask else PASS


def _react(play: Play, task: Task, step: Step) -> None:
    attack, victim = under_way(play.state), play.state.amoeba(task)
    if step == PASS:
        _strike(play, victim)
        return
    play.change(attack=replace(attack, tried=(*attack.tried, "defense" if step == DEFEND else "escape")))
    if step != DEFEND:
        play.say(events.tried_to_escape(victim))
        play.then(Task("fled", task.tribe, task.number))
        moving.launch(play, victim, step)
        return
    play.pay(task.tribe, 1)
    if _wins_duel(play, victim) or (
        play.state.tribes[task.tribe].can("persistence") and _wins_duel(play, victim)
    ):
        _fail(play)
    else:
        play.then(task)


def _wins_duel(play: Play, defender: Amoeba) -> bool:
    attacking = defending = 0
    while attacking == defending:
        attacking, defending = play.roll(2)
    play.say(events.duelled(defender, defending, attacking))
    return defending > attacking


def _fled(play: Play, task: Task) -> None:
    attack = under_way(play.state)
    if attack.ridden or play.state.amoeba(task).space != attack.attacker.space:
        _fail(play)
    else:
        play.then(Task("react", task.tribe, task.number))


def _fail(play: Play) -> None:
    attack, hungry = under_way(play.state), play.state.phase == Phase.FEEDING
    attacker = play.state.amoeba(attack.attacker)
    play.change(attack=None)
    play.say(events.attack_failed(attack.victim))
    if attack.ridden:
        if hungry:
            play.then(Task("feed", attacker.tribe, attacker.number, second=True))
    elif play.state.tribes[attacker.tribe].can("persistence") and not attack.second:
        play.then(Task("struggle" if hungry else "aggression", attacker.tribe, attacker.number, second=True))
    elif hungry:
        feeding.starve(play, attacker)


def _strike(play: Play, victim: Amoeba) -> None:
    attacker, tribe = under_way(play.state).attacker, play.state.tribes[victim.tribe]
    play.change(attack=None)
    if play.state.phase == Phase.FEEDING:
        play.kill(victim, CUBES_FROM_PREY)
        play.say(events.eaten(attacker, victim))
    elif tribe.can("armor") and victim.damage + 1 < tribe.fatal_damage:
        play.alter(victim, damage=victim.damage + 1)
        play.say(events.saved_by_armor(victim))
    else:
        play.kill(victim, CUBES_FROM_A_DEATH)
        play.say(events.killed(attacker, victim))


CHORES: dict[str, Chore] = {"fled": _fled}
DECISIONS = {
    "struggle": Decision(_attacks, _attack, _prey_by_order),
    "aggression": Decision(_attacks, _attack),
    "react": Decision(_reactions, _react, _reaction_by_order),
}
