"""Monte Carlo tree search with progressive widening, for games with too many turns to list."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rules.game import Effort

P = TypeVar("P", bound=Hashable)
T = TypeVar("T")

Chances = Sequence[float]
"""Each seat's chance to win."""

_DELAY = 0.998
"""What is left of a chance after each turn, so that quick wins come first."""
_MOST_NODES = 30_000


@dataclass(slots=True)
class _Node(Generic[P, T]):
    turn: T
    position: P
    result: Chances | None
    visits: int = 0
    total: float = 0
    """For the seat that played `turn`."""
    offers: int = 0
    children: "dict[P, _Node[P, T]]" = field(default_factory=dict)


class TreeSearch(ABC, Generic[P, T]):
    """A game supplies positions of type `P`, and makes up turns of type `T`."""

    exploration = 0.15
    widening = 2.0
    """A position that has been visited n times is offered a new turn this many times the root of n."""
    rollout_turns = 2

    def __init__(self, effort: Effort) -> None:
        self._effort, self._nodes = effort, 0

    @abstractmethod
    def up(self, position: P) -> int: ...

    @abstractmethod
    def offer(self, position: P, earlier: int) -> tuple[T, P]:
        """A plausible turn, partly at random, and the position after it. `earlier` were offered before."""

    @abstractmethod
    def result(self, position: P) -> Chances | None:
        """None unless the game is over."""

    @abstractmethod
    def guess(self, position: P) -> Chances: ...

    def best_turn(self, position: P) -> T:
        """Searches until the effort is spent, or a turn is found that wins on the spot."""
        seat, root = self.up(position), _Node(self.offer(position, 0)[0], position, None, visits=1)
        while self._effort.allows():
            child = self._chosen(root)
            if child.result and child.result[seat] == 1:
                return child.turn
            self._visit(child, seat)
            root.visits += 1
        return max(root.children.values(), key=lambda child: child.total, default=root).turn

    def _visit(self, node: _Node[P, T], mover: int) -> Chances:
        if node.result:
            chances = node.result
        elif not node.visits or (self._nodes >= _MOST_NODES and not node.children):
            chances = self._rollout(node.position)
        else:
            self._effort.allows()
            chances = [_DELAY * each for each in self._visit(self._chosen(node), self.up(node.position))]
        node.visits += 1
        node.total += chances[mover]
        return chances

    def _chosen(self, node: _Node[P, T]) -> _Node[P, T]:
        if self._nodes < _MOST_NODES and node.offers <= self.widening * math.sqrt(node.visits):
            turn, after = self.offer(node.position, node.offers)
            node.offers += 1
            if after not in node.children:
                self._nodes += 1
                node.children[after] = _Node(turn, after, self.result(after))
                return node.children[after]
        doubt = self.exploration * math.sqrt(math.log(node.visits))
        return max(
            node.children.values(), key=lambda each: each.total / each.visits + doubt / each.visits**0.5
        )

    def _rollout(self, position: P) -> Chances:
        for _ in range(self.rollout_turns):
            self._effort.allows()
            position = self.offer(position, 0)[1]
            if result := self.result(position):
                return result
        return self.guess(position)
