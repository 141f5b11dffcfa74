"""A turn of Give or Take."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.give_or_take import wording
from rules.games.give_or_take.hands import State, actions, after, transfers, turns_from_a_set
from rules.info import Info, Options
from rules.kit.dice import PYRAMID_DIE, sizes_shown
from rules.kit.prose import listing
from rules.kit.pyramids import SIZE_NAMES
from rules.kit.seats import next_seat, win_chance
from rules.step import ROLL, Step, seat_word, who


class GiveOrTake(Game[State]):
    info = Info(
        slug="give-or-take",
        title="Give or Take",
        blurb="Collect exactly three of a size, while everyone meddles with everyone's pyramids.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=tuple(range(2, 11)),
        minutes=5,
    )
    state_type = State
    verbs = ("roll", "take", "give", "move", "swap")
    most_buttons = 8

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(((),) * players)

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.winners else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return actions(view) if view.face else [ROLL]

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == ROLL

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == ROLL:
            face = chance.choice(PYRAMID_DIE)
            return replace(state, face=face), [Event(f"{who(seat)} rolls {sizes_shown(face)}.")]
        handed = transfers(step, seat_word(seat))
        state = replace(state, hands=after(state.hands, handed))
        if not state.winners:
            state = replace(state, up=next_seat(seat, len(state.hands)), turn=state.turn + 1, face=())
        return state, [Event(wording.story(seat, handed), handed[0][1:])]

    def outcome(self, state: State) -> Outcome | None:
        winners = state.winners
        return Outcome(winners, (), "A set: three of one size.") if winners else None

    def census(self, state: State) -> Counter[str]:
        return Counter(
            name
            for size, name in SIZE_NAMES.items()
            for holder in state.holders
            for _ in range(state.held(holder, size))
        )

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return wording.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.in_order(view, seat, typed)

    def warning(self, view: State, seat: int) -> str | None:
        if not view.winners or seat in view.winners:
            return None
        return f"That gives {listing(map(who, view.winners))} a set, and the game."

    def topic(self, view: State) -> str:
        return "Swapping" if len(view.face) == 2 else "Giving and taking"

    def evaluate(self, state: State, seat: int) -> float:
        players = len(state.hands)
        waits = [(each - state.up) % players / players for each in range(players)]
        worths = [-turns_from_a_set(hand) - wait for hand, wait in zip(state.hands, waits, strict=True)]
        return win_chance(worths, seat, scale=1)
