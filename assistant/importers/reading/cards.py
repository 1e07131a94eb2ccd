"""The picture of a card that is to be read: a photo, a page of a PDF, or one of a module's pictures."""

from base64 import b64encode
from collections.abc import Mapping
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

from PIL import Image

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.importers.pictures import open_picture, picture_size
from assistant.importers.vassal.archive import ModuleArchive
from assistant.importers.vassal.boards.maps import LARGEST_IMAGE
from assistant.importers.vassal.names import short

_LEAST_PIXELS = 40_000  # a module's smaller pictures are counters and buttons
_MOST_PICTURES = 500


def module_pictures(file: Path) -> Mapping[str, str]:
    """Returns the names of a VASSAL module's larger pictures, by their entries. Another file has none."""
    with file.open("rb") as stream:
        if stream.read(2) != b"PK":
            return {}
    found = {}
    with closing(ModuleArchive(file)) as archive:
        entries = sorted(each for each in archive if each.startswith("images/"))
        for entry in tracked(entries, "Looking through the module's pictures"):
            with suppress(BadInput), archive.open(entry, LARGEST_IMAGE) as stream:
                width, height = picture_size(stream)
                if width * height >= _LEAST_PIXELS:
                    found[entry] = f"{short(entry.removeprefix('images/'))} ({width:,} × {height:,})"
    if not found:
        raise BadInput("", "this module has no picture that is large enough to hold a chart")
    if len(found) > _MOST_PICTURES:
        raise BadInput(
            "", f"the limit is {_MOST_PICTURES} large pictures in a module; unzip the one you need"
        )
    return found


def module_picture(file: Path, entry: str) -> Image.Image:
    with closing(ModuleArchive(file)) as archive:
        return open_picture(archive.read(entry, LARGEST_IMAGE))


def inline(picture: Image.Image, longest: int) -> str:
    """Returns the picture as an address that holds it, with no side longer than `longest`."""
    small = picture.convert("RGB")
    small.thumbnail((longest, longest))
    small.save(jpeg := BytesIO(), "JPEG", quality=75)
    return f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
