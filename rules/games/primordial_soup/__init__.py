"""Primordial Soup: tribes of amoebas drift, feed, mutate and divide."""

from rules.games.primordial_soup.game import PrimordialSoup

GAME = PrimordialSoup()
