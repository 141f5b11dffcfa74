"""A turn of Zark City: draw, take one option, and discard down to six."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event, Game, Outcome
from rules.games.zark_city import actions, dealing, mistakes, wording
from rules.games.zark_city.deck import is_number, name
from rules.games.zark_city.prospects import prospects
from rules.games.zark_city.state import EACH_SIZE, HAND_LIMIT, State
from rules.info import Info, Option, Options
from rules.kit.prose import listing
from rules.kit.pyramids import SEAT_COLOURS, trios
from rules.kit.seats import next_seat, win_chance
from rules.kit.tiles import free_spots, spelt_apart, spot_named
from rules.step import Step, who

DRAW: Step = ("draw",)


class ZarkCity(Game[State]):
    info = Info(
        slug="zark-city",
        title="Zark City",
        blurb="Build a city of playing cards, fly its blocks about, and hold three that belong together.",
        designers=("Andrew Looney",),
        publisher="Looney Labs",
        players=(2, 3, 4, 5),
        minutes=25,
        options=(
            Option("standard_deck", "Standard deck", "Four suits and two jokers instead of five suits."),
        ),
        secrets=True,
    )
    state_type = State
    verbs = ("start", "place", "draw", *mistakes.OPTIONS, "discard")
    most_buttons = 10

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return dealing.deal(players, bool(options["standard_deck"]), chance)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.phase == "start":
            return tuple(seat for seat, card in enumerate(view.starters) if not card)
        return () if view.power_blocks else (view.up,)

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        match view.phase:
            case "start":
                return [("start", card) for card in view.hands[seat] if is_number(card)]
            case "place":
                return [("place", word) for word in free_spots(view.laid).values()]
            case "draw":
                return [DRAW]
            case "discard":
                return [("discard", card) for card in dict.fromkeys(view.hands[seat])]
        return actions.options(view, seat)

    def final(self, view: State, seat: int, step: Step) -> bool:
        if step[0] == "start":
            return view.starters.count("") == 1
        return step[0] == "draw" or actions.change(step) > 0

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        match step:
            case ("start", card):
                return dealing.chosen(state, seat, card, chance)
            case ("place", where) if spot := spot_named(state.laid, where):
                card = state.starters[seat]
                return dealing.placed(state, spot), [Event(f"{who(seat)} places {name(card)}.", (card,))]
            case ("draw",):
                return dealing.drawn(replace(state, phase="act"), seat, 1, chance)
            case ("discard", card):
                return _closed(actions.discarded(state, seat, card)), [
                    Event(f"{who(seat)} discards {name(card)}.")
                ]
        after, events = actions.acted(state, seat, step, chance)
        return _closed(after), events

    def outcome(self, state: State) -> Outcome | None:
        if not (blocks := state.power_blocks):
            return None
        winners = (state.up,) if state.up in blocks else tuple(sorted(blocks))
        return Outcome(winners, (), f"A power block: {listing(map(name, blocks[winners[0]]))}.")

    def census(self, state: State) -> Counter[str]:
        """The deck and stashes are what is left over, so this shows anything in play too often."""
        supply = Counter([*state.pack, *trios(SEAT_COLOURS[: state.players], EACH_SIZE)])
        return supply | Counter(state.dealt) | state.in_city

    def view(self, state: State, seat: int | None) -> State:
        return dealing.seen_by(state, seat)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return dealing.imagined(view, chance)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view, seat)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, seat, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return mistakes.why_not(view, seat, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def spell(self, step: Step) -> str:
        return spelt_apart(step)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return wording.step_words(view, seat, typed)

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        steps = self.steps(view, seat) if view.phase in ("place", "draw") else ()
        return steps if len(steps) <= self.most_buttons else ()

    def topic(self, view: State) -> str:
        return "Setting up" if view.phase in ("start", "place") else "Your turn"

    def evaluate(self, state: State, seat: int) -> float:
        return win_chance([prospects(state, each) for each in range(state.players)], seat, scale=3)


def _closed(state: State) -> State:
    """After the turn's option, or a discard. The next player skips their draw if there is no card for it."""
    if state.power_blocks:
        return state
    if len(state.hands[state.up]) > HAND_LIMIT:
        return replace(state, phase="discard")
    state = replace(state, up=next_seat(state.up, state.players), turn=state.turn + 1)
    return replace(state, phase="draw" if state.deck_size or state.discards else "act")
