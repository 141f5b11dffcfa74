"""Primordial Soup in words. The rules import `events`, and the other modules import the rules."""
