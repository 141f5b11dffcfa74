"""The six phases of a round, and the order of the tribes in each."""

from msgspec.structs import replace

from rules.games.primordial_soup.board import AMOEBA_STEPS, GENE_STEPS
from rules.games.primordial_soup.fighting import CUBES_FROM_A_DEATH
from rules.games.primordial_soup.genes import gene_count, mutation_points
from rules.games.primordial_soup.play import Chore, Play
from rules.games.primordial_soup.state import Phase, State, Task
from rules.games.primordial_soup.wording import events
from rules.kit.tuples import without


def _turn(play: Play, task: Task) -> None:
    play.new_turn = True
    play.change(drifting=False)


def _each_in_turn(state: State, *kinds: str) -> list[Task]:
    return [Task(kind, tribe) for tribe in state.descending for kind in ("turn", *kinds)]


def _movement_and_feeding(play: Play, task: Task) -> None:
    state, tasks = play.state, []
    play.change(round=state.round + 1, phase=Phase.FEEDING)
    for tribe in reversed(state.descending):
        tasks += [Task("turn", tribe), *(Task("go", tribe, each.number) for each in state.living(tribe))]
    play.then(*tasks, Task("phase2"))


def _environment_and_defects(play: Play, task: Task) -> None:
    card = play.chance.choice(play.state.deck)
    play.change(phase=Phase.DEFECTS, card=card, deck=without(play.state.deck, card))
    state, tasks = play.state, []
    play.say(events.card_turned(state.environment))
    for tribe in state.descending:
        excess = mutation_points(state.tribes[tribe].genes) - state.environment.ozone
        if excess > 0 and state.round > 1:
            tasks += [Task("turn", tribe), Task("defect", tribe, owed=excess)]
    play.then(*tasks, Task("phase3"))


def _new_genes(play: Play, task: Task) -> None:
    play.change(phase=Phase.GENES)
    play.then(*_each_in_turn(play.state, "shop"), Task("phase4"))


def _cell_division(play: Play, task: Task) -> None:
    play.change(phase=Phase.DIVISION, tribes=tuple(replace(each, new_genes=()) for each in play.state.tribes))
    play.then(*_each_in_turn(play.state, "income", "divide"), Task("phase5"))


def _deaths(play: Play, task: Task) -> None:
    play.change(phase=Phase.DEATHS)
    state = play.state
    dead = [amoeba for tribe in state.descending for amoeba in state.living(tribe) if state.is_doomed(amoeba)]
    for amoeba in dead:
        play.kill(amoeba, CUBES_FROM_A_DEATH)
    for event in events.died(dead):
        play.say(event)
    play.then(*_each_in_turn(state, "aggression"), Task("phase6"))


def gene_steps(genes: tuple[str, ...]) -> int:
    return GENE_STEPS[min(gene_count(genes), len(GENE_STEPS) - 1)]


def _climbed(state: State, tribe: int, steps: int) -> int:
    """Where the marker ends up. It leapfrogs other markers without using a step."""
    space, taken = state.tribes[tribe].marker, {other.marker for other in state.tribes}
    for _ in range(steps):
        space += 1
        while space in taken:
            space += 1
    return space


def _scoring(play: Play, task: Task) -> None:
    play.change(phase=Phase.SCORING)
    climbs = []
    for tribe in play.state.descending:
        steps = AMOEBA_STEPS[len(play.state.living(tribe))] + gene_steps(play.state.tribes[tribe].genes)
        before, after = play.state.tribes[tribe].marker, _climbed(play.state, tribe, steps)
        play.change_tribe(tribe, marker=after)
        climbs.append((tribe, after - before, after - before - steps))
    play.say(events.scored(play.state, climbs))
    if play.state.deck and not finish_reached(play.state):
        play.then(Task("phase1"))


def finish_reached(state: State) -> bool:
    return any(tribe.marker >= state.finish for tribe in state.tribes)


CHORES: dict[str, Chore] = {
    "turn": _turn,
    "phase1": _movement_and_feeding,
    "phase2": _environment_and_defects,
    "phase3": _new_genes,
    "phase4": _cell_division,
    "phase5": _deaths,
    "phase6": _scoring,
}
