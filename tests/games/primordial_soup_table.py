"""Sets up Primordial Soup positions. `1b4*` is amoeba 1 on b4, with 1 damage."""

from msgspec.structs import replace

import rules
from rules.games.primordial_soup import agenda
from rules.games.primordial_soup.board import ENVIRONMENT, SPACES
from rules.games.primordial_soup.play import Play
from rules.games.primordial_soup.state import Amoeba, Task, Tribe
from rules.match import Match
from tests.table import Loaded

RED, BLUE, YELLOW, GREEN = range(4)
WEST_6 = 0


def tribe(amoebas="", genes="", bp=4):
    return amoebas.split(), Tribe(bp=bp, genes=tuple(genes.split()))


def soup(
    *tribes, players=4, phase=1, markers=None, drift="nowhere", round=2, alone=False, finish=42, **cubes
):
    """The start of a phase, with red to play first. Phase 2 turns up an ozone of 6.

    Unless red is `alone`, the last colour has an amoeba on e2, so that phase 1 does not end.
    """
    match = rules.new("primordial-soup", players, 1)
    colours = len(match.state.tribes)
    tribes = [*tribes, *[tribe()] * (colours - len(tribes))]
    if not alone and phase in (1, 5, 6) and not tribes[-1][0]:
        tribes[-1] = (["1e2"], tribes[-1][1])
    markers = markers or ((1, 2, 3, 4) if phase == 1 else (4, 3, 2, 1))
    card = next(index for index, each in enumerate(ENVIRONMENT) if each.drift == drift)
    state = replace(
        match.state,
        tribes=tuple(replace(each, marker=at) for (_, each), at in zip(tribes, markers, strict=False)),
        amoebas=tuple(
            Amoeba(index, int(text[0]), text[1:3], text.count("*"))
            for index, (texts, _) in enumerate(tribes)
            for text in sorted(texts)
        ),
        food=tuple(cubes.get(space, usual) for space, usual in zip(SPACES, match.state.food, strict=True)),
        card=card,
        deck=tuple(index for index in range(len(ENVIRONMENT)) if index != card),
        round=round,
        finish=finish,
        agenda=(Task(f"phase{phase}"),),
    )
    state = agenda.run(Play(state, Loaded(WEST_6)))
    return Match.at(match.game, players, match.options, state, 1)


def where(match, index):
    return " ".join(f"{each.number}{each.space}{'*' * each.damage}" for each in match.state.living(index))


def bp(match, index):
    return match.state.tribes[index].bp


def food(match, space):
    return match.state.food_on(space)


def offers(match):
    """The legal steps, but for standing orders."""
    return {step for step in match.legal(match.to_act[0]) if not step.startswith("order")}
