"""A turn: its legal steps, and who plays next."""

from functools import lru_cache

from msgspec.structs import replace

from rules.games.homeworlds.actions import actions, after, catastrophes, sacrifices
from rules.games.homeworlds.knockout import threat, way_out
from rules.games.homeworlds.state import JUNIOR, SENIOR, State
from rules.kit.seats import next_seat
from rules.step import END, PASS, Step

SWAP: Step = ("swap",)
_TAKE_A_SHIP_AWAY = ("move", "discover", "sacrifice")


@lru_cache(maxsize=64)
def legal_steps(state: State) -> tuple[Step, ...]:
    """After the set-up. With two players, a step that can only lose one's own home is left out."""
    steps = offered_steps(state)
    if state.players > 2:
        return tuple(steps)
    return tuple(step for step in steps if not _loses_own_home(state, step))


def offered_steps(state: State) -> list[Step]:
    """The steps that the rulebook allows, self-destruction included."""
    steps = actions(state) + sacrifices(state) + catastrophes(state)
    if state.may_swap and state.up == JUNIOR and state.fresh and not state.bonus_turns and not falling(state):
        steps.append(SWAP)
    return [*steps, PASS, END] if state.actions else [*steps, END]


def _loses_own_home(state: State, step: Step) -> bool:
    """Whether every way of finishing the turn after this step loses one's own home, and only that."""
    home = state.systems[state.up]
    guards = len(home.fleets[state.up])
    takes_the_last = step[0] == "catastrophe" or (guards == 1 and step[0] in _TAKE_A_SHIP_AWAY)
    if guards and not (takes_the_last and home.name in step):
        return False
    if step == END:
        return not state.fallen(1 - state.up)
    return way_out(after(state, step)) is None


@lru_cache(maxsize=64)
def on_red_alert(state: State) -> bool:
    """Whether the senior officer could win, were the junior's turn to end like this."""
    if not state.red_alert or state.setting_up or state.result or state.bonus_turns:
        return False
    if state.fallen(JUNIOR) or state.fallen(SENIOR):
        return False
    return threat(state, SENIOR, JUNIOR) is not None


def swapped_places(state: State) -> State:
    """Brain transference. The side that was to move still is, and is now the senior officer's."""
    junior, senior, *rest = (replace(system, fleets=system.fleets[::-1]) for system in state.systems)
    homes = (replace(senior, name=junior.name), replace(junior, name=senior.name))
    return handed_over(replace(state, systems=(*homes, *rest), may_swap=False))


def handed_over(state: State) -> State:
    again = bool(state.bonus_turns) and state.turn > state.players
    return replace(
        state,
        up=state.up if again else next_seat(state.up, state.players, state.out),
        turn=state.turn + 1,
        actions=1,
        sacrificed="",
        bonus_turns=state.bonus_turns - 1 if again else state.bonus_turns,
    )


def falling(state: State) -> tuple[int, ...]:
    """Who is eliminated if the turn ends now."""
    if state.setting_up:
        return ()
    return tuple(seat for seat in range(state.players) if seat not in state.out and state.fallen(seat))
