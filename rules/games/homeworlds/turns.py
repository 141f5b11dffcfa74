"""A turn: its legal steps, its end, and the end of the game."""

from functools import lru_cache

from msgspec.structs import replace

from rules.game import Outcome
from rules.games.homeworlds.actions import actions, after, catastrophes, homeworlds, sacrifices
from rules.games.homeworlds.galaxy import (
    EVIL,
    GOOD,
    GOOD_AND_EVIL,
    JUNIOR,
    LEFT_HAND_TARGET,
    SENIOR,
    State,
    System,
)
from rules.games.homeworlds.knockout import threat, way_out
from rules.kit.seats import next_seat
from rules.kit.tuples import put
from rules.step import END, PASS, Step, who

SWAP: Step = ("swap",)


@lru_cache(maxsize=64)
def legal_steps(state: State) -> tuple[Step, ...]:
    if state.setting_up:
        return tuple(homeworlds(state))
    steps = offered_steps(state)
    if state.players > 2:
        return tuple(steps)
    return tuple(step for step in steps if not _throws_the_game(state, step))


def offered_steps(state: State) -> list[Step]:
    """The steps that the rulebook allows, self-destruction included."""
    steps = actions(state) + sacrifices(state) + catastrophes(state)
    if state.may_swap and state.up == JUNIOR and state.fresh and not state.bonus_turns:
        steps += [] if any(map(state.fallen, (JUNIOR, SENIOR))) else [SWAP]
    return [*steps, PASS, END] if state.actions else [*steps, END]


def _throws_the_game(state: State, step: Step) -> bool:
    """Whether every way of finishing the turn after this step loses one's own home, and only that."""
    home = state.systems[state.up]
    guards = len(home.fleets[state.up])
    if guards and (home.name not in step or (guards > 1 and step[0] != "catastrophe")):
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
        bonus_turns=state.bonus_turns - again,
    )


def falling(state: State) -> tuple[int, ...]:
    """Who is eliminated if the turn ends now."""
    if state.setting_up:
        return ()
    return tuple(seat for seat in range(state.players) if seat not in state.out and state.fallen(seat))


def ended(state: State) -> State:
    """After `end`: eliminations are judged, and then the game is over or the next seat is up."""
    fallen = falling(state)
    if not fallen:
        return handed_over(state)
    home, result = state.systems[state.up], _result(state, fallen)
    if not any(home.fleets):
        state = replace(state, systems=put(state.systems, state.up, System(home.name, (), home.fleets)))
    state = replace(state, out=state.out + fallen, result=result)
    return state if result else handed_over(state)


def _result(state: State, fallen: tuple[int, ...]) -> Outcome | None:
    mover, seats = state.up, range(state.players)
    left = tuple(seat for seat in seats if seat not in state.out + fallen)
    if not left:
        return Outcome((), (), "The last homeworlds fell in the same turn.")
    if state.goal == GOOD_AND_EVIL:
        if mover in left and state.roles[mover] == EVIL:
            return Outcome((mover,), (), f"{who(mover)} is evil, and has destroyed a homeworld.")
        if all(state.roles[seat] == GOOD for seat in left):
            return Outcome(tuple(s for s in seats if state.roles[s] == GOOD), (), "No evil player is left.")
    if state.goal == LEFT_HAND_TARGET and mover in left and (target := state.rivals(mover)[0]) in fallen:
        return Outcome((mover,), (), f"{who(mover)} has eliminated their target, {who(target)}.")
    if len(left) > 1:
        return None
    return Outcome(left, (), f"{who(fallen[0])}'s homeworld has fallen.")
