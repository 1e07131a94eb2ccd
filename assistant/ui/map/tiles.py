"""The addresses of the tiles that a picture is shown in."""

from collections.abc import Sequence
from hashlib import sha256

from assistant.core.hexes import Grid
from assistant.store.pictures.library import ID_LENGTH, MapSheet, Picture


def picture_address(picture: Picture) -> str:
    """Returns the address of a photo's tiles. Zoom 0 is full size, and each below it is a halving."""
    return f"tiles/picture/{picture.id}/{{z}}/{{x}}/{{y}}"


def board_address(board_id: str, grid: Grid, sheets: Sequence[MapSheet]) -> str:
    """Returns the address of a board's straightened tiles. A hex is 2 ** zoom pixels across."""
    return f"tiles/board/{board_id}/{layout_digest(grid, sheets)}/{{z}}/{{x}}/{{y}}"


def layout_digest(grid: Grid, sheets: Sequence[MapSheet]) -> str:
    """Returns a name that changes whenever the pictures under the grid, or their places, do."""
    return sha256(repr((grid, [(each.picture.id, each.taps) for each in sheets])).encode()).hexdigest()[
        :ID_LENGTH
    ]
