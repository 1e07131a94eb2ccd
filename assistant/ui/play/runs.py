"""Entering a run of like hexes in a path by its length, in place of a tap for each."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

from htpy import Node, p

from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group

T = TypeVar("T")
LENGTHS_OFFERED = 14  # two rows of the pad


def last_run(path: Sequence[object]) -> int:
    """Returns how many hexes at the end of the path are alike."""
    return len(list(takewhile(lambda hex: hex == path[-1], reversed(path))))


def with_run(path: Sequence[T], length: int) -> list[T]:
    """Returns the path with its last run of like hexes made this long. An empty path stays empty."""
    return [*path[: len(path) - last_run(path)], *list(path[-1:]) * length]


def run_pad(path: Sequence[object], longest: int, tap: Callable[[int], Action], noun: str = "hexes") -> Node:
    """Draws a button for each length that the last run can have, in a path of at most `longest` hexes.

    Choosing the greatest length on the pad brings out two more rows.
    """
    if not (run := last_run(path)):
        return None
    most = min((run // LENGTHS_OFFERED + 1) * LENGTHS_OFFERED, longest - len(path) + run)
    buttons = (
        button(length, tap(length), name=f"{length} in a row", on=length == run)
        for length in range(1, most + 1)
    )
    return [p(".hint")[f"How many such {noun} in a row?"], group("Length of the run", buttons, style="pad")]
