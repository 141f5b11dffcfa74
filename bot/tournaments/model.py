"""A tournament. A `player` is an index in its entrants, which are in order of seed once it has started."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.model.setup import Pace
from rules.game import Game
from rules.info import Value
from rules.kit.tuples import put
from rules.registry import find

Format = Literal["swiss", "round_robin", "knockout", "ladder"]
Repeat = Literal["never", "weekly", "monthly"]
Status = Literal["sign_up", "check_in", "running", "finished", "cancelled"]
Withdrawal = Literal["left", "absent", "removed", "deleted"]
"""By choice, for never moving in a game, by the organiser, or by deleting their data."""
Source = Literal["game", "time_limit", "walkover", "organiser"]
"""What decided a result. In a `walkover` no game was played."""


class TournamentError(Exception):
    """Something cannot be done. Its text says why, for the person who asked."""


class GameChoice(Struct, frozen=True, omit_defaults=True):
    slug: str
    options: dict[str, Value] = {}

    @property
    def rules(self) -> Game[Any]:
        return find(self.slug)


class Plan(Struct, frozen=True, omit_defaults=True):
    """What the organiser chose."""

    games: tuple[GameChoice, ...]
    """The rounds take them in turn."""
    format: Format = "swiss"
    table_size: int = 2
    pace: Pace = "live"
    rounds: int | None = None
    """For a Swiss. By default, enough to leave one player who has won them all."""
    first_start: float = 0
    """The Unix time of the first of the series."""
    zone: str = "UTC"
    repeat: Repeat = "never"
    name: str = ""

    @property
    def live(self) -> bool:
        return self.pace == "live"

    def game_for(self, round_index: int) -> GameChoice:
        return self.games[round_index % len(self.games)]


class Entrant(Struct, frozen=True, omit_defaults=True):
    user_id: int | None
    """None once they have deleted their data."""
    name: str = ""
    username: str = ""
    checked_in: bool = False
    withdrawn: Withdrawal | None = None


class Result(Struct, frozen=True, omit_defaults=True):
    places: tuple[int, ...]
    """By seat, from 1. Equal finishes share a place."""
    forfeits: tuple[int, ...] = ()
    """The players who never moved or who withdrew. They come last and score nothing."""
    source: Source = "game"


class Pairing(Struct, frozen=True, omit_defaults=True):
    players: tuple[int, ...]
    """In seat order. One player has a bye; none is a gap in a knockout's bracket."""
    result: Result | None = None
    game_id: int | None = None
    game_running: bool = False
    left: tuple[int, ...] = ()
    """The players who withdrew before it had a result."""
    drawn_game_id: int | None = None
    """In a knockout, the drawn game that this one replays."""

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1

    @property
    def needs_game(self) -> bool:
        return self.result is None and self.game_id is None

    def place_of(self, player: int) -> int:
        assert self.result is not None
        return self.result.places[self.players.index(player)]


class Round(Struct, frozen=True, omit_defaults=True):
    """On a ladder, each challenge is a round."""

    pairings: tuple[Pairing, ...]
    deadline: float = 0
    """When its games are stopped."""
    warned: bool = False
    """Whether its players have been told that the deadline is near."""

    @property
    def complete(self) -> bool:
        return all(pairing.result for pairing in self.pairings)


class Slot(NamedTuple):
    """Where a pairing is, both counted from 0."""

    round: int
    table: int


class LadderStep(Struct, frozen=True, array_like=True):
    kind: Literal["joined", "decided"]
    number: int
    """The player who joined, or the round that was decided."""
    at: float = 0


class Tournament(Struct, frozen=True, omit_defaults=True):
    """`starts_at` is a Unix time. Every other time is on a clock that stops while the bot is down."""

    plan: Plan
    starts_at: float
    seed: int = 0
    """Decides every lot that is drawn."""
    status: Status = "sign_up"
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    total_rounds: int = 0
    """Of a Swiss or a round robin, once it has started."""
    next_round_at: float | None = None
    """Set during the break between rounds."""
    ladder_steps: tuple[LadderStep, ...] = ()
    ends_at: float | None = None
    """Of a repeating ladder's season."""
    too_few: bool = False
    """Whether it was cancelled for want of players."""
    misses: int = 0
    """How many of its series in a row, just before it, had too few players."""

    @property
    def open(self) -> bool:
        return self.status not in ("finished", "cancelled")

    @property
    def before_start(self) -> bool:
        return self.status in ("sign_up", "check_in")

    @property
    def active(self) -> list[int]:
        """The players who have not withdrawn."""
        return [player for player, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    def player_of(self, user_id: int) -> int | None:
        return next((at for at, entrant in enumerate(self.entrants) if entrant.user_id == user_id), None)

    def pairings(self) -> Iterator[tuple[Slot, Pairing]]:
        for round_index, round_ in enumerate(self.rounds):
            for table, pairing in enumerate(round_.pairings):
                yield Slot(round_index, table), pairing

    def pairing(self, slot: Slot) -> Pairing:
        return self.rounds[slot.round].pairings[slot.table]

    def undecided_slot(self, player: int) -> Slot | None:
        """Where the player is paired and has no result yet."""
        return next((slot for slot, p in self.pairings() if p.result is None and player in p.players), None)

    def with_entrant(self, player: int, **changes: Any) -> Self:
        return replace(self, entrants=put(self.entrants, player, replace(self.entrants[player], **changes)))

    def with_round(self, index: int, **changes: Any) -> Self:
        return replace(self, rounds=put(self.rounds, index, replace(self.rounds[index], **changes)))

    def with_pairing(self, slot: Slot, **changes: Any) -> Self:
        pairings = put(self.rounds[slot.round].pairings, slot.table, replace(self.pairing(slot), **changes))
        return self.with_round(slot.round, pairings=pairings)


def walkover(players: tuple[int, ...], absent: tuple[int, ...] = ()) -> Result:
    """The result of a bye, or of a game that those who are `absent` have forfeited."""
    last = len(players) - len(absent) + 1
    return Result(tuple(last if player in absent else 1 for player in players), absent, "walkover")


def paired(players: tuple[int, ...]) -> Pairing:
    """A new pairing. A bye has its result at once."""
    return Pairing(players, None if len(players) > 1 else walkover(players))
