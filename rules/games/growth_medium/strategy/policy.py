"""Plausible turns, made up quickly and at random. The mover's chips count up from 0, and the rival's down."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.games.growth_medium.boards import Board
from rules.games.growth_medium.state import CHIPS, STACK, Move, grown

Chips = Sequence[int]

_TAKES, _DEFENDS, _LEAVES_HOME, _WEARS_DOWN = 0.9, 0.6, 0.4, 0.3
"""How often a turn takes a circle that it can, guards one, attacks with a last chip, or attacks in vain."""
_ALL_OUT = 0.1


class Policy:
    def __init__(self, board: Board, chance: Chance) -> None:
        self.random, self.neighbours, self.distance = chance.random, board.neighbours, board.distance
        self.rates = [circle.rate for circle in board.circles]
        self.maxima = [circle.maximum or STACK for circle in board.circles]
        self.growth = [
            [grown(chips, circle.rate, circle.maximum) if chips else 0 for chips in range(CHIPS + 1)]
            for circle in board.circles
        ]
        """For each circle, what each number of chips becomes."""
        self._nearness: dict[tuple[int, ...], list[int]] = {}
        self.chips: list[int] = []
        self.spare: list[int] = []
        """The chips that may still move, and are not needed where they are."""
        self.moves: list[Move] = []

    def turn(self, chips: Chips, ready: Chips, *, all_out: bool = False) -> tuple[list[Move], list[int]]:
        """Legal moves for the `ready` chips, and the chips after them and after starving.

        An `all_out` turn goes for the best defended circle, before the cheap ones have used up its chips.
        """
        rates, random = self.rates, self.random
        self.chips, self.moves = list(chips), []
        self.spare = [(n - 1 if rate else n) if n > 0 else 0 for n, rate in zip(ready, rates, strict=True)]
        self._attack(ready, all_out or random() < _ALL_OUT)
        if random() < _DEFENDS:
            self._defend()
        self._advance()
        for at, rate in enumerate(rates):
            if not rate and self.spare[at]:
                self.chips[at] -= 1
        return self.moves, self.chips

    def handed_over(self, chips: Chips) -> list[int]:
        """As the rival sees them, after its growth."""
        after = [growth[-n] if n < 0 else -n for n, growth in zip(chips, self.growth, strict=True)]
        excess = sum([n for n in after if n > 0]) - CHIPS
        if excess > 0:
            for at, n in enumerate(after):
                unborn = min(excess, max(0, n + chips[at]))
                after[at], excess = n - unborn, excess - unborn
        return after

    def _attack(self, ready: Chips, all_out: bool) -> None:
        chips, spare, rates, random = self.chips, self.spare, self.rates, self.random
        bold, left = all_out or random() < _LEAVES_HOME, []
        targets = [
            ((n - 3) * (0.3 + random()) / -(rates[at] + 0.3), at)
            for at, n in enumerate(chips)
            if n < 0 or (not n and rates[at])
        ]
        for _, at in sorted(targets, reverse=all_out):
            sources, supply, needed = self.neighbours[at], 0, 1 - chips[at]
            for each in sources:
                supply += spare[each]
            if bold and supply < needed:
                last = [each for each in sources if ready[each] > 0 and rates[each] and each not in left]
                if supply + len(last) < needed:
                    continue
                for each in last[: needed - supply]:
                    spare[each] += 1
                    left.append(each)
                supply = needed
            if supply and supply >= needed - 1 and (all_out or random() < _TAKES):
                self._gather(at, needed)
        for at in left:
            if not chips[at]:
                self._gather(at, 1)

    def _defend(self) -> None:
        chips, spare, random = self.chips, self.spare, self.random
        held = [
            (-rate * (0.3 + random()), at) for at, rate in enumerate(self.rates) if rate and chips[at] > 0
        ]
        for _, at in sorted(held):
            threat = supply = 0
            for each in self.neighbours[at]:
                if chips[each] < 0:
                    threat += self.growth[each][-chips[each]]
                supply += spare[each]
            needed = threat + (random() < 0.5) - (chips[at] - spare[at])
            if threat and 0 < needed <= supply + spare[at]:
                staying = min(needed, spare[at])
                spare[at] -= staying
                self._gather(at, needed - staying)

    def _advance(self) -> None:
        """What is left heads for the circles still to be taken, without crowding any."""
        chips, spare, rates, random = self.chips, self.spare, self.rates, self.random
        far, wears_down = self._distances(), random() < _WEARS_DOWN
        for start, moving in enumerate(spare):
            if moving:
                best, goal = -99.0, start
                for end in (start, *self.neighbours[start]):
                    there = chips[end] if end == start else chips[end] + moving
                    appeal = 1.5 * random() - far[end] + 0.2 * rates[end]
                    if chips[end] < 0 and not wears_down:
                        continue
                    if there + rates[end] > self.maxima[end]:
                        appeal -= 0.25 * (there + rates[end] - self.maxima[end])
                    if end == start and not rates[end]:
                        appeal -= 1
                    if appeal > best:
                        best, goal = appeal, end
                if goal != start:
                    self._move(start, goal, moving if random() < 0.8 else 1 + int(random() * moving))

    def _distances(self) -> list[int]:
        rates = self.rates
        wanted = tuple([at for at, n in enumerate(self.chips) if n < 0 or (not n and rates[at])])
        if wanted not in self._nearness:
            self._nearness[wanted] = [min([row[at] for at in wanted], default=0) for row in self.distance]
        return self._nearness[wanted]

    def _gather(self, end: int, needed: int) -> None:
        sources = self.neighbours[end]
        first = int(self.random() * len(sources))
        for start in sources[first:] + sources[:first]:
            if needed and self.spare[start]:
                needed -= self._move(start, end, min(needed, self.spare[start]))

    def _move(self, start: int, end: int, count: int) -> int:
        """As many of `count` chips as there is room for."""
        if not self.rates[end]:
            count = min(count, STACK - self.chips[end])
        if count > 0:
            self.spare[start] -= count
            self.chips[start] -= count
            self.chips[end] += count
            self.moves.append((start, end, count))
        return count
