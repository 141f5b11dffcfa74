"""Tournaments as frozen values and pure functions, with no Discord and no storage."""
