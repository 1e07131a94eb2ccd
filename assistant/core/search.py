"""Searches over any graph of hexes."""

from collections import deque
from collections.abc import Callable, Iterable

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
