"""Finding, for each counter that comes in, the owner's counter that it stands for."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from assistant.core.values import Value
from assistant.core.words import plain
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.importers.sheets.counter_rows import counter_cells

T = TypeVar("T")


def identity(counter: Value) -> Hashable:
    """What stays when its figures are corrected: its designation, or else where it is set up."""
    if not isinstance(counter, Counter | AirCounter):
        return counter
    cells = counter_cells(counter)
    mark = plain(counter.name) if counter.name else ("in", counter.hex) if counter.hex else counter
    return counter.nation, cells["kind"], cells.get("size"), mark


def paired(
    counters: Iterable[T], spare: dict[int, T], key: Callable[[T], Hashable]
) -> list[tuple[T, int | None]]:
    """Each with the id of a like one, which is then no longer spare."""
    ids: dict[Hashable, list[int]] = {}
    for id, each in reversed(spare.items()):
        ids.setdefault(key(each), []).append(id)
    pairs = [(each, like.pop() if (like := ids.get(key(each))) else None) for each in counters]
    for _, taken in pairs:
        if taken is not None:
            del spare[taken]
    return pairs
