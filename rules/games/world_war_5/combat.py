"""Invasions: the dice, then a retreat or a loss of size."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Applied, Event
from rules.games.world_war_5.state import Battle, State
from rules.kit.dice import PIPS_DIE
from rules.kit.pyramids import SIZE_NAMES, size_of
from rules.step import who


def invaded(state: State, start: str, target: str, chance: Chance) -> Applied[State]:
    sides = state.board[start], state.board[target]
    attack, defence = (tuple(chance.choice(PIPS_DIE) for _ in range(size_of(side))) for side in sides)
    state = replace(state, battle=Battle(start, target, *sides, attack, defence))
    won = sum(attack) > sum(defence)
    result = f"{'wins' if won else 'fails'}, {sum(attack)} to {sum(defence)}"
    fought = Event(
        f"{who(state.up)} invades {target.title()} from {start.title()} and {result}.", (start, target)
    )
    if not won:
        return state, [fought]
    refuges = state.refuges(target)
    if len(refuges) > 1:
        return replace(state, retreating=True), [fought]
    after, events = retreated(state, refuges[0]) if refuges else _shrunk(state)
    return after, [fought, *events]


def retreated(state: State, refuge: str) -> Applied[State]:
    battle = state.battle
    assert battle
    loser, places = state.owners[battle.target], (battle.start, battle.target, refuge)
    after = state.changed({battle.start: None, battle.target: battle.attacker, refuge: battle.defender})
    news = Event(f"{who(loser)} retreats {battle.target.title()} → {refuge.title()}.", places)
    return _judged(replace(after, retreating=False), loser, news)


def _shrunk(state: State) -> Applied[State]:
    battle = state.battle
    assert battle
    loser, trapped = state.owners[battle.target], f"{battle.target.title()} has no retreat"
    if size := state.shrunk(battle.target):
        after = state.changed({battle.target: state.piece(loser, size)})
        return after, [Event(f"{trapped}, and its piece shrinks to a {SIZE_NAMES[size]}.")]
    after = state.changed({battle.start: None, battle.target: battle.attacker})
    return _judged(after, loser, Event(f"{trapped}, and its piece is destroyed."))


def _judged(state: State, loser: int, news: Event) -> Applied[State]:
    if state.garrison(loser):
        return state, [news]
    gone = Event(f"{who(loser)} has no piece at home, and is out.")
    return state.changed(dict.fromkeys(state.held(loser))), [news, gone]
