"""The ground north of the Alps that is on both maps of the combined game (South's 2.1).

No book pairs the hexes. The cities and airfields that both boards show are paired exactly, and the
rest by an estimate that is good to about one hex.
"""

from assistant.core.hexes import Hex

# Each pair is West's hex and then South's.
_CITIES = {"0845": "2195", "1045": "2595", "1146": "2896", "1448": "3498", "1745": "3995"}
_AIRFIELDS = {"0898": "2297", "0997": "2596", "1448": "3498", "1696": "3895"}
# Munich's airfield is in the city's hex on South's board, and beside it on West's.
_MUNICH_AIRFIELD = {"1197": "2896", "2896": "1197"}


def _pairs() -> dict[Hex, Hex]:
    """Returns each hex of the overlap with its twin. South's grid is West's, 7 columns on and 50 rows up."""
    twins = {
        f"{column * 50 + row:04}": f"{(column + 7) * 100 + row - 50:04}"
        for column in range(13, 36)
        for row in range(44, 51)
    }
    for west, south in (_CITIES | _AIRFIELDS).items():
        displaced = next(each for each in twins if twins[each] == south)
        twins[displaced], twins[west] = twins[west], south
    return twins | {south: west for west, south in twins.items()}


TWINS = _pairs()


def same_place(hex: Hex) -> tuple[Hex, ...]:
    """Returns the hex, followed by its twin on the other map if it has one."""
    return (hex, TWINS[hex]) if hex in TWINS else (hex,)


def airfield_twin(hex: Hex) -> Hex | None:
    """Returns the hex in which the other map has the airfield of this hex."""
    return _MUNICH_AIRFIELD.get(hex) or TWINS.get(hex)


def airfield_hexes(hex: Hex) -> tuple[Hex, ...]:
    """Returns the hex of an airfield, followed by its hex on the other map if it has one."""
    return (hex, twin) if (twin := airfield_twin(hex)) else (hex,)


def same_airfield(hex: Hex) -> tuple[Hex, ...]:
    """Returns the hexes, on either map, whose air units share the airfield of this hex."""
    return (*same_place(hex), _MUNICH_AIRFIELD[hex]) if hex in _MUNICH_AIRFIELD else same_place(hex)
