"""Invasions: the dice, then a retreat or a loss of size."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event
from rules.games.world_war_5 import wording
from rules.games.world_war_5.state import Battle, State
from rules.kit.dice import PIPS_DIE
from rules.kit.pyramids import size_of


def invaded(state: State, start: str, target: str, chance: Chance) -> Applied[State]:
    sides = state.board[start], state.board[target]
    attack, defence = (tuple(chance.choice(PIPS_DIE) for _ in range(size_of(side))) for side in sides)
    battle = Battle(start, target, *sides, attack, defence)
    state = replace(state, battle=battle)
    fought = wording.invaded(state.up, battle)
    if not battle.won:
        return state, [fought]
    refuges = state.refuges(target)
    if len(refuges) > 1:
        return replace(state, retreating=True), [fought]
    after, events = retreated(state, refuges[0]) if refuges else _shrunk(state, battle)
    return after, [fought, *events]


def retreated(state: State, refuge: str) -> Applied[State]:
    battle = state.battle
    assert battle
    loser = state.owners[battle.target]
    after = state.changed({battle.start: None, battle.target: battle.attacker, refuge: battle.defender})
    return _after_defeat(replace(after, retreating=False), loser, wording.retreated(loser, battle, refuge))


def _shrunk(state: State, battle: Battle) -> Applied[State]:
    loser = state.owners[battle.target]
    if size := state.shrunk(battle.target):
        after = state.changed({battle.target: state.piece(loser, size)})
        return after, [wording.shrunk(battle.target, size)]
    after = state.changed({battle.start: None, battle.target: battle.attacker})
    return _after_defeat(after, loser, wording.destroyed(battle))


def _after_defeat(state: State, loser: int, news: Event) -> Applied[State]:
    """A loser with no piece left at home is out, and their pieces leave the map."""
    if state.garrison(loser):
        return state, [news]
    return state.changed(dict.fromkeys(state.held(loser))), [news, wording.eliminated(loser)]
