"""Searches over any graph of hexes."""

from collections import deque
from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence

from assistant.core.hexes import Hex


def steps_from(starts: Iterable[Hex], neighbours: Callable[[Hex], Iterable[Hex]]) -> dict[Hex, int]:
    """The fewest steps from any start to each hex that can be reached."""
    steps = dict.fromkeys(starts, 0)
    frontier = deque(steps)
    while frontier:
        here = frontier.popleft()
        for there in neighbours(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                frontier.append(there)
    return steps


Edges = Mapping[Hex, Sequence[tuple[Hex, int]]]


class LazyEdges(dict[Hex, Sequence[tuple[Hex, int]]]):
    """Works out a hex's edges when a search first leaves it, so the size of the board does not matter."""

    def __init__(self, find: Callable[[Hex], Sequence[tuple[Hex, int]]]) -> None:
        self._find = find

    def __missing__(self, hex: Hex) -> Sequence[tuple[Hex, int]]:
        edges = self[hex] = self._find(hex)
        return edges


def least_costs(
    starts: Mapping[Hex, int],
    budget: int,
    edges: Sequence[Edges],
    stops: Container[Hex],
    closed: Collection[Hex],
) -> dict[Hex, int]:
    """The least cost of each hex within the budget. Costs are small whole numbers above 0.

    A step from a hex reached for `spent` uses `edges[spent % len(edges)]`, so a rule can round as it goes.
    Nothing leaves a hex in `stops`, and nothing enters one in `closed`.
    """
    best = {hex: spent for hex, spent in starts.items() if spent <= budget and hex not in closed}
    # With small whole costs, a list of hexes for each cost does the work of a heap.
    waiting: list[list[Hex]] = [[] for _ in range(budget + 1)]
    for hex, spent in best.items():
        waiting[spent].append(hex)
    best.update(dict.fromkeys(closed, -1))
    beyond = budget + 1
    for spent in range(budget):
        leaving = edges[spent % len(edges)]
        for here in waiting[spent]:
            if best[here] == spent and here not in stops:
                for there, cost in leaving[here]:
                    if spent + cost < best.get(there, beyond):
                        best[there] = spent + cost
                        waiting[spent + cost].append(there)
    for hex in closed:
        best.pop(hex, None)
    return best
