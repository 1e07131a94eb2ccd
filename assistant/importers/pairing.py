"""Finding, for each counter that comes in, the owner's counter that it stands for."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from assistant.core.values import Value
from assistant.core.words import plain
from assistant.wargame.game import Game

T = TypeVar("T")


def identity(game: Game, counter: Value) -> Hashable:
    """Returns what a correction of its figures leaves of a counter: its kind, and its name or hex."""
    if not (layout := game.counter_list):
        return counter
    cells = layout.cells(counter, "-")
    mark = plain(cells["name"]) if cells["name"] else ("in", cells["hex"]) if cells["hex"] else counter
    return *(cells.get(column) for column in layout.describing if column != "name"), mark


def paired(
    counters: Iterable[T], spare: dict[int, T], key: Callable[[T], Hashable]
) -> list[tuple[T, int | None]]:
    """Pairs each counter with the id of a spare one that has the same key, and removes that from `spare`."""
    ids: dict[Hashable, list[int]] = {}
    for id, each in reversed(spare.items()):
        ids.setdefault(key(each), []).append(id)
    pairs = [(each, like.pop() if (like := ids.get(key(each))) else None) for each in counters]
    for _, taken in pairs:
        if taken is not None:
            del spare[taken]
    return pairs
