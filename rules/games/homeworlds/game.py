"""Homeworlds, as the engine sees it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Effort, Event, Game, Outcome
from rules.games.homeworlds import captain, notation, refusals, transcript, turns, wording
from rules.games.homeworlds.actions import after, catastrophes
from rules.games.homeworlds.galaxy import (
    EVIL,
    GOOD,
    GOOD_AND_EVIL,
    HIDDEN,
    JUNIOR,
    LAST_STANDING,
    LEFT_HAND_TARGET,
    SENIOR,
    State,
)
from rules.games.homeworlds.judgement import worths
from rules.games.homeworlds.openings import suggested
from rules.info import Info, Option, Options
from rules.kit.seats import win_chance
from rules.match import Match
from rules.step import END, Step, who

_HANDICAPS = (
    Option(
        "timewarp", "Timewarp", "Bonus turns for the first player, straight after the set-up.", (0, 1, 2, 3)
    ),
    Option("red_alert", "Red alert", "The first player is told whenever the second threatens to win."),
    Option("brain_transference", "Brain transference", "The first player may swap sides, once."),
)
_GOAL = Option(
    "goal",
    "Goal for 3 or 4",
    "Outlast everyone, eliminate the next player, or play with secret roles.",
    (LAST_STANDING, LEFT_HAND_TARGET, GOOD_AND_EVIL),
)


class Homeworlds(Game[State]):
    info = Info(
        slug="homeworlds",
        title="Homeworlds",
        blurb="Build a fleet, cross the galaxy and bring down the enemy's home. No luck, only cunning.",
        designers=("John Cooper",),
        publisher="Looney Labs",
        players=(2, 3, 4),
        minutes=45,
        options=(*_HANDICAPS, _GOAL),
        secrets=True,
    )
    state_type = State
    verbs = (*notation.FORMS, "pass", "end", "swap")

    def check(self, players: int, options: Options) -> str | None:
        if players > 2 and any(options[option.key] for option in _HANDICAPS):
            return "Timewarp, red alert and brain transference are for two players."
        if players == 2 and options["goal"] != LAST_STANDING:
            return "Left-hand target and good and evil need 3 or 4 players."
        return None

    def start(self, players: int, options: Options, chance: Chance) -> State:
        return State(
            players,
            goal=str(options["goal"]),
            roles=tuple(chance.sample(_role_cards(players), players))
            if options["goal"] == GOOD_AND_EVIL
            else (),
            bonus_turns=int(options["timewarp"]),
            red_alert=bool(options["red_alert"]),
            may_swap=bool(options["brain_transference"]),
        )

    def to_act(self, view: State) -> tuple[int, ...]:
        return () if view.result else (view.up,)

    def eliminated(self, view: State) -> tuple[int, ...]:
        return view.out

    def turn(self, view: State) -> int:
        return view.turn

    def steps(self, view: State, seat: int) -> Sequence[Step]:
        return turns.legal_steps(view)

    def apply(self, state: State, seat: int, step: Step, chance: Chance) -> Applied[State]:
        if step == END:
            return _ended(state)
        if step == turns.SWAP:
            return turns.swapped_places(state), [Event(f"{who(JUNIOR)} swaps sides with {who(SENIOR)}.")]
        now = after(state, step)
        return turns.handed_over(now) if state.setting_up else now, [wording.story(state, step, now)]

    def outcome(self, state: State) -> Outcome | None:
        return state.result

    def census(self, state: State) -> Counter[str]:
        """The bank is worked out, so only a piece that it never had can upset the count."""
        return +Counter(state.bank()) + Counter(piece for system in state.systems for piece in system.pieces)

    def final(self, view: State, seat: int, step: Step) -> bool:
        return step == END and bool(view.roles and turns.falling(view))

    def view(self, state: State, seat: int | None) -> State:
        if not state.roles or state.result:
            return state
        known = (seat, *state.out)
        return replace(state, roles=tuple(r if s in known else HIDDEN for s, r in enumerate(state.roles)))

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        if HIDDEN not in view.roles:
            return view
        unseen = list((Counter(_role_cards(view.players)) - Counter(view.roles)).elements())
        while True:
            dealt = iter(chance.sample(unseen, len(unseen)))
            roles = tuple(role or next(dealt) for role in view.roles)
            if EVIL not in unseen or any(r == EVIL and s not in view.out for s, r in enumerate(roles)):
                return replace(view, roles=roles)

    def describe(self, view: State, seat: int | None) -> str:
        return wording.describe(view)

    def prompt(self, view: State, seat: int, words: Step) -> str:
        return wording.prompt(view, words)

    def why_not(self, view: State, seat: int, words: Step) -> str | None:
        return refusals.why_not(view, words)

    def label(self, view: State, seat: int, words: Step) -> str:
        return wording.label(view, words)

    def words(self, view: State, seat: int, typed: Step) -> Step:
        return notation.step_words(view, seat, typed)

    def named(self, view: State, step: Step, name: str) -> Step | None:
        return (*step, name) if step[0] == "discover" and not notation.why_not_named(view, name) else None

    def buttons(self, view: State, seat: int) -> Sequence[Step]:
        """A public tap asks for no confirmation, so a step that leaves a warning gets no button."""
        if view.setting_up:
            return suggested(view)
        steps = turns.legal_steps(view)
        if len(steps) > self.most_buttons:
            steps = (END,) if turns.falling(view) and END in steps else ()
        return [step for step in steps if not self.warning(_before_the_end(view, step), seat)]

    def warning(self, view: State, seat: int) -> str | None:
        return wording.warning(view, seat)

    def topic(self, view: State) -> str:
        if view.setting_up:
            return "Setting up"
        if catastrophes(view):
            return "Catastrophes"
        return "Sacrifices" if view.sacrificed else "The four powers"

    def evaluate(self, state: State, seat: int) -> float:
        if state.setting_up:
            return 1 / state.players
        return win_chance(worths(state), seat, scale=50)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        return captain.plan(view, effort, chance)

    def read_transcript(self, text: str) -> tuple[Match[State], tuple[str, ...]] | None:
        return transcript.read(text) if transcript.resembles(text) else None


def _role_cards(players: int) -> list[str]:
    return [EVIL, EVIL] + [GOOD] * (players - 1)


def _before_the_end(state: State, step: Step) -> State:
    return state if step in (END, turns.SWAP) else after(state, step)


def _ended(state: State) -> Applied[State]:
    now = turns.ended(state)
    events = [Event(f"{who(state.up)} ends the turn without an action.")] if state.fresh else []
    for seat in turns.falling(state):
        role = f", and was {state.roles[seat]}" if state.roles else ""
        events.append(Event(f"{who(seat)} is out{role}."))
    if now.bonus_turns < state.bonus_turns:
        events.append(Event(f"Timewarp: {who(JUNIOR)} plays again."))
    if now.up == JUNIOR and turns.on_red_alert(now):
        events.append(Event(wording.RED_ALERT))
    return now, events
