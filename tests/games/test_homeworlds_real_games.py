"""Real games from SuperDuperGames, and illegal turns in real positions."""

import re
from functools import cache

import pytest

import rules
from tests.shared import json_lines
from tests.table import refusal

CHUNKS = 6
REASONS = {
    "no-access-green": "you need green",
    "no-access-blue": "you need blue",
    "no-access-yellow": "you need yellow",
    "no-access-red": "you need red",
    "build-not-smallest": "must build the smallest",
    "build-size-not-in-bank": "The bank has no .* must build the smallest",
    "build-without-own-colour": "only a colour that you have there",
    "unconnected-move": "not connected",
    "unconnected-discover": "not connected",
    "attack-larger-ship": "too big to attack",
    "attack-without-ship": "need a ship of your own",
    "no-overpopulation": "needs 4 pieces of one colour",
    "wrong-colour-after-sacrifice": "You sacrificed a .* you can only",
    "too-many-actions": "used this turn's one action",
    "too-many-actions-sacrifice": "you have none left",
    "sacrifice-after-action": "takes the place of your action",
    "second-sacrifice": "only one ship a turn",
    "empty-bank-build": "The bank has no .* piece left",
    "empty-bank-trade": "The bank has no",
    "empty-bank-discover": "The bank has no",
    "trade-different-size": "keeps the size",
    "enemy-ship": "an enemy's",
    "vanished-system": "no system .* on the map",
    "game-over": "The game is over",
    "self-elimination": "would lose you the game",
}


@cache
def games():
    return json_lines("homeworlds-games.jsonl.gz")


def line(commands):
    return "; ".join([*commands, "end"])


def replayed(turns):
    match = rules.new("homeworlds")
    for number, commands in enumerate(turns):
        match = match.play(line(commands), number % 2)
    return match


def check_ending(match, game):
    found = {
        system.name: (list(system.stars), [list(fleet) for fleet in system.fleets])
        for system in match.state.systems
        if system.stars
    }
    recorded = {
        system["name"].lower(): (sorted(system["stars"]), [sorted(fleet) for fleet in system["ships"]])
        for system in game["final"]["systems"]
    }
    assert found == recorded, game["id"]
    winners = match.outcome and match.outcome.winners
    assert winners == (None if game["winner"] is None else (game["winner"],)), game["id"]


@pytest.mark.parametrize("chunk", range(CHUNKS))
def test_real_games_replay_to_their_recorded_end(chunk):
    assert len(games()) == 1126
    for game in games()[chunk::CHUNKS]:
        check_ending(replayed(game["turns"]), game)


def test_real_games_replay_one_command_at_a_time():
    tricky = {"mid-turn-catastrophe", "temporary-abandonment"}
    for game in games():
        if tricky & set(game["flags"]) and "extra-pass" not in game["flags"]:
            match = rules.new("homeworlds")
            for number, commands in enumerate(game["turns"]):
                for command in commands:
                    match = match.play(command, number % 2)
                if match.to_act == (number % 2,):
                    match = match.play("end")
            check_ending(match, game)


def test_illegal_turns_are_refused_with_the_rule_that_they_break():
    cases = json_lines("homeworlds-illegal.jsonl.gz")
    assert len(cases) == 100
    for case in cases:
        reason = refusal(replayed(case["turns"]), line(case["illegal"]), len(case["turns"]) % 2)
        assert re.search(REASONS[case["why"]], reason), (case["why"], case["illegal"], reason)
