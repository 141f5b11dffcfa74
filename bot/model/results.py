"""What finished games add up to."""

from msgspec import Struct

from rules.info import Value


class Result(Struct, frozen=True):
    """One person's finish in one game."""

    user_id: int
    name: str
    rank: int
    """From 1. Equal finishes share a rank."""
    won: bool
    drawn: bool
    solo_score: int | None
    """What counts towards a personal best: a score, or seconds where a game is scored by time."""


class Rating(Struct, frozen=True):
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int


class Tally(Struct, frozen=True):
    slug: str
    played: int
    won: int
    drawn: int


class SoloScore(Struct, frozen=True):
    user_id: int
    name: str
    options: dict[str, Value]
    score: int
    timed: bool = False
    """Whether the score is a number of seconds."""


class Standing(Struct, frozen=True):
    """A line of a leaderboard."""

    line: int
    """From 1. Unlike a rank, no two share one."""
    rank: int
    user_id: int
    name: str
    points: float
    """A rating as it is shown; in a season, 1 for each win and ½ for each draw."""
    games: int


class HeadToHead(Struct, frozen=True):
    """How often one person finished ahead of another, level with them, and behind them."""

    user_id: int
    name: str
    ahead: int
    level: int
    behind: int


class PastGame(Struct, frozen=True):
    table_id: int
    won: bool
    drawn: bool
