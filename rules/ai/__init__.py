"""Computer players; see docs/computer-players.md."""

from rules.ai.player import choose

__all__ = ["choose"]
