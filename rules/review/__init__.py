"""The review of a finished game; see docs/study.md."""

from rules.review.judge import Mistake
from rules.review.progress import Review, advance, begin

__all__ = ["Mistake", "Review", "advance", "begin"]
