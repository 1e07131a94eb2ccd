"""What differs between two positions, to tell whether later actions rest on an earlier one."""

from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.map.position import Position


def _unmarked(piece: Unit | Aircraft | None) -> Unit | Aircraft | None:
    """Returns the piece without the note that it has attacked, which does not show on the map."""
    return piece.but(attacked_on_turn=0, acted_in=None) if isinstance(piece, Unit) else piece


def touched(before: Position, after: Position, attackers: bool = False) -> set[int | Hex]:
    """Returns the id and the hexes of each counter that has moved, been hit, come or gone.

    With `attackers`, a counter that has only attacked counts too.
    """
    old, new, found = before.pieces, after.pieces, set[int | Hex]()
    for id in old.keys() | new.keys():
        was, now = old.get(id), new.get(id)
        if was != now and (attackers or _unmarked(was) != _unmarked(now)):
            found |= {id, *(piece.hex for piece in (was, now) if piece and piece.hex)}
    return found
