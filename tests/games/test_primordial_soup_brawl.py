"""Crowded tribes with many genes, which random games from the start seldom reach."""

import random

from rules.games.primordial_soup.agenda import DECISIONS
from tests import contract
from tests.games.primordial_soup_table import soup, tribe
from tests.playout import random_step

CROWD = "1b2 2b2 3b2 4a2* 5a2"
GIFTS = (
    "aggression persistence holding",
    "defense escape speed tentacle movement1",
    "struggle parasitism frugality substitution",
    "escape movement2 streamlining longevity tentacle",
)


def brawl(seed, players=4):
    chance = random.Random(seed)
    tribes = [tribe(CROWD, genes, bp=40) for genes in chance.sample(GIFTS, len(GIFTS))]
    match = soup(*tribes, players=players, finish=8, b2="rrbyy", a2="g")
    while not match.outcome:
        yield match
        seat = match.to_act[0]
        match = match.stepped(random_step(match.steps(seat), chance), seat)


def test_every_kind_of_decision_keeps_the_contract_and_draws():
    samples = {}
    for seed in range(4):
        for match in brawl(seed, players=2 if seed % 2 else 4):
            task = match.state.agenda[0]
            samples.setdefault((task.kind, task.second, bool(match.state.attack)), match)
    assert {kind for kind, _, _ in samples} == DECISIONS.keys() - {"start", "settle"}
    for match in samples.values():
        contract.check_position(match, 1)
        contract.check_drawing(match, match.to_act[0], random.Random(1))
