"""Lobbies, turns, timers and delivery. Async, and with no Discord import."""
