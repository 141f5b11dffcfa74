"""The contract that a game fulfils, split by job: `Rules`, `Notation`, `Wording`, `Strategy` and `Analysis`.

A game says once which steps are legal, and the rest is derived from that.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct, structs

from rules.chance import Chance
from rules.info import Info, Options
from rules.step import END, Step, is_seat_word, seat_of, who

S = TypeVar("S", bound=Struct)
Level = Literal["easy", "normal", "hard", "expert"]

FEW_STEPS = 5


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened, as one sentence in the present tense. Name players with `who`."""

    text: str
    places: tuple[str, ...] = ()
    """The step words of the places concerned; for a move, from and to."""
    to: tuple[int, ...] | None = None
    """The seats that may know it. None is everyone, spectators included."""

    def known_to(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    """Empty for a draw, or when everyone lost."""
    scores: tuple[int, ...]
    """One for each seat, or empty in a game without scores."""
    reason: str
    """A sentence that says why the game ended."""
    called_off: bool = False
    """Stopped without a result, so not even a draw."""
    all_lose: bool = False
    """No player wins, and it is not a draw: a ghost has beaten them, say."""


class Timer(Struct, frozen=True):
    """A countdown. It keeps running while `key` stays the same, and restarts when `key` changes."""

    key: str
    seconds: int


class Decision(Struct, frozen=True):
    """One of a seat's decisions, which `rules.queue` lets it make in advance."""

    key: str
    """Lower-case words joined by hyphens, such as `shop-red`. It is stored, so it never changes."""
    when: int
    """The turn or round that it belongs to. Steps queued for it are played in no other."""
    due: bool = False
    """Whether the seat is up and faces it now."""
    conditional: bool = False
    """Whether it may never come up, in which case its steps lapse without a word."""


class Effort(Protocol):
    """How hard a computer player may think."""

    @property
    def level(self) -> Level: ...

    def allows(self) -> bool:
        """Count one position as looked at. False once the thinking has to stop."""

    def part(self, share: float) -> "Effort":
        """A share of what is left, for one of several decisions."""


Applied = tuple[S, Sequence[Event]]


class Rules(ABC, Generic[S]):
    """What the rulebook says. A stateless object over a frozen state.

    A view is a state of the same type with its secrets blanked. Methods that take a `view` are never
    shown more by the engine, so nothing that they return can leak.
    """

    info: Info
    state_type: type[S]
    verbs: tuple[str, ...] = ()
    """Every word that can open a step and is not a name or a place. Only these may be shortened."""

    @abstractmethod
    def start(self, players: int, options: Options, chance: Chance) -> S: ...

    @abstractmethod
    def to_act(self, view: S) -> tuple[int, ...]:
        """The seats that may step now. Empty exactly when the game is over."""

    @abstractmethod
    def steps(self, view: S, seat: int) -> Sequence[Step]:
        """The legal steps of a seat that is up, in menu order. No step is the start of another."""

    @abstractmethod
    def apply(self, state: S, seat: int, step: Step, chance: Chance) -> Applied[S]:
        """Play a legal step, and every chore that follows from it."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def census(self, state: S) -> Counter[str]:
        """Every piece, card and chip, wherever it is. It never changes during a game."""

    def turn(self, view: S) -> int:
        """The turn's number, from 1; by default, the state's `turn` field.

        Raise it whenever those who are up face a new round of choices.
        """
        number: int = view.turn  # type: ignore[attr-defined]
        return number

    def check(self, players: int, options: Options) -> str | None:
        """Why these options do not go with each other or with this many players."""
        return None

    def final(self, view: S, seat: int, step: Step) -> bool:
        """Whether a step might roll, draw or reveal. It is never previewed or taken back."""
        return False

    def view(self, state: S, seat: int | None) -> S:
        """The state without what that seat, or a spectator, may not know."""
        return state

    def cooperative(self, view: S) -> bool:
        """Whether all win or lose together, as one player alone does."""
        return False

    def eliminated(self, view: S) -> Collection[int]:
        """The seats that are out of a game that goes on. They have no say in a draw or a take-back."""
        return ()

    def agreed_winners(self, view: S) -> tuple[int, ...]:
        """Who shares the win when the players agree to stop. By default it is a draw."""
        return ()

    def has_repetition_claim(self, state: S) -> bool:
        """Whether a player may claim the end once a position has come up three times.

        By default they may in a competitive game with no secrets and no `final` method, so with no chance.
        A game that has its own rule against endless play returns False.
        """
        has_chance = type(self).final is not Rules.final
        return not (has_chance or self.info.secrets or self.cooperative(state) or self.live(state))

    def without_counters(self, state: S) -> object:
        """What has to be equal for two states to be the same position. By default, all but a `turn` field."""
        return structs.replace(state, turn=0) if "turn" in state.__struct_fields__ else state

    def solo_score(self, state: S) -> int | None:
        """What a finished game for one counts towards a personal best. By default, a winner's score."""
        outcome = self.outcome(state)
        return outcome.scores[0] if outcome and outcome.winners and outcome.scores else None

    def played_on_alone(self, state: S) -> int | None:
        """The seat that went on by itself after winning a game for several. It earns the `solo_score`."""
        return None

    def scored_by_time(self, view: S) -> bool:
        """Whether a win counts by the time that it took, which the host measures, and not by its score."""
        return False

    def upgrade(self, version: int, data: dict[str, Any]) -> dict[str, Any]:
        """Turn a stored state of `version` into one of the next."""
        return data

    def live(self, view: S) -> bool:
        """Whether everyone races, without turns. A step's words must then name the places it touches."""
        return False

    def upcoming(self, view: S, seat: int) -> Sequence[Decision]:
        """What the seat can decide in advance, soonest first. Each stays listed until it is past."""
        return ()

    def suppose(self, view: S, seat: int, decision: Decision) -> S:
        """A position in which the seat faces an upcoming decision, and is no longer up once it is made.

        `view` can be what was supposed for an earlier decision, with the steps queued for that played.
        """
        raise NotImplementedError

    def timer(self, view: S) -> Timer | None:
        return None

    def time_up(self, state: S, chance: Chance) -> Applied[S]:
        """What happens when `timer` runs out."""
        return state, ()


class Notation(Rules[S]):
    """How steps are typed, beyond the spellings that every game forgives."""

    places: Collection[str] = ()
    """The squares' step words, so that `c` is not read as a verb, nor `medium blue` as the square `b2`."""
    piece_verbs: Collection[str] = ()
    """In a game with such squares, the verbs that a piece comes straight after."""
    phrases: Mapping[str, str] = {}
    """Whole steps in other words, in lower case and without punctuation: `{"give up": "stop"}`."""

    def spell(self, step: Step) -> str:
        """A step as it is typed."""
        return " ".join(step)

    def words(self, view: S, seat: int, typed: Step) -> Step:
        """Turn the game's own spellings into step words. `typed` is lower case and never empty."""
        return typed

    def named(self, view: S, step: Step, name: str) -> Step | None:
        """The step to apply when one more word, a new name, is typed after a legal step."""
        return None

    def read_transcript(self, text: str) -> tuple[Any, tuple[str, ...]] | None:
        """The `Match` and the names in a transcript from another site; None if the text is not one."""
        return None

    def write_transcript(self, match: Any, names: Sequence[str]) -> str | None:
        """The `Match` in that site's layout, with no secret while it runs; None for the general layout."""
        return None


class Wording(Notation[S]):
    """What players read: the position in words, questions, refusals and buttons."""

    most_buttons: int = FEW_STEPS
    """A decision of up to this many steps gets one-tap buttons on the public board; 15 at most."""

    @abstractmethod
    def describe(self, view: S, seat: int | None) -> str:
        """The whole position in words, enough to play from without the picture."""

    @abstractmethod
    def prompt(self, view: S, seat: int, words: Step) -> str:
        """What the seat has to decide next, once it has picked `words`.

        With no words it is also asked of a spectator's view, for the public board.
        """

    @abstractmethod
    def why_not(self, view: S, seat: int, words: Step) -> str | None:
        """The rule that some typed words break. They can be anything, of any number from one up."""

    def label(self, view: S, seat: int, words: Step) -> str:
        """What a button says for the last of `words`. A step's labels, joined, read as a phrase."""
        word = words[-1]
        if words == END:
            return "End turn"
        if is_seat_word(word):
            return who(seat_of(word))
        return word.capitalize() if len(words) == 1 and word in self.verbs else word

    def buttons(self, view: S, seat: int) -> Sequence[Step]:
        """Up to 15 steps to offer as one-tap buttons on the public board, from a spectator's view."""
        steps = () if self.info.secrets else self.steps(view, seat)
        return steps if len(steps) <= self.most_buttons else ()

    def warning(self, view: S, seat: int) -> str | None:
        """Why the seat may regret ending its turn in this position. It then has to confirm.

        The engine itself warns of a step that loses on the spot.
        """
        return None

    def decision_title(self, view: S, key: str) -> str:
        """What a button calls one of the `upcoming` decisions."""
        return key.replace("-", " ").capitalize()

    def topic(self, view: S) -> str:
        """The key of the rule topic that explains the decision, such as `moving`; empty for the summary."""
        return ""


class Strategy(Rules[S]):
    """How a computer plays."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """A quick guess at the seat's chance to win an unfinished game, from 0 to 1."""

    def imagine(self, view: S, seat: int | None, chance: Chance) -> S:
        """A full state that fits the seat's view, with the secrets filled in at random."""
        return view

    def plan(self, view: S, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        """The next steps of this turn by the game's own method; none leaves it to the general search."""
        return ()


class Analysis(Rules[S]):
    """What puzzles and winning chances can use beyond the rules. All of it is optional."""

    gain_turns: int = 0
    """Over how many turns, of all players together, a puzzle counts `material`; 0 for no such puzzles."""
    has_daily_deal: bool = False
    """Whether one player's game is a puzzle in itself, so that each day has a set-up for everyone."""
    is_guesswork: bool = False
    """Whether no choice is better than another against good play, so that a review finds no mistakes."""

    def material(self, state: S, seat: int) -> int:
        """What a puzzle can ask the seat to gain, as a player would count it."""
        return 0

    def gain_task(self, amount: int) -> str:
        """The sentence that asks for this much `material` within `gain_turns`."""
        raise NotImplementedError

    def winning_turn(self, state: S, seat: int) -> Sequence[Step] | None:
        """Steps that win this turn, by an exact method: empty if none do, and None without such a method."""
        return None

    def features(self, state: S, seat: int) -> Mapping[str, float]:
        """Measures of the seat's position that its chance to win is fitted on, besides `evaluate`."""
        return {}

    def is_standard(self, steps: Sequence[Step]) -> bool:
        """Whether a choice is established good play, such as a usual opening, which no review questions."""
        return False


class Game(Wording[S], Strategy[S], Analysis[S]):
    """A whole game. A small one subclasses this alone; a larger one mixes in a class for each job."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))
