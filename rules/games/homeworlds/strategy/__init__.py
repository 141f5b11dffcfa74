"""How a computer plays Homeworlds."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from rules.chance import Chance
from rules.game import Effort, Strategy
from rules.games.homeworlds.knockout import way_out
from rules.games.homeworlds.openings import sound
from rules.games.homeworlds.state import EVIL, HIDDEN, State, role_cards
from rules.games.homeworlds.strategy import expert
from rules.games.homeworlds.strategy.evaluation import worths
from rules.games.homeworlds.strategy.search import Search
from rules.kit.seats import win_chance
from rules.kit.thinking import OutOfTimeError
from rules.step import END, Step


class HomeworldsStrategy(Strategy[State]):
    def evaluate(self, state: State, seat: int) -> float:
        if state.setting_up:
            return 1 / state.players
        return win_chance(worths(state), seat, scale=50)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        if HIDDEN not in view.roles:
            return view
        unseen = list((Counter(role_cards(view.players)) - Counter(view.roles)).elements())
        while True:
            dealt = iter(chance.sample(unseen, len(unseen)))
            roles = tuple(role or next(dealt) for role in view.roles)
            if EVIL not in unseen or any(r == EVIL and s not in view.out for s, r in enumerate(roles)):
                return replace(view, roles=roles)

    def plan(self, view: State, seat: int, effort: Effort, chance: Chance) -> Sequence[Step]:
        if view.setting_up:
            return (chance.choice(sound(view)),)
        if effort.level == "expert" and view.players == 2 and view.fresh and not view.bonus_turns:
            steps = expert.best_turn(view, effort, chance)
            if steps is not None:
                return (*steps, END)
        search = Search(view, effort, chance)
        with suppress(OutOfTimeError):
            search.run()
        if search.best is not None:
            return (*search.best, END)
        rescue = way_out(view) if view.players == 2 else None
        return (*(rescue or ()), END)
