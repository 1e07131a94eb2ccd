"""A picture's file: a zip of JPEG tiles, at full size and at each halving, so any part is quick to read."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from PIL import Image

from assistant.core.errors import BadInput
from assistant.core.files import Format
from assistant.store.pictures.library import MISSING

PICTURE_FILE = Format("tabletop-assistant-picture", 1, "picture", 1)
TILE = 512
_ABOUT = "picture.json"

Size = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right and bottom


def jpeg(image: Image.Image) -> bytes:
    """Encodes an image as JPEG, with colour at full resolution to keep thin roads and rivers clear."""
    image.info.clear()  # Pillow would carry a comment over
    image.save(data := BytesIO(), "JPEG", quality=88, subsampling=0)
    return data.getvalue()


def encoded(image: Image.Image) -> bytes:
    """Encodes an RGBA image as a JPEG, or as a WebP if any of it is transparent."""
    if image.getchannel("A").getextrema()[0] == 255:
        return jpeg(image.convert("RGB"))
    image.save(data := BytesIO(), "WEBP", quality=88, method=0)
    return data.getvalue()


def media_type(data: bytes) -> str:
    return "image/webp" if data.startswith(b"RIFF") else "image/jpeg"


def size_at(size: Size, level: int) -> Size:
    return math.ceil(size[0] / 2**level), math.ceil(size[1] / 2**level)


def top_level(size: Size) -> int:
    """Returns the number of halvings after which the picture fits in one tile."""
    return max(0, math.ceil(math.log2(max(size) / TILE)))


def _tiles(box: Box) -> list[tuple[int, int]]:
    left, top, right, bottom = box
    columns, rows = range(left // TILE, math.ceil(right / TILE)), range(top // TILE, math.ceil(bottom / TILE))
    return [(column, row) for row in rows for column in columns]


def write_pyramid(
    file: IO[bytes], size: Size, crop: Callable[[Box], Image.Image], done: Callable[[float], None]
) -> None:
    """Writes a picture's tiles at every level. `crop` gives any part in RGB, so it is never copied whole."""
    levels = [_tiles((0, 0, *size_at(size, level))) for level in range(top_level(size) + 1)]
    with ZipFile(file, "w") as archive:
        archive.writestr(_ABOUT, json.dumps(PICTURE_FILE.stamp({"width": size[0], "height": size[1]})))
        for level, tiles in enumerate(levels):
            (width, height), half = size_at(size, level), Image.new("RGB", size_at(size, level + 1))
            for column, row in tiles:
                left, top = column * TILE, row * TILE
                tile = crop((left, top, min(left + TILE, width), min(top + TILE, height)))
                archive.writestr(f"{level}/{column}/{row}.jpg", jpeg(tile))
                half.paste(tile.reduce(2), (left // 2, top // 2))
                done((len(archive.filelist) - 1) / sum(map(len, levels)))
            crop = half.crop


class Pyramid:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        about = PICTURE_FILE.read(archive.read(_ABOUT))
        self.size: Size = about["width"], about["height"]

    def tile(self, level: int, column: int, row: int) -> bytes:
        return self._archive.read(f"{level}/{column}/{row}.jpg")

    def region(self, level: int, box: Box) -> Image.Image:
        """Returns a part of the picture. The box is in that level's pixels, and must lie inside it."""
        left, top, right, bottom = box
        image = Image.new("RGB", (right - left, bottom - top))
        for column, row in _tiles(box):
            tile = Image.open(BytesIO(self.tile(level, column, row)), formats=["JPEG"])
            image.paste(tile, (column * TILE - left, row * TILE - top))
        return image


@contextmanager
def open_pyramid(path: Path) -> Iterator[Pyramid]:
    try:
        with ZipFile(path) as archive:
            yield Pyramid(archive)
    except (OSError, BadZipFile, KeyError, EOFError):
        raise BadInput("", MISSING) from None
