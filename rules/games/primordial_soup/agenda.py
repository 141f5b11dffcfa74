"""Works through the round's tasks until one needs a player."""

from rules.games.primordial_soup import dividing, evolving, feeding, fighting, moving, opening, orders, phases
from rules.games.primordial_soup.play import Play
from rules.games.primordial_soup.state import State
from rules.step import Step

CHORES = opening.CHORES | phases.CHORES | fighting.CHORES | dividing.CHORES
DECISIONS = {
    kind: decision
    for rules in (opening, moving, feeding, fighting, evolving, dividing)
    for kind, decision in rules.DECISIONS.items()
}


def decide(play: Play, step: Step) -> None:
    task = play.state.agenda[0]
    if step[0] == "order":
        orders.give(play, play.state.seat_of(task.tribe), step)
        if task.kind == "order":
            play.change(agenda=play.state.agenda[1:])
    else:
        play.change(agenda=play.state.agenda[1:])
        DECISIONS[task.kind].play(play, task, step)


def run(play: Play) -> State:
    while play.state.agenda and _plays_itself(play):
        pass
    if play.new_turn and play.state.agenda:
        play.change(turn=play.state.turn + 1, reordered=())
    return play.state


def _plays_itself(play: Play) -> bool:
    """Do the first task, unless it is a real choice that no standing order answers."""
    state, task = play.state, play.state.agenda[0]
    if task.kind in CHORES:
        play.change(agenda=state.agenda[1:])
        CHORES[task.kind](play, task)
        return True
    if task.kind == "wait":  # It ends the agenda of a hypothetical position.
        return False
    decision = DECISIONS[task.kind]
    choices = decision.steps(state, task)
    if not choices:
        play.change(agenda=state.agenda[1:])
        return True
    step = choices[0] if len(choices) == 1 else decision.standing and decision.standing(state, task, choices)
    if step:
        decide(play, step)
    return bool(step)
