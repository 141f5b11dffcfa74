"""A simulated season of tournaments, played on the real process and checked from outside it."""
