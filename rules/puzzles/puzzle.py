"""A puzzle: a position, a goal, and the judge of an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from rules.game import S
from rules.line import Line
from rules.match import Match
from rules.puzzles.proof import DEFEND, WIN_NEXT_TURN, WIN_NOW, Goal, Prover, UnprovableError
from rules.step import Step

Difficulty = Literal["easy", "medium", "hard"]

JUDGE_POSITIONS = 100_000
"""Ten times what the longest proof of a shipped solution may take."""

_TASKS = {
    WIN_NOW: "Win this turn.",
    WIN_NEXT_TURN: "Find a turn after which you win on your next, whatever the reply.",
    DEFEND: "Your rival is about to win. Find a turn that stops it.",
}


class Verdict(NamedTuple):
    result: Literal["right", "so far", "wrong", "unproven"]
    """It is `so far` while the turn is open, and `unproven` if there are too many replies to try."""
    refutation: tuple[Step, ...] = ()
    """The reply that defeats a wrong answer, where it takes one."""
    gained: int | None = None
    """What a wrong answer gains, where the goal is a gain in this one turn."""


@dataclass(frozen=True)
class Puzzle(Generic[S]):
    id: str
    """The game's slug and a hash of the position, such as `volcano-1a2b3c4d`."""
    match: Match[S]
    goal: Goal
    difficulty: Difficulty
    solution: tuple[Step, ...]
    """One right answer. There may be others."""

    @property
    def seat(self) -> int:
        return self.match.to_act[0]

    @property
    def task(self) -> str:
        """What the solver is asked to do."""
        return _TASKS.get(self.goal) or self.match.game.gain_task(self.goal.amount)

    def line(self) -> Line[S]:
        """An empty draft of an answer."""
        return Line.begin(self.match, self.seat)

    def judge(self, steps: Sequence[Step]) -> Verdict:
        """Whether the steps of a `line` meet the goal. It searches, so keep it off the event loop."""
        line = self.line()
        for step in steps:
            line = line.then_line(self.match.game.spell(step))
        if not line.closed:
            return Verdict("so far")
        state = (line.preview if line.turn_over else line.preview.settled()).state
        prover = Prover(self.match.game, self.match.state, self.goal, JUDGE_POSITIONS)
        try:
            if prover.is_met_after(state):
                return Verdict("right")
            if self.goal.kind == "gain" and self.goal.turns == 1:
                return Verdict("wrong", gained=prover.gained(state))
            return Verdict("wrong", prover.refutation(state))
        except UnprovableError:
            return Verdict("unproven")
