"""The rules of Zark City: draw, take one option, and discard down to six."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Outcome, Rules
from rules.games.zark_city import actions, dealing
from rules.games.zark_city.deck import HIDDEN, Card, face, is_number
from rules.games.zark_city.state import EACH_SIZE, HAND_LIMIT, Lot, State
from rules.games.zark_city.wording import events
from rules.info import Options
from rules.kit.pyramids import SEAT_COLOURS, SMALL, seat_piece, size_of, trios
from rules.kit.seats import next_seat
from rules.kit.tiles import Spot, free_spots, spot_named
from rules.step import Step

DRAW: Step = ("draw",)


class ZarkCityRules(Rules[State]):
    state_type = State
    verbs = ("start", "place", "draw", *actions.OPTIONS, "discard")

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return dealing.deal(players, bool(options["standard_deck"]), chance)

    def to_act(self, view: State) -> tuple[int, ...]:
        if view.phase == "start":
            return tuple(seat for seat, card in enumerate(view.starters) if not card)
        return () if view.power_blocks else (view.up,)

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
        return step[0] == "draw" or actions.overpaid(step) > 0

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        match step:
            case ("start", card):
                return dealing.chosen(state, seat, card, chance)
            case ("place", where):
                return dealing.placed(state, _spot(state, where)), [events.placed(state, where)]
            case ("draw",):
                return dealing.drawn(replace(state, phase="act"), seat, 1, chance)
            case ("draw", "three"):
                after, news = dealing.drawn(state, seat, 3, chance)
            case ("convert" | "demolish", *_):
                after, news = _attacked(state, seat, step, chance)
            case _:
                after, news = _after(state, seat, step), [events.acted(state, step)]
        return _turn_ended(after), news

    def outcome(self, state: State) -> Outcome | None:
        if not (blocks := state.power_blocks):
            return None
        winners = (state.up,) if state.up in blocks else tuple(sorted(blocks))
        return Outcome(winners, (), events.power_block(blocks[winners[0]]))

    def census(self, state: State) -> Counter[str]:
        """The deck and stashes are what is left over, so this shows anything in play too often."""
        supply = Counter([*state.pack, *trios(SEAT_COLOURS[: state.players], EACH_SIZE)])
        return supply | Counter(state.dealt) | state.in_city

    def view(self, state: State, seat: int | None) -> State:
        hands = tuple(
            hand if each == seat else (HIDDEN,) * len(hand) for each, hand in enumerate(state.hands)
        )
        if state.phase != "start":
            return replace(state, hands=hands)
        starters = tuple(
            HIDDEN if card and each != seat else card for each, card in enumerate(state.starters)
        )
        return replace(state, hands=hands, starters=starters)


def _after(state: State, seat: int, step: Step) -> State:
    """The position after a discard, or an option that draws no cards."""
    match step:
        case ("spawn", card):
            return state.with_pieces(card, seat_piece(seat, SMALL))
        case ("grow", card, pyramid):
            return state.with_pieces(card, seat_piece(seat, size_of(pyramid) + 1), pyramid)
        case ("move", card, pyramid, to):
            return state.with_pieces(card, remove=pyramid).with_pieces(to, pyramid)
        case ("fly", card, where):
            return _paid(state.with_lot(replace(state.lots[card], spot=_spot(state, where))), seat, ("ace",))
        case ("build" | "hatch" as verb, card, where):
            lot = Lot(card, _spot(state, where), (seat_piece(seat, SMALL),) if verb == "hatch" else ())
            return state.without_card(seat, card).with_lot(lot)
    return _discarded(state, seat, step[1])


def _spot(state: State, word: str) -> Spot:
    spot = spot_named(state.laid, word)
    assert spot
    return spot


def _attacked(state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
    verb, card, target = step[:3]
    recruit = step[3] if verb == "convert" else ""
    state = _paid(state.with_pieces(card, recruit, target), seat, actions.payment(step))
    extra = actions.overpaid(step)
    state, draws = dealing.drawn(state, seat, extra, chance) if extra else (state, ())
    return state, [events.acted(state, step), *draws]


def _paid(state: State, seat: int, faces: tuple[str, ...]) -> State:
    """The suit of a face card never matters, so any one of its rank will do."""
    for each in faces:
        state = _discarded(state, seat, next(card for card in state.hands[seat] if face(card) == each))
    return state


def _discarded(state: State, seat: int, card: Card) -> State:
    return replace(state.without_card(seat, card), discards=(*state.discards, card))


def _turn_ended(state: State) -> State:
    """Hand over once the hand limit is met. The next player skips their draw if no card is left."""
    if state.power_blocks:
        return state
    if len(state.hands[state.up]) > HAND_LIMIT:
        return replace(state, phase="discard")
    state = replace(state, up=next_seat(state.up, state.players), turn=state.turn + 1)
    return replace(state, phase="draw" if state.deck_size or state.discards else "act")
