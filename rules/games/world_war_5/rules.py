"""The rules of World War 5: setting up, the four actions, and the endings."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.world_war_5 import combat, wording
from rules.games.world_war_5.state import EACH_SIZE, State
from rules.games.world_war_5.world import CONTINENTS, NEIGHBOURS
from rules.info import Options
from rules.kit.pyramids import LARGE, MEDIUM, SMALL, size_of, trios
from rules.kit.seats import next_seat
from rules.step import Step


class WorldWar5Rules(Rules[State]):
    state_type = State
    verbs = ("home", "place", "grow", "build", "move", "invade", "retreat")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(players)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.retreating and view.battle:
            return (view.owners[view.battle.target],)
        return () if view.over else (view.up,)

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        if len(view.homes) < view.players:
            return [("home", word) for word in CONTINENTS if word not in view.homes]
        if view.placing:
            return [("place", land) for land in view.homeland(seat) if land not in view.board]
        if view.retreating and view.battle:
            return [("retreat", land) for land in view.refuges(view.battle.target)]
        return _actions(view, seat)

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step[0] == "invade"

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step[0] == "invade":
            after, events = combat.invaded(state, step[1], step[2], chance)
        elif step[0] == "retreat":
            after, events = combat.retreated(state, step[1])
        else:
            after = _after_peaceful_step(replace(state, battle=None), seat, step)
            events = wording.acted(after, seat, step)
        if after.retreating or after.over:
            return after, events
        return replace(after, up=next_seat(after.up, after.players, after.out), turn=after.turn + 1), events

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        if not state.conquests:
            return Outcome((state.up,), (), wording.LAST_STANDING)
        winner = state.up if state.up in state.conquests else min(state.conquests)
        return Outcome((winner,), (), wording.conquered(state.conquests[winner]))

    def eliminated(self, view: State) -> Collection[int]:
        return view.out

    def census(self, state: State) -> Counter[str]:
        """Spare pieces are worked out from the board, so this shows any piece that is on it too often."""
        supply = Counter(trios((each.colour for each in CONTINENTS.values()), EACH_SIZE))
        return supply | Counter(state.board.values())


def _actions(state: State, seat: int) -> list[Step]:
    board, home = state.board, state.homeland(seat)
    growing = (land for land in state.garrison(seat) if size_of(board[land]) < LARGE)
    marches = [
        (start, end) for start in state.held(seat) for end in NEIGHBOURS[start] if state.may_march(start, end)
    ]
    return [
        *(("move", start, end) for start, end in marches if end not in board),
        *(("invade", start, end) for start, end in marches if end in board),
        *(("grow", land) for land in growing if state.spare(seat, size_of(board[land]) + 1)),
        *(("build", land) for land in home if land not in board and state.spare(seat, SMALL)),
    ]


def _after_peaceful_step(state: State, seat: int, step: Step) -> State:
    verb, land, *_ = step
    if verb == "home":
        return replace(state, homes=(*state.homes, land))
    if verb == "place" and state.garrison(seat):
        # Once the medium is down there is one territory left, so the large follows at once.
        (last,) = set(state.homeland(seat)) - {land, *state.board}
        after = state.changed({land: state.piece(seat, MEDIUM), last: state.piece(seat, LARGE)})
        return replace(after, placing=seat < state.players - 1)
    if verb == "move":
        return state.changed({land: None, step[2]: state.board[land]})
    size = size_of(state.board[land]) + 1 if verb == "grow" else SMALL
    return state.changed({land: state.piece(seat, size)})
