"""A review is made in short pieces, and can be stored between any two.

Every choice gets a quick look. The worst few then get a long one, on other dice.
"""

import time
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.ai.chance_model import estimate, model_of, shares
from rules.ai.effort import Budget
from rules.ai.player import POSITIONS_A_SECOND
from rules.errors import IllegalMove
from rules.game import S
from rules.log import standing
from rules.match import Match
from rules.review.choices import Choice, choices
from rules.review.judge import Mistake, judge

Unjudged = Literal["too random", "no rivals", "no turns"]

SECONDS = 16.0
"""The CPU time that a review may think for: half on quick looks, and half on long ones."""
TURNING_POINTS = 3
LEAST_LOSS = 0.05
LEAST_SKILL = 0.1
"""With luck in it, a game is too random to judge if its chances beat guessing by clearly less than this."""
_MOST_CHOICES, _MOST_SUSPECTS, _MOST_POINTS = 80, 6, 400


class Point(Struct, frozen=True, array_like=True):
    position: int
    turn: int
    chances: tuple[float, ...]


class Review(Struct, frozen=True):
    points: tuple[Point, ...]
    """Each seat's chance as each turn began, and the result."""
    unjudged: Unjudged | None = None
    """Why it names no mistakes."""
    positions: tuple[int, ...] = ()
    """Those of the choices to look at."""
    quick_looks: int = 0
    suspects: tuple[Mistake, ...] = ()
    """The worst that the quick looks have found, worst first."""
    long_looks: int = 0
    mistakes: tuple[Mistake, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.quick_looks == len(self.positions) and self.long_looks == len(self.suspects)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.is_done:
            return 1
        return (self.quick_looks / len(self.positions) + self.long_looks / max(1, len(self.suspects))) / 2

    @property
    def turning_points(self) -> list[Mistake]:
        """The worst mistakes, one a turn at most, in the order of play."""
        by_turn = {each.turn: each for each in reversed(_worst_first(self.mistakes))}
        return sorted(_worst_first(list(by_turn.values()))[:TURNING_POINTS], key=lambda each: each.position)


def begin(match: Match[Any]) -> Review:
    """The graph, with the thinking still to do. The match must be over, and have its whole log."""
    if not match.outcome:
        raise IllegalMove("A game can be reviewed only once it is over.")
    points = list(_points(match))
    points = [*points[: -1 : 1 + len(points) // _MOST_POINTS], points[-1]]
    if unjudged := _why_unjudged(match):
        return Review(tuple(points), unjudged)
    found = sorted(choices(match), key=lambda choice: _swing(points, choice))[:_MOST_CHOICES]
    return Review(tuple(points), positions=tuple(sorted(choice.position for choice in found)))


def advance(match: Match[Any], review: Review, piece: float = 1.0, seconds: float = SECONDS) -> Review:
    """Think on for about `piece` seconds of CPU time, out of `seconds` for the whole review."""
    deadline, by_position = time.process_time() + piece, {each.position: each for each in choices(match)}
    while not review.is_done:
        if review.quick_looks < len(review.positions):
            choice = by_position[review.positions[review.quick_looks]]
            found = judge(match, choice, _budget(seconds / 2 / max(len(review.positions), 20)))
            suspects = [*review.suspects, found] if found and found.loss > LEAST_LOSS / 2 else review.suspects
            worst = tuple(_worst_first(suspects)[:_MOST_SUSPECTS])
            review = replace(review, quick_looks=review.quick_looks + 1, suspects=worst)
        else:
            choice = by_position[review.suspects[review.long_looks].position]
            found = judge(match, choice, _budget(seconds / 2 / _MOST_SUSPECTS), seed=1)
            if found and found.loss >= max(LEAST_LOSS, found.margin):
                review = replace(review, mistakes=(*review.mistakes, found))
            review = replace(review, long_looks=review.long_looks + 1)
        if time.process_time() >= deadline:
            break
    return review


def _budget(seconds: float) -> Budget:
    return Budget("hard", seconds, seconds * POSITIONS_A_SECOND, time.process_time)


def _worst_first(mistakes: Sequence[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda each: each.loss, reverse=True)


def _why_unjudged(match: Match[Any]) -> Unjudged | None:
    game, model = match.game, model_of(match.game.info.slug)
    if game.cooperative(match.state):
        return "no rivals"
    if game.live(match.log[0].state):
        return "no turns"
    has_luck = any(entry.final and entry.kind == "step" for entry in match.log)
    is_unforeseeable = model.skill is not None and model.skill + model.skill_error < LEAST_SKILL
    return "too random" if game.is_guesswork or (has_luck and is_unforeseeable) else None


def _points(match: Match[S]) -> Iterator[Point]:
    assert match.outcome
    game, resigned, turn = match.game, set[int](), 0
    for entry in reversed(list(standing(match.log[:-1]))):
        if entry.kind == "resign" and entry.seat is not None:
            resigned.add(entry.seat)
        state = entry.state
        if state is not None and game.to_act(state) and (game.turn(state) > turn or game.live(state)):
            turn = game.turn(state)
            chances = estimate(game, match.players, state, resigned)
            yield Point(entry.position, turn, tuple(round(each, 3) for each in chances))
    if not match.outcome.called_off or not turn:
        yield Point(
            match.position, turn + 1, shares(match.outcome, match.players, game.cooperative(match.state))
        )


def _swing(points: Sequence[Point], choice: Choice[Any]) -> float:
    """How the seat's chance moved over the next two turns. In a long game it picks where to look."""
    at = max(0, sum(point.position <= choice.position for point in points) - 1)
    return points[min(at + 2, len(points) - 1)].chances[choice.seat] - points[at].chances[choice.seat]
