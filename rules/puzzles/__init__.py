"""Puzzles, each proved by search; see docs/study.md."""

from rules.puzzles.collection import by_id, daily, daily_deal, games, of_game, pick
from rules.puzzles.puzzle import Difficulty, Puzzle, Verdict

__all__ = ["Difficulty", "Puzzle", "Verdict", "by_id", "daily", "daily_deal", "games", "of_game", "pick"]
