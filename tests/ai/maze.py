"""A game for two that is written out as a map, to put one question at a time to the general search."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from rules.game import Game, Outcome
from rules.info import Info

ENDINGS = {"won": (0,), "lost": (1,), "drawn": ()}


class Room(NamedTuple):
    up: int
    worth: float
    """To seat 0."""
    doors: dict
    """Each step's room, or a tuple of rooms for chance to pick from."""


class State(Struct, frozen=True):
    room: str = "start"
    turn: int = 1


def quiet(worth):
    """A room of seat 1's, after which nothing changes."""
    return Room(1, worth, {"wait": None})


class Maze(Game):
    info = Info(slug="maze", title="Maze", blurb="", designers=(), publisher="", players=(2,), minutes=1)
    state_type = State

    def __init__(self, **rooms):
        self.rooms = rooms

    def start(self, players, options, chance):
        return State()

    def to_act(self, view):
        return () if view.room in ENDINGS else (self.rooms[view.room].up,)

    def turn(self, view):
        return view.turn

    def steps(self, view, seat):
        return [(door,) for door in self.rooms[view.room].doors]

    def final(self, view, seat, step):
        return isinstance(self.rooms[view.room].doors[step[0]], tuple)

    def apply(self, state, seat, step, chance):
        room = self.rooms[state.room].doors[step[0]]
        if room is None:
            return State(state.room, state.turn + 1), ()
        room = chance.choice(room) if isinstance(room, tuple) else room
        return State(room, state.turn + (self.to_act(State(room)) != (seat,))), ()

    def outcome(self, state):
        return Outcome(ENDINGS[state.room], (), "") if state.room in ENDINGS else None

    def evaluate(self, state, seat):
        return abs(seat - self.rooms[state.room].worth)

    def census(self, state):
        return Counter()

    def describe(self, view, seat):
        return view.room

    def prompt(self, view, seat, words):
        return ""

    def why_not(self, view, seat, words):
        return None
