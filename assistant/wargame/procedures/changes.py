"""What differs between two positions, to tell whether later actions rest on an earlier one."""

from typing import Any

from assistant.core.hexes import Hex
from assistant.wargame.counters.pieces import Position


def touched(before: Position[Any], after: Position[Any], attackers: bool = False) -> set[int | Hex]:
    """Returns the id and the hexes of each counter that has moved, been hit, come or gone.

    With `attackers`, a counter that has only attacked counts too.
    """
    old, new, found = before.pieces, after.pieces, set[int | Hex]()
    for id in old.keys() | new.keys():
        was, now = old.get(id), new.get(id)
        if was != now and (attackers or not (was and now) or was.as_it_shows != now.as_it_shows):
            found |= {id, *(piece.hex for piece in (was, now) if piece and piece.hex)}
    return found
