"""Players call their systems anything at all."""

import random
import re

import pytest

from rules.games.homeworlds import GAME
from rules.line import Line
from tests.games.homeworlds_maps import galaxy, ships
from tests.games.test_homeworlds_real_games import games, replayed
from tests.table import refusal

TYPED = """
Red Blue Green Y G Small Big Build Move Pass End Attack Swap Cat C G1 Y3 R2S B1N North S N 1 2 359
Wolf Wolf-359 Alpha Alpha-1 Alpha_2 Far-North A1B2 K-2-S-O Bob's Vega Rigel Étoile Named Player
"""
FILLERS_AND_PIECES = "X The To In Planet-X Planet X-Wing Green1 Big-Red Red-2"
RENAMED_BY_THE_READER = f"Home First Third Player2 ?! * Alpha1 星 {'Z' * 40}"


def renamed(game, *groups):
    names = " ".join(groups).split()
    shuffled = random.Random(game["id"]).sample(names, len(names))
    return [
        [re.sub(r"Sys(\d+)", lambda found: shuffled[int(found[1]) - 1], command) for command in commands]
        for commands in game["turns"]
    ]


def sample():
    return [game for game in games() if f"Sys{len(TYPED.split()) + 1}" not in str(game["turns"])][::40]


def shapes(match):
    return [(system.stars, system.fleets) for system in match.state.systems]


def test_real_games_play_the_same_whatever_their_systems_are_called():
    for game in sample():
        assert shapes(replayed(renamed(game, TYPED, FILLERS_AND_PIECES))) == shapes(
            replayed(game["turns"])
        ), game["id"]


def test_real_transcripts_read_the_same_whatever_their_systems_are_called():
    for game in sample():
        turns = [
            [re.sub(r"\bSecond\b", "with", re.sub(r"\bFirst\b", "G2", command)) for command in commands]
            for commands in game["turns"]
        ]
        turns = renamed({**game, "turns": turns}, TYPED, FILLERS_AND_PIECES, RENAMED_BY_THE_READER)
        text = "\n\n".join(
            f"{at + 1}) {('g2', 'With')[at % 2]}: " + "\n".join(commands) for at, commands in enumerate(turns)
        )
        assert shapes(GAME.read_transcript(text)[0]) == shapes(replayed(game["turns"])), game["id"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Wolf-359", "wolf359"), ("Far North", "farnorth"), ("named Tau Ceti", "tauceti"), ("Red", "red")],
)
def test_a_name_in_several_words_is_one_name(typed, name):
    match = galaxy(first="b1 r2: g3 y1 y2 |").play(f"discover y1 home b3 {typed}").play("pass")
    assert ships(match.play(f"move y2 home {typed.removeprefix('named')}"), name) == "y1 y2"


def test_a_name_may_be_the_start_of_another():
    match = galaxy(wolf="y3: g1 |", wolf359="y1: g2 |")
    assert ships(match.play("move g2 Wolf-359 Wolf"), "wolf") == "g1 g2"
    assert ships(match.play("move g1 Wolf Wolf-359"), "wolf359") == "g1 g2"


def test_a_system_called_to_leaves_to_a_filler_as_well():
    match = galaxy(to="y3: g1 |", vega="y1: g2 |", mira="g2: | r1")
    assert ships(match.play("move g2 from Vega to Mira"), "mira") == "g2"
    assert ships(match.play("move g2 from Vega to To"), "to") == "g1 g2"


def test_a_missing_semicolon_or_a_players_name_makes_no_name():
    match = galaxy(first="b1 r2: g3 y1 y2 |")
    assert "Put `;`" in refusal(match, "s y2 home; d y1 home b3 m g3 home vega")
    line = Line.begin(match, 0).then_line("discover y1 Ada b3 Tau Ceti", ["Ada", "Bo"])
    assert line.steps == (("discover", "y1", "first", "b3", "tauceti"),)
