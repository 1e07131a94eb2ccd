"""The addresses and the encoding of the tiles that a picture is shown in."""

from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO

from PIL import Image

from assistant.core.hexes import Grid
from assistant.store.pictures.library import ID_LENGTH, Picture, Sheet
from assistant.store.pictures.pyramid import jpeg
from assistant.ui.map import svg
from assistant.ui.play.adapters import Corners


def picture_address(picture: Picture) -> str:
    """Returns the address of a photo's tiles. Zoom 0 is full size, and each below it is a halving."""
    return f"tiles/picture/{picture.id}/{{z}}/{{x}}/{{y}}"


def board_address(board_id: str, grid: Grid, sheets: Sequence[Sheet]) -> str:
    """Returns the address of a board's straightened tiles. A hex is 2 ** zoom pixels across."""
    return f"tiles/board/{board_id}/{layout_digest(grid, sheets)}/{{z}}/{{x}}/{{y}}"


def layout_digest(grid: Grid, sheets: Sequence[Sheet]) -> str:
    """Returns a name that changes whenever the pictures under the grid, or their places, do."""
    return sha256(repr((grid, [(each.picture.id, each.taps) for each in sheets])).encode()).hexdigest()[
        :ID_LENGTH
    ]


def encoded(image: Image.Image) -> bytes:
    """Encodes an RGBA image as a JPEG, or as a WebP if any of it is transparent."""
    if image.getchannel("A").getextrema()[0] == 255:
        return jpeg(image.convert("RGB"))
    image.save(data := BytesIO(), "WEBP", quality=88, method=0)
    return data.getvalue()


def media_type(data: bytes) -> str:
    return "image/webp" if data.startswith(b"RIFF") else "image/jpeg"


def leaflet_bounds(grid: Grid) -> Corners:
    """Returns the corners of a board's drawings, in the order that a map pane takes them."""
    west, south, east, north = svg.bounds(grid)
    return (south, west), (north, east)
