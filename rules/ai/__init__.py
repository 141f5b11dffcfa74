"""Computer players; see docs/computer-players.md."""

from rules.ai.player import choose
from rules.ai.winning_chances import chances

__all__ = ["chances", "choose"]
