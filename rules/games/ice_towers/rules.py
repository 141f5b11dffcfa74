"""The rules of Ice Towers, live or in turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from zlib import crc32

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules, Timer
from rules.games.ice_towers import wording
from rules.games.ice_towers.state import DOWN, State, Tower, actions, piece_words
from rules.info import Options
from rules.kit.pyramids import Piece, trios
from rules.kit.seats import leaders, next_seat, others
from rules.kit.tuples import drop, put, without
from rules.step import DONE, Step


class IceTowersRules(Rules[State]):
    state_type = State
    verbs = ("cap", "mine", "split", "done", "pass")

    def check(self, players: int, options: Options) -> str | None:
        return wording.GHOST_NEEDS_TWO if options["ghost"] and players != 2 else None

    def start(self, players: int, options: Options, chance: Chance) -> State:
        live, ghost, minutes = options["style"] == "live", bool(options["ghost"]), int(options["timer"])
        bare = State(players, (), live=live, ghost=ghost, minutes=minutes)
        return replace(bare, lone=tuple(sorted(trios(bare.colours, int(options["trios"])))))

    def to_act(self, view: State) -> tuple[int, ...]:
        return tuple(islice(_still_playing(view), None if view.live else 1))

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return [*actions(view, seat), view.no_action]

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == state.no_action:
            after = replace(state, done=tuple(sorted((*state.done, seat))))
            event = wording.declined(state, seat)
        else:
            after, source, target = _acted(replace(state, done=()), step)
            # Saying `done` judges the whole table, so any action makes an older tap on it stale.
            event = wording.acted(state, seat, step, target, (*filter(None, (source, target)), *DONE))
        after = replace(after, turn=state.turn + 1)
        return after if state.live else _turn_passed(state, seat, after), [event]

    def outcome(self, state: State) -> Outcome | None:
        if next(_still_playing(state), None) is not None:
            return None
        winners = tuple(seat for seat in leaders(state.scores) if seat < state.players)
        return Outcome(winners, state.scores[: state.players], wording.result(state), all_lose=not winners)

    def census(self, state: State) -> Counter[str]:
        return Counter(piece for tower in (state.lone, *state.towers) for piece in tower)

    def has_repetition_claim(self, state: State) -> bool:
        return False

    def live(self, view: State) -> bool:
        return view.live

    def timer(self, view: State) -> Timer | None:
        return Timer("game", 60 * view.minutes) if view.minutes and self.to_act(view) else None

    def time_up(self, state: State, chance: Chance) -> Applied[State]:
        return replace(state, rang=True), [wording.TIMER_RINGS]


def _still_playing(state: State) -> Iterator[int]:
    for seat in () if state.rang or state.repeated else (state.up, *others(state.up, state.players)):
        if seat not in state.done and any(actions(state, seat)):
            yield seat


def _turn_passed(before: State, seat: int, after: State) -> State:
    """Hands the turn on, unless the new position has come up twice before."""
    earlier = (*before.earlier, _checksum(before, seat))
    after = replace(after, up=next_seat(seat, before.players), earlier=earlier)
    following = next(_still_playing(after), None)
    return replace(after, repeated=following is not None and earlier.count(_checksum(after, following)) >= 2)


def _checksum(state: State, seat: int) -> int:
    """The same for the same pieces with the same seat to act, whatever the towers' numbers."""
    return crc32(repr((seat, state.lone, sorted(filter(None, state.towers)))).encode())


def _acted(state: State, step: Step) -> tuple[State, str, str]:
    """The table afterwards, and the towers that pieces left and reached. A lone piece is no tower."""
    if step[0] == "split":
        after, made = _split(state, step[1], step[2])
        return after, step[1], made
    if step[0] == "mine":
        source, (state, piece) = step[1], _mine(state, step[1], step[2])
    else:
        source, state, piece = "", replace(state, lone=without(state.lone, step[1])), step[1]
    after, capped = _cap(state, piece, step[-1])
    return after, source, capped


def _cap(state: State, piece: Piece, target: str) -> tuple[State, str]:
    """Play a piece that is in hand. Also gives the name of the tower that it now tops, if any."""
    if target == DOWN:
        return _set_down(state, (piece,))
    if target in state.lone:
        return _set_down(replace(state, lone=without(state.lone, target)), (target, piece))
    return _with_tower(state, target, (*state.named[target], piece)), target


def _mine(state: State, name: str, word: str) -> tuple[State, Piece]:
    tower = state.named[name]
    level = piece_words(tower).index(word)
    return _with_tower(state, name, drop(tower, level)), tower[level]


def _split(state: State, name: str, word: str) -> tuple[State, str]:
    """The lower part keeps the number, unless it is one piece. Also gives the name of a new tower."""
    tower = state.named[name]
    level = piece_words(tower).index(word)
    stays, leaves = (tower[:level], tower[level:]) if level > 1 else (tower[level:], tower[:level])
    if len(stays) == 1:
        state, stays = _set_down(state, stays)[0], ()
    return _set_down(_with_tower(state, name, stays), leaves)


def _with_tower(state: State, name: str, tower: Tower) -> State:
    return replace(state, towers=put(state.towers, int(name) - 1, tower))


def _set_down(state: State, tower: Tower) -> tuple[State, str]:
    """Stand pieces on the table. Also gives the new tower's name, which a lone piece lacks."""
    if len(tower) == 1:
        return replace(state, lone=tuple(sorted(state.lone + tower))), ""
    name = str((*state.towers, ()).index(()) + 1)
    return _with_tower(state, name, tower), name
