"""The cheapest way to put things in pairs."""

from collections.abc import Mapping

import rustworkx


def cheapest_pairs(count: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Pair off the numbers below `count`, using only the pairs in `costs`. The lower number is first."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
