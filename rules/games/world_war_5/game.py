"""Setting up, the four actions, and the endings."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.chance import NO_CHANCE, Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.world_war_5 import combat, wording
from rules.games.world_war_5.state import EACH_SIZE, State
from rules.games.world_war_5.world import CONTINENTS, NEIGHBOURS
from rules.info import Info, Options
from rules.kit.pyramids import LARGE, MEDIUM, SIZE_NAMES, SMALL, size_of, trios
from rules.kit.seats import next_seat, win_chance
from rules.step import Step, who

_HOME_SAFETY = (-100, 0, 2, 2.2)
"""The worth of having so many pieces at home."""
_FOOTHOLD = (0, 1.5, 4, 8)
"""The worth of holding so many territories of one foreign continent."""


class WorldWar5(Game[State]):
    info = Info(
        slug="world-war-5",
        title="World War 5",
        blurb="World conquest in twenty minutes: seize a second continent without losing your own.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5, 6),
        minutes=20,
    )
    state_type = State
    verbs = ("home", "place", "grow", "build", "move", "invade", "retreat")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(players)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.retreating and view.battle:
            return (view.owners[view.battle.target],)
        return () if view.over else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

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
            after, text = _peaceful(replace(state, battle=None), seat, step)
            events = [Event(f"{who(seat)} {text}.", step[1:])]
        if after.retreating or after.over:
            return after, events
        return replace(after, up=next_seat(after.up, after.players, after.out), turn=after.turn + 1), events

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        if not state.conquests:
            return Outcome((state.up,), (), "Everyone else is out.")
        winner = state.up if state.up in state.conquests else min(state.conquests)
        return Outcome((winner,), (), f"{CONTINENTS[state.conquests[winner]].name} is conquered.")

    def eliminated(self, view: State) -> Collection[int]:
        return view.out

    def census(self, state: State) -> Counter[str]:
        """Spare pieces are worked out from the board, so this shows any piece that is on it too often."""
        supply = Counter(trios((each.colour for each in CONTINENTS.values()), EACH_SIZE))
        return supply | Counter(state.board.values())

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, seat, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, seat, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(view, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        return self.steps(view, seat) if view.placing or view.retreating else ()

    def topic(self, view: State) -> str:
        return "Setting up" if view.placing else "Invading" if view.retreating else "Your turn"

    def evaluate(self, state: State, seat: int) -> float:
        if state.placing:
            return 1 / state.players
        if state.retreating:
            loser = self.to_act(state)[0]
            ends = [self.apply(state, loser, step, NO_CHANCE)[0] for step in self.steps(state, loser)]
            state = max(ends, key=lambda end: _worth(end, loser))
        return win_chance([_worth(state, each) for each in range(state.players)], seat, scale=4)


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


def _peaceful(state: State, seat: int, step: Step) -> tuple[State, str]:
    verb, land, *_ = step
    if verb == "home":
        return replace(state, homes=(*state.homes, land)), f"takes {CONTINENTS[land].name}"
    if verb == "place":
        return _placed(state, seat, land)
    if verb == "move":
        after = state.changed({land: None, step[2]: state.board[land]})
        return after, f"moves {land.title()} → {step[2].title()}"
    if verb == "build":
        return state.changed({land: state.piece(seat, SMALL)}), f"builds a small in {land.title()}"
    size = size_of(state.board[land]) + 1
    return state.changed({land: state.piece(seat, size)}), f"grows {land.title()} to a {SIZE_NAMES[size]}"


def _placed(state: State, seat: int, land: str) -> tuple[State, str]:
    """Once the medium is down there is one territory left, so the large follows at once."""
    if not state.garrison(seat):
        return state.changed({land: state.piece(seat, SMALL)}), f"places a small in {land.title()}"
    (last,) = set(state.homeland(seat)) - {land, *state.board}
    after = state.changed({land: state.piece(seat, MEDIUM), last: state.piece(seat, LARGE)})
    text = f"places a medium in {land.title()} and a large in {last.title()}"
    return replace(after, placing=seat < state.players - 1), text


def _worth(state: State, seat: int) -> float:
    if seat in state.conquests:
        return 100
    sizes = [size_of(state.board[land]) for land in state.held(seat)]
    fronts = (each.territories for word, each in CONTINENTS.items() if word != state.homes[seat])
    campaign = max(_campaign(state, seat, lands) for lands in fronts)
    return 0.5 * sum(sizes) + min(len(sizes), 5) + _HOME_SAFETY[len(state.garrison(seat))] + campaign


def _campaign(state: State, seat: int, lands: tuple[str, ...]) -> float:
    """How near a seat is to holding a continent: what it has there, and what stands ready outside."""
    wanted = [land for land in lands if state.owners.get(land) != seat]
    ready = {beside for land in wanted for beside in NEIGHBOURS[land] if state.owners.get(beside) == seat}
    defence = sum(size_of(state.board[land]) for land in wanted if land in state.board)
    reserves = min(len(ready.difference(lands)), len(wanted))
    return _FOOTHOLD[len(lands) - len(wanted)] + 0.8 * reserves - 0.5 * defence
